package tab_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

const (
	button = `<!doctype html><button id=go>Go</button><p id=out>Waiting for a click</p><script>const done = () => { out.textContent = "Done" };`
	// routine is all that a page may do for ever without an action waiting for it.
	routine = `
		setInterval(() => { clock.textContent = Date.now() }, 30);
		(function tick() { setTimeout(tick, 300) })();
		(async () => { for (;;) { await new Promise(r => setTimeout(r, 200)); await fetch("/slow?ms=50") } })();
		(function spin() { clock.style.width = Math.random() * 99 + "px"; requestAnimationFrame(spin) })();
		new EventSource("/stream");
		clock.animate({opacity: [1, 0.5]}, {duration: 300, iterations: Infinity});`
	// worker answers after the time that it is sent, and database writes a record.
	worker   = `const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = e => setTimeout(postMessage, e.data, 0)"]))); worker.onmessage = done;`
	database = `const opening = indexedDB.open("d"); opening.onupgradeneeded = () => opening.result.createObjectStore("s");
		opening.onsuccess = () => { const tx = opening.result.transaction("s", "readwrite"); tx.objectStore("s").put(1, 1); tx.oncomplete = done };`
	// sliced renders for 400 ms in short tasks, as React does, and shows nothing until the end.
	sliced = `const {port1, port2} = new MessageChannel(); let slices = 0;
		port1.onmessage = () => { for (const end = performance.now() + 5; performance.now() < end;); ++slices < 80 ? port2.postMessage(0) : done() };`
	vandal = `
		for (const proto of [Map.prototype, Set.prototype, WeakMap.prototype, String.prototype, Promise.prototype, MutationObserver.prototype])
			for (const key of Reflect.ownKeys(proto)) try { if (key !== "length") proto[key] = null } catch {}
		Array.prototype.push = Array.prototype.forEach = Array.prototype[Symbol.iterator] = null;
		Function.prototype.call = Function.prototype.apply = Function.prototype.toString = Object.prototype.toJSON = null;
		JSON = Promise = Reflect = Map = Symbol = MutationObserver = requestAnimationFrame = performance.now = null;`
)

func TestClickInATabThatNeverLoadedAPageIsWaitedFor(t *testing.T) {
	t.Parallel()
	page := newTab(t, tab.Options{})
	eval(t, page, `document.body.innerHTML = "<button id=go>Go</button>"; go.onclick = () => setTimeout(() => go.append("ne"), 300)`)
	must(click(t, page))(t)
	wantText(t, page, "Gone")
}

