package firefox

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/markdown"
	"example.com/porthole/internal/page/output/markup"
	"example.com/porthole/internal/web/guard"
)

const article = `<!DOCTYPE html><title>Tides</title><link rel=stylesheet href=/style><main><h1>Tides</h1>
<p class=gone>Unseen words</p><p id=late></p><div id=host>slotted</div><input type=password value=hunter2>
<input id=typed type=password><input name=password value=hunter2 data-copy=hunter2><x-input type=password value=hunter2></x-input>
<style>.dots { -webkit-text-security: disc }</style><input class=dots value=hunter2>
<iframe srcdoc="<p>framed</p><input type=password value=hunter2>"></iframe></main><script>
typed.dataset.copy = typed.value = "hunter" + 2;
host.attachShadow({mode: "open"}).innerHTML = "<p>shadowed <slot></slot></p>";
setTimeout(async () => { late.textContent = await (await fetch("/data")).text() }, 200)</script>`

func testSite(t *testing.T, outside string) string {
	mux := http.NewServeMux()
	answer := func(path, kind string, status int, body string) {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", kind)
			w.Header().Set("WWW-Authenticate", `Basic realm="office"`)
			w.WriteHeader(status)
			fmt.Fprint(w, body)
		})
	}
	answer("/article", "text/html", 200, article)
	answer("/style", "text/css", 200, ".gone { display: none }")
	answer("/data", "application/json", 200, `{"high": "at noon"}`)
	answer("/basic", "text/html", 401, "Unauthorized")
	answer("/empty", "text/html", 403, "")
	answer("/file", "application/zip", 200, "PK")
	answer("/leak", "text/html", 200, `<p>Here</p><img src="`+outside+`"><script>fetch("`+outside+`")</script>`)
	answer("/hop", "text/html", 200, `<script>location.replace("/data")</script>`)
	mux.Handle("/out", http.RedirectHandler(outside, http.StatusFound))
	mux.Handle("/moved", http.RedirectHandler("/data", http.StatusFound))
	mux.HandleFunc("/me", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<!DOCTYPE html><p>%s %s<script>document.write(" " + localStorage.token); localStorage.token = "new"</script>`, r.Header.Get("Cookie"), r.UserAgent())
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

// Firefox is slow to start, so one serves every case.
func TestFirefox(t *testing.T) {
	var leaks atomic.Int32
	outside := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { leaks.Add(1) }))
	defer outside.Close()
	site := testSite(t, outside.URL)
	way, err := guard.New(guard.Policy{AllowHosts: []string{strings.TrimPrefix(site, "http://")}, OnlyHosts: []string{"127.0.0.1"}})
	if err != nil {
		t.Fatal(err)
	}
	path, err := install.FindFirefox("firefox")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	b, err := Start(ctx, Options{Path: path, Options: tab.Options{Guard: way, Product: "porthole/test"}})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	visit := func(t *testing.T, path string) Page {
		t.Helper()
		page, err := b.Visit(ctx, site+path, nil)
		if err != nil {
			t.Fatal(err)
		}
		return page
	}
	want := func(t *testing.T, text string, parts ...string) {
		t.Helper()
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q is missing from:\n%s", part, text)
			}
		}
	}

	t.Run("reads what a person would see", func(t *testing.T) {
		doc := visit(t, "/article").Doc
		want(t, markdown.MainText(doc), "at noon", "shadowed slotted", "framed")
		if strings.Contains(markdown.MainText(doc), "Unseen") || strings.Contains(markup.HTML(doc), "hunter2") {
			t.Errorf("hidden text or a password is in:\n%s\n%s", markdown.MainText(doc), markup.HTML(doc))
		}
		for _, n := range doc.Nodes {
			if strings.Contains(fmt.Sprint(n.Value, n.Attrs), "hunter2") {
				t.Errorf("<%s %v> holds the password", n.Tag, n.Attrs)
			}
		}
	})
	t.Run("gives statuses and plain documents", func(t *testing.T) {
		want(t, visit(t, "/hop").Text, `{"high": "at noon"}`)
		for path, status := range map[string]int{"/basic": 401, "/empty": 403} {
			if got := visit(t, path).Doc.Status; got != status {
				t.Errorf("%s has the status %d", path, got)
			}
		}
		if _, err := b.Visit(ctx, site+"/file", nil); !fault.Is(err, fault.NotHTML) {
			t.Errorf("a download gave %v", err)
		}
	})
	t.Run("takes and gives back logins", func(t *testing.T) {
		err := b.Restore(ctx, state.State{
			Cookies: []state.Cookie{{Name: "sid", Value: "ada", Domain: "127.0.0.1", Path: "/", Expires: state.UntilClosed}},
			Origins: []state.Origin{{Origin: site, LocalStorage: []state.Entry{{Name: "token", Value: "old"}}}},
		})
		if err != nil {
			t.Fatal(err)
		}
		want(t, markdown.MainText(visit(t, "/me").Doc), "sid=ada", "porthole/test old")
		if err := b.ReadState(ctx); err != nil {
			t.Fatal(err)
		}
		want(t, string(b.State().Export()), `"ada"`, `"new"`)
	})
	t.Run("stays behind the guard", func(t *testing.T) {
		want(t, strings.Join(visit(t, "/leak").Doc.Notes, "\n"), "the guard blocked")
		if _, err := b.Visit(ctx, site+"/out", nil); !fault.Is(err, fault.BlockedURL) || leaks.Load() > 0 {
			t.Errorf("a redirect to a refused port gave %v, and %d requests arrived", err, leaks.Load())
		}
		_, err := b.Visit(ctx, site+"/moved", func(_ context.Context, address string) error {
			if strings.HasSuffix(address, "/data") {
				return fault.New(fault.RobotsRefused, "no")
			}
			return nil
		})
		if !fault.Is(err, fault.RobotsRefused) {
			t.Errorf("a redirect that the check refuses gave %v", err)
		}
	})
	t.Run("calls nobody", func(t *testing.T) {
		for _, failure := range b.proxy.Failures(0) {
			if !strings.HasPrefix(failure.Host, "127.0.0.1:") {
				t.Errorf("Firefox tried to reach %s", failure.Host)
			}
		}
	})
}
