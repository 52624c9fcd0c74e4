package properties

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/output/markdown"
)

// article puts markup between two paragraphs of main content.
func article(markup string) string {
	return `<title>Kilns</title><main><article><h1>Kilns</h1>
		<p>A kiln is fired slowly, so that the water left in the clay has time to escape before the walls of the pot close up.</p>` + markup +
		`<p>Once it has cooled for a day, the door may be opened, and each pot is tapped to hear whether it has cracked.</p></article></main>`
}

func wantInReadAndMap(t *testing.T, markup, want string) {
	t.Helper()
	doc := domtest.ParseAt(t, "https://example.com/", article(markup))
	for name, text := range map[string]string{"read": markdown.Main(doc), "map": strings.Join(linesOf(doc), "\n")} {
		if !strings.Contains(text, want) {
			t.Errorf("%s of %s lacks %q:\n%s", name, markup, want, text)
		}
	}
}

func cellOf(t *testing.T, markup string) string {
	t.Helper()
	tables, err := extract.Tables(domtest.Parse(t, `<table><tr><th>A<th>B<tr><td>a<td>`+markup+`</table>`), extract.TableOptions{})
	if err != nil || len(tables) != 1 || len(tables[0].Rows[0]) != 2 {
		t.Fatalf("%s gave %v, %v", markup, tables, err)
	}
	return tables[0].Rows[0][1]
}

func TestMathsIsTeXEverywhere(t *testing.T) {
	const half = `<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>`
	for markup, want := range map[string]string{
		half: `$\frac{1}{2}$`,
		`<math><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><mi>α</mi><mi>x</mi><mroot><mi>y</mi><mn>3</mn></mroot></math>`:                         `$\sum_{i}^{n}\alpha x\sqrt[3]{y}$`,
		`<math><mover><mi>v</mi><mo>→</mo></mover><mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr></mtable></math>`:                                                `$\vec{v}\begin{matrix} 1 & 2 \end{matrix}$`,
		`<span class=katex><math><semantics><mi>a</mi><annotation encoding=application/x-tex>a_1 * b_2</annotation></semantics></math><span>a1</span></span>`: `$a_1 * b_2$`,
		`<span class=MathJax_Preview></span><span class=MathJax>21` + half + `</span><script type=math/tex>1 \over 2</script>`:                                `$1 \over 2$`,
		`<script type=math/tex>x^2</script>`: `$x^2$`,
		`<mjx-container><mjx-math><mjx-msubsup><mjx-mi><mjx-c class=mjx-c1D465></mjx-c></mjx-mi><mjx-script><mjx-mn>2</mjx-mn><mjx-mi>i</mjx-mi></mjx-script></mjx-msubsup></mjx-math></mjx-container>`: `$x_{i}^{2}$`,
		`<mjx-container><svg><g data-mml-node=math data-latex="e^x"></g></svg></mjx-container>`:                                                                                                         `$e^x$`,
		`<img src=f.png alt="{\displaystyle \sqrt{2}}" width=20 height=20>`:                                                                                                                             `$\sqrt{2}$`,
		`<img src=f.png title="\frac{1}{3}">`:             `$\frac{1}{3}$`,
		`<img class=math src=f.png alt="a &lt;b>[c](d)">`: `$a < b>[c] (d)$`,
	} {
		wantInReadAndMap(t, "<p>The heat is "+markup+" at most.</p>", "is "+want+" at")
		if got := cellOf(t, markup); got != want {
			t.Errorf("a cell with %s is %q, want %q", markup, got, want)
		}
	}
}

func TestTeXThatIsLeftAsTextIsNotEscaped(t *testing.T) {
	for markup, want := range map[string]string{
		`Let \( a_{1}^* \) and $b_{2}$ be`: `Let $a_{1}^*$ and $b_{2}$ be`,
		`$$<br>x_{1} \\<br>y<br>$$`:        `$$x_{1} \\ y$$`,
		`Pay $5 or [more] than $6_ a day`:  `Pay $5 or \[more\] than $6\_ a day`,
		`Write \[ and \] around it`:        `Write \\\[ and \\\] around it`,
	} {
		doc := domtest.Parse(t, "<p>"+markup)
		if got := markdown.Write(doc, markdown.Readable(doc)); got != want {
			t.Errorf("%s is read as %s, want %s", markup, got, want)
		}
	}
}

