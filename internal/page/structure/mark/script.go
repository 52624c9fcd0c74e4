// Package mark reads what a page says by position or by a sign, and not in characters: raised and
// lowered text, the markers of a list, and icons that are values.
package mark

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// priceReach is how many bytes before raised digits a currency sign shows them to be cents.
	priceReach = 12
	// maxScript, in bytes, separates an exponent or an index from small print.
	maxScript = 40
	// maxVariable, in letters, separates a variable or a unit from a word.
	maxVariable = 2
	// neighbourReach is how many nodes away the text beside a script is looked for.
	neighbourReach = 16
)

// IsScript reports whether n is raised or lowered.
func IsScript(n *dom.Node) bool { return signOf(n) != "" }

func signOf(n *dom.Node) string {
	styled := n.Atom == atom.Span && strings.Contains(n.Attr("style"), "vertical-align")
	switch {
	case n.Atom == atom.Sup, styled && n.StyleSays("vertical-align:super"):
		return "^"
	case n.Atom == atom.Sub, styled && n.StyleSays("vertical-align:sub"):
		return "_"
	}
	return ""
}

// AroundScript returns what to write on each side of raised or lowered text so that it does not run into
// its neighbours: 10^-3, 101_2, e^{x+1}. Both are empty where nothing is lost, as in 1st and H2O.
func AroundScript(n *dom.Node) (open, end string) {
	sign, text := signOf(n), strings.TrimSpace(n.RawText())
	if sign == "" || text == "" || len(text) > maxScript {
		return "", ""
	}
	before, after := textBeside(n, true), textBeside(n, false)
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(after)
	word := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	isNumber := locale.AllFigures(text)
	switch {
	case sign == "^" && isNumber && strings.ContainsRune("/⁄", next) && unicode.IsDigit(last):
		return " ", "" // The numerator of a mixed fraction.
	case sign == "^" && isNumber && endsInNumberAndStop(before) && (len(text) != 2 || endsInYear(before)):
		return sign, "" // A footnote's number, which would read as decimals. Two digits may be cents.
	case !locale.IsAlphanumeric(last) && !strings.ContainsRune(")]}|", last):
		if isNumber && unicode.IsDigit(next) {
			return "", " "
		}
		return "", ""
	case !locale.IsAlphanumeric(first) && !strings.ContainsRune("-−–+(", first):
		return "", ""
	case sign == "^" && isNumber && len(text) == 2 && unicode.IsDigit(last) && endsInWholePrice(before):
		return ".", ""
	case sign == "^" && isSuffix(text, word, last):
		return "", ""
	case sign == "_" && isNumber && isElement(word, last) && !unicode.IsDigit(next):
		return "", ""
	case locale.IsAlphanumeric(next) && !locale.Unspaced(next) || !isOneTerm(text):
		return sign + "{", "}"
	}
	return sign, ""
}

func endsInNumberAndStop(text string) bool {
	end := len(text) - 1
	return end > 0 && (text[end] == '.' || text[end] == ',') && locale.AllFigures(text[end-1:end])
}

// endsInYear reports whether a word and four figures stand before the last character. A price has a sign there, or groups its figures.
func endsInYear(text string) bool {
	words := strings.Fields(text[:len(text)-1])
	last := len(words) - 1
	return last > 0 && len(words[last]) == 4 && locale.AllFigures(words[last]) && locale.HasLetter(words[last-1]) && words[last-1] != strings.ToUpper(words[last-1])
}

func endsInWholePrice(text string) bool {
	recent := text[max(0, len(text)-priceReach):]
	amount := strings.TrimRight(recent, "0123456789,. \u00a0")
	sign, _ := utf8.DecodeLastRuneInString(amount)
	return unicode.Is(unicode.Sc, sign) && !strings.Contains(recent[max(0, len(recent)-3):], ".")
}

// isSuffix reports whether raised letters end an ordinal or an abbreviation, or mark a brand.
func isSuffix(text, word string, last rune) bool {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return false
	}
	return utf8.RuneCountInString(text) > 1 && (unicode.IsDigit(last) || len(word) > maxVariable || text == "TM") || strings.Contains("ºª", text)
}

// isElement reports whether text before a lowered number ends as a part of a chemical formula does.
func isElement(word string, last rune) bool {
	letters := []rune(word)
	return last == ')' || unicode.IsUpper(last) || len(letters) > 1 && unicode.IsUpper(letters[len(letters)-2])
}

func isOneTerm(text string) bool {
	return !strings.ContainsFunc(strings.TrimLeft(text, "-−–+"), func(r rune) bool { return !locale.IsAlphanumeric(r) })
}

// textBeside returns the text that touches n on its line, on one side, as far as a price may reach.
func textBeside(n *dom.Node, before bool) (text string) {
	sibling := func(n *dom.Node) *dom.Node {
		if before {
			return n.PrevSibling
		}
		return n.NextSibling
	}
	for range neighbourReach {
		next := sibling(n)
		switch {
		case next == nil && n.Parent.Display != dom.Inline:
			return text
		case next == nil:
			n = n.Parent
			continue
		case next.Display == dom.Block || next.Atom == atom.Br || next.Size() > neighbourReach:
			return text
		}
		if n = next; n.Hidden == dom.Metadata {
			continue
		}
		if text = n.RawText() + text; len(text) >= priceReach || !before && text != "" {
			break
		}
	}
	return text
}
