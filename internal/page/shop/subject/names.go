// Package subject tells what belongs to the thing that a page is about from what belongs to its
// neighbours: the cards of a carousel, the rows of a cart, a list of variants.
package subject

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// Name is an identifier or a list of classes as lower-case words with a space on each side:
// "productPrice--old" is " product price old ".
type Name string

// NameOf returns the words of an element's class, id and test ids.
func NameOf(n *dom.Node) Name {
	joined := ""
	for _, attr := range n.Attrs {
		if name := attr.Name; name == "class" || name == "id" || name == "itemprop" || name == "data-price-type" ||
			strings.HasPrefix(name, "data-test") || strings.HasPrefix(name, "data-qa") || strings.HasPrefix(name, "data-auto") {
			joined += " " + attr.Value
		}
	}
	return Split(joined)
}

// Split returns the words of an identifier.
func Split(identifier string) Name {
	if identifier == "" {
		return ""
	}
	var words strings.Builder
	words.Grow(len(identifier) + 8)
	words.WriteByte(' ')
	for word := range locale.NameWords(identifier) {
		words.WriteString(word)
		words.WriteByte(' ')
	}
	return Name(words.String())
}

// Has reports whether the name holds one of the parts, which stand apart by bars. A part matches
// anywhere; a space at its start or end ties it to the edge of a word.
func (name Name) Has(parts string) bool {
	if name == "" {
		return false
	}
	for part := range strings.SplitSeq(parts, "|") {
		if strings.Contains(string(name), part) {
			return true
		}
	}
	return false
}

// NamedStruck reports whether a saved element's class, or its parent's, says that a style sheet strikes it through.
func NamedStruck(n *dom.Node) bool {
	return n.Layout == nil && (NameOf(n).Has(struckNames) || n.Parent != nil && NameOf(n.Parent).Has(struckNames))
}
