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
			case n.Visible() && (n.Kind != dom.TextNode || n.ShowsText()) && n.Box().Meets(window):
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
	if n.Has(dom.Floating) && n.Scope.Frame == doc.Root.Scope.Frame && !n.Box().Meets(window) {
		window = doc.Viewport
	}
	if n.Has(dom.Scrolls) && n.Atom != atom.Html && n.Atom != atom.Body || n.Atom == atom.Iframe {
		return n.Box().Within(window)
	}
	return window
}
