// Package order puts a live page's tree in the order in which a person reads it, where the page
// places things by coordinates. Whatever reads the tree afterwards gets that order. What is in
// normal flow keeps the order of the DOM.
package order

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// maxRowOffset, in CSS pixels, is how far the tops of the things in one row may differ.
	maxRowOffset = 12
	// minTypesetLines is the fewest boxes that may be the lines of a typeset page.
	minTypesetLines = 12
)

// arrangement is the changes to make to one document.
type arrangement struct {
	doc *dom.Document
	// children holds the new children of each parent that changes.
	children map[*dom.Node][]*dom.Node
	// moved holds what has been put beside the row that it lies over.
	moved map[*dom.Node]bool
	// hours holds the text to put before an event that stays where it is.
	hours map[*dom.Node]string
}

// Apply rearranges a document that has just been built.
func Apply(doc *dom.Document) {
	a := arrangement{doc: doc, children: map[*dom.Node][]*dom.Node{}, moved: map[*dom.Node]bool{}, hours: map[*dom.Node]string{}}
	var parents []*dom.Node
	placed := map[*dom.Node][]*dom.Node{}
	for _, n := range doc.Nodes {
		if a.isPlaced(n) {
			if placed[n.Parent] == nil {
				parents = append(parents, n.Parent)
			}
			placed[n.Parent] = append(placed[n.Parent], n)
		}
	}
	if len(parents) == 0 {
		return
	}
	for _, hours := range timeAxes(doc) {
		a.groupByHour(hours)
	}
	for _, parent := range parents {
		siblings := slices.DeleteFunc(placed[parent], func(n *dom.Node) bool { return a.moved[n] })
		if !a.groupByRow(parent, siblings) {
			a.sort(parent, siblings)
		}
	}
	a.leadWithHours()
	doc.Rearrange(a.children)
}

// isPlaced reports whether n shows text at a place that does not follow from its place in the DOM.
// A pop-up is left out: it lies over other things without being part of them.
func (a *arrangement) isPlaced(n *dom.Node) bool {
	if n.Layout == nil || !n.Visible() || !n.IsElement() || !n.Has(dom.Absolute) && !declares(n, "grid-row", "grid-area", "order") {
		return false
	}
	switch n.Attr("role") {
	case "dialog", "alertdialog", "menu", "listbox", "tooltip", "alert", "status":
		return false
	}
	return n.Atom != atom.Dialog && n.Box().Height > 0 && a.hasText(n)
}

func (a *arrangement) hasText(n *dom.Node) bool {
	return slices.ContainsFunc(a.doc.Nodes[n.Index:n.End], func(n *dom.Node) bool {
		return n.ShowsText() || n.Value != ""
	})
}

// declares reports whether n's style attribute sets a property that starts with one of the names.
func declares(n *dom.Node, names ...string) bool {
	for declaration := range strings.SplitSeq(n.Attr("style"), ";") {
		declaration = strings.TrimSpace(declaration)
		if declaration != "" && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(declaration, name) }) {
			return true
		}
	}
	return false
}

// hasOwnCoordinates tells what a script has placed from a badge or a caption that a style sheet pins to a corner.
func hasOwnCoordinates(n *dom.Node) bool {
	return declares(n, "top", "left", "right", "inset", "transform", "translate", "grid-", "order", "--")
}

// childrenOf returns the children that parent has so far.
func (a *arrangement) childrenOf(parent *dom.Node) []*dom.Node {
	if changed, ok := a.children[parent]; ok {
		return changed
	}
	return slices.Collect(parent.Children())
}

// sort orders placed siblings by position, within the places that they have among the other children.
func (a *arrangement) sort(parent *dom.Node, siblings []*dom.Node) {
	if !isCollection(siblings) {
		siblings = slices.DeleteFunc(siblings, func(n *dom.Node) bool { return !hasOwnCoordinates(n) })
	}
	if len(siblings) < 2 || isTypeset(siblings) {
		return
	}
	sorted := byPosition(siblings)
	if slices.Equal(sorted, siblings) || areLayers(sorted) {
		return
	}
	children, next := a.childrenOf(parent), 0
	for i, n := range children {
		if next < len(siblings) && n == siblings[next] {
			children[i] = sorted[next]
			next++
		}
	}
	a.children[parent] = children
}

// minCollection is the fewest like siblings that make a list.
const minCollection = 3

func isCollection(nodes []*dom.Node) bool {
	return len(nodes) >= minCollection && !slices.ContainsFunc(nodes, func(n *dom.Node) bool {
		return n.Tag != nodes[0].Tag || n.FirstClass() != nodes[0].FirstClass()
	})
}

// isTypeset reports whether the boxes are each as wide as their text, as on a page made from a PDF.
// Those are written in reading order, and sorting them would mix the page's columns.
func isTypeset(nodes []*dom.Node) bool {
	widths := map[float32]bool{}
	for _, n := range nodes {
		if box := n.Box(); box.Height < 2*n.Layout.FontSize {
			widths[box.Width] = true
		}
	}
	return len(nodes) >= minTypesetLines && 2*len(widths) > len(nodes)
}

// areLayers reports whether one box lies within the one before it, so that neither comes first.
func areLayers(sorted []*dom.Node) bool {
	for i, n := range sorted[1:] {
		outer, inner := sorted[i].Box(), n.Box()
		if inner.X >= outer.X && inner.X+inner.Width <= outer.X+outer.Width && inner.Y+inner.Height <= outer.Y+outer.Height {
			return true
		}
	}
	return false
}

// byPosition returns nodes row by row from the top, and each row in the direction of the writing.
func byPosition(nodes []*dom.Node) []*dom.Node {
	sorted := slices.Clone(nodes)
	slices.SortStableFunc(sorted, func(a, b *dom.Node) int { return cmp.Compare(a.Box().Y, b.Box().Y) })
	direction := float32(1)
	if marked := nodes[0].Parent.Closest(func(n *dom.Node) bool { return n.HasAttr("dir") }); marked != nil && strings.EqualFold(marked.Attr("dir"), "rtl") {
		direction = -1
	}
	for rest := sorted; len(rest) > 0; {
		first, length := rest[0].Box(), 1
		for length < len(rest) && dom.Near(rest[length].Box().Y, first.Y, min(first.Height/2, maxRowOffset)) {
			length++
		}
		slices.SortStableFunc(rest[:length], func(a, b *dom.Node) int { return cmp.Compare(direction*a.Box().X, direction*b.Box().X) })
		rest = rest[length:]
	}
	return sorted
}
