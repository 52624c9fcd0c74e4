package control

import (
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// readable reports whether text has a letter or a digit, which the glyph of an icon font has not.
func readable(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

// words returns the words of a class or an id, with their figures.
func words(identifier string) []string {
	return slices.Collect(locale.NameWordsWithFigures(identifier))
}

// textCounts returns running totals of the visible text: totals[i] is the bytes before node i.
var textCounts = dom.Memo(func(doc *dom.Document) dom.Totals {
	return dom.Total(doc, func(n *dom.Node) int {
		if !n.IsVisibleText() {
			return 0
		}
		return len(strings.TrimSpace(n.Text))
	})
})

func count(present bool) int {
	if present {
		return 1
	}
	return 0
}
