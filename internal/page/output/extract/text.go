package extract

import (
	"math"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// hasToken reports whether an attribute's space-separated list holds token, in any case.
func hasToken(n *dom.Node, attribute, token string) bool {
	for word := range strings.FieldsSeq(n.Attr(attribute)) {
		if strings.EqualFold(word, token) {
			return true
		}
	}
	return false
}

// hinted reports whether the names that a page's author gave to n hold one of the fragments.
func hinted(n *dom.Node, fragments []string) bool { return n.Mentions(namingAttributes, fragments) }

// withoutTags returns the text of a declared value that holds HTML.
func withoutTags(text string) string {
	if !strings.Contains(text, "</") && !strings.Contains(text, "<br") && !strings.Contains(text, "<p>") {
		return text
	}
	doc, err := htmlfile.Parse([]byte("\uFEFF"+text), htmlfile.Options{})
	if err != nil {
		return text
	}
	return strings.TrimLeft(doc.Root.VisibleText(), "\uFEFF ")
}

// essence returns the folded letters and digits of text, by which two spellings of it compare equal.
func essence(text string) string {
	return strings.Map(func(r rune) rune {
		if locale.IsAlphanumeric(r) {
			return r
		}
		return -1
	}, locale.Fold(text))
}

// shorten cuts text to at most limit bytes, between words where it has them, and marks the cut.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for !utf8.RuneStart(text[limit]) {
		limit--
	}
	if space := strings.LastIndexByte(text[:limit], ' '); space > limit/2 {
		limit = space
	}
	return text[:limit] + "…"
}

// wholeNumber returns the number that text starts with, as HTML reads one, or 0.
func wholeNumber(text string) int {
	number := 0
	for _, c := range []byte(strings.TrimPrefix(strings.TrimSpace(text), "+")) {
		if c < '0' || c > '9' || number >= math.MaxInt32/10 {
			break
		}
		number = number*10 + int(c-'0')
	}
	return number
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func roleOf(n *dom.Node) string {
	if !n.HasAttr("role") {
		return ""
	}
	return aria.Role(n)
}

func headingLevel(n *dom.Node) int {
	if n.Kind != dom.ElementNode || (len(n.Tag) != 2 || n.Tag[0] != 'h') && n.Attr("role") != "heading" {
		return 0
	}
	return aria.Level(n)
}
