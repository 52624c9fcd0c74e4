package control

import (
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// maxTextNodes bounds the work of shortText on a subtree that holds little text.
const maxTextNodes = 1000

// shortText returns the start of the visible text under root, at most limit bytes of it,
// leaving out the elements that skip (which may be nil) accepts.
func shortText(root *dom.Node, limit int, skip func(*dom.Node) bool) string {
	r := textReader{limit: limit, skip: skip}
	r.read(root)
	return strings.TrimSpace(r.text.String())
}

type textReader struct {
	text         strings.Builder
	limit, nodes int
	skip         func(*dom.Node) bool
	space        bool
}

func (r *textReader) read(n *dom.Node) {
	r.nodes++
	if n.Kind == dom.TextNode {
		if n.Visible() {
			r.write(n.Text)
		}
		return
	}
	if n.Undisplayed() {
		return
	}
	apart := n.PartsWords()
	if n.Atom == atom.Select || n.Atom == atom.Textarea || r.skip != nil && r.skip(n) {
		r.space = true
		return
	}
	r.space = r.space || apart
	for child := n.FirstChild; child != nil && r.nodes < maxTextNodes; child = child.NextSibling {
		r.read(child)
	}
	r.space = r.space || apart
}

func (r *textReader) write(text string) {
	for _, char := range text {
		if unicode.IsSpace(char) {
			r.space = true
			continue
		}
		if r.text.Len() >= r.limit {
			r.nodes = maxTextNodes
			return
		}
		if r.space && r.text.Len() > 0 {
			r.text.WriteByte(' ')
		}
		r.space = false
		r.text.WriteRune(char)
	}
}

// readable reports whether text has a letter or a digit, which the glyph of an icon font has not.
func readable(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// words splits an identifier such as "siteHeader__top-bar" into its words, in lower case.
func words(identifier string) []string {
	var found []string
	start, afterLower := -1, false
	for i, r := range identifier + " " {
		inWord := locale.IsAlphanumeric(r)
		if start >= 0 && (!inWord || afterLower && unicode.IsUpper(r)) {
			found = append(found, strings.ToLower(identifier[start:i]))
			start = -1
		}
		if inWord && start < 0 {
			start = i
		}
		afterLower = unicode.IsLower(r)
	}
	return found
}

// textCounts returns running totals of the visible text: totals[i] is the bytes before node i.
var textCounts = dom.Memo(func(doc *dom.Document) dom.Totals {
	return dom.Total(doc, func(n *dom.Node) int {
		if !n.IsVisibleText() {
			return 0
		}
		return len(strings.TrimSpace(n.Text))
	})
})

func count(present bool) int {
	if present {
		return 1
	}
	return 0
}
