//go:build dist && linux

// The tests named TestPackage... check what `make packages` has put in dist/packages. Run them with `make test-packages`.
package packaging_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/porthole/internal/freeport"
)

// cpus has each architecture's names in a Linux wheel's tag, and in Node.js.
var cpus = map[string]struct{ wheel, node string }{"amd64": {"x86_64", "x64"}, "arm64": {"aarch64", "arm64"}}

// built returns the one file in dist/packages that matches.
func built(t *testing.T, pattern string) string {
	t.Helper()
	found := must(filepath.Glob(inRepo("dist", "packages", pattern)))
	if len(found) != 1 {
		t.Fatalf("dist/packages has %q for %s", found, pattern)
	}
	return found[0]
}

func hostWheel(t *testing.T) string {
	return built(t, "*manylinux*"+cpus[runtime.GOARCH].wheel+".whl")
}

// project is an empty folder outside the checkout, with a page.html. Its installers reach no registry.
func project(t *testing.T) shell {
	// The path is short, since sockets are made under it.
	dir := must(os.MkdirTemp("", "p"))
	t.Cleanup(func() { os.RemoveAll(dir) })
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "PORTHOLE_BINARY=") })
	s := shell{t: t, dir: dir, env: env}.with(
		"PORTHOLE_HOME="+filepath.Join(dir, "data"), "PORTHOLE_BROWSER_MIRROR="+closedPort, "PORTHOLE_TIMEOUT=2m",
		"UV_OFFLINE=1", "UV_NO_CONFIG=1", "UV_CACHE_DIR="+filepath.Join(dir, "uv"), "UV_TOOL_DIR="+filepath.Join(dir, "tools"),
		"npm_config_offline=true", "npm_config_audit=false", "npm_config_update_notifier=false", "npm_config_cache="+filepath.Join(dir, "npm"),
	)
	s.write("page.html", read("testdata", "packages", "site.html"))
	return s
}

func (s shell) write(name, text string) {
	check(s.t, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o644))
}

func (s shell) uv(arguments ...string) {
	s.t.Helper()
	s.run(append([]string{inRepo("bin", "tools", "uv")}, arguments...)...)
}

// withWheel is a project that has the wheel, and its Python.
func withWheel(t *testing.T) (s shell, python string) {
	s = project(t)
	s.uv("venv")
	s.uv("pip", "install", "--python", ".venv", hostWheel(t))
	return s, filepath.Join(s.dir, ".venv", "bin", "python")
}

func withNPMPackage(t *testing.T) shell {
	s := project(t)
	s.write("package.json", "{}")
	s.run("npm", "install", "--ignore-scripts", built(t, "porthole-browser-[0-9]*.tgz"), built(t, "porthole-browser-linux-"+cpus[runtime.GOARCH].node+"-*.tgz"))
	return s
}

// site serves site.html, and keeps what its buttons send.
type site struct {
	url string

	mu   sync.Mutex
	done []string
}

func openSite(t *testing.T) *site {
	s, routes := &site{}, http.NewServeMux()
	routes.HandleFunc("POST /done", func(_ http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.done = append(s.done, string(must(io.ReadAll(r.Body))))
	})
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/packages/site.html") })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *site) wantReceived(t *testing.T, want ...string) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.done, want) {
		t.Errorf("the site received %q, want %q", s.done, want)
	}
}

const serverKey = "a-key-for-this-test-and-no-other"

// serve runs `porthole serve` by a package's command, which must pass on the signal that ends it.
func (s shell) serve(command string) string {
	s.write("keys.txt", serverKey)
	port := strconv.Itoa(freeport.Number(s.t))
	server := s.command(command, "serve", "--allow-local", "--keys", "keys.txt", "--port", port)
	check(s.t, server.Start())
	s.t.Cleanup(func() {
		check(s.t, server.Process.Signal(syscall.SIGTERM))
		check(s.t, server.Wait())
	})
	address := "http://127.0.0.1:" + port
	eventually(s.t, "the server answers", func() bool {
		response, err := http.Get(address + "/health")
		return err == nil && response.Body.Close() == nil
	})
	return address
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came true that %s", what)
		}
	}
}