func TestLoadWaitsForContentThatIsOnItsWay(t *testing.T) {
	const fill = `<script>const done = () => { out.textContent = "Done" };`
	const plain = `<p id=out>Nothing says that more is coming</p>` + fill
	// An application saves its layout, with a pause each time, and goes on after the second save.
	const debounced = `let id, saves = 0; const save = () => { clearTimeout(id); id = setTimeout(() => ++saves == 2 ? done() : save(), 400) }; save(); save()`
	long := strings.Repeat("<p>The handbook says how the team plans its work.</p>", 40)
	const socket = `const socket = new WebSocket("/socket?ms=500&greet=1"); socket.onmessage = done;`
	for name, markup := range map[string]string{
		"timer behind a sign":       `<h1>Orders of this week</h1><p id=out>Loading…</p>` + fill + `setTimeout(done, 1200)</script>`,
		"timer behind a spinner":    `<h1>Orders of this week</h1><p id=out><span class=spinner style="display:block;height:9px"></span></p>` + fill + `setTimeout(done, 1200)</script>`,
		"timer in a bare shell":     `<p id=out></p>` + fill + `setTimeout(done, 1200)</script>`,
		"timer in an app's frame":   `<nav>Orders, returns and invoices</nav><h1>This week</h1><main id=out></main>` + fill + `setTimeout(done, 1200)</script>`,
		"request in an app's frame": `<nav>Orders, returns and invoices</nav><main id=out></main>` + fill + `fetch("/slow?ms=2600").then(done)</script>`,
		"unnamed spinner":           `<style>@keyframes x{to{transform:rotate(1turn)}}</style><p>Your orders of this week<div id=out><p style="animation:x 1s infinite">o</div>` + fill + `setTimeout(done, 1200)</script>`,
		"late timer behind a sign":  `<p id=out>Loading…</p>` + fill + `setTimeout(done, 4000)</script>`,
		"short timer":               `<p id=out>Nothing says that more is coming</p>` + fill + `setTimeout(done, 400)</script>`,
		"timer beside an old time":  `<time datetime=2020-01-01>Years ago</time>` + plain + `setTimeout(done, 1000)</script>`,
		"timer that was put off":    plain + `let id; for (let i = 0; i < 3; i++) { clearTimeout(id); id = setTimeout(done, 400) }</script>`,
		"save before a blank pane":  `<nav>File, edit and view</nav><p>Files of this folder<div id=out style=height:90vh></div>` + fill + debounced + `</script>`,
		"save behind a splash":      `<p id=out>Files of this folder<div style="position:fixed;inset:0"></div>` + fill + debounced + `</script>`,
		"request":                   `<p id=out>Nothing says that more is coming</p>` + fill + `fetch("/slow?ms=1200").then(done)</script>`,
		"very slow request":         `<p id=out>読み込み中</p>` + fill + `fetch("/slow?ms=2600").then(done)</script>`,
		"scrolled into view":        `<p id=out>Nothing says that more is coming</p>` + fill + `new IntersectionObserver(done).observe(out)</script>`,
		"worker behind a sign":      `<p id=out>Loading…</p>` + fill + worker + `worker.postMessage(1200)</script>`,
		"database":                  `<p id=out>Nothing says that more is coming</p>` + fill + database + `</script>`,
		"sliced rendering":          `<p id=out>Nothing says that more is coming</p>` + fill + sliced + `port2.postMessage(0)</script>`,
		"long sliced rendering": plain + `const {port1, port2} = new MessageChannel(), start = performance.now();
			port1.onmessage = () => { for (const end = performance.now() + 5; performance.now() < end;);
				const age = performance.now() - start; if (age > 2000 && !out.firstElementChild) out.innerHTML = "<b>The first part is drawn</b>"; age < 4500 ? port2.postMessage(0) : done() };
			port2.postMessage(0)</script>`,
		"chain to one endpoint":    plain + `(async () => { for (const step of "abcdef") { await fetch("/slow?ms=150", {method: "POST", body: step}); await new Promise(requestAnimationFrame) } done() })()</script>`,
		"chain with pauses":        plain + `(async () => { for (const step of "abcdef") { await fetch("/slow?ms=20&" + step); await new Promise(r => setTimeout(r, 120)) } done() })()</script>`,
		"first event":              plain + `new EventSource("/stream?ms=700").onmessage = done</script>`,
		"chain with long cursors":  plain + `(async () => { for (let i = 0; i < 6; i++) { await fetch("/slow?ms=20&after=" + (1700000 + i)); await new Promise(r => setTimeout(r, 120)) } done() })()</script>`,
		"message after a greeting": plain + `const socket = new WebSocket("/socket?ms=400&greet=1&receipt=1"); socket.onmessage = e => e.data == "hello" && done()</script>`,
		"splash with words":        `<p id=out>Files of this folder<div style="position:fixed;inset:0">Studio, version four</div>` + fill + `setTimeout(done, 1500)</script>`,
		"database of a long page":  long + plain + database + `</script>`,
		"redirect of a long page":  long + `<p>You will be redirected.</p><script>setTimeout(() => { location.href = "/next" }, 1500)</script>`,
		"first message":            plain + socket + `</script>`,
		"three replies on a socket": plain + `const socket = new WebSocket("/socket?ms=150"); let n = 0;
			socket.onopen = () => [1, 2, 3].forEach(m => socket.send(m)); socket.onmessage = () => ++n == 3 && done()</script>`,
		"shared worker":   `<h1>Inbox</h1><p id=out></p>` + fill + `new SharedWorker("/shared.js").port.onmessage = done</script>`,
		"late redirect":   `<p>Thank you for your order.</p><script>setTimeout(() => { location.href = "/next" }, 2500)</script>`,
		"countdown":       `<p>You will be redirected in <b id=left>3</b> s.</p><script>setInterval(() => --left.textContent || leave(), 1000); const leave = () => location.assign("/next")</script>`,
		"lazy frame":      `<iframe loading=lazy src=/next></iframe>`,
		"script redirect": `<script>location.replace("/next")</script>`,
		"meta refresh":    `<meta http-equiv=refresh content="0;url=/next">`,
		"frame":           `<iframe src=/late></iframe>`,
		"fade in":         `<style>@keyframes in{to{opacity:1}}</style><p style="opacity:0;animation:in .2s .4s forwards">Done</p>`,
	} {
		t.Run(name, func(t *testing.T) {
			mux := site(map[string]string{
				"/": markup, "/next": "Done", "/late": `<p id=out>Loading…</p>` + fill + `setTimeout(done, 1200)</script>`,
			})
			mux.Handle("/shared.js", file("text/javascript", `onconnect = e => e.ports[0].postMessage(1)`))
			page, _ := browsertest.Open(t, mux)
			wantText(t, page, "Done")
		})
	}
}

