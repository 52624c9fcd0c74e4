package control

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Handle is what dragging an element without words does.
type Handle uint8

// The kinds of Handle.
const (
	NoHandle Handle = iota
	// Grip moves the item that it is in, Resizer an edge or a corner, and Port draws a wire in a diagram.
	Grip
	Resizer
	Port
)

const (
	// maxGripSide, in CSS pixels, separates a handle from a surface that is drawn on or panned.
	maxGripSide = 48
	// maxEdgeSide separates an edge from a button that is named for resizing.
	maxEdgeSide = 12
	// maxOwnerText, in bytes, separates the thing that a handle belongs to from a pane of many things.
	maxOwnerText = 80
	// maxResizedText separates a column's header from the panes on the two sides of a splitter.
	maxResizedText = 32
	// ownerLevels is how many wrappers may stand between the two.
	ownerLevels = 4
)

// HandleOf says what kind of handle n is.
func HandleOf(doc *dom.Document, n *dom.Node) Handle {
	box := n.Box()
	if !n.IsElement() || !n.Visible() || box.Width == 0 && box.Height == 0 || min(box.Width, box.Height) > maxGripSide {
		return NoHandle
	}
	small := max(box.Width, box.Height) <= maxGripSide
	switch cursor := dragOf(n); {
	case cursor == dom.NoDrag, n.Size() > hintReach, textCounts(doc).In(n) > 0 && readable(n.VisibleText()):
		return NoHandle
	case cursor == dom.Crosshair && small:
		return Port
	case cursor == dom.Move && small:
		return Grip
	case cursor == dom.Crosshair, cursor == dom.Move:
		return NoHandle
	}
	return Resizer
}

// OwnCursor returns the kind of drag that n's cursor offers, unless n only inherits it.
func OwnCursor(n *dom.Node) dom.Cursor {
	if n.Layout == nil || n.Layout.Cursor == dom.NoDrag {
		return dom.NoDrag
	}
	if outer := n.Parent.Closest(func(outer *dom.Node) bool { return outer.Layout != nil }); outer != nil && outer.Layout.Cursor == n.Layout.Cursor {
		// What can be moved often lies on a surface that can be moved too.
		if n.Layout.Cursor != dom.Move || !n.Has(dom.Absolute) || !n.HasAttr("tabindex") {
			return dom.NoDrag
		}
	}
	return n.Layout.Cursor
}

// dragOf also knows an edge by its role or class, since many show their cursor only under the pointer.
func dragOf(n *dom.Node) dom.Cursor {
	box := n.Box()
	switch {
	case n.Layout.Cursor != dom.NoDrag:
		return OwnCursor(n)
	case min(box.Width, box.Height) > maxEdgeSide || !isSplitter(n):
		return dom.NoDrag
	case box.Width < box.Height:
		return dom.ResizeWidth
	}
	return dom.ResizeHeight
}

func isSplitter(n *dom.Node) bool {
	if n.Attr("role") == "separator" && (n.HasAttr("aria-valuenow") || n.HasAttr("tabindex")) {
		return true
	}
	return n.Has(dom.Listens) && n.Mentions([]string{"class"}, resizerMarks)
}

// dragRole returns "draggable" for what shows by its cursor that it is dragged. It is "" with known set for a handle
// that needs no ref: a column's edge is the same in every row, and a splitter's picture or corner is the splitter.
func (s *scripted) dragRole(n *dom.Node) (role string, known bool) {
	switch {
	case HandleOf(s.doc, n) == NoHandle:
		return "", false
	case HandleOf(s.doc, n.Parent) == Resizer, dragOf(n) == dom.ResizeWidth && s.inBodyRow(n):
		return "", true
	}
	return "draggable", true
}

func (s *scripted) inBodyRow(n *dom.Node) bool {
	row := n.Closest(func(outer *dom.Node) bool { return outer.Atom == atom.Tr || outer.Attr("role") == "row" })
	return row != nil && !slices.ContainsFunc(s.doc.Descendants(row), func(cell *dom.Node) bool {
		return cell.Atom == atom.Th || cell.Attr("role") == "columnheader"
	})
}

// isMovable reports whether n is a card or the like whose cursor says that it can be moved.
func (s *scripted) isMovable(n *dom.Node) bool {
	if n.Has(dom.Foreign) && s.candidates.Under(n) > 0 {
		return false // The shape in it has the ref.
	}
	return OwnCursor(n) == dom.Move && s.text.In(n) <= maxTargetText && !s.fillsScreen(n) && n.Box().Height > 0 && !s.repeatsOuter(n)
}

