package tab_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

func sentLines(settled tab.Settled, address string) (lines []string) {
	for _, s := range settled.Sent {
		line := fmt.Sprint(s.Method, " ", strings.TrimPrefix(s.URL, address), " ", s.Status)
		if s.Pending {
			line += " pending"
		}
		if s.IsWrite() {
			line += " write"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestSaveToAnAddressThatThePageAlsoPollsIsWaitedForAndToldAlone(t *testing.T) {
	const ask = `const token = async () => { await 0; return "abc" };
		const ask = async () => { await token(); window.asked = (window.asked ?? 0) + 1; return (await fetch("/slow?ms=300", {method: "POST"})).text() };
		const old = () => new Promise(r => { const x = new XMLHttpRequest(); x.open("POST", "/slow?ms=300"); x.onload = r; x.send(); window.asked = (window.asked ?? 0) + 1 });
		go.onclick = () => setTimeout(() => ask().then(old).then(done), 50);`
	for name, poll := range map[string]string{
		"interval":      `setInterval(ask, 100)`,
		"awaited loop":  `(async () => { for (;;) { await ask(); await new Promise(r => setTimeout(r, 100)) } })()`,
		"long poll":     `(function again() { ask().then(again) })()`,
		"old long poll": `(function again() { old().then(again) })()`,
		"through ports": `const {port1, port2} = new MessageChannel(); port1.onmessage = ask; setInterval(() => port2.postMessage(0), 100)`,
		"from frames":   `let n = 0; (function draw() { if (n++ % 8 === 0) ask(); requestAnimationFrame(draw) })()`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page, address := browsertest.Open(t, site(map[string]string{"/": button + ask + `</script>`}))
			eval(t, page, poll+`; new Promise(r => setInterval(() => window.asked > 3 && r(), 20))`)
			settled := must(click(t, page))(t)
			wantText(t, page, "Done")
			save := "POST /slow?ms=300 200 write"
			if got := sentLines(settled, address); len(settled.Pending) > 0 || !slices.Equal(got, []string{save, save}) {
				t.Errorf("sent %q, pending %q", got, settled.Pending)
			}
		})
	}
}

func TestPageThatPollsFromItsStartHasNothingPending(t *testing.T) {
	for _, poll := range []string{
		`setInterval(() => fetch("/slow?ms=300&at=" + Date.now()), 100); fetch("/slow?ms=250")`,
		`(function again() { fetch("/slow?ms=60").then(again) })()`,
	} {
		address := browsertest.Serve(t, site(map[string]string{"/": `<p>A finished page with its text</p><script>` + poll + `</script>`}))
		if settled := must(navigate(t, newTab(t, tab.Options{}), address))(t); len(settled.Pending) > 0 {
			t.Errorf("%s: pending %q", poll, settled.Pending)
		}
	}
}

func TestWriteIsToldThoughItRedirectsAndBeaconsAreNoWrites(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{
		"/":     `<form method=post action="/redirect?to=/next"><button id=go onclick="navigator.sendBeacon('/never')">Go</button></form>`,
		"/next": `<p>The next page is here</p><script>fetch("/slow", {method: "POST"})</script>`,
	}))
	got := sentLines(must(click(t, page))(t), address)
	if len(got) != 3 || !strings.HasPrefix(got[0], "POST /never 0") || strings.HasSuffix(got[0], "write") ||
		!slices.Equal(got[1:], []string{"POST /redirect?to=/next 302 write", "GET /next 200"}) {
		t.Errorf("sent %q", got)
	}
}