func TestApplicationIsWaitedForWhileItsScriptArrives(t *testing.T) {
	t.Parallel()
	mux := site(map[string]string{"/": `<script type=module src=/app.js></script>`})
	mux.HandleFunc("/app.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintln(w, "//", strings.Repeat("code ", 2000))
		_ = http.NewResponseController(w).Flush()
		<-time.After(9 * time.Second) // It is past the deadline of a load.
		fmt.Fprint(w, `document.body.append("Done")`)
	})
	page, _ := browsertest.Open(t, mux)
	wantText(t, page, "Done")
}

func TestPageThatOnlyForwardsItsVisitorIsFollowed(t *testing.T) {
	page := newTab(t, tab.Options{})
	address := browsertest.Serve(t, site(map[string]string{"/": `<meta http-equiv=refresh content="2;url=/next">This site has moved`, "/next": "Done"}))
	must(page.Navigate(browsertest.Deadline(t), address, tab.NavigateOptions{Check: func(context.Context, string) error { return nil }}))(t)
	wantText(t, page, "Done")
}

func TestLoadDoesNotWaitForWhatIsNotContent(t *testing.T) {
	page := newTab(t, tab.Options{})
	address := browsertest.Serve(t, site(map[string]string{"/": `<p id=out>A finished page with its text</p><script>
		setTimeout(() => { out.textContent = "Too late" }, 3400); setInterval(() => {}, 500);
		navigator.sendBeacon("/never"); new EventSource("/stream")</script>`}))
	if settled := must(navigate(t, page, address))(t); len(settled.Pending) > 0 || !settled.Navigated {
		t.Errorf("got %+v, want a navigation with nothing pending", settled)
	}
	wantText(t, page, "A finished page")
}

func TestLoadDoesNotWaitForARecentTimeToCountOn(t *testing.T) {
	t.Parallel()
	page := newTab(t, tab.Options{})
	// The timer is put off before each turn, so that a load which waits for it ends with it pending.
	address := browsertest.Serve(t, site(map[string]string{"/": `<p>A finished page, changed <time id=ago>now</time></p><script>
		ago.dateTime = new Date().toISOString();
		let id; const again = () => { clearTimeout(id); id = setTimeout(() => {}, 1000) };
		again(); setInterval(again, 300)</script>`}))
	if settled := must(navigate(t, page, address))(t); len(settled.Pending) > 0 {
		t.Errorf("pending %q", settled.Pending)
	}
}

