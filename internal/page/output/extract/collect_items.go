package extract

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// ItemCollector gathers the cards of a feed or a virtual list.
type ItemCollector struct {
	items sequence[Item]
	last  *Listing
	// look is that of the cards first seen, so that another group does not take their place.
	look *look
}

// Add implements Collector.
func (c *ItemCollector) Add(view View) Progress {
	groups := cardGroups(view.Doc)
	if c.look != nil {
		groups = slices.DeleteFunc(groups, func(g *cardGroup) bool { return g.look != *c.look })
	}
	c.last = listingOf(view.Doc, groups, view.Refs)
	var progress Progress
	var sights []sight[Item]
	var titles []string
	for _, item := range c.last.Items {
		identity := item.identity()
		progress.measure([]*dom.Node{item.node})
		seen := sightOf(item, strings.Join(identity[:], "\t"), item.node, view.Offset)
		// The node would keep its whole capture in memory.
		seen.value.node = nil
		sights, titles, c.look = append(sights, seen), append(titles, item.Title+item.URL), &c.last.look
	}
	if !view.Early || !inDoubt(titles) {
		c.items.merge(sights)
	}
	progress.Records = len(c.Listing().Items)
	progress.Cells = progress.Records
	return progress
}

// Reset implements Collector.
func (c *ItemCollector) Reset() { c.items = sequence[Item]{} }

// Listing returns what was gathered. Items that the page has since removed have no ref.
func (c *ItemCollector) Listing() *Listing {
	listing := *c.last
	listing.Items = []Item{}
	seen := map[[3]string]bool{}
	for i, item := range c.items.values() {
		if i < c.items.start || i >= c.items.end {
			item.Ref = 0
		}
		if item.URL == "" || !seen[item.identity()] {
			listing.Items, seen[item.identity()] = append(listing.Items, item), true
		}
	}
	return &listing
}
