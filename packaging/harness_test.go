//go:build dist && linux

// These tests check what `make dist` has put in dist/. Run them with `make test-dist`.
package packaging_test

import (
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"example.com/porthole/internal/exampleshop"
)

const (
	hostArchive = "porthole_linux_" + runtime.GOARCH + ".tar.gz"
	nobody      = 65534
	// closedPort stands in for every download host.
	closedPort = "http://127.0.0.1:1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func inRepo(path ...string) string {
	return filepath.Join(append([]string{must(filepath.Abs(".."))}, path...)...)
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.3000s", part, text)
		}
	}
}

// shell runs commands in one folder, with one environment.
type shell struct {
	t    *testing.T
	dir  string
	env  []string
	user *syscall.Credential
}

// developer has this process's user and environment.
func developer(t *testing.T) shell { return shell{t: t, dir: t.TempDir(), env: os.Environ()} }

// newUser is not root, and has an empty home outside the checkout and no settings.
func newUser(t *testing.T) shell {
	// The path is short, since sockets are made under it.
	dir := must(os.MkdirTemp("", "u"))
	t.Cleanup(func() { os.RemoveAll(dir) })
	s := shell{t: t, dir: dir, env: []string{"HOME=" + dir, "TMPDIR=" + dir, "PATH=/usr/local/bin:/usr/bin:/bin", "PORTHOLE_BROWSER_MIRROR=" + closedPort}}
	if os.Geteuid() == 0 {
		s.user = &syscall.Credential{Uid: nobody, Gid: nobody}
		check(t, os.Chown(dir, nobody, nobody))
	}
	return s
}

func (s shell) with(env ...string) shell {
	s.env = append(s.env[:len(s.env):len(s.env)], env...)
	return s
}

func (s shell) command(line ...string) *exec.Cmd {
	command := exec.Command(line[0], line[1:]...)
	command.Dir, command.Env, command.SysProcAttr = s.dir, s.env, &syscall.SysProcAttr{Credential: s.user}
	return command
}

func (s shell) run(line ...string) string {
	s.t.Helper()
	output, err := s.command(line...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

func (s shell) fail(line ...string) string {
	s.t.Helper()
	output, err := s.command(line...).CombinedOutput()
	if err == nil {
		s.t.Fatalf("%s did not fail:\n%s", line, output)
	}
	return string(output)
}

// take copies a file into the shell's folder, since its user may be unable to reach the original.
func (s shell) take(path string) string {
	s.t.Helper()
	taken := filepath.Join(s.dir, filepath.Base(path))
	check(s.t, os.WriteFile(taken, must(os.ReadFile(path)), 0o700))
	check(s.t, os.Chmod(taken, 0o755))
	return taken
}

// unpackBinary takes nothing but the binary out of this machine's archive.
func (s shell) unpackBinary() string {
	s.run("tar", "-xzf", s.take(inRepo("dist", hostArchive)), "porthole")
	return filepath.Join(s.dir, "porthole")
}

// openShop serves the example shop. The test fails unless one thing has been bought by its end.
func openShop(t *testing.T) string {
	shop := exampleshop.New()
	server := httptest.NewServer(shop)
	t.Cleanup(func() {
		server.Close()
		if cart := shop.Cart(); len(cart) != 1 {
			t.Errorf("the shop received %v", cart)
		}
	})
	return server.URL
}

const mapped, changed = "button Add to cart]", "is in your cart"

// mainJob maps the shop, clicks, and reads what changed. start is the command that starts the session.
func (s shell) mainJob(binary string, start ...string) {
	s.t.Helper()
	if start == nil {
		start = []string{binary, "new"}
	}
	s.run(append(start, "--id", "job", "--allow-local", "--timeout", "3m")...)
	defer s.run(binary, "kill", "-t", "job")
	wantAll(s.t, s.run(binary, "map", "-t", "job", openShop(s.t)), mapped)
	wantAll(s.t, s.run(binary, "click", "-t", "job", "Add to cart"), changed)
}
