package tab_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/freeport"
)

func TestBadAddressesGetTheirOwnErrorAndTheNextCallWorks(t *testing.T) {
	mux := site(map[string]string{"/": "Home", "/big": strings.Repeat("<p>big", 20_000)})
	mux.Handle("/image", file("image/gif", "GIF89a\x01\x00\x01\x00\x00\x00\x00;"))
	mux.Handle("/pdf", file("application/pdf", "%PDF-1.4"))
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.HandleFunc("/declared", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "60000")
		browsertest.Page(strings.Repeat("x", 60000))(w, r)
	})
	address := browsertest.Serve(t, mux)
	closed := "http://" + freeport.Address(t)
	untrusted := httptest.NewTLSServer(mux)
	defer untrusted.Close()
	page := newTab(t, tab.Options{MaxBytes: 50_000})
	for target, code := range map[string]fault.Code{
		"http://":          fault.BadRequest,
		"file:///":         fault.BlockedURL,
		"data:text/html,x": fault.BlockedURL,
		closed:             fault.NavFailed,
		untrusted.URL:      fault.NavFailed,

		address + "/redirect?to=file:///": fault.BlockedURL,
		address + "/loop":                 fault.NavFailed,
		address + "/image":                fault.NotHTML,
		address + "/pdf":                  fault.NotHTML,
		address + "/status?code=204":      fault.NotHTML,
		address + "/big":                  fault.TooLarge,
		address + "/declared":             fault.TooLarge,
	} {
		if _, err := navigate(t, page, target); !fault.Is(err, code) || fault.From(err).Hint == "" {
			t.Errorf("%s: got %v, want %s with a hint", target, err, code)
		}
		must(navigate(t, page, address))(t)
		wantText(t, page, "Home")
	}
}

func TestHungServerTimesOutAndThePageStays(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{"/": `<a id=go href=/never>Home</a>`}))
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	_, err := page.Navigate(ctx, address+"/never", tab.NavigateOptions{})
	wantCode(t, err, fault.Timeout)
	wantText(t, page, "Home")
}

func TestErrorStatusIsAPageEvenWithNoBody(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{"/": "Home"}))
	for _, body := range []string{"Gone", ""} {
		must(navigate(t, page, address+"/status?code=404&body="+body))(t)
		if doc := must(page.Capture(browsertest.Deadline(t)))(t); doc.Status != http.StatusNotFound || doc.Root.VisibleText() != body {
			t.Errorf("status %d, text %q", doc.Status, doc.Root.VisibleText())
		}
	}
}

func TestRefusedRedirectIsNeverRequested(t *testing.T) {
	var requested atomic.Int32
	mux := site(map[string]string{"/": `<a id=go href=/private>Home</a>`})
	mux.HandleFunc("/private", func(w http.ResponseWriter, _ *http.Request) {
		requested.Add(1)
		_, _ = io.WriteString(w, "Private")
	})
	page, address := browsertest.Open(t, mux)
	_, err := page.Navigate(browsertest.Deadline(t), address+"/redirect?to=/private", tab.NavigateOptions{
		Check: func(_ context.Context, url string) error {
			if url == address+"/private" {
				return fault.New(fault.RobotsRefused, "refused")
			}
			return nil
		},
	})
	wantCode(t, err, fault.RobotsRefused)
	if requested.Load() != 0 {
		t.Error("the refused address was requested")
	}
	// The check is for the address that a caller names, not for where a click leads.
	if settled := must(click(t, page))(t); !settled.Navigated {
		t.Errorf("got %+v", settled)
	}
	wantText(t, page, "Private")
}

func TestHistoryAndReload(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{"/": "One", "/two": `Two <script>document.write(sessionStorage.n = +(sessionStorage.n ?? 0) + 1)</script>`}))
	ctx := browsertest.Deadline(t)
	_, err := page.Back(ctx)
	wantCode(t, err, fault.NavFailed)
	must(navigate(t, page, address+"/two"))(t)
	must(page.Back(ctx))(t)
	wantText(t, page, "One")
	must(page.Forward(ctx))(t)
	must(page.Reload(ctx))(t)
	wantText(t, page, "Two 3")
	if settled := must(navigate(t, page, address+"/two#part"))(t); !settled.Moved || page.URL() != address+"/two#part" {
		t.Errorf("got %+v at %s", settled, page.URL())
	}
	if settled := must(page.Back(ctx))(t); !settled.Moved || page.Response().Status != http.StatusOK {
		t.Errorf("got %+v and %+v", settled, page.Response())
	}
}

