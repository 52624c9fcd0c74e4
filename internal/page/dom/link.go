package dom

import (
	"strings"
	"unicode"
)

// Scheme returns what stands before a link's colon, in lower case and without the blanks that could disguise it.
// It is "" for a link with no colon.
func Scheme(link string) string {
	scheme, _, found := strings.Cut(link, ":")
	if !found {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if r <= ' ' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, scheme)
}
