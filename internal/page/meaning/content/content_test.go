package content_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/output/markdown"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// repeat joins format filled in with each number from 1 to n.
func repeat(n int, format string) string {
	var out strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestArticleIsReadWithoutItsSurroundings(t *testing.T) {
	doc := domtest.ParseAt(t, "https://example.com/local/wall", fixture(t, "article.html"))
	if got, want := markdown.Main(doc)+"\n", fixture(t, "article.md"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestArticleStaysWholeOnALargePage(t *testing.T) {
	menu := "<ul>" + repeat(150, `<li><a href="/s/%[1]d">Section %[1]d</a>`) + "</ul></nav>"
	markup := strings.Replace(fixture(t, "article.html"), "</nav>", menu, 1)
	doc := domtest.ParseAt(t, "https://example.com/local/wall", markup)
	if got, want := markdown.Main(doc)+"\n", fixture(t, "article.md"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestOddPagesAreReadWhole(t *testing.T) {
	for markup, want := range map[string]string{
		``:                                      "",
		`Hello`:                                 "Hello",
		`<a href=/a>Next</a>`:                   "Next",
		`<nav><a href=/a>Only a menu</a></nav>`: "Only a menu",
		`<h1>Hours</h1><p>Mon 9–5</p><p>Tue 9–1</p><p>Call us.</p>`: "Hours\n\nMon 9–5\n\nTue 9–1\n\nCall us.",
		`<pre>a  = 1</pre>`:                          "a  = 1",
		`<header><h1>Notes</h1></header><p>One.</p>`: "Notes\n\nOne.",
		`<h1>Inbox</h1><p>Signed in as Kim</p><button>Archive</button><ul><li>Invoice 12<li>Lunch?</ul>`:                          "Inbox\n\nSigned in as Kim\n\nArchive\n\n- Invoice 12\n- Lunch?",
		`<div><a href=/>Home</a> | <a href=/b>Blog</a></div><h1>Closed</h1><p>We are away until Monday.</p><div>© 2026 Kim</div>`: "Closed\n\nWe are away until Monday.",
	} {
		if got := markdown.MainText(domtest.Parse(t, markup)); got != want {
			t.Errorf("%s\ngot %q\nwant %q", markup, got, want)
		}
	}
}

func TestLongAndRepetitivePagesLoseNothing(t *testing.T) {
	const sentence = "The crew lifted each stone at low tide, cleaned it and set it back in its old place on the wall."
	const frame = `<title>Log</title><nav><a href=/>Home</a> <a href=/a>About</a></nav><main><h1>Log</h1>%s</main><footer>© 2026 Acme</footer>`
	for name, c := range map[string]struct {
		body, mark string
		count      int
	}{
		"paragraphs":       {repeat(400, "<p>Day %d. "+sentence), "Day ", 400},
		"copies":           {strings.Repeat("<p>"+sentence, 300), sentence, 300},
		"sections":         {repeat(120, "<section><h2>Part %d</h2><p>"+sentence+"</p></section>"), sentence, 120},
		"headings":         {repeat(120, "<h2>Part %[1]d</h2><p>Day %[1]d. "+sentence), "Part ", 120},
		"short lines":      {repeat(500, "<p>Line %d"), "Line ", 500},
		"table":            {"<p>" + sentence + "<table><tr><th>Id<th>Name" + repeat(1000, "<tr><td>%[1]d<td>Stone %[1]d") + "</table>", "Stone ", 1000},
		"table with links": {"<p>" + sentence + "<table><tr><th>Id<th>Name" + repeat(200, "<tr><td>%[1]d<td><a href=/%[1]d>Stone %[1]d</a>") + "</table>", "Stone ", 200},
		"list":             {"<p>" + sentence + "<ul>" + repeat(300, "<li>Stone %d") + "</ul>", "Stone ", 300},
		"links":            {"<ul>" + repeat(300, "<li><a href=/%[1]d>Stone %[1]d</a>") + "</ul>", "Stone ", 300},
		"cards":            {repeat(80, `<div class=card><h3><a href=/%[1]d>Stone %[1]d</a></h3><p>$%[1]d.00</p><button>Add to cart</button></div>`), ".00", 80},
		"posts":            {repeat(90, `<div class=post><a class=author href=/u>mason%[1]d</a><div class=message>Day %[1]d. `+sentence+`</div><a href=#r>Reply</a></div>`), "Day ", 90},
	} {
		got := markdown.MainText(domtest.Parse(t, fmt.Sprintf(frame, c.body)))
		if count := strings.Count(got, c.mark); count != c.count || strings.Contains(got, "About") || strings.Contains(got, "Acme") {
			t.Errorf("%s: %d of %d kept in %.80q", name, count, c.count, got)
		}
	}
}

func TestChineseArticleIsToldFromItsMenus(t *testing.T) {
	markup := `<html lang=zh><title>海堤修复工程完工_海滨日报</title><div>` + repeat(60, `<div><a href="/c/%[1]d">频道%[1]d</a></div>`) + `</div>
		<div><h1>海堤修复工程完工</h1><div>` +
		repeat(8, `<p>第%d段：施工队只能在退潮时作业，他们把每一块石头编号、取出、清洗，再放回两百年前石匠安放的位置。</p>`) + `<p>工程至此结束。</p></div></div>
		<div><h3>相关阅读</h3><ul>` + repeat(10, `<li><a href="/n/%[1]d">渡轮票价今年第%[1]d次上涨，市民纷纷表示不满</a>`) + `</ul></div><div>版权所有 © 2026 海滨日报</div>`
	got := markdown.MainText(domtest.Parse(t, markup))
	if !strings.HasPrefix(got, "海堤修复工程完工\n\n第1段") || strings.Count(got, "施工队") != 8 || !strings.HasSuffix(got, "工程至此结束。") {
		t.Errorf("got %s", got)
	}
}

func TestElementsAndFieldsFollowTheirText(t *testing.T) {
	doc := domtest.Parse(t, `<nav id=menu><a href=/>Home</a><input id=search></nav><main id=main><h1>Order</h1><p id=text>Say how many.</p><input id=count></main>`)
	main := content.Of(doc)
	for id, want := range map[string]bool{"menu": false, "search": false, "main": true, "count": true} {
		if main.Has(domtest.ByID(t, doc, id)) != want {
			t.Errorf("Has(#%s) is not %t", id, want)
		}
	}
	if text, link := domtest.ByID(t, doc, "text").FirstChild, domtest.ByID(t, doc, "menu").FirstChild.FirstChild; main.Score(text) <= main.Score(link) {
		t.Errorf("text scores %v and the menu %v", main.Score(text), main.Score(link))
	}
}

func TestFoldedPanelsAreReadAndOtherHiddenTextIsNot(t *testing.T) {
	doc := domtest.Parse(t, `<h1>Kettle</h1>
		<button aria-expanded=false aria-controls=care>Care</button><div id=care hidden><p>Descale it.<p hidden>Secret one.</div>
		<div role=tabpanel style="display: none">Holds a litre.</div>
		<button aria-expanded=false aria-haspopup=menu aria-controls=menu>More</button><div id=menu hidden>Secret two.</div>
		<div hidden>Secret three.<div role=tabpanel>Secret four.</div></div>`)
	if got, want := markdown.MainText(doc), "Kettle\n\nCare\n\nDescale it.\n\nHolds a litre.\n\nMore"; got != want {
		t.Errorf("got %q", got)
	}
}

const story = `<title>Harbour wall to be rebuilt</title><meta property=og:type content=article><script type="application/ld+json">{"@type":"NewsArticle"}</script>
<h1>Harbour wall to be rebuilt</h1><div class=text>`

var storyText = repeat(6, `<p>The council agreed on day %d of its meeting that the old wall, which the winter storms broke in two places, must be rebuilt before the autumn.</p>`)

func TestCommentsUnderAnArticleAreLeftOutAndCounted(t *testing.T) {
	const remark = `<p>I have lived beside that wall for %[1]d years, and I said long ago that it would not stand another winter like the last one.</p>`
	for markup, want := range map[string]int{
		`<div id=comments><ol>` + repeat(30, `<li class=comment><b>Reader %[1]d</b><div>3 May 2025</div>`+remark) + `</ol></div>`: 30,
		`<h2>4 Kommentare</h2>` + repeat(4, `<div><div>Leser %[1]d</div>`+remark+`</div>`):                                        4,
		`<div id=comments><h2>Leave a reply</h2><form><p>Name <input><p>Text <textarea></textarea></form></div>`:                  0,
	} {
		doc := domtest.Parse(t, story+storyText+"</div>"+markup)
		text := markdown.MainText(doc)
		if got := content.CommentsOf(doc).Count; got != want || strings.Contains(text, "I have lived") || strings.Count(text, "The council") != 6 {
			t.Errorf("counted %d comments, want %d, and read:\n%s", got, want, text)
		}
	}
}

func TestAShortPostThatDeclaresNothingIsNoThread(t *testing.T) {
	comments := repeat(6, `<li class=comment><b>Reader %[1]d</b><p>I have lived beside that wall for %[1]d years, and it never stood straight.</p><a href=#r>Reply</a>`)
	doc := domtest.Parse(t, `<article><h1>The harbour wall</h1>`+storyText+`</article><ol id=comments>`+comments+`</ol>`)
	if got, text := content.CommentsOf(doc).Count, markdown.MainText(doc); got != 6 || strings.Contains(text, "I have lived") {
		t.Errorf("counted %d comments, and read:\n%s", got, text)
	}
}

func TestTextThatOnlyMentionsCommentsIsNone(t *testing.T) {
	rest := repeat(9, `<p>Work on part %d of the wall starts in June, and the quay stays closed to cars and to walkers until all of it has been finished.</p>`)
	for _, markup := range []string{`<div class=comments-open>` + rest + `</div>`, `<h2>Comments in code</h2>` + rest} {
		if found := content.CommentsOf(domtest.Parse(t, story+storyText+markup)); len(found.Nodes) > 0 {
			t.Errorf("taken for comments: %s", found.Nodes[0].VisibleText())
		}
	}
}

func TestPointerToAnotherStoryIsLeftOut(t *testing.T) {
	pointer := `<p><b>Lue myös:</b> <a href=/ferry>The ferry will run twice a day from the first of June</a></p>`
	if text := markdown.MainText(domtest.Parse(t, story+storyText+pointer+storyText+"</div><nav>"+repeat(40, `<p><a href=/%[1]d>Section %[1]d</a>`))); strings.Contains(text, "ferry") {
		t.Errorf("got:\n%s", text)
	}
}
