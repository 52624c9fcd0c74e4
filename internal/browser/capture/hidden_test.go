package capture_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

const (
	belowTheFold = `<div style="height:3000px"></div>`
	picture      = `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E`
)

// Each case holds the word TEXT once.
var hidingCases = map[dom.Hidden][]string{
	dom.Visible: {
		`<div style="display:contents"><p>TEXT</p></div>`,
		`<select><optgroup><option>a<option>TEXT</select>`,
		`<details><summary>TEXT</summary>a</details>`,
		`<div style="visibility:hidden"><p style="visibility:visible">TEXT</p></div>`,
		`<div style="font-size:0"><p style="font-size:16px">TEXT</p></div>`,
		`<style>p::first-letter{font-size:3em}</style><p>TEXT</p>`,
		belowTheFold + belowTheFold + `<div style="content-visibility:auto"><p>TEXT</p></div>`,
		belowTheFold + `<section style="opacity:0;transition:opacity 1s"><p>TEXT</p></section>`,
		belowTheFold + `<section style="opacity:0;transform:translateY(20px)">TEXT</section>`,
		belowTheFold + `<section class="wow fadeIn" style="visibility:hidden">TEXT</section>`,
		`<div style="overflow:hidden"><div style="display:flex;transform:translateX(-200%)"><p style="flex:0 0 100%">TEXT<p style="flex:0 0 100%">b<p style="flex:0 0 100%">c</div></div>`,
		`<div id=pane style="height:50px;overflow:auto">TEXT` + belowTheFold + `</div><script>pane.scrollTop = 2500</script>`,
		`<div style="height:0;overflow:hidden"><p style="position:fixed;top:0">TEXT</p></div>`,
		`<div style="height:0"><p>TEXT</p></div>`,
		`<table><tr style="overflow:hidden"><td rowspan=2>TEXT<tr><td>a</table>`,
		`<p style="color:#fff;background:linear-gradient(#000,#333)">TEXT</p>`,
		`<p style="color:transparent;background:linear-gradient(red,blue);background-clip:text">TEXT</p>`,
		`<p style="color:red;background:red;background-clip:text">TEXT</p>`,
		`<p style="color:#fff;text-shadow:0 0 2px #000">TEXT</p>`,
		`<div style="position:relative"><img src="` + picture + `" width=500 height=99><p style="position:absolute;top:0;color:#fff">TEXT</p></div>`,
		`<style>p::before{content:"";position:absolute;inset:0;background:#000;z-index:-1}</style><p style="position:relative;color:#fff">TEXT</p>`,
		`<html style="color-scheme:dark"><p>TEXT</p>`,
		`<html style="background:#000"><p style="color:#fff">TEXT</p>`,
		`<html dir=rtl><div style="width:4000px;text-align:left">TEXT</div>`,
		`<body style="opacity:0"><p>TEXT</p>`,
		`<p style="color:#ccc">TEXT</p>`,
	},
	dom.Metadata:     {`<noscript>TEXT</noscript>`, `<title>TEXT</title>`},
	dom.NotDisplayed: {`<p hidden><b>TEXT</b></p>`, `<dialog>TEXT</dialog>`, `<select hidden><option>TEXT</select>`, `<canvas>TEXT</canvas>`, `<div hidden=until-found>TEXT</div>`, belowTheFold + belowTheFold + `<div style="content-visibility:auto"><p hidden>TEXT</p></div>`},
	dom.Collapsed:    {`<details><summary>a</summary><p>TEXT</p></details>`},
	dom.Invisible:    {`<div style="visibility:hidden"><p>TEXT</p></div>`},
	dom.Transparent:  {`<div style="opacity:0"><p>TEXT</p></div>`, `<p style="color:transparent">TEXT</p>`, `<p style="filter:opacity(0)">TEXT</p>`, `<div style="opacity:.1"><p style="opacity:.1">TEXT</p></div>`, belowTheFold + `<p style="opacity:0">TEXT</p>`},
	dom.OffScreen: {
		`<p style="position:absolute;left:-9999px">TEXT</p>`, `<p style="position:absolute;top:-500px">TEXT</p>`, `<p style="text-indent:-9999px;overflow:hidden">TEXT</p>`,
		`<nav style="position:fixed;right:0;top:0;width:300px;transform:translateX(100%)">TEXT</nav>`,
		`<div style="overflow:auto;position:relative;height:50px"><p style="position:absolute;left:-9999px">TEXT</p></div>`,
		`<div style="position:fixed;bottom:0">a<p style="position:absolute;top:100%">TEXT</p></div>`,
		`<body style="overflow-x:hidden"><p style="position:absolute;left:9999px">TEXT</p>`,
	},
	dom.Clipped: {
		`<p style="position:absolute;width:1px;height:1px;overflow:hidden">TEXT</p>`, `<p style="position:absolute;clip:rect(0,0,0,0)">TEXT</p>`,
		`<p style="clip-path:inset(50%)">TEXT</p>`, `<div style="max-height:0;overflow:hidden"><p>TEXT</p></div>`, `<p style="font-size:1px">TEXT</p>`,
		`<p style="font-size:0">TEXT</p>`, `<p style="transform:scale(0)">TEXT</p>`, `<iframe width=0 height=0 srcdoc="&#84;EXT"></iframe>`,
	},
	dom.Camouflaged: {`<p style="color:#fff">TEXT</p>`, `<div style="background:#123"><p style="color:#112234">TEXT</p></div>`, `<p style="color:#fefefe;background:#fff">TEXT</p>`},
}

