package classify

import (
	"net/url"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/learned"
)

// Where a learned.Word stood, beside the sources that blocks has.
const (
	addressWord = '/'
	titleWord   = '#'
)

// maxWords bounds the words that are taken from an address or a title.
const maxWords = 16

// Evidence is what a page tells about its type outside its blocks.
type Evidence struct {
	// Address is nil when the page's is unknown.
	Address *Address
	// Declared is what its structured data and OpenGraph tags call it.
	Declared Declared
	// Title and Body are the words of its title and of its body's classes.
	Title, Body []learned.Word
}

// Address describes a URL without naming its site.
type Address struct {
	// Words are those of the subdomain and the path.
	Words []learned.Word
	// depth counts the path's segments; slugWords and slugDigits describe the last.
	depth, slugWords, slugDigits int32
}

// EvidenceOf gathers doc's Evidence.
var EvidenceOf = dom.Memo(func(doc *dom.Document) Evidence {
	e := Evidence{
		Address:  addressOf(doc),
		Declared: declaredBy(schemaorg.Of(doc)),
		Title:    blocks.AppendWords(nil, titleWord, doc.Title(), maxWords),
	}
	if body := doc.First(atom.Body); body != nil {
		e.Body = blocks.AppendNames(nil, body)
	}
	return e
})

// webAddress returns the page's URL, or for a file the one that it gives as its own, or nil.
func webAddress(doc *dom.Document) *url.URL {
	for _, candidate := range [...]string{doc.URL, schemaorg.Of(doc).Meta.Text("og:url")} {
		if address, err := url.Parse(candidate); err == nil && strings.HasPrefix(address.Scheme, "http") {
			return address
		}
	}
	return nil
}

func addressOf(doc *dom.Document) *Address {
	address := webAddress(doc)
	if address == nil {
		return nil
	}
	a := &Address{}
	if labels := strings.Split(address.Hostname(), "."); len(labels) > 2 && labels[0] != "www" {
		a.Words = blocks.AppendWords(a.Words, addressWord, labels[0], maxWords)
	}
	path := strings.Trim(address.Path, "/")
	a.Words = blocks.AppendWords(a.Words, addressWord, path, maxWords)
	if path != "" {
		a.depth = int32(strings.Count(path, "/") + 1)
	}
	slug := path[strings.LastIndexByte(path, '/')+1:]
	a.slugWords = int32(len(blocks.AppendWords(nil, addressWord, slug, maxWords)))
	for _, r := range slug {
		if '0' <= r && r <= '9' {
			a.slugDigits++
		}
	}
	return a
}
