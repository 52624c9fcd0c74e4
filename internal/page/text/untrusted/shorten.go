package untrusted

import (
	"strings"
	"unicode/utf8"
)

// Shorten cuts text to about limit bytes, at a word where there is one, and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := strings.LastIndexByte(text[:limit+1], ' ')
	if end < limit/2 {
		for end = limit; end > 0 && !utf8.RuneStart(text[end]); {
			end--
		}
	}
	return strings.TrimRight(text[:end], " |") + "…"
}
