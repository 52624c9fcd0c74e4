// Package tokens counts and cuts text in o200k_base tokens.
//
// It gives the counts of github.com/tiktoken-go/tokenizer, whose vocabulary it embeds as a ready
// hash table, so that a process pays nothing to load it and counting allocates almost nothing.
package tokens

import (
	"strings"
	"unicode/utf8"
)

// longestToken is the length in bytes of the longest token.
const longestToken = 128

// Count returns the number of tokens in text.
func Count(text string) int {
	count := 0
	for text = valid(text); text != ""; {
		end := pieceEnd(text)
		count += countPiece(text[:end])
		text = text[end:]
	}
	return count
}

// Fits reports whether text is at most budget tokens. Its cost depends on budget, not on text.
func Fits(text string, budget int) bool {
	return len(text) <= budget || fittingPrefix(text, budget) == len(text)
}

// valid replaces each bad byte, as decoding into runes does.
func valid(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune { return r }, text)
}
