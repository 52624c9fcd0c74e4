package markup

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

func outline(doc *dom.Document) string {
	var lines strings.Builder
	for _, n := range doc.Nodes {
		fmt.Fprintln(&lines, n.Tag, n.End, n.Scope.Shadow, n.Hidden, n.Value, n.Text)
	}
	return lines.String()
}

func TestHTMLParsesBackToTheSameTree(t *testing.T) {
	doc := domtest.Parse(t, `<title>a &lt; b</title><style>a>b{}</style><script>if (a<b && c) x("</p>")</script>
	<x-card><template shadowrootmode="closed"><slot name="top"></slot>
		<x-inner><template shadowrootmode="open"><u><slot></slot></u></template><slot></slot></x-inner></template>light <b slot="top">first</b></x-card>
	<pre>

code</pre><textarea>

&lt;/textarea></textarea><svg viewBox="0 0 1 1"><style>a&gt;b{}</style><link/></svg><br>
	<iframe srcdoc="<p title='&quot;'>in &amp;amp; out"></iframe><noscript><img src=a.png></noscript>`)
	written := HTML(doc)
	if got, want := outline(domtest.Parse(t, written)), outline(doc); got != want {
		t.Errorf("%s\nparsed back as\n%s\nwant\n%s", written, got, want)
	}
	if !strings.Contains(written, `if (a<b && c) x("</p>")`) {
		t.Errorf("the script was changed: %s", written)
	}
}

func TestHTMLDeclaresUTF8AndHoldsNoPassword(t *testing.T) {
	doc := domtest.Parse(t, "<meta charset=windows-1252><p>caf\xe9 <input type=PASSWORD value=hunter2><iframe srcdoc='<input type=password value=hunter2>'></iframe>")
	for _, written := range []string{HTML(doc), CleanHTML(doc, control.Numbered(doc))} {
		if strings.Contains(written, "hunter2") || strings.Contains(written, "1252") || !strings.Contains(written, "café") {
			t.Errorf("got %s", written)
		}
	}
}

func TestCleanHTMLIsTheVisibleSkeletonWithRefs(t *testing.T) {
	doc := domtest.ParseAt(t, "https://a.example/", `<style>p{}</style><div class="a"><div><main style="color:red">
		<h1 data-sid="9">Tea &amp; <span class="b">cake</span></h1><p hidden>secret</p><script>x()</script>
		<a href="/buy" onclick="x()">Buy</a> <a href="javascript:x()">Run</a>
		<select name="n"><option value="1">One<option selected>Two</select>
		<table><tr><td></td><td>b</td></tr></table><div></div></main></div></div>`)
	want := `<body><main><h1>Tea &amp; cake</h1><a href="https://a.example/buy" data-sid="1">Buy</a> <a data-sid="2">Run</a> ` +
		`<select name="n" data-sid="3"><option value="1">One</option><option selected="">Two</option></select>` +
		`<table><tbody><tr><td></td><td>b</td></tr></tbody></table></main></body>`
	if got := CleanHTML(doc, control.Numbered(doc)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAddressesLoseTheirUserAndPassword(t *testing.T) {
	doc := domtest.Parse(t, `<meta http-equiv=refresh content="9;url=https://ann:hunter2@a.example/">
	<a href="https://ann:hunter2@a.example/@bo?to=c@d" title="https://ann:hunter2@a.example/">Files</a>
	<img alt=Logo src="//ann:my hunter2@a.example/1.png" srcset="//ann:hunter2@a.example/2.png 2x, //ann:hunter2@a.example/3.png 3x">
	<a href="mailto:bo@a.example">Write</a>`)
	for _, written := range []string{HTML(doc), CleanHTML(doc, control.Numbered(doc))} {
		if strings.Contains(written, "hunter2") || !strings.Contains(written, `"https://a.example/@bo?to=c@d"`) || !strings.Contains(written, "mailto:bo@a.example") {
			t.Errorf("got %s", written)
		}
	}
}