func TestPageThatOnlyTicksHasNothingPending(t *testing.T) {
	page := browsertest.HTML(t, "<p>Start")
	address := browsertest.Serve(t, site(map[string]string{"/": `<h1>Departures</h1><p id=clock>Time: 0</p><p id=count>0 seen</p><script>let n = 0;
		setInterval(() => { clock.textContent = "Time: " + Date.now(); count.firstChild.data = ++n + " seen" }, 50)</script>`}))
	if settled := must(navigate(t, page, address))(t); len(settled.Pending) > 0 {
		t.Errorf("pending %q", settled.Pending)
	}
}

func TestPageThatNeverGoesQuietIsReadWithWhatIsPending(t *testing.T) {
	for want, markup := range map[string]string{
		"keeps changing":   `<p>Feed</p><script>setInterval(() => document.body.append(" more"), 30)</script>`,
		"/never":           `<p>Feed of the latest news</p><script>fetch("/never")</script>`,
		"still arriving":   `<p>Feed</p><script src=/never></script>`,
		"the load event":   `<p>Feed of the latest news</p><img src=/never><script>onload = () => {}</script>`,
		"event, which":     `<p>Feed of the latest news</p><img src=/never><script>document.onreadystatechange = () => {}</script>`,
		"a redirect":       `<p>Feed of the latest news</p><script>setTimeout(() => location.replace("/next"), 20000)</script>`,
		"keeps navigating": `<p>Feed</p><script>setTimeout(() => location.reload(), 50)</script>`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			page := newTab(t, tab.Options{})
			settled := must(navigate(t, page, browsertest.Serve(t, site(map[string]string{"/": markup}))))(t)
			if !strings.Contains(fmt.Sprint(settled.Pending), want) {
				t.Errorf("pending %q, want %q", settled.Pending, want)
			}
			must(page.Capture(browsertest.Deadline(t)))(t)
		})
	}
}

func TestClickWaitsForItsEffects(t *testing.T) {
	for name, script := range map[string]string{
		"timer":              `go.onclick = () => setTimeout(done, 700)`,
		"request":            `go.onclick = () => fetch("/slow?ms=700").then(done)`,
		"chain":              `go.onclick = () => setTimeout(() => fetch("/slow?ms=200").then(r => r.text()).then(() => setTimeout(done, 200)), 200)`,
		"frames":             `go.onclick = () => requestAnimationFrame(() => { out.textContent = "a"; requestAnimationFrame(done) })`,
		"frame after answer": `go.onclick = () => { out.textContent = "a"; requestAnimationFrame(() => { out.textContent = "b"; requestAnimationFrame(done) }) }`,
		"idle after answer":  `go.onclick = () => { out.textContent = "a"; requestIdleCallback(done) }`,
		"tasks after answer": `const {port1, port2} = new MessageChannel(); let n = 0; port1.onmessage = () => ++n < 200 ? port2.postMessage(0) : done();
			go.onclick = () => { out.textContent = "a"; port2.postMessage(0) }`,
		"view transition": `go.onclick = () => { out.textContent = "a"; document.startViewTransition(done) }`,
		"resize observer": `new ResizeObserver(() => out.style.width && setTimeout(done, 100)).observe(out); go.onclick = () => { out.style.width = "99px" }`,
		"come into view": `out.hidden = true; new IntersectionObserver(([e]) => e.isIntersecting && fetch("/slow?ms=100").then(done)).observe(out);
			go.onclick = () => { out.hidden = false }`,
		"animation": `go.onclick = () => { out.animate({opacity: [1, 0.5]}, 400).onfinish = done }`,
		"animation by frames": `go.onclick = () => { const start = performance.now(); out.textContent = "a";
			(function draw() { const part = Math.floor((performance.now() - start) / 200); if (out.title != part) out.title = part; part < 3 ? requestAnimationFrame(draw) : done() })() }`,
		"animation by a timer": `go.onclick = () => { let n = 0; const id = setInterval(() => { if (n % 8 === 0) out.title = n; if (++n > 30) { clearInterval(id); done() } }, 15) }`,
		"progress":             `go.onclick = () => { let n = 0; const id = setInterval(() => { out.textContent = n; if (++n > 4) { clearInterval(id); done() } }, 60) }`,
		"long behind a sign":   `go.onclick = () => { out.textContent = "Saving…"; setTimeout(done, 1500) }`,
		"shadow root":          `const root = out.attachShadow({mode: "closed"}); go.onclick = () => { root.innerHTML = "<b>Loading</b>"; setTimeout(() => { root.innerHTML = "Done" }, 1300) }`,
		"worker":               `go.onclick = () => { new Worker("/worker.js").onmessage = done }`,
		"worker's reply":       worker + `go.onclick = () => { out.textContent = "Loading"; worker.postMessage(700) }`,
		"database":             `go.onclick = () => { out.textContent = "a";` + database + `}`,
		"put off by frames":    `const f = requestAnimationFrame; go.onclick = () => { out.textContent = "a"; f(() => f(() => f(done))) }`,
		"delayed task":         `go.onclick = () => { out.textContent = "a"; scheduler.postTask(done, {delay: 200}) }`,
		"timer with a string":  `go.onclick = () => setTimeout("done()", 200)`,
		"sliced rendering":     sliced + `go.onclick = () => port2.postMessage(0)`,
		"amid routine":         `const clock = document.body.appendChild(document.createElement("p"));` + routine + `go.onclick = () => fetch("/slow?ms=600").then(done)`,
		"a blink that goes on": `go.onclick = () => { done(); setInterval(() => { out.classList.toggle("lit"); done() }, 100) }`,
		"broken built-ins":     vandal + `go.onclick = () => setTimeout(done, 300)`,
	} {
		t.Run(name, func(t *testing.T) {
			mux := site(map[string]string{"/": button + script + `</script>`})
			mux.Handle("/worker.js", file("text/javascript", `fetch("/slow?ms=300").then(() => postMessage(1))`))
			page, _ := browsertest.Open(t, mux)
			if settled := must(click(t, page))(t); len(settled.Pending) > 0 {
				t.Errorf("pending %q", settled.Pending)
			}
			wantText(t, page, "Done")
		})
	}
}

