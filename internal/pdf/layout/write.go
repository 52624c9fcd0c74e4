package layout

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/page/text/locale"
)

type writer struct {
	bytes.Buffer
	*measures
	// list is the tag of the list that is open, and number that of its last item.
	list   string
	number int
}

func (d *Document) write(pages [][]*block, m *measures) []byte {
	w := &writer{measures: m}
	fmt.Fprintf(w, `<!doctype html><meta charset="utf-8"><title>%s</title>`, html.EscapeString(d.title(pages)))
	if d.Author != "" {
		fmt.Fprintf(w, `<meta name="author" content="%s">`, html.EscapeString(d.Author))
	}
	w.WriteString("<main>")
	hasText := slices.ContainsFunc(pages, func(blocks []*block) bool { return len(blocks) > 0 })
	for i, blocks := range pages {
		fmt.Fprintf(w, "\n"+`<div id="page=%d">`, i+1)
		if number, label := strconv.Itoa(i+1), d.Pages[i].Label; len(pages) > 1 && hasText {
			if label != "" && label != number {
				number += ", numbered " + html.EscapeString(label)
			}
			fmt.Fprintf(w, "<p>(Page %s)</p>", number)
		}
		for _, b := range blocks {
			w.block(b)
		}
		w.openList("", 0)
		w.WriteString("</div>")
	}
	w.WriteString("</main>")
	return w.Bytes()
}

// title is the declared one, else the largest heading of the first page.
func (d *Document) title(pages [][]*block) string {
	title, size := d.Title, 0.0
	if title != "" || len(pages) == 0 {
		return title
	}
	for _, b := range pages[0] {
		if b.level > 0 && b.style().Size > size {
			title, size = b.text(), b.style().Size
		}
	}
	return title
}

func (w *writer) block(b *block) {
	if b.level == 0 && b.columns == nil && !b.style().Mono && w.item(b) {
		return
	}
	w.openList("", 0)
	switch {
	case b.columns != nil:
		w.table(b)
	case b.level > 0:
		w.element(fmt.Sprint("h", min(b.level, deepestLevel)), w.flow(b.rows))
	case b.style().Mono:
		w.code(b.rows)
	default:
		w.element("p", w.flow(b.rows))
	}
}

// item writes a block that has a bullet or a number, and reports whether it had.
func (w *writer) item(b *block) bool {
	first := &b.rows[0]
	digits, dotted := strings.CutSuffix(first.words[0].Text, ".")
	number, err := strconv.Atoi(digits)
	switch {
	case first.isBulleted():
		w.openList("ul", 0)
	case first.isItem() && dotted && err == nil:
		w.openList("ol", number)
	default:
		return false
	}
	w.element("li", w.flow(b.rows)[1:])
	return true
}

// openList leaves a list with that tag open for an item with that number, or no list for an empty tag.
func (w *writer) openList(tag string, number int) {
	if tag != w.list || tag == "ol" && number != w.number+1 {
		if w.list != "" {
			fmt.Fprintf(w, "</%s>", w.list)
		}
		switch tag {
		case "ol":
			fmt.Fprintf(w, `<ol start="%d">`, number)
		case "ul":
			w.WriteString("<ul>")
		}
	}
	w.list, w.number = tag, number
}

// flow returns the words of some lines as one, with the words that were broken between them made whole.
func (w *writer) flow(rows []row) (words []Word) {
	for i, r := range rows {
		first := len(words)
		if words = append(words, r.words...); i == 0 {
			continue
		}
		before, after := &words[first-1], &words[first]
		end, _ := utf8.DecodeLastRuneInString(before.Text)
		start, _ := utf8.DecodeRuneInString(after.Text)
		brokenAddress := before.Link != "" && before.Link == after.Link && strings.Contains(before.Link, before.Text+bare(after.Text))
		after.Attached = rows[i-1].hyphenated() || brokenAddress || locale.Unspaced(end) && locale.Unspaced(start)
		if rows[i-1].hyphenated() && !brokenAddress && startsInLowerCase(after.Text) && !w.compounds[bare(before.Text+after.Text)] {
			before.Text = strings.TrimSuffix(before.Text, "-")
		}
	}
	return words
}

var shiftTags = [...]string{Raised: "sup", Lowered: "sub"}

func (w *writer) element(tag string, words []Word) {
	fmt.Fprintf(w, "\n<%s>", tag)
	for i, word := range words {
		if i > 0 && !word.Attached {
			w.WriteByte(' ')
		}
		if word.Link != "" && (i == 0 || words[i-1].Link != word.Link) {
			fmt.Fprintf(w, `<a href="%s">`, html.EscapeString(word.Link))
		}
		if word.Shift == Level {
			w.WriteString(html.EscapeString(word.Text))
		} else {
			fmt.Fprintf(w, "<%s>%s</%[1]s>", shiftTags[word.Shift], html.EscapeString(word.Text))
		}
		if word.Link != "" && (i+1 == len(words) || words[i+1].Link != word.Link) {
			w.WriteString("</a>")
		}
	}
	fmt.Fprintf(w, "</%s>", tag)
}

func (w *writer) table(b *block) {
	w.WriteString("\n<table>")
	for i, cells := range b.grid() {
		tag := "td"
		if i == 0 && b.rows[0].Bold && !b.rows[1].Bold {
			tag = "th"
		}
		w.WriteString("<tr>")
		for _, words := range cells {
			w.element(tag, words)
		}
		w.WriteString("</tr>")
	}
	w.WriteString("</table>")
}

// code writes lines in a font of fixed width, with the spaces that put each word where it stands.
func (w *writer) code(rows []row) {
	const mostSpaces = 120
	left := newRun(rows).left
	w.WriteString("\n<pre>")
	for i, r := range rows {
		if i > 0 {
			w.WriteByte('\n')
			if r.baseline-rows[i-1].baseline > 1.5*w.leading*r.Size {
				w.WriteByte('\n')
			}
		}
		var width, characters float64
		for _, word := range r.words {
			width, characters = width+word.Right-word.Left, characters+float64(utf8.RuneCountInString(word.Text))
		}
		at := left
		for j, word := range r.words {
			spaces := int(min(math.Round((word.Left-at)/max(width/characters, 1)), mostSpaces))
			if j > 0 && !word.Attached {
				spaces = max(spaces, 1)
			}
			w.WriteString(strings.Repeat(" ", max(spaces, 0)) + html.EscapeString(word.Text))
			at = word.Right
		}
	}
	w.WriteString("</pre>")
}
