package apps

import (
	"context"
	"net/url"
	"os/exec"
	"path/filepath"
)

// samplePassword is that of each application's one user.
const samplePassword = "sample-pass-77"

var phpMyAdmin = App{
	Name: "phpmyadmin", Port: 8081, start: startPHPMyAdmin,
	Views: []View{
		{Path: "/index.php?route=/sql&db=app&table=customers", Text: "Customer 25"},
		{Path: "/index.php?route=/table/structure&db=app&table=customers", Text: "balance"},
		{Path: "/index.php?route=/database/structure&db=app", Text: "customers"},
	},
}

func startPHPMyAdmin(ctx context.Context, r *Running) error {
	if err := r.preparePHP(ctx, "/usr/share/phpmyadmin"); err != nil {
		return err
	}
	// Debian's build reads its settings from /etc.
	err := runAll(r.command("sed", "-i", "s#'configFile' => .*#'configFile' => ROOT_PATH . 'config.inc.php',#", "site/libraries/vendor_config.php"))
	if err != nil {
		return err
	}
	return r.serveHTTP(ctx, r.php())
}

var wordPress = App{
	Name: "wordpress", Port: 8082, start: startWordPress,
	Views: []View{
		{Path: "/wp-admin/edit.php", Text: "Hello world!"},
		{Path: "/wp-admin/post.php?post=1&action=edit", Text: "This is your first post"},
		{Path: "/wp-admin/options-general.php", Text: "Week Starts On"},
		{Path: "/wp-admin/edit-comments.php", Text: "this is a comment"},
	},
}

func startWordPress(ctx context.Context, r *Running) error {
	if err := r.preparePHP(ctx, "/usr/share/wordpress"); err != nil {
		return err
	}
	if err := r.serveHTTP(ctx, r.php()); err != nil {
		return err
	}
	form := url.Values{
		"weblog_title": {"Orchard"}, "user_name": {"owner"}, "admin_email": {"owner@example.com"},
		"admin_password": {samplePassword}, "admin_password2": {samplePassword},
	}
	return r.post(ctx, "/wp-admin/install.php?step=2", "application/x-www-form-urlencoded", form.Encode())
}

// preparePHP puts one of Debian's applications in the folder site, under the seed's files, and gives it a database server of its own.
func (r *Running) preparePHP(ctx context.Context, source string) error {
	if err := r.copySeed(); err != nil {
		return err
	}
	database, socket := "--datadir="+filepath.Join(r.Data, "db"), filepath.Join(r.Data, "db/socket")
	err := runAll(
		r.command("chown", "nobody", r.Data),
		r.command("cp", "--recursive", "--dereference", "--no-clobber", source+"/.", "site"),
		asNobody(r.command("mariadb-install-db", "--no-defaults", "--skip-test-db", database)),
	)
	if err != nil {
		return err
	}
	server := r.command("/usr/sbin/mariadbd", "--no-defaults", "--skip-networking", database, "--socket="+socket)
	if err := r.serve(ctx, asNobody(server), "unix", socket); err != nil {
		return err
	}
	return runAll(r.command("mariadb", "--no-defaults", "--socket="+socket, "--execute=source database.sql"))
}

func (r *Running) php() *exec.Cmd {
	return r.command("php", "-d", "opcache.enable_cli=1", "-d", "mysqli.default_socket="+filepath.Join(r.Data, "db/socket"),
		"-S", loopback(r.Port+behindProxy), "-t", "site")
}
