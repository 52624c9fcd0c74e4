package drag

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxItemLevels is how many elements may stand between a card and its title.
	maxItemLevels = 8
	// maxPadding, in CSS pixels, separates a wrapper around one item from a list that has room for more.
	maxPadding = 32
	// maxLabel is in bytes.
	maxLabel = 200
)

// itemOf returns the card, row or item that moves when n is dragged.
func itemOf(doc *dom.Document, n *dom.Node) *dom.Node {
	var around []*dom.Node
	for outer := n; outer.IsElement() && outer.Atom != atom.Body && len(around) < maxItemLevels; outer = outer.Parent {
		if outer.Layout != nil && control.HandleOf(doc, outer) == control.NoHandle {
			around = append(around, outer)
		}
	}
	if len(around) == 0 {
		return n
	}
	if entry := entryOfCell(around); entry != nil {
		return withWrappers(doc, entry)
	}
	isRecord := func(outer *dom.Node) bool { return record.IsDeclared(outer) || hasClassOfRecords(doc, outer) }
	hasTwin := func(outer *dom.Node) bool { return isBlock(outer) && record.Twins(doc, outer, nil) > 0 }
	for _, isItem := range []func(*dom.Node) bool{isTreeRow, saysItMoves, isRecord, hasTwin} {
		if at := slices.IndexFunc(around, isItem); at >= 0 && !isColumnOf(doc, around[at], n) {
			return withWrappers(doc, around[at])
		}
	}
	return around[0]
}

// entryOfCell returns the one of some nested elements that is painted as a thing of its own in a cell that says more,
// as an event is in a calendar's day; or nil. It moves without its row.
func entryOfCell(around []*dom.Node) *dom.Node {
	cell := around[0].Closest(isCell)
	for _, n := range around {
		if cell == nil || n == cell || saysItMoves(cell.Parent) {
			break
		}
		if (n.Layout.Background&0xff != 0 || saysItMoves(n)) && labelOf(n) != "" && n.VisibleText() != cell.VisibleText() {
			return n
		}
	}
	return nil
}

func isCell(n *dom.Node) bool {
	role := aria.Role(n)
	return role == "cell" || role == "gridcell"
}

func isTreeRow(n *dom.Node) bool {
	return n.Attr("role") == "treeitem" || n.Attr("role") == "row" && n.HasAttr("aria-level")
}

func saysItMoves(n *dom.Node) bool {
	if n.Has(dom.Absolute) && n.HasAttr("tabindex") {
		return true // A marker on a map, which can be moved too.
	}
	if n.Atom == atom.Img || labelOf(n) == "" {
		return false
	}
	return n.Attr("draggable") == "true" || control.OwnCursor(n) == dom.Move || n.HasAttr("aria-roledescription") && n.HasAttr("tabindex")
}

func isBlock(n *dom.Node) bool { return n.Display != dom.Inline && !isCell(n) }

// hasClassOfRecords also knows the only card of a column, by the cards of another.
func hasClassOfRecords(doc *dom.Document, n *dom.Node) bool {
	return isBlock(n) && n.FirstClass() != "" && recordLooks(doc)[record.Look{Tag: n.Tag, Class: n.FirstClass()}]
}

var recordLooks = dom.Memo(func(doc *dom.Document) map[record.Look]bool {
	looks := map[record.Look]bool{}
	for _, n := range doc.Nodes {
		if next := n.NextElement(); n.IsElement() && n.Visible() && next != nil && next.Tag == n.Tag && next.FirstClass() == n.FirstClass() {
			looks[record.Look{Tag: n.Tag, Class: n.FirstClass()}] = true
		}
	}
	return looks
})

// isColumnOf reports whether outer has a heading over n, and so holds n's list rather than being n's item.
func isColumnOf(doc *dom.Document, outer, n *dom.Node) bool {
	return !saysItMoves(outer) && slices.ContainsFunc(doc.Nodes[outer.Index:n.Index], func(before *dom.Node) bool {
		return isHeading(before) && !before.Contains(n)
	})
}

func isHeading(n *dom.Node) bool { return n.IsElement() && n.Visible() && aria.Level(n) > 0 }

// withWrappers goes out to the element that has the other items as its siblings. The item may be its title bar.
func withWrappers(doc *dom.Document, n *dom.Node) *dom.Node {
	for outer := n; outer.IsElement() && !isTreeRow(n); outer = outer.Parent {
		if record.IsDeclared(outer) || len(peersOf(outer)) > 1 || hasClassOfRecords(doc, outer) {
			return outer
		}
		isTitleBar := outer == n && control.OwnCursor(n) == dom.Move && labelOf(outer.Parent) == labelOf(n) && hasClassOfRecords(doc, outer.Parent)
		wraps := dom.Near(outer.Parent.Box().Height, outer.Box().Height, maxPadding) && outer.Parent.Box().Height > 0 && labelOf(outer.Parent) == labelOf(n)
		if !isTitleBar && !wraps {
			break
		}
	}
	return n
}

