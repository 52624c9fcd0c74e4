package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/aria"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// fullCardWeight is the length of text past which a card is no more of a record.
	fullCardWeight = 160
	// maxLeadWeight is how much text may come before the link of a record; a link further in is part of prose.
	maxLeadWeight = 60
	// A card with more headings, links or text than this is a section of the page.
	maxCardHeadings = 3
	maxCardLinks    = 25
	maxCardWeight   = 2500
	// minPlainCards is how many look-alikes it takes to make a list of cards with only text.
	minPlainCards = 5
	// countPower makes a few rich cards outweigh a long menu of bare links.
	countPower = 0.6
)

// neverCards repeat as parts of a row or of a form.
var neverCards = []atom.Atom{atom.Td, atom.Option, atom.Button, atom.Label}

// card is one record of a listing: an element and, in flat markup, the siblings that follow it.
type card struct {
	node *dom.Node
	end  int32
}

// cardGroup is the cards that look alike, wherever in the page their rows stand.
type cardGroup struct {
	look  look
	cards []card
	// repeats is true when some of the cards are siblings.
	repeats bool
	score   float64
}

// tally is a running count of what comes before a node, so that any range is measured at once.
type tally struct {
	weight, texts, links, pictures, headings, prices int32
	// nextLink is the index of the first link at or after the node.
	nextLink int32
}

func tallies(doc *dom.Document) []tally {
	sums := make([]tally, len(doc.Nodes)+1)
	prices := money.InTree(doc)
	var sum tally
	for i, n := range doc.Nodes {
		sums[i] = sum
		switch {
		case !n.Visible():
		case n.Kind == dom.TextNode:
			weight := locale.Weight(n.Text)
			sum.weight, sum.texts = sum.weight+int32(weight), sum.texts+int32(count(weight > 0))
		case leadsAway(n):
			sum.links++
		case n.Atom == atom.Img:
			sum.pictures += int32(count(!isSmall(n)))
		case aria.Level(n) > 0:
			sum.headings++
		}
		for ; len(prices) > 0 && prices[0].First.Index <= n.Index; prices = prices[1:] {
			sum.prices += int32(count(standsOut(prices[0])))
		}
	}
	sum.nextLink = int32(len(doc.Nodes))
	sums[len(doc.Nodes)] = sum
	for i := len(doc.Nodes) - 1; i >= 0; i-- {
		if sums[i].nextLink = sums[i+1].nextLink; sums[i].links < sums[i+1].links {
			sums[i].nextLink = int32(i)
		}
	}
	return sums
}

// leadsAway reports whether n is a link to another page or to another view of this one.
func leadsAway(n *dom.Node) bool {
	if n.Atom != atom.A {
		return false
	}
	href := strings.TrimSpace(n.Attr("href"))
	return dom.IsAddress(href) && (href[0] != '#' || strings.HasPrefix(href, "#/") || strings.HasPrefix(href, "#!"))
}

// standsOut tells a price tag from an amount in a sentence.
func standsOut(price money.Shown) bool {
	return locale.Weight(price.Before)+locale.Weight(price.After) <= maxLeadWeight
}

// look is what the cards of a group have in common: the tags down to them, and a class.
type look struct {
	path  uint64
	class string
	// suggested is true under a heading such as "You may also like".
	suggested bool
}

type cardFinder struct {
	doc    *dom.Document
	sums   []tally
	byLook map[look]*cardGroup
	groups []*cardGroup
}

// cardGroups returns the page's groups of look-alike records, the most like a listing first.
func cardGroups(doc *dom.Document) []*cardGroup {
	f := cardFinder{doc: doc, sums: tallies(doc), byLook: map[look]*cardGroup{}}
	f.collect(doc.Root, 0, false)
	groups := slices.DeleteFunc(f.groups, func(found *cardGroup) bool {
		if found.repeats {
			slices.SortFunc(found.cards, func(a, b card) int { return cmp.Compare(a.node.Index, b.node.Index) })
			f.extend(found.cards)
			found.score = f.score(found)
		}
		return found.score == 0
	})
	slices.SortStableFunc(groups, func(a, b *cardGroup) int { return cmp.Compare(b.score, a.score) })
	for _, found := range groups[:min(len(groups), maxRivalGroups)] {
		f.addLookalikes(found)
	}
	return groups
}

func (f *cardFinder) hasContent(n *dom.Node) bool {
	from, to := &f.sums[n.Index], &f.sums[n.End]
	return n.Kind != dom.TextNode && (to.weight > from.weight || to.pictures > from.pictures && to.links > from.links)
}

func (f *cardFinder) collect(parent *dom.Node, path uint64, suggested bool) {
	path = descend(path, parent)
	for n := range parent.Children() {
		if f.hasContent(n) && !slices.Contains(neverCards, n.Atom) {
			// Cards with no class go by their parent's, so that those of two unlike lists stay apart.
			f.add(n, look{descend(path, n), cmp.Or(record.LookOf(f.doc, n).Class, parent.Attr("class")), suggested})
		}
	}
	underHeading := false
	for n := range parent.Children() {
		if !f.hasContent(n) || n.Atom == atom.Select {
			continue
		}
		if heading := f.openingHeading(n); heading != nil && f.sums[heading.End].weight == f.sums[n.End].weight {
			underHeading = headsSuggestions(heading)
		}
		f.collect(n, path, suggested || underHeading)
	}
}

// descend adds an element's tag to the hash of the path to it.
func descend(path uint64, n *dom.Node) uint64 {
	const prime = 1099511628211
	for _, c := range []byte(n.Tag) {
		path = (path ^ uint64(c)) * prime
	}
	return (path ^ '/') * prime
}

func (f *cardFinder) add(n *dom.Node, key look) {
	found := f.byLook[key]
	if found == nil {
		found = &cardGroup{look: key}
		f.byLook[key], f.groups = found, append(f.groups, found)
	} else if found.cards[len(found.cards)-1].node.Parent == n.Parent {
		found.repeats = true
	}
	found.cards = append(found.cards, card{n, n.End})
}

// extend gives a linked heading, term or row the siblings up to the next one, where most have some.
func (f *cardFinder) extend(cards []card) {
	first := cards[0].node
	if aria.Level(first) == 0 && first.Atom != atom.Dt && first.Atom != atom.Tr || f.sums[first.Index].nextLink >= first.End {
		return
	}
	followed, siblings := 0, 0
	for i, c := range cards[1:] {
		followed += count(f.sums[c.node.Index].weight > f.sums[cards[i].end].weight)
	}
	if 3*followed < 2*(len(cards)-1) {
		return
	}
	for i := range cards {
		// The last of a run takes as many siblings as the one before it did.
		limit, stop := siblings, (*dom.Node)(nil)
		if i+1 < len(cards) && cards[i+1].node.Parent == cards[i].node.Parent {
			limit, stop = math.MaxInt, cards[i+1].node
		}
		siblings = 0
		for n := cards[i].node.NextSibling; n != nil && n != stop && siblings < limit; n = n.NextSibling {
			cards[i].end = n.End
			siblings++
		}
	}
}
