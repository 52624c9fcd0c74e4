package control

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/aria"
	"example.com/porthole/internal/page/dom"
)

// Region is a part of the page's layout.
type Region string

// The regions.
const (
	None   Region = ""
	Header Region = "header"
	Nav    Region = "nav"
	Main   Region = "main"
	Aside  Region = "aside"
	Footer Region = "footer"
	Dialog Region = "dialog"
)

// maxGuessedShare is the part of a page's text past which an element is the page, whatever its
// class says. It applies past minTextToShare bytes: on a tiny page any part may be the largest.
const (
	maxGuessedShare = 0.6
	minTextToShare  = 300
)

// edgeShare is the part of a page's text (one in so many) that may lie beyond its header or footer.
const edgeShare = 4

// RegionOf returns the region that holds n. The nearest counts, except that a dialog's and a
// footer's parts stay theirs. A nav inside a header is Nav: InRegion sees both.
func RegionOf(doc *dom.Document, n *dom.Node) Region { return areasOf(doc).of(n).region }

// RegionNode returns the element that makes n's region, or nil.
func RegionNode(doc *dom.Document, n *dom.Node) *dom.Node { return areasOf(doc).of(n).node }

// InRegion reports whether n is inside such a region, at any depth.
func InRegion(doc *dom.Document, n *dom.Node, region Region) bool {
	for a := areasOf(doc).of(n); a != nil; a = a.outer {
		if a.own == region && (region != None || a == areasOf(doc).of(n)) {
			return true
		}
	}
	return false
}

// area is a landmark, declared or guessed.
type area struct {
	outer *area
	// own is what the element is; region and node are what it counts as, and for whom.
	own, region Region
	element     *dom.Node
	node        *dom.Node
}

type areas struct {
	list []*area
	// place holds, by node, the position in list of the nearest area.
	place []int32
}

func (a *areas) of(n *dom.Node) *area { return a.list[a.place[n.Index]] }

var areasOf = dom.Memo(func(doc *dom.Document) *areas {
	declared := map[*dom.Node]Region{}
	present := map[Region]bool{}
	for _, n := range doc.Nodes {
		if region := declaredRegion(doc, n); region != None {
			declared[n], present[region] = region, true
		}
	}
	found := &areas{list: []*area{{}}, place: make([]int32, len(doc.Nodes))}
	for _, n := range doc.Nodes[1:] {
		found.place[n.Index] = found.place[n.Parent.Index]
		if n.Kind != dom.ElementNode || n.FirstChild == nil || !n.Hidden.Rendered() && n.Hidden != dom.Invisible {
			continue
		}
		outer := found.of(n)
		region, ok := declared[n]
		if !ok {
			region = guessRegion(doc, n, outer, present)
		}
		if region == None {
			continue
		}
		inner := &area{outer: outer, own: region, region: region, element: n, node: n}
		if region != Dialog && (outer.region == Dialog || outer.region == Footer || outer.region == region) {
			inner.region, inner.node = outer.region, outer.node
		}
		found.place[n.Index] = int32(len(found.list))
		found.list = append(found.list, inner)
	}
	return found
})

func declaredRegion(doc *dom.Document, n *dom.Node) Region {
	if n.Kind != dom.ElementNode || n.Hidden == dom.Metadata || n.Hidden == dom.NotDisplayed {
		return None
	}
	switch n.Atom {
	case atom.Header, atom.Footer, atom.Nav, atom.Aside, atom.Main, atom.Dialog:
	default:
		if n.Attr("aria-modal") == "true" {
			return Dialog
		}
		if !n.HasAttr("role") {
			return None
		}
	}
	region := None
	switch aria.Role(n) {
	case "dialog", "alertdialog":
		return Dialog
	case "main":
		return Main
	case "navigation":
		return Nav
	case "banner":
		region = Header
	case "complementary":
		region = Aside
	case "contentinfo":
		region = Footer
	}
	// An unclosed header swallows the page.
	if region != None && isMostOfPage(doc, n) && holdsContent(doc, n) {
		return None
	}
	return region
}

func isMostOfPage(doc *dom.Document, n *dom.Node) bool {
	text := textCounts(doc)
	return text.in(n) > minTextToShare && float64(text.in(n)) > maxGuessedShare*float64(text.in(doc.Root))
}

func holdsContent(doc *dom.Document, n *dom.Node) bool {
	return contentMarks(doc).under(n) > 0
}

var contentMarks = dom.Memo(func(doc *dom.Document) runningTotal {
	return total(doc, func(n *dom.Node) int { return count(n.Atom == atom.Main || n.Atom == atom.Article) })
})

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
		if 2*linkText(doc).in(n) < textCounts(doc).in(n) {
			return None
		}
	case region == Header, region == Footer:
		if !isAtEdge(doc, n, region) || outer.own == Aside || outer.own == Dialog || outer.own == Main && present[Main] || isPartOfItem(n) {
			return None
		}
	}
	return region
}

// isAtEdge reports whether a header is at the top of the page and leads somewhere, or a footer at its end.
func isAtEdge(doc *dom.Document, n *dom.Node, region Region) bool {
	text := textCounts(doc)
	all := text.in(doc.Root)
	beyond := all - int(text[n.End])
	if region == Header {
		beyond = int(text[n.Index])
	}
	return beyond <= max(minTextToShare, all/edgeShare) && (region == Footer || linkText(doc).in(n) > 0)
}

// linkText totals the visible text inside links and buttons, and at least one for each of them.
var linkText = dom.Memo(func(doc *dom.Document) runningTotal {
	text := textCounts(doc)
	return total(doc, func(n *dom.Node) int {
		if n.Atom != atom.A && n.Atom != atom.Button {
			return 0
		}
		return max(1, text.in(n))
	})
})

// isPartOfItem reports whether a header or footer belongs to an article or to one of many cards.
func isPartOfItem(n *dom.Node) bool {
	return n.Parent.Closest(func(p *dom.Node) bool { return p.Atom == atom.Article || p.Atom == atom.Li }) != nil ||
		n.Parent.Attr("class") != "" && hasTwin(n.Parent)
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

// mayNameRegion spares most classes the cost of being split into words.
func mayNameRegion(name string) bool {
	for _, part := range [...]string{"ead", "av", "enu", "ide", "oot", "ain", "opbar", "olophon", "gnb"} {
		if strings.Contains(name, part) {
			return true
		}
	}
	return false
}
