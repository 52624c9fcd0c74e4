package pagemap

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/structure/record"
)

// Sizes of items, in bytes of text.
const (
	// maxOneLineItem separates a card, which reads best on one line, from a post or a section.
	maxOneLineItem = 320
	// maxRepeatedItem separates the items of a list from the sections of a page.
	maxRepeatedItem = 1200
	// minNestedItem separates the cards in a row of cards from the sizes and swatches on one card.
	minNestedItem = 24
)

// maxIndent is the deepest level of a list that is shown by indentation.
const maxIndent = 3

// run counts the items among one element's children.
type run struct {
	id, count int32
	markers   mark.Counter
	// marker is that of the last list item.
	marker string
}

// pass counts each list item as a browser does, even one that is too small to get a line of its own.
func (r *run) pass(n *dom.Node) {
	if n.Atom == atom.Li && !n.Undisplayed() {
		r.marker = r.markers.Next(n)
	}
}

// isItem reports whether n is an item of a list, or one of several cards that are built alike.
func (w *walker) isItem(n *dom.Node, s setting) bool {
	if s.inCell || s.silent || n.FirstChild == nil {
		return false
	}
	size := w.in(n)
	small := s.inItem && size.text < minNestedItem && size.fields == 0
	switch n.Atom {
	case atom.Li:
		// A clause is cited by its marker, however short it is.
		small = small && (n.Parent.Atom != atom.Ol || size.controls > 0)
		return !small && (s.inItem || s.separator == "") && (n.Display == dom.Block || size.controls > 0)
	case atom.A:
		return !s.inItem && s.separator == "" && size.text >= minNestedItem && w.hasBlocks(n) && w.twins(n) > 0
	case atom.Div, atom.Article, atom.Section, atom.Figure, atom.Form, 0:
	default:
		return false
	}
	if small || size.controls == 0 || size.text > maxRepeatedItem || s.separator != "" && !s.inItem || !mayBeCard(n.Attr("role")) {
		return false
	}
	if s.inItem && size.fields == 0 {
		// Inside a card, two like blocks are only its layout.
		return w.twins(n) > 1
	}
	return w.twins(n) > 0
}

func mayBeCard(role string) bool {
	return role == "" || role == "listitem" || role == "article" || role == "group"
}

// blockReach is how many nodes into a link a block is looked for.
const blockReach = 12

func (w *walker) hasBlocks(n *dom.Node) bool {
	under := w.doc.Descendants(n)
	return slices.ContainsFunc(under[:min(len(under), blockReach)], func(inner *dom.Node) bool { return inner.Display == dom.Block })
}

// twins counts the records like n beside it that have a control.
func (w *walker) twins(n *dom.Node) int {
	return record.Twins(w.doc, n, func(twin *dom.Node) bool { return w.in(twin).controls > 0 })
}

func (w *walker) item(n *dom.Node, siblings *run, s setting) {
	size := w.in(n)
	if s.run == 0 && size.text <= maxRepeatedItem && (siblings.id != 0 || hasFollowers(n)) {
		s.run, s.place = w.join(siblings), siblings.count
	}
	siblings.count++
	pending := w.line.Prefix
	if w.line.Node != nil {
		pending = ""
	}
	w.endLine()
	s.unpacked = s.unpacked || w.unpack[n]
	s.separator, s.inItem = "", size.text <= maxOneLineItem && !s.unpacked
	if s.inItem {
		s.separator = " | "
		if w.page.packedAround(n) == nil {
			w.page.packed = append(w.page.packed, n)
		}
	}
	switch {
	case pending != "":
		w.line.Prefix = pending
	case n.Atom == atom.Li:
		w.line.Prefix = "      "[:2*min(s.depth, maxIndent)] + bullet(n, siblings.marker)
	case s.inItem && size.fields == 0:
		w.line.Prefix = "- "
	}
	if n.Atom == atom.Li {
		s.depth = min(s.depth+1, maxIndent)
		if mark.IsCrossedOff(w.doc, n, (*dom.Node).Visible) {
			w.text(n, mark.Cross+" ", s)
			w.holdUntil(n)
		}
	}
	w.element(n, s)
	w.endLine()
}

// minRun is the fewest items that make a run. Two or three like blocks are columns, which may hold runs.
const minRun = 4

func hasFollowers(n *dom.Node) bool {
	for range minRun - 1 {
		if n = n.NextElement(); n == nil {
			return false
		}
	}
	return true
}

// join counts one more item of a run, and returns the run's number.
func (w *walker) join(r *run) int32 {
	if r.id == 0 {
		r.id = int32(len(w.page.runSizes))
		w.page.runSizes = append(w.page.runSizes, 0)
	}
	w.page.runSizes[r.id]++
	return r.id
}

// bullet is a dash where the item has no marker, or one that is written as its text.
func bullet(li *dom.Node, marker string) string {
	if marker == "" || li.FirstChild.Tag == "::before" && strings.TrimSpace(li.FirstChild.Text) == marker {
		return "- "
	}
	return marker + " "
}
