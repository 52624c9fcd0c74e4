package extract

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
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

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