func TestTextIsHiddenExactlyWhenAPersonCannotSeeIt(t *testing.T) {
	var pages []string
	var wants []dom.Hidden
	for want, cases := range hidingCases {
		for _, markup := range cases {
			pages, wants = append(pages, markup), append(wants, want)
		}
	}
	page, address := browsertest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		i, _ := strconv.Atoi(r.URL.RawQuery)
		browsertest.Page("<!doctype html>"+pages[i])(w, r)
	}))
	for i, markup := range pages {
		if _, err := page.Navigate(browsertest.Deadline(t), address+"/?"+strconv.Itoa(i), tab.NavigateOptions{}); err != nil {
			t.Fatal(err)
		}
		nodes := take(t, page).Nodes
		at := slices.IndexFunc(nodes, func(n *dom.Node) bool { return strings.TrimSpace(n.Text) == "TEXT" })
		if at < 0 {
			t.Errorf("%s: the text is missing", markup)
		} else if nodes[at].Hidden != wants[i] {
			t.Errorf("%s: hidden is %d, want %d", markup, nodes[at].Hidden, wants[i])
		}
	}
}

func TestStaticPageIsTheSameLiveAndSaved(t *testing.T) {
	const markup = `<!doctype html><title>Shop</title><header><nav><a href=/a>Home <b>now</b></a></nav></header><main><h1>Shoe</h1>
		<p><del>$12</del> <span>$9</span><br><img alt=x width=9 height=9> <code>x</code></p><pre>a  b</pre><ul><li>one<li>two</ul>
		<table><caption>c</caption><tr><th>a<td>b</table><div style="display:flex"><span>l</span><span>r</span></div>
		<form><fieldset><legend>l</legend><label>Q <input value=1></label><input type=hidden value=h><input type=checkbox checked>
		<select><option>a<option selected>b</select><textarea>t</textarea><button>Go</button></fieldset></form>
		<details><summary>s</summary><p>d</p></details><p hidden>h</p><svg><title>i</title><text y=20>s</text></svg></main>`
	saved, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	describe := func(doc *dom.Document) (lines []string) {
		for _, n := range doc.Nodes {
			if !n.Has(dom.Generated) && (n.Kind != dom.TextNode || strings.TrimSpace(n.Text) != "") {
				lines = append(lines, fmt.Sprintf("%s %q value=%q hidden=%d display=%d flags=%b", n.Tag, n.Text, n.Value, n.Hidden, n.Display, n.Flags&^dom.Listens))
			}
		}
		return lines
	}
	want, got := describe(saved), describe(take(t, browsertest.HTML(t, markup)))
	for i := range min(len(want), len(got)) {
		if got[i] != want[i] {
			t.Errorf("live %s\n   saved %s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Errorf("%d nodes live, %d saved", len(got), len(want))
	}
}

func TestSpaceBetweenWordsSurvives(t *testing.T) {
	markup := `<p style="width:1px"><b>wrapped</b> <i>here</i></p><p><b>a</b> <b>b</b><!-- -->
		<b>c</b></p>`
	if got := take(t, browsertest.HTML(t, markup)).Root.VisibleText(); got != "wrapped here a b c" {
		t.Errorf("text %q", got)
	}
}