// handleName names a handle by what it does and what it belongs to, as in "right port of Fetch". It is "" for any other element.
func handleName(doc *dom.Document, n *dom.Node) string {
	kind := HandleOf(doc, n)
	if kind == NoHandle {
		return ""
	}
	owner, text := ownerOf(doc, n)
	if kind == Grip {
		return strings.TrimSpace("move " + text)
	}
	side, before, alike, corners, all := edgeOf(n, owner), 0, 0, 0, 0
	around := doc.Descendants(owner)[:min(owner.Size()-1, maxContextNodes)]
	for _, other := range around {
		if HandleOf(doc, other) == kind && HandleOf(doc, other.Parent) != kind {
			all++
			corners += count(dragOf(other) == dom.ResizeBoth)
			alike += count(edgeOf(other, owner) == side)
			before += count(edgeOf(other, owner) == side && other.Index < n.Index)
		}
	}
	if kind == Resizer && len(text) > maxResizedText {
		text = ""
	}
	name := side + " port"
	switch {
	case kind == Port && slices.ContainsFunc(around, isCell):
		return "fill handle"
	case kind == Port:
	case all <= 1 || text == "" && corners == 0:
		return strings.TrimSpace("resize " + text)
	case dragOf(n) == dom.ResizeBoth && corners == 1:
		name = "resize corner"
	case dragOf(n) == dom.ResizeBoth:
		name = "resize " + side + " corner"
	default:
		name = "resize " + side + " edge"
	}
	if alike > 1 {
		name += " " + strconv.Itoa(before+1)
	}
	if text == "" {
		return name
	}
	return name + " of " + text
}

// ownerOf returns the nearest element around a handle that has words, and those words unless they are too many to be a name.
func ownerOf(doc *dom.Document, n *dom.Node) (*dom.Node, string) {
	sizes := textCounts(doc)
	if header := headerEndingAt(doc, n); header != nil {
		return n, withoutGlyphs(header.ShortText(maxOwnerText, func(inner *dom.Node) bool { return inner == n }))
	}
	owner := n.Parent
	for level := 0; level < ownerLevels && sizes.In(owner) == sizes.In(n) && owner.Parent != nil; level++ {
		owner = owner.Parent
	}
	text := withoutGlyphs(owner.ShortText(maxOwnerText, func(inner *dom.Node) bool { return inner == n }))
	if sizes.In(owner) > maxOwnerText || !readable(text) {
		return owner, ""
	}
	return owner, text
}

// headerEndingAt returns the header of the column whose right edge n is, wherever n stands in the markup.
func headerEndingAt(doc *dom.Document, n *dom.Node) *dom.Node {
	if dragOf(n) != dom.ResizeWidth {
		return nil
	}
	x, _ := n.Box().Centre()
	for _, header := range headerCells(doc) {
		box := header.Box()
		if dom.Near(box.X+box.Width, x, maxEdgeSide) && box.Within(n.Box()).Height > 0 && n.Box().Y > box.Y-maxEdgeSide {
			return header
		}
	}
	return nil
}

var headerCells = dom.Memo(func(doc *dom.Document) (cells []*dom.Node) {
	for _, n := range doc.Nodes {
		if n.IsElement() && n.Visible() && (n.Atom == atom.Th || n.Attr("role") == "columnheader") {
			cells = append(cells, n)
		}
	}
	return cells
})

// edgeOf says at which side or corner of owner a handle is.
func edgeOf(n, owner *dom.Node) string {
	x, y := n.Box().Centre()
	box := owner.Box()
	middleX, middleY := box.Centre()
	across, down := "right", "bottom"
	if x < middleX {
		across = "left"
	}
	if y < middleY {
		down = "top"
	}
	// A handle's own size counts, so that the first of several ports down a side is not taken for one on the top.
	toSide := min(x-box.X, box.X+box.Width-x) - n.Box().Width/2
	toEnd := min(y-box.Y, box.Y+box.Height-y) - n.Box().Height/2
	switch cursor := dragOf(n); {
	case cursor == dom.ResizeBoth:
		return down + " " + across
	case cursor == dom.ResizeHeight, cursor != dom.ResizeWidth && toEnd < toSide:
		return down
	}
	return across
}

// labelOver returns the text that is drawn over a shape of an SVG, which cannot hold text of its own.
func labelOver(doc *dom.Document, shape *dom.Node) string {
	if !shape.Has(dom.Foreign) || shape.Layout == nil || shape.Parent.Size() > maxContextNodes {
		return ""
	}
	var texts []string
	for _, n := range doc.Nodes[shape.End:shape.Parent.End] {
		if n.ShowsText() && n.Layout != nil && shape.Box().Holds(n.Box().Centre()) && n.Box().Width <= shape.Box().Width {
			texts = append(texts, n.Text)
		}
	}
	if label := withoutGlyphs(dom.Collapse(strings.Join(texts, " "))); len(label) <= maxOwnerText && readable(label) {
		return label
	}
	return ""
}

// drawnName names what has no words in it by what is drawn over or around it.
func drawnName(doc *dom.Document, n *dom.Node) string {
	if n.Atom == atom.Canvas {
		return strings.TrimSpace("canvas " + identifierName(n))
	}
	return cmp.Or(labelOver(doc, n), handleName(doc, n))
}