func TestRaisedAndLoweredTextStaysApart(t *testing.T) {
	for markup, want := range map[string]string{
		`10<sup>-3</sup>`: "10^-3", `2<sup>n</sup>`: "2^n", `101<sub>2</sub>`: "101_2", `<i>a</i><sub>n+1</sub>`: "_{n+1}",
		`log<sub>2</sub>8`: "log_{2}8", `3<sup>1</sup>/<sub>2</sub>`: "3 1/2", `$8<sup>99</sup>`: "$8.99",
		`12.<sup>3</sup>`: "12.^3", `as in 2019,<sup>14</sup>`: "2019,^14", `$8.<sup>99</sup>`: "$8.99", `EUR 1299,<sup>99</sup>`: "1299,99",
		`1<sup>st</sup>`: "1st", `CO<sub>2</sub>`: "CO2", `10<span style="vertical-align: super">6</span>`: "10^6",
		`<ruby>窯<rt>かま</rt></ruby>の<ruby>火<rp>(</rp><rt>ひ</rt></ruby>`: "窯の火",
	} {
		wantInReadAndMap(t, "<p>The heat of the kiln is "+markup+" at most, when it is shut.</p>", want+" at most")
	}
	if got := cellOf(t, `2<sup>n</sup> 101<sub>2</sub>`); got != "2^n 101_2" {
		t.Errorf("the cell is %q", got)
	}
}

func TestCodeKeepsItsLinesWithoutTheirNumbers(t *testing.T) {
	for _, markup := range []string{
		"<table><tr><td><pre>1\n2</pre><td><pre>if hot:\n    wait(1)</pre></table>",
		"<table class=highlight><tr><td class=blob-num data-line-number=7><td class=blob-code>if hot:<tr><td class=blob-num data-line-number=8><td class=blob-code>    wait(1)</table>",
		"<pre><code><table><tr><td class=hljs-ln-numbers>1<td>if hot:<tr><td class=hljs-ln-numbers>2<td>    wait(1)</table></code></pre>",
		"<div class=fragment><div class=line><span class=lineno> 1</span>if hot:</div>\n<div class=line><span class=lineno> 2</span>&nbsp;&nbsp;  wait(1)</div>\n</div>",
		"<div style='white-space:pre'>if hot:\n    wait(1)</div>",
		"<pre><span style='user-select:none'>1</span>if hot:\n<span style='user-select:none'>2</span>    wait(1)</pre>",
		"<pre><span style=display:block>if hot:</span><span style=display:block>    wait(1)</span></pre>",
		"<table><tr><th>Code<th>Does<tr><td><pre>if hot:\n    wait(1)</pre><td>It waits.</table>",
	} {
		wantInReadAndMap(t, markup, "\nif hot:\n    wait(1)\n")
	}
	beside := "<div><pre>if hot:\n    wait(1)</pre><div class=line-numbers-wrapper><span>1</span><br><span>2</span><br></div></div><p>Then open it.</p>"
	doc := domtest.Parse(t, beside)
	if got := markdown.Write(doc, markdown.Readable(doc)); strings.Contains(got, "2") {
		t.Errorf("the numbers beside a block are read:\n%s", got)
	}
	// Numbers that are the content stay.
	wantInReadAndMap(t, "<pre><span class=mi>1</span> a\n<span class=mi>2</span> b</pre>", "1 a\n2 b")
	wantInReadAndMap(t, "<table><tr><th>No<th>Code<tr><td>1<td class=code>A7<tr><td>2<td class=code>B9</table>", "| 1 | A7 |")
}

func TestTicksAndCrossesAreValues(t *testing.T) {
	for markup, want := range map[string]string{
		`<i class="fa fa-check"></i>`: "✓", `<svg><use href="#icon-x"/></svg>`: "✗", `<svg><path d="M5 13l4 4L19 7"/></svg>`: "✓",
		`<svg><circle r=9 /><path d="M6 18L18 6M6 6l12 12"/></svg>`: "✗", `<img src=/yes.png alt="">`: "✓",
		`<svg aria-hidden=true></svg><span class=sr-only>Included</span>`: "Included",
	} {
		wantInReadAndMap(t, `<table><tr><th>Part<th>Small<tr><td>Timer<td>`+markup+`<tr><td>Shelves<td>2</table>`, "| Timer | "+want+" |")
		if got := cellOf(t, markup); got != want {
			t.Errorf("a cell with %s is %q, want %q", markup, got, want)
		}
	}
	for name, path := range map[string]string{"chevron": "m6 9 6 6 6-6", "pencil": "M2 17v5h5L21 8l-5-5L2 17zM17 2l5 5"} {
		if got := cellOf(t, `<svg class="no-wrap"><path d="`+path+`"/></svg>`); got != "" {
			t.Errorf("a %s is %q", name, got)
		}
	}
	wantInReadAndMap(t, `<ul><li>It has a timer.<li><i class="bi bi-x"></i> It has a second door.</ul>`, "- ✗ It has a second door.")
}

