package markdown

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/tokens"
)

// Sizes returns about how many tokens each node adds to all that a reader gets to see of the page.
func Sizes(doc *dom.Document, plain bool) dom.Totals {
	w := newWriter(doc, Readable(doc), plain)
	sizes, counted, last := make([]int, len(doc.Nodes)), 0, doc.Root
	// A paragraph is written when it ends, so it counts for the last text before that.
	count := func() {
		if text := w.out.String(); len(text) > counted {
			sizes[last.Index], counted = sizes[last.Index]+tokens.Count(text[counted:]), len(text)
		}
	}
	w.visit = func(n *dom.Node) {
		if n.ShowsText() || n.Kind == dom.TextNode && !n.Visible() && w.keep(n) || w.code.Has(n) {
			count()
			last = n
		}
	}
	w.writeAll()
	count()
	return dom.Total(doc, func(n *dom.Node) int { return sizes[n.Index] })
}