func TestClickWaitsForASlowNavigationToItsEnd(t *testing.T) {
	t.Parallel()
	mux := site(map[string]string{"/": button + `go.onclick = () => setTimeout(() => { location = "/late" }, 100)</script>`})
	mux.HandleFunc("/late", func(w http.ResponseWriter, r *http.Request) {
		<-time.After(5500 * time.Millisecond) // It is past the deadline of an action that stays on its page.
		browsertest.Page(button+`setTimeout(done, 500)</script>`)(w, r)
	})
	page, _ := browsertest.Open(t, mux)
	if settled := must(click(t, page))(t); !settled.Navigated {
		t.Errorf("got %+v", settled)
	}
	wantText(t, page, "Done")
}

func TestSecondClickIsWaitedForLikeTheFirst(t *testing.T) {
	page, _ := browsertest.Open(t, site(map[string]string{"/": button + `let n = 0;
		go.onclick = () => fetch("/slow?ms=50").then(() => setTimeout(() => { out.textContent = "Cart " + ++n }, 150))</script>`}))
	for n := 1; n <= 6; n++ {
		must(click(t, page))(t)
		wantText(t, page, fmt.Sprint("Cart ", n))
	}
}

func TestRoutineDoesNotHoldUpAClick(t *testing.T) {
	page, _ := browsertest.Open(t, site(map[string]string{"/": `<p id=clock></p>` + button + routine + `
		fetch("/never"); go.onclick = () => { navigator.sendBeacon("/never"); fetch("/never", {keepalive: true, method: "POST"}); done() }</script>`}))
	if settled := must(click(t, page))(t); len(settled.Pending) > 0 || len(settled.Transient) > 0 {
		t.Errorf("got %+v, want nothing pending or transient", settled)
	}
}

func TestClickNamesTheRequestThatNeverEnded(t *testing.T) {
	t.Parallel()
	page, address := browsertest.Open(t, site(map[string]string{"/": button + `go.onclick = () => fetch("/never")</script>`}))
	if settled := must(click(t, page))(t); !slices.Equal(settled.Pending, []string{"GET " + address + "/never"}) {
		t.Errorf("pending %q", settled.Pending)
	}
}

