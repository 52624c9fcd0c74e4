package extract

import (
	"math"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// suggestionWeight lets two results outweigh a long carousel of suggestions.
const suggestionWeight = 0.1

// pairWeight lets cards outweigh the short rows that hold them, which have two of everything.
const pairWeight = 0.85

// What each mark of a record adds to a card's value. A full card's text adds 1.
const (
	cardBase         = 0.2
	cardSeveralTexts = 0.5
	cardLinked       = 1.5
	cardPictured     = 1.0
	cardPriced       = 1.5
	cardHeaded       = 0.7
)

// What a card is worth outside the main region: in none, and in one that seldom holds the listing.
const (
	noRegionWeight   = 0.9
	sideRegionWeight = 0.4
)

// score says how much a group is like the listing that a page is for; 0 means not at all.
func (f *cardFinder) score(found *cardGroup) float64 {
	cards := found.cards
	var total, rich float64
	for _, c := range cards {
		value, isRich := f.value(c)
		total += value * regionWeight(control.RegionOf(f.doc, c.node))
		rich += float64(count(isRich))
	}
	n := float64(len(cards))
	if 2*rich < n && (n < minPlainCards || !mayBePlain(cards[0])) {
		return 0
	}
	mean := total / n
	score := mean * mean * math.Pow(n-1, countPower)
	if found.look.suggested {
		score *= suggestionWeight
	}
	return score
}

func regionWeight(region control.Region) float64 {
	switch region {
	case control.Main:
		return 1
	case control.None:
		return noRegionWeight
	case control.Aside, control.Dialog, control.Header:
		return sideRegionWeight
	}
	return 0
}

// mayBePlain tells a feed's entry from a paragraph or a line of code.
func mayBePlain(c card) bool {
	switch c.node.Atom {
	case atom.Div, atom.Li, atom.Article, 0:
		return !c.node.Has(dom.Preformatted)
	}
	return false
}

// value adds up the marks of a record on one card. A rich card has more than text.
func (f *cardFinder) value(c card) (value float64, isRich bool) {
	from, to := f.sums[c.node.Index], f.sums[c.end]
	weight, headings, links := to.weight-from.weight, to.headings-from.headings, to.links-from.links
	pictured, priced := to.pictures > from.pictures, to.prices > from.prices
	linked := links > 0 && (headings > 0 || pictured || f.sums[from.nextLink].weight-from.weight <= maxLeadWeight)
	if c.node.Atom == atom.P && f.sums[from.nextLink].weight > from.weight {
		linked = false
	}
	value = cardBase + float64(min(weight, fullCardWeight))/fullCardWeight + cardSeveralTexts*float64(count(to.texts-from.texts > 1))
	value += cardLinked*float64(count(linked)) + cardPictured*float64(count(pictured)) + cardPriced*float64(count(priced)) + cardHeaded*float64(count(headings > 0))
	if headings > maxCardHeadings || links > maxCardLinks || weight > maxCardWeight {
		value /= 2
	} else if min(headings, links, to.pictures-from.pictures, to.prices-from.prices) > 1 {
		value *= pairWeight
	}
	if isFilter := !pictured && headings == 0 && weight <= maxLeadWeight && within(c.node, filterHints); isFilter || !linked && !priced {
		value /= 2
	}
	return value, linked || priced || headings > 0 && c.node.Atom == atom.Article || headings > 0 && pictured
}
