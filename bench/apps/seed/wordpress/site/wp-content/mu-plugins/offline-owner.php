<?php
// Every visitor is the site's first user, and nothing is fetched from other hosts.
function wp_validate_auth_cookie() { return wp_installing() ? false : 1; }
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('pre_option_ping_sites', '__return_empty_string');
add_filter('pre_wp_mail', '__return_true');