func TestClickNamesTheStreamThatItBegan(t *testing.T) {
	t.Parallel()
	page, address := browsertest.Open(t, site(map[string]string{"/": button + `go.onclick = () => { new EventSource("/stream").onmessage = done }</script>`}))
	if settled := must(click(t, page))(t); !slices.Equal(settled.Pending, []string{"GET " + address + "/stream"}) {
		t.Errorf("pending %q", settled.Pending)
	}
	wantText(t, page, "Done")
}

func TestToastThatCameAndWentIsReported(t *testing.T) {
	for name, script := range map[string]string{
		"added":    `const toast = document.createElement("div"); toast.innerHTML = "<b>Added</b> to cart"; document.body.append(toast); setTimeout(() => toast.remove(), 600)`,
		"unhidden": `note.hidden = false; setTimeout(() => { note.hidden = true }, 600)`,
		"replaced": `out.textContent = "Added to cart"; setTimeout(() => { out.textContent = "" }, 600)`,
	} {
		t.Run(name, func(t *testing.T) {
			page := browsertest.HTML(t, `<p id=note hidden>Added to cart</p>`+button+`go.onclick = () => setTimeout(() => {`+script+`}, 100)</script>`)
			if settled := must(click(t, page))(t); !slices.Equal(settled.Transient, []string{"Added to cart"}) {
				t.Errorf("transient %q", settled.Transient)
			}
		})
	}
}

func TestOnlyASignOfLoadingIsLeftOutOfWhatWasShown(t *testing.T) {
	for text, told := range map[string]bool{
		"Saving…": false, "Loading your orders": false,
		"Error saving your changes": true, "Saving failed": true, "Status: Processing": true,
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			page := browsertest.HTML(t, button+`go.onclick = () => { out.textContent = "`+text+`"; setTimeout(done, 600) }</script>`)
			if settled := must(click(t, page))(t); slices.Contains(settled.Transient, text) != told {
				t.Errorf("transient %q", settled.Transient)
			}
		})
	}
}

func TestNumberThatCountsUpIsNoToast(t *testing.T) {
	page := browsertest.HTML(t, button+`go.onclick = () => { let n = 0; const id = setInterval(() => { out.textContent = "Total " + 111 * ++n; n == 9 && clearInterval(id) }, 50) }</script>`)
	if settled := must(click(t, page))(t); len(settled.Transient) > 0 {
		t.Errorf("transient %q", settled.Transient)
	}
	wantText(t, page, "Total 999")
}

func TestStateOfAnOrderIsNoSignOfLoading(t *testing.T) {
	t.Parallel()
	page, _ := browsertest.Open(t, site(map[string]string{"/": `<h1>Order processing</h1><p>Two crates of pears<p id=out>Processing</p>
		<script>setTimeout(() => { out.textContent = "Too late" }, 3400)</script>`}))
	wantText(t, page, "Processing")
}

func TestClickInAnotherSitesFrameIsWaitedFor(t *testing.T) {
	mux := site(map[string]string{"/inner": button + `go.onclick = () => setTimeout(done, 400)</script>`})
	inner := browsertest.CrossSite(browsertest.Serve(t, mux))
	page := browsertest.HTML(t, `<p>Outer page text</p><iframe src="`+inner+`/inner"></iframe>`)
	eval(t, page, `new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))`)
	must(click(t, page))(t)
	wantText(t, page, "Done")
}

func TestWatchingLeavesNoTraceInThePage(t *testing.T) {
	page := browsertest.HTML(t, button+`var seen = 0;
		addEventListener("load", () => new MutationObserver(() => seen++).observe(document, {subtree: true, childList: true, attributes: true}))</script>`)
	must(click(t, page))(t)
	if got := eval(t, page, `[seen, setTimeout.name, Object.keys(window).includes("__porthole")].join()`); got != "0,setTimeout,false" {
		t.Errorf("the page saw %s", got)
	}
}
