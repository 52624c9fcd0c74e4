package subject

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/lexicon"
)

// Kind says whose a part of the page is.
type Kind uint8

// The kinds.
const (
	// Own is whatever is not known to be another's.
	Own Kind = iota
	// Variant is one of several parallel entries that lead nowhere: sizes, pack prices, sellers.
	Variant
	// Frame is the site's header, navigation or footer.
	Frame
	Cart
	// Neighbour is another product.
	Neighbour
)

// Place is whose a node is, and the element that makes it so.
type Place struct {
	Kind  Kind
	Entry *dom.Node
}

// Page knows the place of each node of a document.
type Page struct {
	doc   *dom.Document
	title *dom.Node
	// prices, pictures and links count those that stand before each node.
	prices, pictures, links dom.Totals
	places                  map[*dom.Node]Place
	// shapes counts, for a parent, the children of each shape that have a price or a picture.
	shapes map[*dom.Node]map[shape]int
}

// Of prepares to answer for doc. The Page keeps its answers, so it is for one goroutine.
func Of(doc *dom.Document) *Page {
	size := len(doc.Nodes) + 1
	p := &Page{
		doc: doc, title: title.Of(doc), prices: make(dom.Totals, size), pictures: make(dom.Totals, size), links: make(dom.Totals, size),
		places: map[*dom.Node]Place{}, shapes: map[*dom.Node]map[shape]int{},
	}
	for _, list := range [][]money.Shown{money.InTree(doc), money.HiddenInTree(doc)} {
		for _, price := range list {
			p.prices[price.First.Index+1]++
		}
	}
	for i, n := range doc.Nodes {
		p.prices[i+1] += p.prices[i]
		p.pictures[i+1], p.links[i+1] = p.pictures[i], p.links[i]
		if n.Atom == atom.Img || n.Atom == atom.Picture {
			p.pictures[i+1]++
		} else if leadsAway(n) {
			p.links[i+1]++
		}
	}
	return p
}

// leadsAway reports whether n is a link to another page.
func leadsAway(n *dom.Node) bool {
	if n.Atom != atom.A {
		return false
	}
	href := n.Attr("href")
	if n.LeadsNowhere() || href[0] == '#' || href[0] == '?' {
		return false
	}
	path, _, _ := strings.Cut(strings.SplitN(href, "#", 2)[0], "?")
	base := n.Scope.Frame.Base
	return base == nil || len(base.Path) < 2 || base.RawQuery != "" && path != href || !strings.HasSuffix(path, base.Path)
}

// PlaceOf returns whose n is. Nothing that holds the title is another's.
func (p *Page) PlaceOf(n *dom.Node) Place {
	if n == nil || n.Atom == atom.Body || n.Atom == atom.Main || p.title != nil && n.Contains(p.title) {
		return Place{}
	}
	place, known := p.places[n]
	if known {
		return place
	}
	place = p.PlaceOf(n.Parent)
	if kind := p.kindOf(n); kind > place.Kind || kind == Neighbour && p.repeats(n) && !p.repeats(place.Entry) {
		place = Place{kind, n}
	}
	p.places[n] = place
	return place
}

// Limits that separate a card or a row from a column of the page.
const (
	maxCardPrices = 16
	maxCardNodes  = 800
	maxRowNodes   = 80
	// maxSectionShare is the part of a page's nodes past which an element is its body, whatever its name.
	maxSectionShare = 0.6
)

func (p *Page) kindOf(n *dom.Node) Kind {
	if n.Kind != dom.ElementNode {
		return Own
	}
	size, prices := n.Size(), p.prices.In(n)
	linked, pictured := p.links.In(n) > 0, p.pictures.In(n) > 0
	if linked && prices <= maxCardPrices && size <= maxCardNodes && p.repeats(n) && p.isCard(n, pictured) {
		return Neighbour
	}
	if p.title == nil && float64(size) > maxSectionShare*float64(len(p.doc.Nodes)) {
		return Own
	}
	switch name := NameOf(n); {
	case name.Has(OtherProductNames) && (linked || pictured), p.headedAsOthers(n), leadsAway(n) && pictured && prices > 0:
		return Neighbour
	case name.Has(CartNames):
		return Cart
	case p.isFrame(n):
		return Frame
	case n.Atom == atom.Option, n.Atom == atom.Label && prices > 0 && p.hasInput(n), prices > 0 && size <= maxRowNodes && p.repeats(n) && p.isRow(n):
		return Variant
	}
	return Own
}

