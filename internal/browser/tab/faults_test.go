package tab_test

import (
	"net/http"
	"os"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
)

func TestEndlessScriptIsStoppedAndTheNextCallWorks(t *testing.T) {
	for name, markup := range map[string]string{
		"while loading":   `<p>Page</p><script>for (;;);</script>`,
		"again and again": `<p>Page</p><script>setInterval(() => { for (;;); }, 1)</script>`,
		"with alerts":     `<p>Page</p><script>for (;;) alert(1)</script>`,
		"on a click":      button + `go.onclick = () => { for (;;); }</script>`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address := browsertest.Serve(t, site(map[string]string{"/": markup, "/next": `<script>document.write("Next")</script>`}))
			page := newTab(t, tab.Options{})
			_, err := page.Navigate(limited(t), address, tab.NavigateOptions{})
			if err == nil {
				_, err = clickWith(limited(t), t, page, nil)
				wantText(t, page, "Waiting")
			}
			if fault.From(err) == nil || fault.From(err).Details.Reason != "script_hung" {
				t.Errorf("got %v", err)
			}
			must(navigate(t, page, address+"/next"))(t)
			wantText(t, page, "Next")
		})
	}
}

func TestPageThatAsksForEverCanBeLeft(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{"/": `<script>for (;;) confirm("Sure?")</script>`, "/next": "Next"}))
	must(navigate(t, page, address+"/next"))(t)
	wantText(t, page, "Next")
}

func TestCrashFailsCallsAtOnceAndNavigationRevivesTheTab(t *testing.T) {
	page := browsertest.HTML(t, "Page")
	ctx := browsertest.Deadline(t)
	wantCode(t, page.Call(ctx, "Page.crash", nil, nil), fault.TabGone)
	_, err := page.Capture(ctx)
	wantCode(t, err, fault.TabGone)
	must(page.Reload(ctx))(t)
	wantText(t, page, "Page")
}

func TestLostBrowserFailsCallsAtOnce(t *testing.T) {
	ctx := browsertest.Deadline(t)
	c := must(tab.Start(ctx, browsertest.LaunchOptions(t, false), tab.Options{}))(t)
	page := must(c.Current(ctx))(t)
	waiting := page.Session().Send("Runtime.evaluate", map[string]any{"expression": "new Promise(r => { window.keep = r })", "awaitPromise": true})
	if err := must(os.FindProcess(c.Browser().PID()))(t).Kill(); err != nil {
		t.Fatal(err)
	}
	wantCode(t, page.Await(ctx, waiting, nil), fault.BrowserGone)
	<-c.Done()
	_, err := c.NewTab(ctx)
	wantCode(t, err, fault.BrowserGone)
	if err := c.Close(); err != nil {
		t.Error(err)
	}
}

func TestFloodOfPopupsIsCapped(t *testing.T) {
	page := browsertest.HTML(t, `<p>Page</p>`)
	eval(t, page, `for (let i = 0; i < 25; i++) void open()`)
	if table := must(page.Context().Tabs(browsertest.Deadline(t)))(t); len(table) > 21 {
		t.Errorf("%d tabs are open", len(table))
	}
	wantText(t, page, "Page")
}

func TestSlowServerIsNotTakenForAnEndlessScript(t *testing.T) {
	t.Parallel()
	asked := make(chan struct{})
	mux := site(map[string]string{"/": "Page"})
	mux.HandleFunc("/late", func(w http.ResponseWriter, r *http.Request) {
		close(asked)
		<-time.After(4500 * time.Millisecond) // It is past the time after which a script counts as endless.
		browsertest.Page("Late")(w, r)
	})
	page, _ := browsertest.Open(t, mux)
	eval(t, page, `void setTimeout(() => { location = "/late" })`)
	<-asked
	if err := page.Call(browsertest.Deadline(t), "Runtime.evaluate", map[string]any{"expression": "0"}, nil); err != nil && fault.From(err).Code == fault.Timeout {
		t.Error(err)
	}
}
