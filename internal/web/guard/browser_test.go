package guard_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

func TestRealBrowserReachesOnlyWhatThePolicyAllows(t *testing.T) {
	report := make(chan string, 1)
	handler := http.NewServeMux()
	handler.Handle("/", http.FileServer(http.Dir("testdata")))
	handler.HandleFunc("/protocol", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = io.WriteString(w, r.Proto)
	})
	handler.HandleFunc("/redirect", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.FormValue("to"), http.StatusFound)
	})
	handler.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			socket.Close(websocket.StatusNormalClosure, "")
		}
	})
	handler.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) { report <- r.FormValue("saw") })
	site, secure := httptest.NewServer(handler), httptest.NewUnstartedServer(handler)
	defer site.Close()
	secure.EnableHTTP2 = true
	secure.StartTLS()
	defer secure.Close()

	// Each kind of request gets a forbidden server of its own, so that each must be recorded.
	query, forbidden := "secure="+secure.URL, []string(nil)
	for _, kind := range []string{"fetch", "redirect", "image", "frame", "worker", "socket"} {
		server := httptest.NewUnstartedServer(handler)
		server.Config.ConnState = func(net.Conn, http.ConnState) { t.Errorf("a %s got past the guard", kind) }
		server.Start()
		defer server.Close()
		query += fmt.Sprintf("&%s=%s", kind, server.Listener.Addr())
		forbidden = append(forbidden, server.Listener.Addr().String())
	}
	g, err := guard.New(guard.Policy{
		OnlyHosts:  []string{"127.0.0.1"},
		AllowHosts: []string{site.Listener.Addr().String(), secure.Listener.Addr().String()},
	})
	if err != nil {
		t.Fatal(err)
	}
	proxy, err := g.Listen()
	if err != nil {
		t.Fatal(err)
	}
	defer proxy.Close()

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	defer openInBrowser(t, proxy, site.URL+"/requests.html?"+query)()
	select {
	case saw := <-report:
		if want := "HTTP/1.1,HTTP/2.0,open,failed,failed,failed,failed,failed,done"; saw != want {
			t.Errorf("the page saw %s; want %s", saw, want)
		}
	case <-ctx.Done():
		t.Fatal("the page never reported")
	}
	failures := proxy.Failures(0)
	for _, host := range forbidden {
		if !slices.ContainsFunc(failures, func(f guard.Failure) bool { return f.Host == host && f.Err.Code == fault.BlockedURL }) {
			t.Errorf("%s is not among %v", host, failures)
		}
	}
}

func openInBrowser(t *testing.T, proxy *guard.Proxy, url string) (quit func()) {
	browser, err := install.Find(install.Options{})
	if err != nil {
		t.Fatal(err)
	}
	flags := "--headless --no-sandbox --disable-dev-shm-usage --ignore-certificate-errors --remote-debugging-pipe --proxy-bypass-list=<-loopback>"
	command := exec.Command(browser.Path, append(strings.Fields(flags), "--proxy-server="+proxy.URL(), "--user-data-dir="+t.TempDir(), url)...)
	commands, send, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	replies, reply, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	// Wait returns only when every child that shares this output has gone too.
	command.ExtraFiles, command.Stderr = []*os.File{commands, reply}, io.Discard
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	return func() {
		_, _ = io.WriteString(send, `{"id":1,"method":"Browser.close"}`+"\x00")
		if err := command.Wait(); err != nil {
			t.Errorf("the browser ended with %v", err)
		}
		for _, end := range []*os.File{commands, send, replies, reply} {
			end.Close()
		}
	}
}
