package extract

import (
	"cmp"
	"slices"

	"example.com/porthole/internal/page/structure/aria"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// headingWithin is how many nodes into an element the heading that opens it may stand.
const headingWithin = 8

// openingHeading returns the heading that n is or starts with, unless a link stands around it as on a card.
func (f *cardFinder) openingHeading(n *dom.Node) *dom.Node {
	from := f.sums[n.Index]
	for _, inner := range f.doc.Nodes[n.Index:min(n.End, n.Index+headingWithin)] {
		if aria.Level(inner) > 0 && f.sums[inner.Index].weight == from.weight && f.sums[inner.End].links == from.links {
			return inner
		}
	}
	return nil
}

func headsSuggestions(heading *dom.Node) bool {
	text := heading.VisibleText()
	return aria.Level(heading) > 1 && locale.Weight(text) <= maxLeadWeight && lexicon.OtherProducts.In(text)
}

// addLookalikes adds the siblings that are built like the cards but named otherwise, as a video among web results is.
func (f *cardFinder) addLookalikes(found *cardGroup) {
	held := make(map[*dom.Node]bool, len(found.cards))
	for _, c := range found.cards {
		if c.end != c.node.End {
			return
		}
		held[c.node] = true
	}
	searched := map[*dom.Node]bool{}
	for _, c := range found.cards {
		model, isRecord := f.buildOf(c.node)
		if !isRecord || searched[c.node.Parent] {
			continue
		}
		searched[c.node.Parent] = true
		for n := range c.node.Parent.Children() {
			if own, _ := f.buildOf(n); !held[n] && own == model {
				found.cards = append(found.cards, card{n, n.End})
			}
		}
	}
	slices.SortFunc(found.cards, func(a, b card) int { return cmp.Compare(a.node.Index, b.node.Index) })
}

// build is how a card is made, whatever its classes: the tags down to its first link, and what it holds.
type build struct {
	toLink           uint64
	headings         int32
	priced, pictured bool
}

// buildOf also reports whether the build is telling: a bare link is built like any other.
func (f *cardFinder) buildOf(n *dom.Node) (build, bool) {
	from, to := f.sums[n.Index], f.sums[n.End]
	if from.nextLink >= n.End {
		return build{}, false
	}
	b := build{headings: to.headings - from.headings, priced: to.prices > from.prices, pictured: to.pictures > from.pictures}
	for inner := f.doc.Nodes[from.nextLink]; inner != n.Parent; inner = inner.Parent {
		b.toLink = descend(b.toLink, inner)
	}
	return b, b.headings > 0 || b.priced
}
