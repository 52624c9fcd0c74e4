package markdown_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/output/markdown"
)

func check(t *testing.T, write func(*dom.Document, markdown.Keep) string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		doc := domtest.ParseAt(t, "https://example.com/dir/page", c[0])
		want := strings.ReplaceAll(c[1], "'", "`")
		if got := write(doc, (*dom.Node).Visible); got != want {
			t.Errorf("%s\ngot:\n%s\nwant:\n%s", c[0], got, want)
		}
	}
}

func TestHeadingsParagraphsAndQuotes(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`<h1>One <b>two</b><br>three</h1><p>A  b</p><hr><div>c<p>d</p>e</div>`, "# One two three\n\nA b\n\n***\n\nc\n\nd\n\ne"},
		{`<h2 id=x>Setup <a href="#x">¶</a></h2><div role=heading aria-level=3>1. Go</div>`, "## Setup\n\n### 1. Go"},
		{`<p>a<br>b<br><br>c</p>`, "a  \nb\n\nc"},
		{`<blockquote><p>a</p><blockquote>b</blockquote></blockquote><p>c`, "> a\n>\n> > b\n\nc"},
		{`<dl><dt>Tide<dd>The sea.</dl>`, "**Tide**\n\nThe sea."},
		{`<p><span>Size</span><span>Large</span>, <span>D</span><span>rop</span> 10<sup>3</sup> H<sub>2</sub>O`, "Size Large, Drop 10^3 H2O"},
	})
}

func TestEmphasisIsNeverEmptyOrBroken(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`a<b> b </b>c <i></i><b>d</b><b>e</b>`, "a **b** c **de**"},
		{`<b>a <i>b</i></b> <del>c</del>`, "**a *b*** ~~c~~"},
		{`<b>注意：</b>小心`, "**注意**：小心"},
		{`<b>「重要」</b>です`, "「重要」です"},
		{`<b>a<p>b</p></b>`, "**a**\n\n**b**"},
	})
}

func TestListsNest(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`<ul><li>a<ul><li>b<li>c</ul><li>d</ul><p>e`, "- a\n  - b\n  - c\n- d\n\ne"},
		{`<p>x<ol start=9><li>a<li><p>b<p>c<pre>d
 e</pre></ol>`, "x\n\n9. a\n10. b\n\n    c\n\n    '''\n    d\n     e\n    '''"},
		{`<ol reversed><li>a</li><ul><li>b</ul><li>c</ol>`, "2. a\n   - b\n1. c"},
		{`<ul><li><input type=checkbox checked> a<li><li><input type=checkbox> b</ul>`, "- [x] a\n- [ ] b"},
	})
}

func TestLinksAndImagesAreAbsolute(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`See <a href="../a b(1)"> this </a>now`, "See [this](https://example.com/a%20b%281%29) now"},
		{`<a href="javascript:go()">a</a> <a href=" JAVA&#9;script:go()">b</a>`, "a b"},
		{`<a href=/c><p>tag</p><h3>Card</h3><p>text</p></a>`, "tag\n\n### [Card](https://example.com/c)\n\ntext"},
		{`<a href=/c><div>a</div><div>b</div></a>`, "[a](https://example.com/c)\n\nb"},
		{`<img src="data:image/gif;base64,AA" data-src=/a.png alt="A [b]">`, `![A \[b\]](https://example.com/a.png)`},
		{`<img srcset="a.png 1x, b.png 2x"><img src=t.gif width=1 height=1>`, "![](https://example.com/dir/a.png)"},
		{`<picture><source srcset="/a.webp 2x"> <img alt=A></picture>`, "![A](https://example.com/a.webp)"},
		{`Look!<a href=/a>here</a>`, `Look\![here](https://example.com/a)`},
	})
}

func TestCodeKeepsItsTextAndLanguage(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{"<pre><button>Copy</button><code class='hljs language-go'>if a &lt; b {\n\n\t*p = <span>_</span>\n}\n</code></pre>", "'''go\nif a < b {\n\n\t*p = _\n}\n'''"},
		{"<div class=highlight-python><div><pre><span class=linenos>1</span>```\n</pre></div></div>", "''''python\n'''\n''''"},
		{"<pre><div>a</div><div>b</div></pre>", "'''\na\nb\n'''"},
		{"Use <code>a*`b`</code> or <a href=/f><code>f()</code></a>.", "Use '' a*'b' '' or ['f()'](https://example.com/f)."},
	})
}

func TestTablesKeepTheirColumns(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`<table><caption>T</caption><tr><th>a<th>b<tr><td>x|y<td><p>1<p>2<tr><td><td>-</table>`, "T\n\n| a | b |\n| --- | --- |\n| x\\|y | 1 2 |\n|  | - |"},
		{`<table><tr><th colspan=2>a<th>b<tr><td rowspan=2>c<td>d<td>e<tr><td>f<td>g</table>`, "| a |  | b |\n| --- | --- | --- |\n| c | d | e |\n| c | f | g |"},
		{`<table><tr><td>a<td>b<tr><td>c<td>d</table>`, "|  |  |\n| --- | --- |\n| a | b |\n| c | d |"},
		{`<div role=grid><div role=row><span role=columnheader>a</span></div><div role=row><span role=gridcell>b</span></div></div>`, "| a |\n| --- |\n| b |"},
		{`<table><tr><td><h1>Layout</h1><td>b<tr><td>c<td>d</table>`, "# Layout\n\nb\n\nc\n\nd"},
	})
}

func TestPageTextStaysText(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`<p># a<p>- b<p>1. c<p>&gt; d<p>e<br>===<p>#tag -1 2.5`, "\\# a\n\n\\- b\n\n1\\. c\n\n\\> d\n\ne  \n\\===\n\n#tag -1 2.5"},
		{`*a* _b_ snake_case 2 * 3 [c](d) &lt;script&gt; a &lt; b &amp;amp; R&amp;D \`, `\*a\* \_b\_ snake_case 2 * 3 \[c\](d) \<script> a < b \&amp; R&D \\`},
		{"<p>\u200b# a\u202eb\U000e0041", "\\# ab"},
	})
}

func TestPlainTextHasNoMarkup(t *testing.T) {
	check(t, markdown.Plain, [][2]string{
		{`<h1>A *</h1><p><b>b</b> <a href=/c>c</a><img src=d.png alt=d><ol><li>e</ol><pre>f
 g</pre><table><tr><th>h<th>i<tr><td>j<td>k</table>`, "A *\n\nb c\n\n1. e\n\nf\n g\n\nh\ti\nj\tk"},
	})
}

func TestOutputStaysInStepWithAHostilePage(t *testing.T) {
	for _, markup := range []string{
		strings.Repeat("<blockquote><p>a</p>", 400),
		"<table><tr><th colspan=99999 rowspan=99999>a" + strings.Repeat("<th>b", 2000) + strings.Repeat("<tr><td>c", 2000),
	} {
		if got := markdown.Write(domtest.Parse(t, markup), (*dom.Node).Visible); len(got) > 20*len(markup) {
			t.Errorf("%d bytes became %d", len(markup), len(got))
		}
	}
}

func TestARelativeLinkThatIsSpeltLikeASchemeIsKept(t *testing.T) {
	check(t, markdown.Write, [][2]string{
		{`<a href=about>Us</a> <a href=data>Figures</a>`, "[Us](https://example.com/dir/about) [Figures](https://example.com/dir/data)"},
		{`<a href=about:blank>Us</a> <a href="Java&#10;Script:go()">Go</a>`, "Us Go"},
	})
}
