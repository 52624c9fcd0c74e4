package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
)

// killBrowser ends a client's Chromium as a crash would.
func killBrowser(t *testing.T, client *porthole.Client) {
	t.Helper()
	browser, err := (*engine.Engine)(client).Session().Chromium.Browser(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	killProcess(t, browser.Browser().PID())
	<-browser.Done()
}

func TestLostBrowserIsRestartedWithItsTabAndSaysSo(t *testing.T) {
	t.Parallel()
	client := newClient(t, porthole.Options{})
	mapURL(t, client, serve(t, site{"/": "<h1>Orders</h1>"}))
	killBrowser(t, client)

	page := mustMap(t, client, porthole.MapRequest{})

	wantText(t, page.Text, "# Orders", "was restarted")
	wantNoText(t, strings.Join(mustMap(t, client, porthole.MapRequest{}).Notes, "\n"), "was restarted")
}

func TestPagesThatKeepEndingTheBrowserAreNotLoadedForEver(t *testing.T) {
	t.Parallel()
	client := newClient(t, porthole.Options{})
	mapURL(t, client, serve(t, site{"/": "<h1>Orders</h1>"}))

	eventually(t, "the tab is left empty", func() bool {
		killBrowser(t, client)
		return strings.Contains(mustMap(t, client, porthole.MapRequest{}).Text, "restarted with empty tabs")
	})

	wantNoText(t, mustMap(t, client, porthole.MapRequest{}).Text, "Orders")
}

func TestStepsChosenBeforeARestartAreNotDoneOnTheResetPage(t *testing.T) {
	t.Parallel()
	client := newClient(t, porthole.Options{})
	mapURL(t, client, serve(t, site{"/": `<input aria-label=Amount><button onclick="this.textContent='Sent'">Send</button>`}))
	killBrowser(t, client)

	_, err := client.Act(t.Context(), porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Target: "Send"}}})

	wantCode(t, err, "browser_gone")
	wantText(t, mustMap(t, client, porthole.MapRequest{}).Text, "button Send]")
}

func TestLostTabIsNotLoadedAgainForACallThatLeavesIt(t *testing.T) {
	var loads atomic.Int32
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/old" {
			loads.Add(1)
		}
		site{"/old": "<h1>Old</h1>", "/new": "<h1>New</h1>"}.ServeHTTP(w, r)
	}))
	client := newClient(t, porthole.Options{})
	mapURL(t, client, url+"/old")
	killBrowser(t, client)

	wantText(t, mustMap(t, client, porthole.MapRequest{Source: porthole.Source{URL: url + "/new"}}).Text, "# New", "was restarted")

	if got := loads.Load(); got != 1 {
		t.Errorf("the page that was left was loaded %d times", got)
	}
}
