<?php
$cfg['Servers'][1] = ['auth_type' => 'config', 'host' => 'localhost', 'user' => 'app', 'password' => 'sample-pass-77'];
$cfg['blowfish_secret'] = str_repeat('k', 32);
$cfg['TempDir'] = dirname(__DIR__) . '/tmp';
$cfg['VersionCheck'] = false;
$cfg['SendErrorReports'] = 'never';
