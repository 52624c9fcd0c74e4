package locale

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// IsAlphanumeric reports whether r is a letter or a decimal digit of any script.
func IsAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Alphanumerics returns the letters and digits of text.
func Alphanumerics(text string) string {
	return strings.Map(func(r rune) rune {
		if IsAlphanumeric(r) {
			return r
		}
		return -1
	}, text)
}

// FoldedAlphanumerics returns the folded letters and digits of text, by which two spellings of it compare equal.
func FoldedAlphanumerics(text string) string { return Alphanumerics(Fold(text)) }

// HasLetter reports whether text has a letter of any script.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// HasFigure reports whether text has one of 0 to 9.
func HasFigure(text string) bool { return strings.ContainsAny(text, "0123456789") }

// AllFigures reports whether text has nothing but 0 to 9, as an empty one has.
func AllFigures(text string) bool {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return false
		}
	}
	return true
}

// Shared counts the words of a that b has too.
func Shared[Word comparable](a, b []Word) int {
	shared := 0
	for _, word := range a {
		if slices.Contains(b, word) {
			shared++
		}
	}
	return shared
}

// Overlap is the share of their words that two lists have in common, from 0 to 1.
func Overlap(a, b []string) float64 {
	return min(1, 2*float64(Shared(a, b))/float64(max(1, len(a)+len(b))))
}

// WordSet is a set of single folded words, built on first use.
type WordSet func() map[string]bool

// NewWordSet returns the set of the words in list, which white space parts.
func NewWordSet(list string) WordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(Fold(list)) {
			set[word] = true
		}
		return set
	})
}

// Has reports whether a word that is folded already is in the set.
func (s WordSet) Has(folded string) bool { return s()[folded] }
