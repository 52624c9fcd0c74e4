package tab_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

func TestPageThatCannotBeInterruptedIsNamedAndCanBeLeft(t *testing.T) {
	t.Parallel()
	const block = `const request = new XMLHttpRequest(); request.open("GET", "/never", false); request.send()`
	page, address := browsertest.Open(t, site(map[string]string{"/": `<script>onbeforeunload = () => {}</script>Page`, "/next": `<script>document.write("Next")</script>`}))
	page.Session().Send("Runtime.evaluate", map[string]any{"expression": block})

	ctx, cancel := context.WithTimeout(t.Context(), 6*time.Second)
	defer cancel()
	if _, err := page.Capture(ctx); err == nil || fault.From(err).Details.Reason != "page_stalled" {
		t.Errorf("got %v", err)
	}

	must(navigate(t, page, address+"/next"))(t)
	wantText(t, page, "Next")
}

func TestPageThatHangsAsItIsLeftCanBeLeft(t *testing.T) {
	t.Parallel()
	for _, event := range []string{"beforeunload", "pagehide"} {
		page, address := browsertest.Open(t, site(map[string]string{"/": `<script>on` + event + ` = () => { for (;;); }</script>`, "/next": `<script>document.write("Next")</script>`}))
		must(navigate(t, page, address+"/next"))(t)
		wantText(t, page, "Next")
	}
}

func TestPageWhoseTimerHungCanBeReadAndReloaded(t *testing.T) {
	t.Parallel()
	page := browsertest.HTML(t, button+`go.onclick = () => setInterval(() => { for (;;); }, 1)</script>`)
	_, err := clickWith(limited(t), t, page, nil)
	wantCode(t, err, fault.Timeout)
	wantText(t, page, "Waiting")
	must(page.Reload(browsertest.Deadline(t)))(t)
	wantText(t, page, "Waiting")
}

func TestClickAfterACallbackHungIsStillWaitedFor(t *testing.T) {
	t.Parallel()
	for _, hang := range []string{`setTimeout(() => { for (;;); })`, `requestAnimationFrame(function draw() { requestAnimationFrame(draw); for (;;); })`} {
		page := browsertest.HTML(t, button+`go.onclick = () => { go.onclick = () => setTimeout(done, 300); `+hang+` }</script>`)
		_, err := clickWith(limited(t), t, page, nil)
		wantCode(t, err, fault.Timeout)
		must(click(t, page))(t)
		wantText(t, page, "Done")
	}
}

func TestEndlessScriptInAnotherSitesFrameIsStopped(t *testing.T) {
	t.Parallel()
	advert := browsertest.CrossSite(browsertest.Serve(t, site(map[string]string{"/": `Advert<script>for (;;);</script>`})))
	page := newTab(t, tab.Options{})
	address := browsertest.Serve(t, site(map[string]string{"/": button + `</script><iframe src="` + advert + `"></iframe>`}))
	must(page.Navigate(limited(t), address, tab.NavigateOptions{}))(t)
	for ctx := browsertest.Deadline(t); !strings.Contains(text(t, page), "Advert") && ctx.Err() == nil; {
		must(clickWith(limited(t), t, page, nil))(t)
	}
	wantLogged(t, page, tab.PageError, "ran without end")
}

func TestScriptThatOnlyWaitsForTheClockIsNotStopped(t *testing.T) {
	t.Parallel()
	page := browsertest.HTML(t, `<script>for (const end = performance.now() + 1600; performance.now() < end;); document.write("Done")</script>`)
	wantText(t, page, "Done")
}

func TestScriptThatWorksForSecondsIsWaitedForAndNotStopped(t *testing.T) {
	const work = `for (const end = Date.now() + 9000; Date.now() < end;); setTimeout(done, 200)`
	for name, script := range map[string]string{"at load": work, "after a click": `go.onclick = () => setTimeout(() => {` + work + `})`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := wait.Limit(t.Context(), time.Minute)
			defer cancel()
			page := newTab(t, tab.Options{})
			must(page.Navigate(ctx, browsertest.Serve(t, site(map[string]string{"/": button + script + `</script>`})), tab.NavigateOptions{}))(t)
			if settled := must(clickWith(ctx, t, page, nil))(t); len(settled.Pending) > 0 {
				t.Errorf("pending %q", settled.Pending)
			}
			wantText(t, page, "Done")
		})
	}
}

func TestFloodOfConsoleLinesNeitherHangsThePageNorHidesItsEnd(t *testing.T) {
	t.Parallel()
	page := browsertest.HTML(t, `<script>
		const long = "x".repeat(5e6); for (let i = 0; i < 100; i++) console.log(long);
		for (let i = 0; i < 100000; i++) console.log("line", i); document.write("Done")</script>`)
	wantText(t, page, "Done")
	eval(t, page, `new Promise(done => setTimeout(done, 1000))`)
	wantLogged(t, page, tab.Console, "left out 100000 lines")
	wantLogged(t, page, tab.Console, "line 99999")
}

func TestHugeCompressedDocumentIsShownWholeOrRefused(t *testing.T) {
	t.Parallel()
	packed := func(markup string) http.HandlerFunc {
		var data bytes.Buffer
		zipper := gzip.NewWriter(&data)
		must(zipper.Write([]byte(markup)))(t)
		must(0, zipper.Close())(t)
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			file("text/html", data.String())(w, r)
		}
	}
	filler := "<!--" + strings.Repeat(" ", 3<<20) + "-->"
	mux := site(map[string]string{"/framed": `<iframe src="/bomb"></iframe>`})
	mux.Handle("/bomb", packed("<p>Start"+filler+strings.Repeat("a ", 10<<20)))
	mux.Handle("/large", packed(`<p>Start`+filler+filler+`<script>onload = () => document.body.append(document.body.innerText + " seen")</script>`))
	address, page := browsertest.Serve(t, mux), newTab(t, tab.Options{MaxBytes: 8 << 20})

	for _, path := range []string{"/bomb", "/framed"} {
		_, err := navigate(t, page, address+path)
		if err == nil { // On a slow machine the load's patience ends first.
			_, err = page.Capture(browsertest.Deadline(t))
		}
		wantCode(t, err, fault.TooLarge)
	}
	must(navigate(t, page, address+"/large"))(t)
	wantText(t, page, "Start seen")
}
