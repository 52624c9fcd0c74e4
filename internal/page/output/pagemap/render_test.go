package pagemap

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/control"
)

type failer interface {
	Helper()
	Fatal(...any)
}

func build(t failer, html string) *Page {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(html), htmlfile.Options{Origin: dom.Origin{URL: "https://shop.example/p"}})
	if err != nil {
		t.Fatal(err)
	}
	return Build(doc, control.Numbered(doc))
}

func render(t failer, p *Page, options Options) *Map {
	t.Helper()
	m, err := p.Render(options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// body returns what stands inside the boundary.
func body(m *Map) string {
	_, rest, _ := strings.Cut(m.Text, "<page ")
	_, rest, _ = strings.Cut(rest, ">\n")
	inside, _, _ := strings.Cut(rest, "\n</page ")
	return inside
}

func TestMarkupBecomesNotation(t *testing.T) {
	for name, c := range map[string]struct{ html, want string }{
		"prose":      {`<h2>Care</h2><p>Read (<a href=/a>the guide</a>), then <b>wa</b>sh.<br>Dry flat.`, "## Care\nRead ([@1 the guide]), then wash.\nDry flat."},
		"link ends":  {`<p>Ride <a href=/a>folding </a>bikes and <a href=/b>tandem</a>s`, "Ride [@1 folding] bikes and [@2 tandem]s"},
		"prices":     {`<p><del> $129.00 </del><span>$89<sup>99</sup></span> 10<sup>3</sup>`, "~~$129.00~~ $89.99 10^3"},
		"touching":   {`<p><span>Size</span><span>42</span> <span>12</span><span>.50</span>`, "Size 42 12.50"},
		"lists":      {`<ol start=3><li>Boil the water<ul><li>Use a large pot with a lid on it</ul><li><p>Add salt</ol>`, "3. Boil the water\n  - Use a large pot with a lid on it\n4. Add salt"},
		"numbers":    {`<ol><li>Boil<li><li hidden>Stir<li>Drain</ol>`, "1. Boil\n3. Drain"},
		"unnumbered": {`<ol><li style="display:flex">Intro<li style="display:flex">Tools<li>Boil</ol>`, "1. Intro\n2. Tools\n1. Boil"},
		"terms":      {`<dl><dt>Weight<dd>2 kg<dt>Colour:<dd>red</dl>`, "Weight: 2 kg\nColour: red"},
		"quotation":  {`<blockquote><p>Less is more</blockquote>`, "> Less is more"},
		"code":       {"<pre>if a {\n\t<b>b</b>()\n```\n}</pre><p>Done", "```\nif a {\n\tb()\n\\```\n}\n```\nDone"},
		"table": {
			`<table><tr><th>Day<th colspan=2>Hours<tr><td rowspan=2>Mon<td>9<td>a|b<tr><td>14<td><button>Book</button></table>`,
			"| Day | Hours | |\n| Mon | 9 | a\\|b |\n| | 14 | [@1 button Book] |",
		},
		"cards": {
			strings.Repeat(`<div class=card><a href=/s><img src=s.jpg alt="Sock, wool"></a><div><a href=/s>Sock, wool</a></div><p>$9.50<p>New</p><button>Add</button></div>`, 2),
			"- [@1 image] [@2 Sock, wool] $9.50 | New [@3 button Add]\n- [@4 image] [@5 Sock, wool] $9.50 | New [@6 button Add]",
		},
		"fields": {
			`<p><label for=e>Email</label><p><input id=e value=a@b.example required><p>Code: <input placeholder=1234 aria-label=Code>
			<p><label><input type=checkbox checked> I agree</label><p><input type=password aria-label=PIN value=hunter2>
			<p><label>Size <select><option>S<option selected>M<option disabled>L</select></label>`,
			"[@1 textbox Email = a@b.example required]\n[@2 textbox Code placeholder \"1234\"]\n[@3 checkbox I agree checked]\n" +
				"[@4 password PIN = ***]\n[@5 select Size = M (S|M|L disabled)]",
		},
		"names like notation": {
			`<p><a href=/a>button styles</a> <button>Mark as checked</button> <button>a] b</button>`,
			`[@1 link button styles] [@2 button "Mark as checked"] [@3 button "a] b"]`,
		},
		"name and text": {`<button aria-label="Open the basket">Bag 2</button>`, "[@1 button Open the basket: Bag 2]"},
		"regions": {
			`<header><a href=/>Home</a><nav><ul><li><a href=/a>Shoes</a></ul></nav></header><main><p>Hello</main><footer><p>© Shop<p><a href=/t>Terms</a></footer>`,
			"header: [@1 Home] [@2 Shoes]\nHello\nfooter: © Shop [@3 Terms]",
		},
		"dialog": {`<p>Hello</p><dialog open aria-label=Delete><p>Sure?</p><button>Yes</button></dialog>`, "Hello\ndialog Delete:\n  Sure?\n  [@1 button Yes]"},
		"empty":  {`<div> </div>`, "(the page is empty)"},
	} {
		if got := body(render(t, build(t, c.html), Options{})); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestABlankLinePartsTwoTables(t *testing.T) {
	page := build(t, `<table><tr><th>Name<th>Age<tr><td>Ann<td>30</table><table><tr><th>City<th>Size<tr><td>Rome<td>9</table>`)
	if got, want := body(render(t, page, Options{})), "| Name | Age |\n| Ann | 30 |\n\n| City | Size |\n| Rome | 9 |"; got != want {
		t.Errorf("got\n%s", got)
	}
}
