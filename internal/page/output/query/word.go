package query

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/text/locale"
)

// How well a word matches a text.
const (
	wholeMatch  = 1.0
	prefixMatch = 0.7
	stemMatch   = 0.5
	partMatch   = 0.35
)

// The shortest word, in bytes, that may match as the start of another, inside another, or without its ending.
const (
	minPrefix = 3
	minPart   = 4
	minStem   = 4
)

// strength rates the best occurrence of a folded word in folded text, from 0 to 1.
func strength(text, word string) float64 {
	best, _ := locate(text, word)
	return best
}

// locate is strength with the place of that occurrence. A number matches only whole, so 777 is not in 7770.
func locate(text, word string) (best float64, place int) {
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	for from := 0; best < wholeMatch; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			break
		}
		at += from
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(word):])
		if found := rate(continues(before, first), continues(last, after), first, last, len(word)); found > best {
			best, place = found, at
		}
		from = at + 1
	}
	if stem := stemOf(word); best == 0 && stem != word {
		if found, at := locateStart(text, stem); found {
			return stemMatch, at
		}
	}
	return best, place
}

func rate(joinedBefore, joinedAfter bool, first, last rune, size int) float64 {
	switch {
	case joinedBefore && unicode.IsDigit(first), joinedAfter && unicode.IsDigit(last):
		return 0
	case !joinedBefore && !joinedAfter:
		return wholeMatch
	case !joinedBefore && size >= minPrefix:
		return prefixMatch
	case size >= minPart:
		return partMatch
	default:
		return 0
	}
}

// continues reports whether two neighbouring characters are in one word. A letter and a digit are not.
func continues(left, right rune) bool {
	if unicode.IsDigit(left) && unicode.IsDigit(right) {
		return true
	}
	return unicode.IsLetter(left) && unicode.IsLetter(right) && !locale.Unspaced(left) && !locale.Unspaced(right)
}

// stemOf drops up to two last letters of a word in Latin script, so that "returns" finds "return".
func stemOf(word string) string {
	if len(word) <= minStem || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	if len(word) < 2*minStem {
		return word[:len(word)-1]
	}
	return word[:len(word)-2]
}

// locateStart finds a word that is stem with at most a short ending.
func locateStart(text, stem string) (found bool, place int) {
	for from := 0; ; {
		at := strings.Index(text[from:], stem)
		if at < 0 {
			return false, 0
		}
		at += from
		from = at + len(stem)
		ending := text[from:min(len(text), from+minStem)]
		if (at == 0 || text[at-1]-'a' >= 26) && len(ending)-len(strings.TrimLeftFunc(ending, unicode.IsLetter)) < minStem {
			return true, at
		}
	}
}
