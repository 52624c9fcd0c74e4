package htmlfile_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
)

// marked returns the text node that says "X".
func marked(t *testing.T, markup string) *dom.Node {
	t.Helper()
	for _, n := range domtest.Parse(t, "<!doctype html><p>Other text</p>"+markup).Nodes {
		if n.Text == "X" {
			return n
		}
	}
	t.Fatalf("no X in %s", markup)
	return nil
}

func TestWhyTextIsHidden(t *testing.T) {
	const linked = `<link rel=stylesheet href=a.css>`
	for want, cases := range map[dom.Hidden][]string{
		dom.Metadata: {`<script>X</script>`, `<noscript>X</noscript>`, `<svg><title>X</title></svg>`},
		dom.NotDisplayed: {
			`<p hidden>X`, `<p style="DISPLAY : None !important; display:block">X`, `<dialog>X</dialog>`, `<div popover>X</div>`,
			`<video>X</video>`, `<style>/* a */ .a{color:red} div > .b.c, i{display:none}</style><div><p class="c b">X`,
			`<style>#a{display:none} .b{display:block}</style><p id=a class=b>X`,
			`<style>@media screen and (min-width:768px){[data-a="b"]+p:not(.on){display:none}}</style><i data-a=b></i><p>X`,
			`<style>.md\:hidden{display:none}</style><p class=md:hidden>X`, `<style>.a:hover p{display:block} p{display:none}</style><div class=a><p>X`,
			linked + `<p class=d-none>X`,
		},
		dom.Collapsed:   {`<details><summary>a</summary>X</details>`},
		dom.Invisible:   {`<p style="visibility:hidden"><b>X`},
		dom.Transparent: {`<p style="opacity:0"><b style="opacity:1">X`, `<p style="color:transparent">X`, `<p style="opacity:0;position:absolute;transition:opacity 1s">X`},
		dom.OffScreen:   {`<p style="position:absolute;left:-9999px">X`, `<p style="text-indent:-999em">X`},
		dom.Clipped: {
			`<p style="font-size:0">X`, `<p style="height:0;overflow:hidden">X`, `<p style="position:absolute;clip:rect(0 0 0 0)">X`,
			linked + `<span class=sr-only>X`,
		},
		dom.Camouflaged: {
			`<p style="color:#FFF">X`, `<div style="background:navy"><p style="color:rgb(0,0,130)">X`,
			linked + `<p style="color:white;background-color:#fff">X`, `<font color=white>X`,
		},
		dom.Visible: {
			`<p hidden style="display:block">X`, `<details><summary>X</summary></details>`, `<details open>X</details>`, `<p aria-hidden=true>X`,
			`<p style="visibility:hidden"><b style="visibility:visible">X`, `<p style="font-size:0"><b style="font-size:14px">X`,
			`<p style="left:-9999px">X`, `<p style="height:0;padding-bottom:56%;overflow:hidden">X`, `<p style="opacity:.5">X`,
			`<style>body{display:none;opacity:0}</style>X`, `<p style="opacity:0;animation:in 1s forwards">X`,
			`<p style="opacity:0;transform:translateY(20px)">X`, `<div hidden id="S:1">X</div>`,
			`<style>@media print{p{display:none}} @media (max-width:600px){p{display:none}} p::after{display:none}</style><p>X`,
			`<style>.a{display:none} .a.on{display:block}</style><p class="a on">X`, `<style>p{display:none} p:nth-child(3){display:block}</style><p>X`,
			`<style>@layer a{#a{display:none}} p{display:block}</style><p id=a>X`, `<style media=print>p{display:none}</style><p>X`,
			linked + `<p style="color:#fff">X`, linked + `<p class="hidden md:block">X`, `<div style="background:url(a.png)"><p style="color:#fff">X`,
			`<div style="color:#fff"><a href=/>X`,
		},
	} {
		for _, markup := range cases {
			if got := marked(t, markup).Hidden; got != want {
				t.Errorf("%s: reason %d, want %d", markup, got, want)
			}
		}
	}
}

func TestFlowAndFlagsFollowStyles(t *testing.T) {
	for _, c := range []struct {
		markup  string
		display dom.Display
		flags   dom.Flags
	}{
		{`<div style="display:inline">X`, dom.Inline, 0},
		{`<div style="display:flex"><span>X`, dom.Block, 0},
		{`<del><span>X`, dom.Inline, dom.Struck},
		{`<style>.was{text-decoration:line-through}</style><span class=was>X`, dom.Inline, dom.Struck},
		{`<pre><b style="white-space:normal">X`, dom.Inline, 0},
		{`<span style="position:fixed;cursor:pointer;white-space:pre-wrap">X`, dom.Block, dom.Floating | dom.Pointer | dom.Preformatted},
		{`<svg><g>X`, dom.Inline, dom.Foreign},
	} {
		if n := marked(t, c.markup).Parent; n.Display != c.display || n.Flags != c.flags {
			t.Errorf("%s: display %d and flags %b", c.markup, n.Display, n.Flags)
		}
	}
}

func TestPageThatWaitsForAScriptIsShown(t *testing.T) {
	thread := "<h1>Topic</h1>" + strings.Repeat("<p>A reply that someone took a good deal of trouble to write.</p>", 20)
	for markup, shown := range map[string]bool{
		`<p>Loading</p><div id=app style="display:none">` + thread + `</div>`: true,
		`<div id=app></div><noscript>` + thread + `</noscript>`:               true,
		`<p>Hi</p><div hidden>` + strings.Repeat("A reply. ", 200) + `</div>`: false,
		`<p>Hi</p><noscript>A reply needs JavaScript.</noscript>`:             false,
		`<p>Hi</p><dialog>` + thread + `</dialog>`:                            false,
	} {
		if got := strings.Contains(domtest.Parse(t, markup).Root.VisibleText(), "A reply"); got != shown {
			t.Errorf("%.60s: shown is %v", markup, got)
		}
	}
}

func TestCostlySelectorsAreGivenUpWithANote(t *testing.T) {
	doc := domtest.Parse(t, `<style>[a] div div div div div div div div{display:none}</style>`+strings.Repeat("<div>", 400)+"X")
	if doc.Root.VisibleText() != "X" || len(doc.Notes) != 1 {
		t.Errorf("got %q, notes %q", doc.Root.VisibleText(), doc.Notes)
	}
}