// labelOf returns the first words that n shows, by which a person knows a card or a column.
func labelOf(n *dom.Node) string {
	label := ""
	reader := dom.TextReader{Limit: maxLabel, SkipFields: true, Override: func(inner *dom.Node) bool {
		if label == "" && inner.Kind == dom.TextNode && locale.HasLetter(inner.Text) {
			label = inner.Parent.ShortText(maxLabel, func(other *dom.Node) bool { return other != inner.Parent && other.PartsWords() })
		}
		return label != ""
	}}
	if reader.Read(n); label == "" {
		return reader.String()
	}
	return label
}

// alike reports whether two elements are of one kind, whatever states their classes mark.
func alike(a, b *dom.Node) bool {
	if a.Tag != b.Tag || a.Attr("role") != b.Attr("role") || b.Layout == nil || !b.Visible() {
		return false
	}
	if (a.Attr("draggable") == "true") != (b.Attr("draggable") == "true") && a.FirstClass() == "" && !record.IsDeclared(a) {
		return false
	}
	classes, others := strings.Fields(a.Attr("class")), strings.Fields(b.Attr("class"))
	if len(classes) == 0 || len(others) == 0 {
		return record.IsDeclared(a) || len(classes) == len(others)
	}
	return record.IsDeclared(a) || slices.Contains(others, classes[0]) || slices.Contains(classes, others[0])
}

// corresponds reports whether b is to its part of the page what a is to its own, as the cards of two columns are.
func corresponds(a, b *dom.Node) bool {
	if !alike(a, b) || a.Contains(b) || b.Contains(a) {
		return false
	}
	for a != nil && b != nil && a != b && a.Tag == b.Tag {
		a, b = a.Parent, b.Parent
	}
	return a == b
}

// peersOf returns n and the siblings that are like it.
func peersOf(n *dom.Node) (peers []*dom.Node) {
	for other := range n.Parent.Children() {
		if other == n || isMember(n, other) {
			peers = append(peers, other)
		}
	}
	return peers
}

// isMember leaves out the empty element that keeps an item's place.
func isMember(like, n *dom.Node) bool {
	return alike(like, n) && n.FirstChild != nil && n.Box().Height > 0
}

// gripOf returns the handle by which an item is moved, or else named.
func gripOf(doc *dom.Document, item, named *dom.Node) *dom.Node {
	if named.Layout != nil && named.Layout.Cursor != dom.NoDrag || isGrip(named) {
		return named
	}
	for _, n := range doc.Descendants(item) {
		if alike(item, n) && record.IsDeclared(n) {
			break // The handles from here on are those of the items in it.
		}
		if isGrip(n) {
			return n
		}
	}
	return named
}

// isGrip also takes a handle that is transparent until the pointer comes.
func isGrip(n *dom.Node) bool {
	if !n.IsElement() || !n.Hidden.Rendered() || n.Box().Width == 0 {
		return false
	}
	if cursor := control.OwnCursor(n); cursor != dom.NoDrag {
		return cursor == dom.Move
	}
	words := slices.Collect(locale.NameWordsWithFigures(n.Attr("class")))
	isNamedSo := slices.Contains(words, "grip") || slices.Contains(words, "handle") && !slices.Contains(words, "resize")
	return isNamedSo && !locale.HasLetter(n.VisibleText())
}

// again finds an element of an earlier capture. A page may have drawn it anew, or given its element to another item.
func again(doc *dom.Document, old *dom.Node) *dom.Node {
	label, own := labelOf(old), byKey(doc, old)
	if own != nil && labelOf(own) == label {
		return own
	}
	var found []*dom.Node
	for _, n := range doc.Nodes {
		if label != "" && alike(old, n) && dom.Near(n.Box().Height, old.Box().Height, maxPadding) && labelOf(n) == label {
			// Of an item and its wrappers, the one of its own size is kept.
			if len(found) == 0 || !found[len(found)-1].Contains(n) {
				found = append(found, n)
			} else if n.Size() >= old.Size() {
				found[len(found)-1] = n
			}
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	return own
}

func byKey(doc *dom.Document, old *dom.Node) *dom.Node {
	for _, n := range doc.Nodes {
		if n.BackendID == old.BackendID && n.Key() == old.Key() && n.Layout != nil && n.Hidden.Rendered() {
			return n
		}
	}
	return nil
}