func TestReplyOnASocketIsWaitedForOrNamed(t *testing.T) {
	for query, answered := range map[string]bool{"ms=900": true, "ms=700&receipt=1": true, "mute=1": false} {
		t.Run(query, func(t *testing.T) {
			t.Parallel()
			page, _ := browsertest.Open(t, site(map[string]string{"/": button + `const socket = new WebSocket("/socket?` + query + `");
				const opened = new Promise(r => { socket.onopen = r }); socket.onmessage = e => e.data == "hello" && done(); go.onclick = () => socket.send("save")</script>`}))
			eval(t, page, `opened.then(() => 0)`)
			settled := must(clickWith(browsertest.Deadline(t), t, page, func(context.Context) bool { return !strings.Contains(text(t, page), "Done") }))(t)
			if len(settled.Sent) != 1 || settled.Sent[0].Resource != "WebSocket" || settled.Sent[0].Pending == answered {
				t.Errorf("sent %+v", settled.Sent)
			}
			if named := slices.Contains(settled.Pending, "a reply on a WebSocket"); named == answered || strings.Contains(text(t, page), "Done") != answered {
				t.Errorf("pending %q on a page that shows %q", settled.Pending, text(t, page))
			}
		})
	}
}

func TestPriceThatKeepsComingIsNoReply(t *testing.T) {
	t.Parallel()
	page, _ := browsertest.Open(t, site(map[string]string{"/": button + `const socket = new WebSocket("/prices"); let heard = 0;
		const ticking = new Promise(r => { socket.onmessage = () => ++heard > 20 && r() }); go.onclick = () => { done(); socket.send("buy") }</script>`}))
	eval(t, page, `ticking`)
	if settled := must(click(t, page))(t); len(settled.Sent) != 1 || !settled.Sent[0].Pending || !slices.Contains(settled.Pending, "a reply on a WebSocket") {
		t.Errorf("got %+v", settled)
	}
}

// The timers here end long before the deadline of the wait, and show whether that was run into.
func TestAnotherSitesStalledRequestIsNamedAndNotWaitedOut(t *testing.T) {
	t.Parallel()
	stalled := browsertest.CrossSite(browsertest.Serve(t, site(nil))) + "/never"
	page := newTab(t, tab.Options{})
	address := browsertest.Serve(t, site(map[string]string{"/": `<script defer src="` + stalled + `"></script>` + button + `
		const late = setTimeout(() => { out.textContent = "Too late" }, 7000);
		go.onclick = () => { clearTimeout(late); fetch("` + stalled + `", {method: "POST"}); done(); setTimeout(() => { out.textContent = "Too late" }, 4500) }</script>`}))
	if settled := must(navigate(t, page, address))(t); !slices.Contains(settled.Pending, "GET "+stalled) {
		t.Errorf("pending %q", settled.Pending)
	}
	wantText(t, page, "Waiting")
	if settled := must(click(t, page))(t); !slices.Equal(settled.Pending, []string{"POST " + stalled}) {
		t.Errorf("pending %q", settled.Pending)
	}
	wantText(t, page, "Done")
}

func TestWhatIsOnlyNamedLikeASignOfLoadingIsNone(t *testing.T) {
	for sign, waits := range map[string]bool{
		"<div role=progressbar style='height:2px'><div hidden></div></div>":                                           false,
		"<div role=progressbar style='height:2px'><div></div></div>":                                                  true,
		"<div class=skeleton><p class=skeleton-top style='height:9px'></p></div>":                                     true,
		"<div class=skeleton><p class=skeleton-top style='height:9px'></p>Twelve rows are pruned, and four are left.": false,
	} {
		t.Run(sign, func(t *testing.T) {
			t.Parallel()
			page := browsertest.HTML(t, button+`go.onclick = () => {
				go.insertAdjacentHTML("afterend", "`+sign+`");
				setTimeout(() => { go.nextSibling.remove(); window.ended = true }, 3000) }</script>`)
			must(click(t, page))(t)
			if waited := eval(t, page, `"ended" in window`) == "true"; waited != waits {
				t.Errorf("waited = %t", waited)
			}
		})
	}
}

