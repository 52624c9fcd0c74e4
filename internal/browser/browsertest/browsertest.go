// Package browsertest gives tests a real browser, shared by a whole package, and fresh tabs in it.
package browsertest

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/leaks"
	"example.com/porthole/internal/web/guard"
)

// patience is generous, since tests must pass on a loaded machine.
const patience = 90 * time.Second

var (
	started atomic.Bool
	shared  = sync.OnceValues(func() (*tab.Browser, error) {
		options, err := find(false)
		if err != nil {
			return nil, err
		}
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		browser, err := tab.Launch(ctx, options)
		started.Store(err == nil)
		return browser, err
	})
)

// Main runs a package's tests and then closes the browser, if one was needed. It fails if a
// goroutine is left. Call it from TestMain.
func Main(m *testing.M) { leaks.Main(closingBrowser{m}) }

type closingBrowser struct{ tests *testing.M }

func (c closingBrowser) Run() int {
	code := c.tests.Run()
	if started.Load() {
		browser, _ := shared()
		if err := browser.Close(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			code = 1
		}
	}
	return code
}

func find(full bool) (launch.Options, error) {
	found, err := install.Find(install.Options{Browser: os.Getenv("PORTHOLE_BROWSER"), Headed: full})
	return launch.Options{Path: found.Path, Shell: found.Shell, NoSandbox: os.Getenv("PORTHOLE_NO_SANDBOX") != ""}, err
}

// LaunchOptions start a headless browser of a test's own: the full one, or else the best there is.
func LaunchOptions(t testing.TB, full bool) launch.Options {
	t.Helper()
	options, err := find(full)
	if err != nil {
		t.Fatal(err)
	}
	return options
}

// Deadline returns a context that ends with the test, or when that has plainly hung.
func Deadline(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// Guard lets a browser reach the servers that tests start, and nothing else.
func Guard(t testing.TB) *guard.Guard {
	t.Helper()
	g, err := guard.New(guard.Policy{AllowLocal: true, OnlyHosts: []string{"127.0.0.1", "localhost"}})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Context opens a context in the shared browser. Unless the options say otherwise, it is behind
// Guard and downloads into a folder of the test's.
func Context(t testing.TB, options tab.Options) *tab.Context {
	t.Helper()
	browser, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	if options.Guard == nil {
		options.Guard = Guard(t)
	}
	if options.DownloadDir == "" {
		options.DownloadDir = t.TempDir()
	}
	c, err := browser.NewContext(Deadline(t), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Errorf("closing the context: %v", err)
		}
	})
	return c
}

// Serve runs a handler on loopback until the test ends, and returns its address with no final slash.
func Serve(t testing.TB, handler http.Handler) string {
	server := httptest.NewUnstartedServer(handler)
	// A browser asks again when its connection is cut, and a handler that never answers would hold up Close.
	life := t.Context() // Not asked for on the server's goroutine, which a fuzz test forbids once its target runs.
	server.Config.BaseContext = func(net.Listener) context.Context { return life }
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// CrossSite returns another site's address for the same server, so that a frame gets its own process.
func CrossSite(address string) string { return strings.Replace(address, "127.0.0.1", "localhost", 1) }

// Page is a handler that answers with markup.
func Page(markup string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, markup) // The browser may have left.
	}
}

// Open returns a fresh tab that has loaded the handler's "/", and the handler's address.
func Open(t testing.TB, handler http.Handler) (*tab.Tab, string) {
	t.Helper()
	address := Serve(t, handler)
	opened, err := Context(t, tab.Options{}).NewTab(Deadline(t))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := opened.Navigate(Deadline(t), address+"/", tab.NavigateOptions{}); err != nil {
		t.Fatal(err)
	}
	return opened, address
}

// HTML returns a fresh tab that shows the markup.
func HTML(t testing.TB, markup string) *tab.Tab {
	t.Helper()
	opened, _ := Open(t, Page(markup))
	return opened
}
