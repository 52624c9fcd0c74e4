package locale

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// How many Latin letters it takes to say as much as one character of these scripts.
const (
	ideographWeight = 3
	syllableWeight  = 2
)

// Unspaced reports whether r belongs to a script in which spaces do not mark the words: Han, kana,
// and Hangul, where particles join the word before them. A line may be cut after such a rune.
func Unspaced(r rune) bool {
	return r >= 0x3005 && (isIdeograph(r) || r >= 0x3041 && r <= 0x30FF && r != '・' || r == '々' ||
		r >= 0xAC00 && r <= 0xD7A3 || r >= 0xFF66 && r <= 0xFF9F)
}

func isIdeograph(r rune) bool {
	return r >= 0x3400 && r <= 0x9FFF || r >= 0xF900 && r <= 0xFAFF || r >= 0x20000 && r <= 0x323AF
}

func isWordByte(c byte) bool { return c|0x20-'a' < 26 || c-'0' < 10 }

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isWordByte(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// Words returns the folded words of text. A run without spaces gives its overlapping pairs of
// characters, so that a word of two or more characters is found wherever it stands in the run.
func Words(text string) []string {
	text = Fold(text)
	var words []string
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case Unspaced(r):
			size = runLength(text[at:], Unspaced)
			words = appendPairs(words, text[at:at+size])
		case isWordRune(r):
			size = runLength(text[at:], func(r rune) bool { return isWordRune(r) && !Unspaced(r) })
			words = append(words, text[at:at+size])
		}
		at += size
	}
	return words
}

func runLength(text string, belongs func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, belongs))
}

func appendPairs(words []string, run string) []string {
	for {
		_, first := utf8.DecodeRuneInString(run)
		_, second := utf8.DecodeRuneInString(run[first:])
		words = append(words, run[:first+second])
		if first+second == len(run) {
			return words
		}
		run = run[first:]
	}
}

// Weight returns the length of text in Latin characters, so that one threshold serves every
// script. White space counts as it is shown: one for each run, and none at the ends.
func Weight(text string) int {
	weight, afterSpace := 0, false
	for _, r := range strings.TrimSpace(text) {
		isSpace := r <= ' ' || r >= utf8.RuneSelf && unicode.IsSpace(r)
		switch {
		case isSpace && afterSpace:
		case !Unspaced(r):
			weight++
		case isIdeograph(r):
			weight += ideographWeight
		default:
			weight += syllableWeight
		}
		afterSpace = isSpace
	}
	return weight
}
