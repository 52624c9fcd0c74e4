package blocks

import (
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/panel"
)

// View says what a reader of a page gets to see: what is visible, and what the page offers to
// unfold, as a closed details element, a tab or an accordion. Other hidden text is not read.
type View struct {
	// unfolded marks the nodes of closed panels. It is nil when there are none.
	unfolded []bool
}

// ViewOf returns the View of doc.
var ViewOf = dom.Memo(func(doc *dom.Document) View {
	var v View
	for _, n := range doc.Nodes {
		if n.Kind != dom.ElementNode || !v.Readable(n.Parent) {
			continue
		}
		if n.Attr("hidden") == "until-found" || n.Attr("role") == "tabpanel" || panel.IsFolded(n) {
			v.unfold(doc, n)
		}
		if id := n.Attr("aria-controls"); id != "" && v.Readable(n) && n.Attr("aria-expanded") == "false" && !n.HasAttr("aria-haspopup") {
			v.unfold(doc, n.Scope.ByID(id))
		}
	}
	return v
})

// With returns a View in which some more closed panels are read. They must be in reading order.
func (v View) With(doc *dom.Document, panels []*dom.Node) View {
	if len(panels) > 0 {
		v.unfolded = slices.Clone(v.unfolded)
	}
	for _, closed := range panels {
		v.unfold(doc, closed)
	}
	return v
}

func (v *View) unfold(doc *dom.Document, closed *dom.Node) {
	if closed == nil || closed.Hidden != dom.NotDisplayed || v.Readable(closed) || !v.Readable(closed.Parent) || LandmarkOf(closed)&(Dialog|Nav) != 0 {
		return
	}
	if v.unfolded == nil {
		v.unfolded = make([]bool, len(doc.Nodes))
	}
	v.unfolded[closed.Index] = true
	for i := closed.Index + 1; i < closed.End; i++ {
		if n := doc.Nodes[i]; n.Hidden == dom.NotDisplayed && !hidesItself(n) {
			v.unfolded[i] = true
		} else {
			i = n.End - 1
		}
	}
}

// hidesItself reports whether n's own markup would hide it even in an open panel.
func hidesItself(n *dom.Node) bool {
	return n.Atom == atom.Noscript || n.Atom == atom.Dialog || n.HasAttr("hidden") || n.Attr("type") == "hidden" ||
		n.StyleSays("display:none", "visibility:hidden")
}

// Readable reports whether a reader gets to see n.
func (v View) Readable(n *dom.Node) bool {
	return n.Hidden == dom.Visible || n.Hidden == dom.Collapsed || v.unfolded != nil && v.unfolded[n.Index]
}

// Skipped reports whether nothing under the element is text to read.
func (v View) Skipped(n *dom.Node) bool {
	switch n.Atom {
	case atom.Select, atom.Textarea, atom.Datalist, atom.Svg, atom.Script, atom.Style, atom.Template,
		atom.Video, atom.Audio, atom.Canvas, atom.Rp, atom.Rt, atom.Annotation, atom.AnnotationXml:
		return true
	}
	return n.Undisplayed() && !v.Readable(n) || n.Has(dom.Generated)
}
