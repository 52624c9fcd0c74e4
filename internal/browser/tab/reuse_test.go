package tab_test

import (
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

func TestOnlyAnUnchangedPageKeepsItsAnalysis(t *testing.T) {
	page := browsertest.HTML(t, `<style></style><p id=p>One</p><input id=field><input id=box type=checkbox><div id=host></div><div style="height:3000px"></div>
		<script>window.shadow = host.attachShadow({mode: "closed"}); shadow.innerHTML = "<b>In</b>"</script>`)
	ctx := browsertest.Deadline(t)
	before := must(page.Capture(ctx))(t)
	for _, change := range []string{
		`p.firstChild.data = "Two"`, `p.title = "Tip"`, `p.replaceWith(p.cloneNode(true))`, `field.value = "typed"`, `box.checked = true`,
		`shadow.firstChild.firstChild.data = "On"`, `document.styleSheets[0].insertRule("p { visibility: hidden }")`,
		`scrollTo(0, 500)`, `history.pushState(null, "", "/other")`,
	} {
		eval(t, page, "void ("+change+")")
		after := must(page.Capture(ctx))(t)
		if after == before {
			t.Errorf("%s went unseen", change)
		}
		if before = must(page.Capture(ctx))(t); before != after {
			t.Errorf("after %s, an unchanged page was analysed again", change)
		}
	}
}

func TestLookBeforeInputSeesEveryKindOfChange(t *testing.T) {
	address := browsertest.Serve(t, site(map[string]string{
		"/": `<style></style><p id=p>One</p><input id=field style="display:none"><input id=box type=checkbox style="appearance:none">
			<select id=list multiple hidden><option>A</select><div id=host></div><div id=tip popover>Tip</div>
			<iframe id=near srcdoc="<b>Near</b>"></iframe><iframe id=far></iframe><div style="height:3000px"></div>
			<script>window.shadow = host.attachShadow({mode: "closed"}); shadow.innerHTML = "<b>In</b>";
			far.src = "//localhost:" + location.port + "/far";
			window.askFar = code => new Promise(done => { onmessage = done; far.contentWindow.postMessage(code, "*") })</script>`,
		"/far":      `<style></style><b id=b>Far</b><script>onmessage = e => { eval(e.data); parent.postMessage(0, "*") }</script>`,
		"/declared": `<div id=host><template shadowrootmode=open><b>In</b></template></div>`,
	}))
	page, ctx := newTab(t, tab.Options{}), browsertest.Deadline(t)
	wantSeen := func(change string) {
		before := must(page.Capture(ctx))(t)
		eval(t, page, "Promise.resolve("+change+").then(() => {})")
		if must(page.CaptureIfChanged(ctx))(t) == before {
			t.Errorf("%s went unseen", change)
		}
	}
	must(navigate(t, page, address))(t)
	for _, change := range []string{
		`p.firstChild.data = "Two"`, `p.title = "Tip"`, `field.value = "typed"`, `box.checked = true`, `list.selectedIndex = 0`,
		`shadow.firstChild.title = "On"`, `document.styleSheets[0].insertRule("p { color: #fff }")`, `tip.showPopover()`,
		`p.addEventListener("click", () => {})`, `p.animate({opacity: [0, 0]}, {duration: 1, fill: "forwards"}).finished`,
		`near.contentDocument.body.title = "Tip"`, `askFar("b.title = 'Tip'")`, `askFar("document.styleSheets[0].insertRule('b { opacity: 0 }')")`,
		`far.remove()`, `scrollTo(0, 500)`, `history.pushState(null, "", "/other")`,
	} {
		wantSeen(change)
	}
	must(navigate(t, page, address+"/declared"))(t)
	wantSeen(`host.shadowRoot.firstChild.title = "On"`)
}

func TestLookBeforeInputDoesNotCaptureAPageThatOnlyRanScripts(t *testing.T) {
	captures := 0
	page := newTab(t, tab.Options{Mask: func(text string) string {
		if text == "Counted" {
			captures++
		}
		return text
	}})
	ctx := browsertest.Deadline(t)
	must(navigate(t, page, browsertest.Serve(t, browsertest.Page(`<p>Counted</p><input value=kept><script>setInterval(() => {}, 5)</script>`))))(t)
	// The first capture may find a layout still to do.
	must(page.Capture(ctx))(t)
	before := must(page.Capture(ctx))(t)
	if eval(t, page, "1 + 1"); must(page.CaptureIfChanged(ctx))(t) != before || captures != 2 {
		t.Errorf("the page was captured %d times, want 2", captures)
	}
}
