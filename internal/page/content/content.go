// Package content finds what a reader came for on a page, and writes it as Markdown or text.
package content

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Main is a page's main content.
type Main struct{ has []bool }

// Has reports whether n is main content or, for an element, holds some.
func (m *Main) Has(n *dom.Node) bool { return m.has[n.Index] }

// Score is how likely a text node is to be main content, from 0 to 1.
func (m *Main) Score(n *dom.Node) float32 {
	if m.Has(n) {
		return 1
	}
	return 0
}

// Of returns the page's main content.
var Of = dom.Memo(func(doc *dom.Document) *Main {
	m := &Main{has: make([]bool, len(doc.Nodes))}
	root := doc.First(atom.Main)
	if root == nil {
		root = doc.Body()
	}
	for i := root.Index; i < root.End; i++ {
		switch n := doc.Nodes[i]; {
		case n.Atom == atom.Nav || n.Atom == atom.Footer || n.Atom == atom.Aside:
			i = n.End - 1
		case n.Kind == dom.TextNode && n.Visible() && strings.TrimSpace(n.Text) != "":
			for ; n != nil && !m.has[n.Index]; n = n.Parent {
				m.has[n.Index] = true
			}
		}
	}
	return m
})

// Text returns the main content as plain text.
func Text(doc *dom.Document) string {
	var text strings.Builder
	for _, n := range doc.Nodes {
		if n.Kind == dom.TextNode && Of(doc).Has(n) {
			text.WriteString(n.Text)
		} else if n.Display != dom.Inline {
			text.WriteByte(' ')
		}
	}
	return dom.Collapse(text.String())
}
