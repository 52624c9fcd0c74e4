// Package domtest builds Documents for tests.
package domtest

import (
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

// Parse returns the Document of markup whose address is unknown.
func Parse(t testing.TB, markup string) *dom.Document {
	t.Helper()
	return ParseAt(t, "", markup)
}

// ParseAt returns the Document of markup that was saved from url.
func ParseAt(t testing.TB, url, markup string) *dom.Document {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{Origin: dom.Origin{URL: url}})
	if err != nil {
		t.Fatalf("parse: %v", err)
	}
	return doc
}

// ByID returns the first element with that id, in any frame or shadow root.
func ByID(t testing.TB, doc *dom.Document, id string) *dom.Node {
	t.Helper()
	for _, n := range doc.Nodes {
		if n.Attr("id") == id {
			return n
		}
	}
	t.Fatalf("no element has the id %q", id)
	return nil
}
