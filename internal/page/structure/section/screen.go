package section

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// ScreenName is the section that is in view.
const ScreenName = "screen"

// Screen returns what a live page has in view.
func Screen(doc *dom.Document) *Section {
	var spans []Span
	var add func(parent *dom.Node, window dom.Box)
	add = func(parent *dom.Node, window dom.Box) {
		for n := range parent.Children() {
			isLeaf := n.FirstChild == nil || n.IsField() || n.Atom == atom.Svg
			switch {
			case n.Undisplayed():
			case !isLeaf:
				add(n, inside(doc, n, window))
			case n.Visible() && (n.Kind != dom.TextNode || n.ShowsText()) && overlap(n.Box(), window).Height > 0:
				spans = append(spans, spanOf(n))
			}
		}
	}
	add(doc.Root, doc.Viewport)
	s := newSection("what is on screen", spans...)
	s.OnScreen = true
	return s
}

// Window returns the part of the page in which n can be seen: the screen, less what the panes around n cut off.
func Window(doc *dom.Document, n *dom.Node) dom.Box {
	if n == nil {
		return doc.Viewport
	}
	return inside(doc, n, Window(doc, n.Parent))
}

func inside(doc *dom.Document, n *dom.Node, window dom.Box) dom.Box {
	if n.Has(dom.Floating) && n.Scope.Frame == doc.Root.Scope.Frame && overlap(n.Box(), window).Height == 0 {
		window = doc.Viewport
	}
	if n.Has(dom.Scrolls) && n.Atom != atom.Html && n.Atom != atom.Body || n.Atom == atom.Iframe {
		return overlap(n.Box(), window)
	}
	return window
}

// overlap is empty for boxes that do not meet.
func overlap(a, b dom.Box) dom.Box {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	width, height := min(a.X+a.Width, b.X+b.Width)-x, min(a.Y+a.Height, b.Y+b.Height)-y
	if width <= 0 || height <= 0 {
		return dom.Box{}
	}
	return dom.Box{X: x, Y: y, Width: width, Height: height}
}
