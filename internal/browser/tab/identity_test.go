package tab_test

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/fetch"
)

// everyKindOfCaller has a page, a frame of another site and each kind of worker make a request that says what its script sees.
const everyKindOfCaller = `
const report = async (who) => {
	const hints = await navigator.userAgentData.getHighEntropyValues(["fullVersionList"]);
	return fetch("/seen/" + who + "?" + new URLSearchParams({ script: JSON.stringify([navigator.userAgent, hints.brands, hints.fullVersionList, hints.platform]) }));
};
const answerOf = (port) => new Promise((done) => (port.onmessage = done));
const who = location.search.slice(1);
if (who === "service") {
	onactivate = (event) => event.waitUntil(report(who).then(() => clients.claim()));
	onfetch = (event) => event.respondWith(fetch(event.request));
} else if (who === "shared") onconnect = (event) => report(who).then(() => event.ports[0].postMessage(0));
else if (who === "dedicated") report(who).then(() => answerOf(new Worker("/script?nested"))).then(() => postMessage(0));
else if (who === "nested") report(who).then(() => postMessage(0));
else if (who === "frame") report(who).then(() => parent.postMessage(0, "*"));
else self.run = async () => {
	const frame = document.body.appendChild(document.createElement("iframe"));
	frame.src = "http://localhost:" + location.port + "/?frame";
	await Promise.all([report("page"), answerOf(self), answerOf(new Worker("/script?dedicated")), answerOf(new SharedWorker("/script?shared").port)]);
	const controlled = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
	const registration = await navigator.serviceWorker.register("/script?service");
	await controlled;
	await report("passed-on");
	await registration.update();
	return "done";
};`

func TestSiteSeesOneIdentityFromPagesAndWorkers(t *testing.T) {
	for name, test := range map[string]struct {
		full    bool
		options tab.Options
		want    string
	}{
		"shell": {want: "en-US"},
		"full":  {full: true, want: "en-US"},
		"phone": {options: tab.Options{Device: "mobile", Locale: "de-DE"}, want: "de-DE"},
	} {
		t.Run(name, func(t *testing.T) {
			var mu sync.Mutex
			headers, hints, scripts := map[string][]string{}, map[string][]string{}, map[string][]string{}
			address := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				mu.Lock()
				defer mu.Unlock()
				seen := func(all map[string][]string, value string) {
					if value != "" {
						all[value] = append(all[value], fmt.Sprintf("%s?%.9s", r.URL.Path, r.URL.RawQuery))
					}
				}
				seen(headers, r.UserAgent()+" | "+r.Header.Get("Accept-Language"))
				seen(hints, r.Header.Get("Sec-Ch-Ua")+r.Header.Get("Sec-Ch-Ua-Platform"))
				seen(scripts, r.FormValue("script"))
				if r.URL.Path == "/script" {
					file("text/javascript", everyKindOfCaller)(w, r)
				} else {
					browsertest.Page(`<link rel=icon href=/icon><body><script src=/script></script>`)(w, r)
				}
			}))
			test.options.Guard, test.options.Product = browsertest.Guard(t), "porthole/1.2"
			ctx := browsertest.Deadline(t)
			c := must(tab.Start(ctx, browsertest.LaunchOptions(t, test.full), test.options))(t)
			defer c.Close()
			page := must(c.NewTab(ctx))(t)
			must(navigate(t, page, address))(t)
			if got := eval(t, page, "run()"); got != "done" {
				t.Fatal(got)
			}
			mu.Lock()
			defer mu.Unlock()
			for _, seen := range []map[string][]string{headers, hints, scripts} {
				if len(seen) != 1 || strings.Contains(fmt.Sprint(seen), "Headless") {
					t.Errorf("the site saw %q", seen)
				}
			}
			if got := fmt.Sprint(headers); !strings.Contains(got, "porthole/1.2 | "+test.want) {
				t.Errorf("the site saw %s", got)
			}
		})
	}
}

func TestUserAgentNamesTheReleaseThatRunsAfterAnUpgrade(t *testing.T) {
	how := browsertest.LaunchOptions(t, false)
	t.Setenv("PORTHOLE_HOME", t.TempDir())
	digest := sha256.Sum256([]byte(how.Path))
	memo := must(home.Path(home.Cache, "versions", hex.EncodeToString(digest[:8])))(t)
	if err := home.WriteFile(memo, []byte("Edg/99.0.1.2")); err != nil {
		t.Fatal(err)
	}
	ctx := browsertest.Deadline(t)
	c := must(tab.Start(ctx, how, tab.Options{Guard: browsertest.Guard(t)}))(t)
	defer c.Close()
	product := string(must(os.ReadFile(memo))(t))
	if got := eval(t, must(c.NewTab(ctx))(t), "navigator.userAgent"); got != fetch.BrowserAgent(product) || strings.Contains(got, "/99.") {
		t.Errorf("%s sends %s", product, got)
	}
}
