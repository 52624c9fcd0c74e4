package drag

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// flow is how the items of a list are laid out.
type flow uint8

const (
	down flow = iota
	across
	// wrapped items fill rows, and scattered ones, like the nodes of a diagram, have no order.
	wrapped
	scattered
)

const (
	// minIndent, in CSS pixels, separates a level of a tree from the width of another icon.
	minIndent = 8
	// maxTitleLevels is how far above a list its title may stand.
	maxTitleLevels = 4
)

// list is items in the order in which they are shown.
type list struct {
	// node holds them. In a tree it is the row that they are under, or the tree.
	node   *dom.Node
	items  []*dom.Node
	flow   flow
	inTree bool
}

// listOf returns the list that item is in.
func listOf(doc *dom.Document, item *dom.Node) list {
	if isTreeRow(item) {
		if tree := item.Closest(func(n *dom.Node) bool { return n.Attr("role") == "tree" || n.Attr("role") == "treegrid" }); tree != nil {
			return branchOf(doc, tree, item)
		}
	}
	return arrange(item.Parent, peersOf(item))
}

func arrange(node *dom.Node, items []*dom.Node) list {
	for _, f := range []flow{down, across} {
		sorted := slices.SortedStableFunc(slices.Values(items), func(a, b *dom.Node) int { return cmp.Compare(f.start(a.Box()), f.start(b.Box())) })
		if f.linesUp(sorted) {
			return list{node: node, items: sorted, flow: f}
		}
	}
	if items[0].Has(dom.Absolute | dom.Foreign) {
		return list{node: node, items: items, flow: scattered}
	}
	return list{node: node, items: items, flow: wrapped}
}

func (f flow) start(box dom.Box) float32 {
	if f == down {
		return box.Y
	}
	return box.X
}

func (f flow) length(box dom.Box) float32 {
	if f == down {
		return box.Height
	}
	return box.Width
}

func (f flow) end(box dom.Box) float32 { return f.start(box) + f.length(box) }

func (f flow) linesUp(sorted []*dom.Node) bool {
	side := across
	if f == across {
		side = down
	}
	for i := 1; i < len(sorted); i++ {
		a, b := sorted[i-1].Box(), sorted[i].Box()
		if f.start(b) < f.end(a)-f.length(a)/2 || side.start(b) >= side.end(a) || side.start(a) >= side.end(b) {
			return false
		}
	}
	return true
}

// branchOf reads a tree by its indents, since its rows may be nested or all siblings.
func branchOf(doc *dom.Document, tree, item *dom.Node) list {
	rows := slices.DeleteFunc(slices.Clone(doc.Descendants(tree)), func(n *dom.Node) bool {
		return n != item && (!isTreeRow(n) || !n.Visible() || n.Box().Height == 0)
	})
	slices.SortStableFunc(rows, func(a, b *dom.Node) int { return cmp.Compare(a.Box().Y, b.Box().Y) })
	depth := func(n *dom.Node) float32 {
		if level := dom.WholeNumber(n.Attr("aria-level")); level > 0 {
			return float32(2 * minIndent * level)
		}
		return textBox(doc, n).X
	}
	l, own := list{node: tree, inTree: true}, depth(item)
	for _, row := range rows {
		switch indent := depth(row) - own; {
		case indent < -minIndent && slices.Contains(l.items, item):
			return l
		case indent < -minIndent:
			l.node, l.items = row, nil
		case indent <= minIndent:
			l.items = append(l.items, row)
		}
	}
	return l
}

// textBox returns the box of the first text in n.
func textBox(doc *dom.Document, n *dom.Node) dom.Box {
	for _, inner := range doc.Descendants(n) {
		if inner.ShowsText() && inner.Layout != nil {
			return inner.Box()
		}
	}
	return n.Box()
}

// rowBox returns the box of a tree's row without the rows that are nested in it.
func rowBox(doc *dom.Document, row *dom.Node) dom.Box {
	box := row.Box()
	for _, inner := range doc.Descendants(row) {
		if isTreeRow(inner) && inner.Visible() && inner.Box().Y > box.Y {
			box.Height = inner.Box().Y - box.Y
			break
		}
	}
	return box
}

// title returns what a person calls the list: its row in a tree, its label, or the heading over it.
func (l list) title(doc *dom.Document) string {
	if l.inTree && isTreeRow(l.node) {
		return labelOf(l.node)
	}
	if l.node.HasAttr("aria-label") || l.node.HasAttr("aria-labelledby") {
		return aria.Name(doc, l.node)
	}
	if cell := l.node.Closest(isCell); cell != nil && (cell.HasAttr("aria-label") || cell.HasAttr("aria-labelledby")) {
		return aria.Name(doc, cell)
	}
	first := l.items[0]
	for outer, level := l.node, 0; outer.IsElement() && level <= maxTitleLevels; outer, level = outer.Parent, level+1 {
		var title *dom.Node
		for _, n := range doc.Nodes[outer.Index:first.Index] {
			if isHeading(n) || title == nil && n.ShowsText() && locale.HasLetter(n.Text) {
				title = n
			}
		}
		if title != nil {
			return title.VisibleText()
		}
	}
	return ""
}

// listUnder returns the list like item's own that named is, or is the title of. It is nil if there is none.
func listUnder(doc *dom.Document, named, item *dom.Node) *dom.Node {
	own := item.Parent
	var found, foundIn *dom.Node
	for outer, level := named, 0; !outer.Contains(item) && level <= maxTitleLevels; outer, level = outer.Parent, level+1 {
		for _, n := range doc.Nodes[outer.Index:outer.End] {
			isList := corresponds(own, n) && n.Box().Width >= min(own.Box().Width, item.Box().Width)/2 ||
				item.FirstClass() != "" && holdsLike(n, item)
			if !isList || n.End <= named.Index {
				continue
			}
			// A column's header may be built like its list. Further out, only a closer likeness counts.
			if found == nil {
				found, foundIn = n, outer
			}
			isRival := foundIn == outer || found.Contains(named)
			if closer := sharedClasses(own, n) - sharedClasses(own, found); closer > 0 || closer == 0 && isRival && area(n) > area(found) {
				found, foundIn = n, outer
			}
		}
	}
	return found
}

func area(n *dom.Node) float32 { return n.Box().Width * (n.Box().Height + 1) }

func sharedClasses(a, b *dom.Node) int {
	others := strings.Fields(b.Attr("class"))
	return len(slices.DeleteFunc(strings.Fields(a.Attr("class")), func(class string) bool { return !slices.Contains(others, class) }))
}

func holdsLike(n, item *dom.Node) bool {
	return n.Child(func(child *dom.Node) bool { return isMember(item, child) }) != nil
}

// membersOf returns the list of the children of node that are like item.
func membersOf(node, item *dom.Node) list {
	var items []*dom.Node
	for child := range node.Children() {
		if isMember(item, child) {
			items = append(items, child)
		}
	}
	return arrange(node, items)
}