func TestAdvertThatKeepsReloadingHoldsNothingUp(t *testing.T) {
	const slowly = `Advert<script>fetch("/slow?ms=900")</script>`
	for name, pages := range map[string][2]string{
		"by its script":  {``, slowly + `<script>setTimeout(() => location.reload(), 200)</script>`},
		"by a refresh":   {``, `<meta http-equiv=refresh content=0>` + slowly},
		"by the page":    {`setInterval(() => { ad.src += "" }, 300)`, slowly},
		"as a new frame": {`setInterval(() => ad.replaceWith(ad.cloneNode()), 300)`, slowly},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			advert := browsertest.CrossSite(browsertest.Serve(t, site(map[string]string{"/": pages[1]})))
			page := browsertest.HTML(t, button+`go.onclick = () => fetch("/slow?ms=700").then(done)</script><iframe id=ad src="`+advert+`"></iframe>`)
			eval(t, page, pages[0])
			if settled := must(click(t, page))(t); len(settled.Pending) > 0 {
				t.Errorf("pending %q", settled.Pending)
			}
			wantText(t, page, "Done")
		})
	}
}

func TestTickersAreToldFromWhatAClickChanged(t *testing.T) {
	page := browsertest.HTML(t, `<p id=clock></p><ul id=feed></ul><p id=total></p><p id=drawn></p>`+button+`let ticks = 0, clicked = false;
		setInterval(() => { clock.textContent = total.textContent = ++ticks; feed.innerHTML = "<li>" + ticks; if (clicked) drawn.textContent = ticks }, 50);
		go.onclick = () => { clicked = true; fetch("/slow?ms=300").then(() => { total.textContent = 0; done() }) }</script>`)
	eval(t, page, `new Promise(r => { const from = ticks; setInterval(() => ticks > from + 4 && r(), 20) })`)
	must(click(t, page))(t)
	ctx := browsertest.Deadline(t)
	var ids []string
	for _, n := range page.Tickers(ctx, must(page.Capture(ctx))(t)) {
		ids = append(ids, n.Attr("id"))
	}
	if !slices.Equal(ids, []string{"clock", "feed"}) {
		t.Errorf("tickers %q", ids)
	}
}

func TestTickerIsWhatChangesAndNotWhatIsDrawnAgain(t *testing.T) {
	page := browsertest.HTML(t, `<ul id=basket></ul><p><b>1</b> <b>1</b> <b>1</b> <b>1</b> <b>1</b></p>`+button+`let ticks = 0, fruit = "Apple";
		const prices = document.querySelectorAll("b");
		setInterval(() => { basket.innerHTML = "<li>" + fruit; prices[ticks < 9 ? ticks % 4 : 4].textContent = ++ticks }, 50);
		go.onclick = () => { fruit = "Pear"; fetch("/slow?ms=300") }</script>`)
	eval(t, page, `new Promise(r => setInterval(() => ticks > 9 && r(), 20))`)
	must(click(t, page))(t)
	ctx := browsertest.Deadline(t)
	var tags []string
	for _, n := range page.Tickers(ctx, must(page.Capture(ctx))(t)) {
		tags = append(tags, n.Tag)
	}
	if got := strings.Join(tags, " "); got != "b b b b b" {
		t.Errorf("tickers %q", got)
	}
}

func TestBothBuildsOpenTwoTabsForOneClick(t *testing.T) {
	forBothBuilds(t, func(t *testing.T, c *tab.Context) {
		page := must(c.NewTab(browsertest.Deadline(t)))(t)
		must(navigate(t, page, browsertest.Serve(t, site(map[string]string{"/": button + `go.onclick = () => { open("/a"); open("/a") }</script>`, "/a": "A"}))))(t)
		if settled := must(click(t, page))(t); len(logged(page, tab.TabOpened)) != 2 || len(settled.Pending) > 0 {
			t.Errorf("opened %v, pending %q", logged(page, tab.TabOpened), settled.Pending)
		}
	})
}
