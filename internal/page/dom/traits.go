package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// Size returns how many nodes n and its descendants are.
func (n *Node) Size() int { return int(n.End - n.Index) }

// IsElement reports whether n is an element of the markup, which a generated one is not.
func (n *Node) IsElement() bool { return n.Kind == ElementNode && !n.Has(Generated) }

// IsVisibleText reports whether n is a text node that is not hidden. It may be blank.
func (n *Node) IsVisibleText() bool { return n.Kind == TextNode && n.Hidden == Visible }

// ShowsText reports whether n is a text node that is neither hidden nor blank.
func (n *Node) ShowsText() bool { return n.IsVisibleText() && strings.TrimSpace(n.Text) != "" }

// IsField reports whether n is an input of any type, a select or a textarea.
func (n *Node) IsField() bool {
	return n.Atom == atom.Input || n.Atom == atom.Select || n.Atom == atom.Textarea
}

// Undisplayed reports whether n is hidden in a way that no descendant can undo, so that a walk may skip it whole.
func (n *Node) Undisplayed() bool { return n.Hidden == Metadata || n.Hidden == NotDisplayed }

// IsReading reports whether n is a ruby annotation, which says how a word sounds and is no part of it.
func (n *Node) IsReading() bool { return n.Atom == atom.Rt || n.Atom == atom.Rp || n.Atom == atom.Rtc }

// PartsWords reports whether the texts on the two sides of one of n's edges are separate words.
func (n *Node) PartsWords() bool { return n.Display != Inline || n.Atom == atom.Br }

// FirstClass returns what the entries of one list share: the first class, without a number at its end.
// Later classes mark states: "card sale", "row odd".
func (n *Node) FirstClass() string {
	first, _, _ := strings.Cut(strings.TrimSpace(n.Attr("class")), " ")
	return strings.TrimRight(first, "0123456789")
}

// Mentions reports whether one of the attributes holds, in any case, one of the lower-case fragments.
func (n *Node) Mentions(attributes, fragments []string) bool {
	for _, attr := range n.Attrs {
		if !slices.Contains(attributes, attr.Name) {
			continue
		}
		value := strings.ToLower(attr.Value)
		for _, fragment := range fragments {
			if strings.Contains(value, fragment) {
				return true
			}
		}
	}
	return false
}

// StyleSays reports whether n's style attribute holds one of the declarations, which are written without spaces.
func (n *Node) StyleSays(declarations ...string) bool {
	style := strings.ReplaceAll(n.Attr("style"), " ", "")
	return slices.ContainsFunc(declarations, func(declaration string) bool { return strings.Contains(style, declaration) })
}

// AncestorWith returns the nearest ancestor of n that is or holds other, a node of the same Document.
func (n *Node) AncestorWith(other *Node) *Node {
	above := n.Parent
	for !above.Contains(other) {
		above = above.Parent
	}
	return above
}
