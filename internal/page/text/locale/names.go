package locale

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// NameWords yields the words of a class list, an id or a key, in lower case. Whatever is no letter
// parts them, as does a capital after a small letter: "siteHeader__col2" is site, header and col.
func NameWords(name string) iter.Seq[string] {
	return func(yield func(string) bool) { splitName(name, false, yield) }
}

// NameHas reports whether one of the NameWords of name is among words.
func NameHas(name string, words []string) bool {
	for word := range NameWords(name) {
		if slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// NameWordsWithFigures is NameWords with the digits kept in their words, by which a generated name is known.
func NameWordsWithFigures(name string) iter.Seq[string] {
	return func(yield func(string) bool) { splitName(name, true, yield) }
}

func splitName(name string, figures bool, yield func(string) bool) {
	start, afterLower := -1, false
	for i, r := range name {
		lower, upper, inWord := 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', figures && '0' <= r && r <= '9'
		if r >= utf8.RuneSelf {
			lower, upper, inWord = unicode.IsLower(r), unicode.IsUpper(r), unicode.IsLetter(r) || unicode.IsMark(r)
		}
		inWord = inWord || lower || upper
		if start >= 0 && (!inWord || upper && afterLower) {
			if !yield(strings.ToLower(name[start:i])) {
				return
			}
			start = -1
		}
		if inWord && start < 0 {
			start = i
		}
		afterLower = lower
	}
	if start >= 0 {
		yield(strings.ToLower(name[start:]))
	}
}
