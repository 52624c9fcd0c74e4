package locator

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

var (
	emphases = []atom.Atom{atom.B, atom.Strong, atom.Em}
	// partClasses are those of a search's match, and of one part of a person's name.
	partClasses = []string{"highlight", "first-name", "firstname", "given-name", "last-name", "lastname", "family-name"}
)

// joinedText returns the text that begins at n and runs on through its siblings, and the last node of it.
func joinedText(doc *dom.Document, n *dom.Node) (text string, last *dom.Node) {
	for ; n != nil && (n.Kind == dom.TextNode || isPart(doc, n)); n = n.NextSibling {
		if last = n; n.Kind == dom.TextNode {
			text += n.Text
		} else {
			text += n.FirstChild.Text
		}
	}
	return text, last
}

// isPart reports whether an element holds only some of a text, as a search's match does. Alone, the "Ann" of "Ann Lee" would name another record.
func isPart(doc *dom.Document, n *dom.Node) bool {
	isBareText := n.IsElement() && !n.PartsWords() && n.Size() == 2 && n.FirstChild.IsVisibleText()
	if !isBareText || control.At(doc, n) != nil {
		return false
	}
	isEmphasis := slices.Contains(emphases, n.Atom)
	switch {
	case n.Atom == atom.Mark:
		return true
	case n.Atom != atom.Span && !isEmphasis:
		return false
	case n.Mentions([]string{"class"}, partClasses):
		return true
	}
	isAlike := func(other *dom.Node) bool {
		return other != nil && other.Atom == n.Atom && other.Attr("class") == n.Attr("class")
	}
	return holdsOneName(n.Parent) && (isEmphasis || isAlike(n.NextElement()) || isAlike(n.PreviousElement()))
}

// holdsOneName is true for a cell, a link or a heading of plain words. Elsewhere, texts side by side are mostly several facts.
func holdsOneName(n *dom.Node) bool {
	if n.Atom != atom.Td && n.Atom != atom.A && aria.Level(n) == 0 || n.Size() > maxPieceNodes {
		return false
	}
	return !strings.ContainsFunc(n.ShortText(maxText, nil), func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" -'’", r) })
}
