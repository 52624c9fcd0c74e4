package capture_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func take(t testing.TB, page *tab.Tab) *dom.Document {
	t.Helper()
	doc, err := page.Capture(browsertest.Deadline(t))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func run(t *testing.T, page *tab.Tab, script string) {
	t.Helper()
	if err := page.Call(browsertest.Deadline(t), "Runtime.evaluate", cdp.Params{"expression": script}, nil); err != nil {
		t.Fatal(err)
	}
}

func byID(t *testing.T, doc *dom.Document, id string) *dom.Node {
	t.Helper()
	for _, n := range doc.Nodes {
		if n.Attr("id") == id {
			return n
		}
	}
	t.Fatalf("no element #%s", id)
	return nil
}

func open(t *testing.T, options tab.Options, markup string) *tab.Tab {
	t.Helper()
	address := browsertest.Serve(t, browsertest.Page(markup))
	page, err := browsertest.Context(t, options).NewTab(browsertest.Deadline(t))
	if err == nil {
		_, err = page.Navigate(browsertest.Deadline(t), address, tab.NavigateOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestShadowRootsAreSeenEachInItsOwnScope(t *testing.T) {
	doc := take(t, browsertest.HTML(t, `<div id=outer><b id=light>slotted</b><i slot=none>unslotted</i></div><script>
		const root = outer.attachShadow({mode: "closed"});
		root.innerHTML = '<p id=a>first</p><x-plain><u id=plain>plain</u></x-plain><div id=inner><s id=passed><slot></slot></s></div><slot name=x><em id=fallback>last</em></slot>';
		root.getElementById("inner").attachShadow({mode: "closed"}).innerHTML = '<p id=b>nested</p><slot></slot>'</script>`))
	if got := doc.Root.VisibleText(); got != "first plain nested slotted last" {
		t.Errorf("text %q", got)
	}
	for id, host := range map[string]string{"a": "outer", "plain": "outer", "passed": "outer", "fallback": "outer", "b": "inner"} {
		if scope := byID(t, doc, id).Scope; scope.Host != byID(t, doc, host) || scope.Shadow != dom.ClosedShadow || scope.ByID(id) == nil {
			t.Errorf("#%s is not in the closed root of #%s", id, host)
		}
	}
	if byID(t, doc, "light").Scope != doc.Root.Scope {
		t.Error("slotted content left the document's scope")
	}
}

func TestFramesStandInPlaceWithBoxesInThePagesCoordinates(t *testing.T) {
	mux := http.NewServeMux()
	home := browsertest.Serve(t, mux)
	const plain = `<!doctype html><style>body{margin:0}iframe,p{position:absolute;margin:0}</style>`
	mux.Handle("/far", browsertest.Page(plain+`<p id=far style="left:5px;top:6px">far</p><iframe style="left:20px;top:30px;border:0" src="`+home+`/deep"></iframe>`))
	// A frame in another process may run before it has a size, and cannot scroll until then.
	mux.Handle("/deep", browsertest.Page(plain+`<p id=deep style="left:1px;top:1002px">deep</p><div style="height:3000px"></div>
		<script>(function scroll() { scrollTo(0, 1000); if (!scrollY) setTimeout(scroll, 10) })()</script>`))
	doc := take(t, browsertest.HTML(t, plain+`<iframe style="left:100px;top:2000px;border:10px solid" src="`+browsertest.CrossSite(home)+`/far"></iframe>
		<iframe style="left:400px;top:0;border:0;transform:scale(.5);transform-origin:0 0" srcdoc="<body style=margin:40px><div id=near>near</div>"></iframe>
		<iframe src="http://127.0.0.1:1/refused"></iframe><script>scrollTo(0, 500)</script>`))
	for id, want := range map[string][2]float32{"far": {115, 2016}, "deep": {131, 2042}, "near": {420, 20}} {
		n := byID(t, doc, id)
		if got := [2]float32{n.Layout.Box.X, n.Layout.Box.Y}; got != want || !n.Visible() || n.Scope.Frame.CrossOrigin != (id != "near") {
			t.Errorf("#%s at %v, hidden %d, in %+v; want it visible at %v", id, got, n.Hidden, n.Scope.Frame, want)
		}
	}
	if doc.Viewport != (dom.Box{Y: 500, Width: 1280, Height: 800}) {
		t.Errorf("viewport %+v", doc.Viewport)
	}
	if len(doc.Notes) != 1 || !strings.Contains(doc.Notes[0], "/refused") {
		t.Errorf("notes %q, want one on the frame that did not load", doc.Notes)
	}
}

func TestFramesThatComeAndGoNeverFailACapture(t *testing.T) {
	far := browsertest.CrossSite(browsertest.Serve(t, browsertest.Page("advert")))
	page := browsertest.HTML(t, `<p>The article</p><div id=slot></div>`)
	run(t, page, `setInterval(() => { slot.innerHTML = '<iframe src="`+far+`"></iframe>' }, 40)`)
	for range 30 {
		if got := take(t, page).Root.VisibleText(); !strings.HasPrefix(got, "The article") {
			t.Fatalf("text %q", got)
		}
	}
}

func TestPasswordIsNowhereEvenAfterItIsShown(t *testing.T) {
	page := browsertest.HTML(t, `<input id=a type=password value=hunter2><input id=b name=pin type=password><input id=empty type=password><input id=user value=ann>
		<style>.dots{-webkit-text-security:disc}</style><input class=dots value=hunter2>`)
	for _, script := range []string{
		`b.value = "hunter2"`,
		`a.type = "text"; a.dataset.copy = a.value`,
		`b.outerHTML = "<input id=b name=pin value=hunter2>"`,
	} {
		run(t, page, script)
		doc := take(t, page)
		for _, n := range doc.Nodes {
			if strings.Contains(fmt.Sprint(n.Value, n.Text, n.Attrs), "hunter2") {
				t.Errorf("after %s, <%s %v> holds the password", script, n.Tag, n.Attrs)
			}
		}
		if !byID(t, doc, "a").Has(dom.Filled) || !byID(t, doc, "b").Has(dom.Filled) || byID(t, doc, "empty").Has(dom.Filled) || byID(t, doc, "user").Value != "ann" {
			t.Errorf("after %s, the fields' states are wrong", script)
		}
	}
}

func TestIndeterminateBoxesAreSeenInShadowRootsAndFrames(t *testing.T) {
	const box = `<input type=checkbox><input type=radio name=r><input type=checkbox id=dash><script>dash.indeterminate = true</script>`
	mux := http.NewServeMux()
	mux.Handle("/frame", browsertest.Page(box))
	mux.Handle("/", browsertest.Page(box+`<p id=host></p><iframe src=/frame></iframe><iframe id=far></iframe><script>
		far.src = "//localhost:" + location.port + "/frame";
		host.attachShadow({mode: "closed"}).append(Object.assign(dash.cloneNode(), {indeterminate: true}))</script>`))
	page, _ := browsertest.Open(t, mux)
	// On a busy machine a frame may come late.
	for ctx, seen := browsertest.Deadline(t), ""; seen != "dash;dash;dash;dash;"; {
		if ctx.Err() != nil {
			t.Fatalf("these are indeterminate: %s", seen)
		}
		seen = ""
		for _, n := range take(t, page).Nodes {
			if n.Has(dom.Indeterminate) {
				seen += n.Attr("id") + ";"
			}
		}
	}
}

func TestLiveStateIsCaptured(t *testing.T) {
	page := browsertest.HTML(t, `<style>#tag::before{content:"<" attr(id)}#tag::after{content:">"}</style>
		<input id=box type=checkbox><select><option id=one>1<option id=two>2</select><textarea id=area>old</textarea>
		<div id=listens>x</div><span style="cursor:pointer"><b id=pointer>x</b></span>
		<span style="text-decoration:line-through"><b id=struck>x</b></span><p id=pre style="white-space:pre-wrap">x</p>
		<svg><text id=foreign y=20>x</text></svg><p id=floating style="position:sticky;top:0">x</p>
		<div id=pane style="height:20px;overflow:auto"><p style="height:99px">x</p></div><div id=fits style="overflow:auto"><p>x</p></div>
		<dialog id=modal>x</dialog><dialog id=plain open>x</dialog><p id=tag style="text-transform:uppercase">low</p>
		<p id=look style="font:bold 20px serif;background:oklch(0.628 0.2577 29.23) url(a.png)">x</p>`)
	run(t, page, `box.checked = two.selected = true; area.value = "new"; listens.addEventListener("click", () => {}); modal.showModal()`)
	doc := take(t, page)
	for id, flag := range map[string]dom.Flags{
		"box": dom.Checked, "two": dom.Selected, "listens": dom.Listens, "pointer": dom.Pointer, "struck": dom.Struck,
		"pre": dom.Preformatted, "foreign": dom.Foreign, "floating": dom.Floating, "pane": dom.Scrolls, "modal": dom.Modal,
	} {
		if !byID(t, doc, id).Has(flag) {
			t.Errorf("#%s lacks its flag", id)
		}
	}
	for _, id := range []string{"one", "fits", "plain"} {
		if flags := byID(t, doc, id).Flags; flags&(dom.Selected|dom.Scrolls|dom.Modal) != 0 {
			t.Errorf("#%s has flags %b", id, flags)
		}
	}
	var parts []string
	for child := range byID(t, doc, "tag").Children() {
		parts = append(parts, fmt.Sprint(child.Text, child.Has(dom.Generated)))
	}
	if got := strings.Join(parts, " "); got != "<TAGtrue lowfalse >true" || byID(t, doc, "area").Value != "new" {
		t.Errorf("generated text %q, textarea %q", got, byID(t, doc, "area").Value)
	}
	if look := byID(t, doc, "look").Layout; look.FontSize != 20 || look.FontWeight != 700 || look.Background != 0xff0000ff || !strings.HasSuffix(look.BackgroundImage, "/a.png") {
		t.Errorf("layout %+v", look)
	}
}

func TestKeysLastAsLongAsTheirElements(t *testing.T) {
	page := browsertest.HTML(t, `<p id=a>a</p>`)
	first := byID(t, take(t, page), "a").Key()
	run(t, page, `document.body.prepend("new"); history.pushState(0, "", "/moved")`)
	if byID(t, take(t, page), "a").Key() != first {
		t.Error("the key changed while the element lived")
	}
	if _, err := page.Navigate(browsertest.Deadline(t), browsertest.CrossSite(page.URL()), tab.NavigateOptions{}); err != nil {
		t.Fatal(err)
	}
	if byID(t, take(t, page), "a").Key() == first {
		t.Error("an element of another document has the same key")
	}
}

func TestPagePastTheNodeLimitIsRefused(t *testing.T) {
	_, err := open(t, tab.Options{MaxNodes: 100}, strings.Repeat("<p>x", 100)).Capture(browsertest.Deadline(t))
	if !fault.Is(err, fault.TooLarge) {
		t.Errorf("got %v, want too_large", err)
	}
}

func TestVeryDeepPageIsFlattenedAndBrokenTextSurvives(t *testing.T) {
	doc := take(t, browsertest.HTML(t, `<body><script>let at = document.body;
		for (let i = 0; i < 700; i++) at = at.appendChild(document.createElement("span"));
		at.append("bottom \ud800")</script>`))
	depth := 0
	for n := doc.Nodes[len(doc.Nodes)-1]; n != nil; n = n.Parent {
		depth++
	}
	if got := doc.Root.VisibleText(); depth > 520 || !strings.HasPrefix(got, "bottom") {
		t.Errorf("depth %d, text %q", depth, got)
	}
}

func TestSecretsAreMaskedBeforeAnythingReadsThem(t *testing.T) {
	mask := strings.NewReplacer("s3cret", "***").Replace
	for _, n := range take(t, open(t, tab.Options{Mask: mask}, `<a title=s3cret>s3cret</a><input value=s3cret>`)).Nodes {
		if strings.Contains(fmt.Sprint(n.Text, n.Value, n.Attrs), "s3cret") {
			t.Errorf("<%s> holds the secret", n.Tag)
		}
	}
}

func BenchmarkCapture(b *testing.B) {
	page := browsertest.HTML(b, "<table>"+strings.Repeat(`<tr class=row><td><a href="/item">Item</a></td><td><b>9.50</b> each</td></tr>`, 1000))
	b.ReportAllocs()
	for b.Loop() {
		take(b, page)
	}
}
