package cdp_test

// These tests state how Chromium behaves where porthole leans on it. Run them first when the pinned browser changes.

import (
	"fmt"
	"net"
	"slices"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

func answer(t *testing.T, call *cdp.Pending) string {
	t.Helper()
	var reply evaluated
	if err := call.Wait(browsertest.Deadline(t), &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Result.Value
}

func elements(t *testing.T, page *tab.Tab) *dom.Scope {
	t.Helper()
	doc, err := page.Capture(browsertest.Deadline(t))
	if err != nil {
		t.Fatal(err)
	}
	return doc.Root.Scope
}

func TestFactSnapshotHasClosedRootsAndPasswordsButNotOtherSitesFrames(t *testing.T) {
	far := browsertest.CrossSite(browsertest.Serve(t, browsertest.Page("far away")))
	page := browsertest.HTML(t, `<input type=password id=field><p id=host></p><iframe src="`+far+`"></iframe>
		<script>field.value = "hunter" + 2; host.attachShadow({mode: "closed"}).append("sha" + "dow")</script>`)
	var snapshot struct{ Strings []string }
	if err := page.Call(browsertest.Deadline(t), "DOMSnapshot.captureSnapshot", cdp.Params{"computedStyles": []string{}}, &snapshot); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"hunter2": true, "shadow": true, "far away": false} {
		if slices.Contains(snapshot.Strings, text) != want {
			t.Errorf("%q is in the snapshot: %t", text, !want)
		}
	}
	if len(page.Sessions()) != 2 {
		t.Error("another site's frame has no session of its own")
	}
}

func TestFactSomeShownElementsHaveNoBox(t *testing.T) {
	scope := elements(t, browsertest.HTML(t, `<p id=contents style="display:contents">a</p><select><option id=option>a</select>
		<p style="height:9000px"></p><div style="content-visibility:auto"><p id=deferred>a</p></div>`))
	for _, id := range []string{"contents", "option", "deferred"} {
		if n := scope.ByID(id); n.Layout != nil || !n.Visible() {
			t.Errorf("#%s has layout %v and is hidden for reason %d", id, n.Layout, n.Hidden)
		}
	}
}

func TestFactOnlyMouseListenersMakeAnElementClickable(t *testing.T) {
	scope := elements(t, browsertest.HTML(t, `<p id=click><b id=child>a</b><p id=mousedown>a<p id=pointerdown>a
		<script>for (const p of document.querySelectorAll("p")) p.addEventListener(p.id, () => {})</script>`))
	for id, want := range map[string]bool{"click": true, "mousedown": true, "pointerdown": false, "child": false} {
		if scope.ByID(id).Has(dom.Listens) != want {
			t.Errorf("#%s is clickable: %t", id, !want)
		}
	}
}

func TestFactMetricsInterruptAnEndlessScriptAndTerminationEndsIt(t *testing.T) {
	session := browsertest.HTML(t, "Page").Session()
	started := make(chan struct{})
	defer session.Subscribe(func(event cdp.Event) {
		if event.Method == "Runtime.consoleAPICalled" {
			close(started)
		}
	})()
	evaluate(session, `setTimeout(() => { console.log("started"); for (;;); })`)
	<-started
	blocked := evaluate(session, `"free"`)
	answer(t, session.Send("Performance.getMetrics", nil))
	if blocked.Answered() {
		t.Error("a script ran beside the endless one")
	}
	session.Send("Runtime.terminateExecution", nil)
	if got := answer(t, blocked); got != "free" {
		t.Errorf("got %q", got)
	}
}

func TestFactCrashIsAnnouncedAndNavigationRevivesTheSession(t *testing.T) {
	page, ctx := browsertest.HTML(t, "Page"), browsertest.Deadline(t)
	if err := page.Session().Call(ctx, "Page.crash", nil, nil); !fault.Is(err, fault.TabGone) {
		t.Fatalf("got %v", err)
	}
	answer(t, page.Session().Send("Page.navigate", cdp.Params{"url": page.URL()}))
	if got := answer(t, evaluate(page.Session(), `"alive"`)); got != "alive" {
		t.Errorf("got %q", got)
	}
}

func TestFactWebRTCSendsNothingRoundTheProxy(t *testing.T) {
	listener, err := net.ListenPacket("udp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	candidates := answer(t, evaluate(browsertest.HTML(t, "Page").Session(), fmt.Sprintf(`new Promise(resolve => {
		const peer = new RTCPeerConnection({iceServers: [{urls: "stun:%s"}]}), found = [];
		peer.onicecandidate = e => e.candidate ? found.push(e.candidate.candidate) : resolve("candidates:" + found.join());
		peer.createDataChannel("x"); peer.setLocalDescription() })`, listener.LocalAddr())))
	if err := listener.SetReadDeadline(time.Now().Add(100 * time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, _, err := listener.ReadFrom(make([]byte, 1500)); err == nil || candidates != "candidates:" {
		t.Errorf("UDP left the browser: %s", candidates)
	}
}

func TestFactWebMCPIsOn(t *testing.T) {
	if got := answer(t, evaluate(browsertest.HTML(t, "Page").Session(), "typeof document.modelContext")); got != "object" {
		t.Errorf("document.modelContext is %s", got)
	}
}
