package htmlfile

import (
	"strings"

	"example.com/porthole/internal/page/dom"
)

// MarkupStyle returns what an element's own markup says of how it is shown. A capture uses it for
// the elements that the browser has not laid out.
func MarkupStyle(n *dom.Node) (dom.Display, dom.Hidden) {
	flow := defaultDisplay(n.Atom)
	switch {
	case isMetadata(n):
		return flow, dom.Metadata
	case isUndisplayed(n), n.HasAttr("hidden"), n.Tag == "input" && strings.EqualFold(n.Attr("type"), "hidden"),
		n.StyleSays("display:none"):
		return flow, dom.NotDisplayed
	}
	return flow, dom.Visible
}
