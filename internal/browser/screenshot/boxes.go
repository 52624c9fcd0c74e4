package screenshot

import (
	"image"
	"math"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/control"
)

// mark is a ref and where its control is in the image.
type mark struct {
	ref int
	box image.Rectangle
}

// marks returns the controls that can be seen in the picture.
func (p *Picture) marks(doc *dom.Document, refs control.Refs) (marks []mark) {
	overlays := barrier.Overlays(doc)
	for _, c := range control.All(doc) {
		face := c.Face()
		if c.Blocked || face.Layout == nil || !face.Layout.Box.Meets(p.Area) {
			continue
		}
		box := shownBox(face).Within(p.Area)
		if !isEmpty(box) && !slices.ContainsFunc(overlays, func(o barrier.Overlay) bool { return hides(o, face, box) }) {
			marks = append(marks, mark{refs(c.Node), p.inImage(box)})
		}
	}
	return marks
}

// hides reports whether an overlay is painted over the middle of a box, so that a ref there would label the wrong thing.
func hides(o barrier.Overlay, face *dom.Node, box dom.Box) bool {
	over := o.Node.Layout
	if over == nil || o.Node.Contains(face) || over.PaintOrder <= face.Layout.PaintOrder {
		return false
	}
	middle := dom.Box{X: box.X + box.Width/2, Y: box.Y + box.Height/2, Width: 1, Height: 1}
	return o.Modal || over.Background&0xff > 0 && over.Box.Meets(middle)
}

func (p *Picture) secretBoxes(doc *dom.Document, isSecret func(string) bool) (boxes []image.Rectangle) {
	if isSecret == nil {
		return nil
	}
	for _, n := range doc.Nodes {
		if !n.Hidden.Rendered() || !isSecret(n.Text) && !isSecret(n.Value) && !isSecret(n.Attr("placeholder")) {
			continue
		}
		if boxed := n.Closest(func(outer *dom.Node) bool { return outer.Layout != nil }); boxed != nil {
			if box := boxed.Layout.Box.Within(p.Area); !isEmpty(box) {
				boxes = append(boxes, p.inImage(box).Inset(-1))
			}
		}
	}
	return boxes
}

// shownBox returns what the panes and frames around a node leave of its box.
func shownBox(n *dom.Node) dom.Box {
	if n.Layout == nil {
		return dom.Box{}
	}
	box := n.Layout.Box
	for inner := n; inner.Parent != nil; inner = inner.Parent {
		if outer := inner.Parent; outer.Layout != nil && (outer.Has(dom.Scrolls) || outer.Atom == atom.Iframe) {
			box = box.Within(outer.Layout.Box)
		}
	}
	return box
}

func (p *Picture) inImage(box dom.Box) image.Rectangle {
	at := func(offset float32) int { return int(math.Round(float64(offset) * p.Scale)) }
	x, y := box.X-p.Area.X, box.Y-p.Area.Y
	return image.Rect(at(x), at(y), at(x+box.Width), at(y+box.Height))
}

func isEmpty(box dom.Box) bool { return box.Width <= 0 || box.Height <= 0 }