func TestBasicAuth(t *testing.T) {
	address := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "hunter2" {
			w.Header().Set("WWW-Authenticate", `Basic realm="Staff"`)
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = io.WriteString(w, "Body")
	}))
	page := newTab(t, tab.Options{})
	for _, try := range []struct {
		user   string
		status int
	}{{"", 401}, {"ann:wrong@", 401}, {"ann:hunter2@", 200}} {
		must(navigate(t, page, strings.Replace(address, "//", "//"+try.user, 1)))(t)
		if got := page.Response(); got.Status != try.status || strings.Contains(fmt.Sprint(got.URL, page.Since(0)), "hunter2") {
			t.Errorf("as %q: %+v", try.user, got)
		}
	}
	wantLogged(t, page, tab.AuthRequired, "Staff")
	wantLogged(t, page, tab.AuthRequired, "rejected")
}

func TestSourceAndJSONAreKeptWithinLimits(t *testing.T) {
	const markup = `<p>Café menu of the day</p><script>(async () => { for (const path of ["/a", "/big", "/a?2", "/a?3"]) await (await fetch(path)).json() })()</script>`
	mux := site(map[string]string{"/": markup, "/next": "Next"})
	mux.Handle("/a", file("application/json", `{"price":1}`))
	mux.Handle("/big", file("application/json", `"`+strings.Repeat("x", 200)+`"`))
	address, ctx := browsertest.Serve(t, mux), browsertest.Deadline(t)
	page := newTab(t, tab.Options{MaxJSONResponses: 2, MaxJSONBytes: 100})
	must(navigate(t, page, address))(t)
	if body := must(page.Body(ctx))(t); string(body) != markup {
		t.Errorf("body %q", body)
	}
	responses, skipped, err := page.JSONResponses(ctx)
	if err != nil || len(responses) != 2 || skipped != 2 || string(responses[1].Body) != `{"price":1}` || responses[1].URL != address+"/a?2" {
		t.Errorf("got %v, %d skipped, %v", responses, skipped, err)
	}
	must(navigate(t, page, address+"/next"))(t)
	if responses, _, _ := page.JSONResponses(ctx); len(responses) != 0 {
		t.Errorf("the last page's responses were kept: %v", responses)
	}
}

func TestPageSeesTheChosenIdentity(t *testing.T) {
	var images atomic.Int32
	mux := http.NewServeMux()
	mux.HandleFunc("/image", func(http.ResponseWriter, *http.Request) { images.Add(1) })
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		browsertest.Page(`<meta name=viewport content="width=device-width"><img src=/image>`+r.UserAgent()+" "+r.Header.Get("Accept-Language"))(w, r)
	})
	page := newTab(t, tab.Options{Product: "porthole/1.2", Device: "pixel-7", Locale: "de-DE", TimeZone: "Asia/Tokyo", SkipMedia: true})
	must(navigate(t, page, browsertest.Serve(t, mux)))(t)
	if got := text(t, page); !strings.Contains(got, "Mobile Safari/537.36 porthole/1.2 de-DE,de") || strings.Contains(got, "Headless") {
		t.Errorf("the server saw %q", got)
	}
	if got := eval(t, page, `[innerWidth, (1.5).toLocaleString(), new Date(0).getHours()].join(" ")`); got != "412 1,5 9" || images.Load() != 0 {
		t.Errorf("the page saw %q, and loaded %d images", got, images.Load())
	}
	for _, options := range []tab.Options{{TimeZone: "Mars/Olympus"}, {Device: "toaster"}, {Locale: "not a locale"}, {Viewport: tab.Viewport{Width: -1}}} {
		c, err := page.Context().Browser().NewContext(browsertest.Deadline(t), options)
		if err == nil {
			_, err = c.NewTab(browsertest.Deadline(t))
			c.Close()
		}
		wantCode(t, err, fault.BadRequest)
	}
}

func TestNextPageIsNotHoveredOverWhereTheLastWasClicked(t *testing.T) {
	const menu = `<style>div:not(:hover) b { display: none }</style><div style="height:300px" onmouseover="this.append(' entered')">Menu <b>opened</b></div>`
	page, address := browsertest.Open(t, site(map[string]string{"/": `<a id=go href=/menu>Go</a>`, "/still": button + `</script>`, "/menu": menu}))
	wantClosed := func(how string) {
		eval(t, page, `new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))`)
		if got := text(t, page); got != "Menu" {
			t.Errorf("after %s the page shows %q", how, got)
		}
	}
	must(click(t, page))(t)
	wantClosed("a link")
	must(navigate(t, page, address+"/still"))(t)
	must(click(t, page))(t)
	must(navigate(t, page, address+"/menu"))(t)
	wantClosed("going to its address")
}