// isCard tells an entry that stands for another page from a block of the product that happens to have a link.
func (p *Page) isCard(n *dom.Node, pictured bool) bool {
	alike := p.alike(n)
	if p.prices.In(n) == 0 {
		return pictured && alike > 2 && n.Size() <= maxRowNodes
	}
	return pictured && (alike > 2 || p.linksPicture(n)) || alike > 2 || n.Atom == atom.Li || n.Atom == atom.Article
}

func (p *Page) linksPicture(n *dom.Node) bool {
	return slices.ContainsFunc(p.doc.Nodes[n.Index:n.End], func(inner *dom.Node) bool { return p.pictures.In(inner) > 0 && leadsAway(inner) })
}

func (p *Page) hasInput(n *dom.Node) bool {
	return n.Size() <= maxRowNodes && slices.ContainsFunc(p.doc.Descendants(n), func(inner *dom.Node) bool { return inner.Atom == atom.Input })
}

// isRow tells parallel entries from the lines of one price block, such as "was", "now" and "you save".
func (p *Page) isRow(n *dom.Node) bool {
	for _, inner := range p.doc.Nodes[n.Index:n.End] {
		if inner.Atom == atom.Input || inner.Atom == atom.Button || inner.Atom == atom.Label {
			return true
		}
	}
	return p.alike(n) > 2 && (n.Atom == atom.Li || n.Atom == atom.Tr || n.Size() > 4 && n.Attr("class") != "")
}

func (p *Page) isFrame(n *dom.Node) bool {
	region := control.RegionMadeBy(p.doc, n)
	return region == control.Header || region == control.Nav || region == control.Footer
}

// headingWithin is how many nodes into a section its heading may stand.
const headingWithin = 12

// maxHeadingBytes separates that heading from a paragraph.
const maxHeadingBytes = 100

func (p *Page) headedAsOthers(n *dom.Node) bool {
	for _, inner := range p.doc.Nodes[n.Index+1 : min(n.End, n.Index+headingWithin)] {
		if inner.ShowsText() {
			return len(inner.Text) < maxHeadingBytes && lexicon.OtherProducts.In(inner.Text)
		}
	}
	return false
}

func (p *Page) repeats(n *dom.Node) bool { return n != nil && p.alike(n) > 1 }

// shape keeps the records with a price apart from those that look the same and have only a picture.
type shape struct {
	record.Look
	priced bool
}

// alike counts n and its siblings of the same shape.
func (p *Page) alike(n *dom.Node) int {
	shapeOf := func(n *dom.Node) shape { return shape{record.LookOf(p.doc, n), p.prices.In(n) > 0} }
	counts := p.shapes[n.Parent]
	if counts == nil {
		counts = map[shape]int{}
		for child := range n.Parent.Children() {
			if child.Kind == dom.ElementNode && p.prices.In(child)+p.pictures.In(child) > 0 {
				counts[shapeOf(child)]++
			}
		}
		p.shapes[n.Parent] = counts
	}
	return counts[shapeOf(n)]
}

// AmountsIn counts the prices under n, taking a price and its repeats in a row as one.
func (p *Page) AmountsIn(n *dom.Node) int {
	if p.prices.In(n) == 0 {
		return 0
	}
	count, last := 0, ""
	for _, list := range [][]money.Shown{money.InTree(p.doc), money.HiddenInTree(p.doc)} {
		for list = money.From(list, n.Index); len(list) > 0 && n.Contains(list[0].First) && count < maxCardPrices; list = list[1:] {
			if amount := money.Canonical(list[0].Amount); amount != last {
				count, last = count+1, amount
			}
		}
	}
	return count
}
