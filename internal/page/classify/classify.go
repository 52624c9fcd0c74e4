package classify

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Of returns the page's type.
var Of = dom.Memo(func(doc *dom.Document) Type {
	switch {
	case doc.Status >= 400:
		return Error
	case doc.First(atom.Article) != nil:
		return Article
	}
	return Unknown
})