func TestListsKeepTheirMarkers(t *testing.T) {
	const items = `<li>The potter loads the kiln.<li>The owner pays for the wood.</ol>`
	wantInReadAndMap(t, `<ol type=A>`+items, "B. The owner")
	wantInReadAndMap(t, `<style>.terms{list-style:lower-roman}</style><ol class=terms start=3>`+items, "iv. The owner")
	wantInReadAndMap(t, `<ol><li>The potter brings these:<ol type=a><li>Clay<li>Glaze</ol></ol>`, "b. Glaze")
	wantInReadAndMap(t, `<ol reversed>`+items, "1. The owner")
}

func TestAnImageThatOnlyNoscriptNamesIsKeptOnce(t *testing.T) {
	for _, placeholder := range []string{`<img alt="">`, `<span></span>`, `<img data-src=/kiln.jpg>`} {
		text := markdown.Main(domtest.Parse(t, article(`<figure>`+placeholder+`<noscript><img src=/kiln.jpg></noscript></figure><noscript><img src=/t.gif width=1></noscript>`)))
		if strings.Count(text, "/kiln.jpg") != 1 || strings.Contains(text, "t.gif") {
			t.Errorf("beside %s:\n%s", placeholder, text)
		}
	}
}

func TestEachTabPanelIsLedByItsName(t *testing.T) {
	const gas, wood = "Open the valve and light the burner.", "Stack the logs and light the kindling."
	for _, markup := range []string{
		`<div><ul role=tablist><li role=tab aria-selected=true>Gas<li role=tab>Wood</ul><div><div role=tabpanel>` + gas + `</div><div role=tabpanel hidden>` + wood + `</div></div></div>`,
		`<ul><li><a data-toggle=tab href=#g>Gas</a><li><a data-toggle=tab href=#w>Wood</a></ul><div id=g>` + gas + `</div><div id=w hidden>` + wood + `</div>`,
		`<div class=tab-set><input type=radio id=g hidden><label for=g>Gas</label><div>` + gas + `</div><input type=radio id=w hidden><label for=w>Wood</label><div hidden>` + wood + `</div></div>`,
	} {
		if text := markdown.Main(domtest.Parse(t, article(markup))); !strings.Contains(text, "**Gas**\n\n"+gas+"\n\n**Wood**\n\n"+wood) || strings.Count(text, "Gas") != 1 {
			t.Errorf("%s:\n%s", markup, text)
		}
	}
	accordion := article(`<div role=tablist><div role=tab id=g><h2>Gas</h2><div role=tabpanel aria-labelledby=g>` + gas + `</div></div></div>`)
	if text := markdown.Main(domtest.Parse(t, accordion)); !strings.Contains(text, "## Gas\n\n"+gas) {
		t.Errorf("a tab that holds its panel:\n%s", text)
	}
	lazy := article(`<div role=tablist><button role=tab aria-selected=true>Gas</button><button role=tab>Wood</button></div><div role=tabpanel>` + gas + `</div>`)
	if _, unloaded := markdown.TabsLeftOut(domtest.Parse(t, lazy)); len(unloaded) != 1 || unloaded[0] != "Wood" {
		t.Errorf("the tabs without content are %q", unloaded)
	}
}

func TestReadKeepsWhatBelongsToTheText(t *testing.T) {
	for markup, want := range map[string]string{
		`<details><summary>Glazes</summary><div style="display:none"><p>Tin makes it white.</p></div></details>`: "Tin makes it white.",
		`<table><tr><td>int fire</td><td>(</td><td>)</td></tr></table>`:                                          "int fire ( )",
	} {
		if got := markdown.Main(domtest.Parse(t, article(markup))); !strings.Contains(got, want) {
			t.Errorf("%s gave\n%s", markup, got)
		}
	}
	noted := article(`<p>It takes a day<sup><a href=#n1>1</a></sup> or so.</p><ul><li><a href=#a>Loading</a><li><a href=#b>Firing</a></ul>`) +
		`<footer><ol><li id=n1>Timed in winter.</ol></footer>`
	if got := markdown.Main(domtest.Parse(t, noted)); !strings.Contains(got, "Timed in winter.") || strings.Contains(got, "Loading") {
		t.Errorf("want the footnote and no table of contents, got\n%s", got)
	}
}
