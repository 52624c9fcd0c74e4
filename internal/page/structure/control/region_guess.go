package control

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/record"
)

// guessRegion reads an element's id and classes, for the kinds of region that the page does not declare.
func guessRegion(doc *dom.Document, n *dom.Node, outer *area, present map[Region]bool) Region {
	if n.Display != dom.Block && n.Atom != atom.Td && n.Atom != 0 || n.Atom == atom.Body || n.Atom == atom.Html || n.Atom == atom.Li {
		return None
	}
	region := regionIn(n.Tag)
	for _, attr := range n.Attrs {
		if attr.Name == "id" || attr.Name == "class" {
			for name := range strings.FieldsSeq(attr.Value) {
				if region == None {
					region = regionIn(name)
				}
			}
		}
	}
	switch {
	case region == None, present[region], region == outer.own:
		return None
	case region == Main:
		if outer.own != None {
			return None
		}
	case isMostOfPage(doc, n), region != Aside && holdsContent(doc, n):
		return None
	case region == Nav:
		// A restaurant has a menu too.
		if 2*linkText(doc).In(n) < textCounts(doc).In(n) {
			return None
		}
	case region == Header, region == Footer:
		if !isAtEdge(doc, n, region) || outer.own == Aside || outer.own == Dialog || outer.own == Main && present[Main] || isPartOfItem(doc, n) {
			return None
		}
	}
	return region
}

// isAtEdge reports whether a header is at the top of the page and leads somewhere, or a footer at its end.
func isAtEdge(doc *dom.Document, n *dom.Node, region Region) bool {
	text := textCounts(doc)
	all := text.In(doc.Root)
	beyond := all - int(text[n.End])
	if region == Header {
		beyond = int(text[n.Index])
	}
	return beyond <= max(minTextToShare, all/edgeShare) && (region == Footer || linkText(doc).In(n) > 0)
}

// linkText totals the visible text inside links and buttons, and at least one for each of them.
var linkText = dom.Memo(func(doc *dom.Document) dom.Totals {
	text := textCounts(doc)
	return dom.Total(doc, func(n *dom.Node) int {
		if n.Atom != atom.A && n.Atom != atom.Button {
			return 0
		}
		return max(1, text.In(n))
	})
})

// isPartOfItem reports whether a header or footer belongs to an article or to one of many cards.
func isPartOfItem(doc *dom.Document, n *dom.Node) bool {
	return n.Parent.Closest(func(p *dom.Node) bool { return p.Atom == atom.Article || p.Atom == atom.Li }) != nil ||
		n.Parent.Attr("class") != "" && record.Twins(doc, n.Parent, nil) > 0
}

// regionIn returns the region that an id or class names as a whole.
func regionIn(name string) Region {
	if !mayNameRegion(name) {
		return None
	}
	region := None
	for _, word := range words(name) {
		switch named := regionNamedBy(word); {
		case named != None && (region == None || region == Main):
			region = named
		case named == None && !qualifiesRegion(word) && (word != "content" || region != Main):
			return None
		}
	}
	return region
}

// edgeShare is the part of a page's text (one in so many) that may lie beyond its header or footer.
const edgeShare = 4
