// Package htmlfile turns a saved page into a dom.Document: it decodes the bytes, parses the markup,
// and infers from the CSS in the file what a person would see.
package htmlfile

import (
	"bytes"
	"cmp"
	"net/url"

	"golang.org/x/net/html"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// Options say where saved bytes came from and how large a page may be.
type Options struct {
	dom.Origin
	// MaxNodes is dom.DefaultMaxNodes when 0.
	MaxNodes int
}

// Parse builds the Document of a saved page: HTML, XHTML or MHTML, whole or a fragment, in any
// common encoding. What a person would see is inferred from the markup and the CSS in the file.
func Parse(data []byte, options Options) (*dom.Document, error) {
	if options.MaxNodes <= 0 {
		options.MaxNodes = dom.DefaultMaxNodes
	}
	page := &source{Options: options, frames: map[*html.Node]*html.Node{}}
	if IsMHTML(data) {
		var err error
		if page.archive, err = readArchive(data); err != nil {
			return nil, err
		}
		data, page.ContentType = page.archive.main.body, page.archive.main.contentType
		page.URL = cmp.Or(page.URL, page.archive.url)
	}
	root, err := page.parseMarkup(Decode(data, page.ContentType), page.ContentType)
	if err != nil {
		return nil, err
	}
	doc, err := page.convert(root)
	if err != nil || !page.reveal(doc) {
		return doc, err
	}
	return page.convert(root)
}

// source is a saved page on its way to being a Document.
type source struct {
	Options
	archive *archive
	// frames holds the parsed document of each iframe element, for a second conversion.
	frames map[*html.Node]*html.Node
	// tags is about how many tags have been parsed.
	tags int
	// hiddenWrappers are the elements that hide themselves, and noscripts those of the body, as last converted.
	hiddenWrappers, noscripts []converted
	// revealed holds the elements that are shown in spite of their style.
	revealed map[*html.Node]bool
}

// converted pairs an element with the markup that it came from.
type converted struct {
	node *dom.Node
	from *html.Node
}

// parseMarkup parses UTF-8 markup, first mending what html.Parse would refuse or misread.
func (s *source) parseMarkup(markup []byte, contentType string) (*html.Node, error) {
	tags, unclosed := survey(markup)
	s.tags += tags
	// Each tag makes at most an element and the text after it, and an attribute takes two bytes.
	if 2*tags > s.MaxNodes || len(markup)/2 > dom.MaxParts(s.MaxNodes) {
		if err := checkSize(markup, s.MaxNodes); err != nil {
			return nil, err
		}
	}
	if isXHTML(markup, contentType) {
		markup = xhtmlToHTML(markup)
	}
	flatDepth := max(minFlattenDepth, min(flattenDepth, nestingWork/max(tags, 1)))
	if unclosed > maxUnclosedFormatting && unclosed*tags > s.MaxNodes {
		markup = flatten(markup, flattenDepth)
	}
	root, err := html.Parse(bytes.NewReader(markup))
	// flatten only estimates the parser's depth, so it may have to cut lower.
	for depth := flatDepth; err != nil && depth > 0; depth /= 4 {
		root, err = html.Parse(bytes.NewReader(flatten(markup, depth)))
	}
	if err != nil {
		return nil, fault.New(fault.NotHTML, "the page cannot be parsed as HTML: %w", err).
			WithHint("Open it in a browser by its URL instead.")
	}
	return root, nil
}

func newFrame(address string) *dom.Frame {
	frame := &dom.Frame{URL: address}
	if base, err := url.Parse(address); err == nil && base.IsAbs() && base.Opaque == "" {
		frame.Base = base
	}
	return frame
}

// rebase applies a base element's href.
func rebase(f *dom.Frame, href string) {
	base, err := url.Parse(href)
	if err != nil {
		return
	}
	if f.Base != nil {
		base = f.Base.ResolveReference(base)
	}
	if base.IsAbs() && base.Opaque == "" {
		f.Base = base
	}
}
