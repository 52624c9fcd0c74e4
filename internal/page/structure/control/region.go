package control

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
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

// RegionOf returns the region that holds n. The nearest counts, except that a dialog's and a
// footer's parts stay theirs. A nav inside a header is Nav: InRegion sees both.
func RegionOf(doc *dom.Document, n *dom.Node) Region { return areasOf(doc).of(n).region }

// RegionNode returns the element that makes n's region, or nil.
func RegionNode(doc *dom.Document, n *dom.Node) *dom.Node { return areasOf(doc).of(n).node }

// InContent reports whether n is in the main region, or in none.
func InContent(doc *dom.Document, n *dom.Node) bool {
	region := RegionOf(doc, n)
	return region == Main || region == None
}

// RegionMadeBy returns the region of which n is the element, or None.
func RegionMadeBy(doc *dom.Document, n *dom.Node) Region {
	if RegionNode(doc, n) != n {
		return None
	}
	return RegionOf(doc, n)
}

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
	if n.Kind != dom.ElementNode || n.Undisplayed() {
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
	return text.In(n) > minTextToShare && float64(text.In(n)) > maxGuessedShare*float64(text.In(doc.Root))
}

func holdsContent(doc *dom.Document, n *dom.Node) bool {
	return contentMarks(doc).Under(n) > 0
}

var contentMarks = dom.Memo(func(doc *dom.Document) dom.Totals {
	return dom.Total(doc, func(n *dom.Node) int { return count(n.Atom == atom.Main || n.Atom == atom.Article) })
})
