package target

import (
	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// Select returns the elements that a CSS selector matches, in any frame or shadow root.
// A selector is first kept within each root, as the DOM keeps it, and may then cross them.
func Select(doc *dom.Document, selector string) ([]*dom.Node, error) {
	group, err := cascadia.ParseGroup(selector)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "%q is not a CSS selector that porthole reads: %w", selector, err).
			WithHint(`Give a plain one, such as "form#login button[type=submit]", or use target or ref.`)
	}
	var found []*dom.Node
	for _, crossRoots := range []bool{false, true} {
		for i, copied := range mirror(doc, crossRoots) {
			if copied != nil && copied.Type == html.ElementNode && group.Match(copied) {
				found = append(found, doc.Nodes[i])
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found, nil
}

// mirror copies doc into the tree that cascadia reads. The copy of node n is at n.Index.
func mirror(doc *dom.Document, crossRoots bool) []*html.Node {
	copies := make([]*html.Node, len(doc.Nodes))
	roots := map[*dom.Scope]*html.Node{}
	for _, n := range doc.AsWritten() {
		if n.Has(dom.Generated) {
			continue
		}
		i := n.Index
		copies[i] = copyOf(n)
		parent := doc.WrittenParent(n)
		for !crossRoots && parent != nil && parent.Scope != n.Scope {
			parent = parent.Parent
		}
		if parent != nil && copies[parent.Index] != nil {
			copies[parent.Index].AppendChild(copies[i])
			continue
		}
		if roots[n.Scope] == nil {
			roots[n.Scope] = &html.Node{Type: html.DocumentNode}
		}
		roots[n.Scope].AppendChild(copies[i])
	}
	return copies
}

func copyOf(n *dom.Node) *html.Node {
	switch n.Kind {
	case dom.TextNode:
		return &html.Node{Type: html.TextNode, Data: n.Text}
	case dom.DocumentNode:
		return &html.Node{Type: html.DocumentNode}
	}
	element := &html.Node{Type: html.ElementNode, Data: n.Tag, DataAtom: n.Atom}
	for _, attr := range n.Attrs {
		if attr.Name != "checked" {
			element.Attr = append(element.Attr, html.Attribute{Key: attr.Name, Val: attr.Value})
		}
	}
	if n.Has(dom.Checked) {
		element.Attr = append(element.Attr, html.Attribute{Key: "checked"})
	}
	return element
}
