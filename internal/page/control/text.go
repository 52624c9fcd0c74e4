package control

import (
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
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
	if n.Hidden == dom.Metadata || n.Hidden == dom.NotDisplayed {
		return
	}
	apart := n.Display != dom.Inline || n.Atom == atom.Br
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
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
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
var textCounts = dom.Memo(func(doc *dom.Document) runningTotal {
	return total(doc, func(n *dom.Node) int {
		if n.Kind != dom.TextNode || !n.Visible() {
			return 0
		}
		return len(strings.TrimSpace(n.Text))
	})
})

// runningTotal answers in constant time how much of something a subtree holds.
type runningTotal []int32

func total(doc *dom.Document, amount func(*dom.Node) int) runningTotal {
	totals := make(runningTotal, len(doc.Nodes)+1)
	for i, n := range doc.Nodes {
		totals[i+1] = totals[i] + int32(amount(n))
	}
	return totals
}

// in returns the amount in n and its descendants.
func (t runningTotal) in(n *dom.Node) int { return int(t[n.End] - t[n.Index]) }

// under returns the amount in n's descendants.
func (t runningTotal) under(n *dom.Node) int { return int(t[n.End] - t[n.Index+1]) }
