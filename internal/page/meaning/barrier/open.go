package barrier

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// Overlay is something that is seen to lie over a page.
type Overlay struct {
	Node *dom.Node
	// Text is the start of its visible text.
	Text     string
	Controls []*control.Control
	// Provider is the consent platform whose markup it has.
	Provider string
	// Modal is true when it shuts off the rest of the page.
	Modal bool
	// Promotion is true for an offer that covers content, such as a newsletter's. It is never a
	// demand to sign in or to give one's age.
	Promotion bool

	// open is true when it is known to be showing.
	open bool
}

// Overlays returns all that lies over a page, in reading order, whichever barrier comes first.
// A page that is nothing but a request for consent counts as one.
var Overlays = dom.Memo(func(doc *dom.Document) (open []Overlay) {
	first := Of(doc)
	for _, o := range allOverlays(doc) {
		if !o.open {
			continue
		}
		gate := first != nil && first.Kind != PopupOverlay && first.node != nil && (first.node.Contains(o.Node) || o.Node.Contains(first.node)) ||
			slices.ContainsFunc(o.Controls, func(c *control.Control) bool { return c.Type == "input[password]" })
		o.Promotion = !gate && o.promotes(doc)
		open = append(open, o)
	}
	if first != nil && first.Kind == CookieConsent && first.node == nil {
		open = append(open, Overlay{Node: doc.Body(), Text: doc.Body().ShortText(maxBannerText, nil), Controls: control.All(doc), Modal: true})
	}
	return open
})
