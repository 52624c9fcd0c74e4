package extract

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/porthole/internal/page/control"
	"example.com/porthole/internal/page/dom"
)

// Collector gathers records from the successive captures of a page that is being scrolled.
type Collector interface {
	// Add takes a capture in which the records' pane is scrolled down by offset pixels.
	Add(doc *dom.Document, refs control.Refs, offset float32) Progress
}

// Progress is the state of a Collector after a capture.
type Progress struct {
	// Anchor is one of the records in the capture, by which to find their pane; nil if there are none.
	Anchor *dom.Node
	// Top and Bottom are the page coordinates between which the capture has records.
	Top, Bottom float32
	// Records is how many have been gathered, and Missing how many more the page says there are.
	Records, Missing int
	// Cells counts the values gathered, so that it also grows when a record gains columns.
	Cells int
	// Wide is true when a grid draws only some of its columns.
	Wide bool
}

func (p *Progress) measure(nodes []*dom.Node) {
	for _, n := range nodes {
		if n.Layout == nil {
			continue
		}
		box := n.Layout.Box
		if p.Anchor == nil {
			p.Anchor, p.Top, p.Bottom = n, box.Y, box.Y
		}
		p.Top, p.Bottom = min(p.Top, box.Y), max(p.Bottom, box.Y+box.Height)
	}
}

// TableCollector gathers the rows of one table.
type TableCollector struct {
	options TableOptions
	doc     *dom.Document
	// index is the table's place among the page's tables, and whole what has been gathered of it.
	index   int
	whole   *grid
	byIndex map[int]*row
	rows    sequence[*row]
}

// NewTableCollector gathers the table that options name or else the one that has most rows to come.
func NewTableCollector(options TableOptions) *TableCollector {
	return &TableCollector{options: options, byIndex: map[int]*row{}}
}

// Add implements Collector.
func (c *TableCollector) Add(doc *dom.Document, _ control.Refs, offset float32) Progress {
	c.doc = doc
	var progress Progress
	if g := c.pick(grids(doc)); g != nil {
		progress.measure(g.rowNodes())
		progress.Wide = g.undrawnColumns() > 0
		if c.whole == nil || progress.Anchor != nil {
			c.take(g, offset)
		}
	}
	if c.whole == nil {
		return progress
	}
	blank := 0
	for _, r := range c.whole.rows {
		progress.Records += count(r.isRecord())
		progress.Cells += r.filled()
		blank += count(r.isBlank())
	}
	progress.Missing = max(0, c.whole.rowCount-len(c.whole.rows)+blank)
	return progress
}

func (r *row) isRecord() bool { return r.section == body && r.filled() > 0 && !r.heads() }

// isBlank reports whether the row shows nothing, as one does that is still loading.
func (r *row) isBlank() bool {
	return r.filled() == 0 && !r.heads() && !slices.ContainsFunc(r.cells, func(c cell) bool { return c.field })
}

func (c *TableCollector) pick(found []*grid) *grid {
	switch {
	case c.whole != nil:
		if at := slices.IndexFunc(found, func(g *grid) bool { return g.node.Key() == c.whole.node.Key() }); at >= 0 {
			c.index = at
		}
	case c.options.Index != nil:
		c.index = *c.options.Index
	case len(found) > 0:
		c.index = slices.Index(found, slices.MaxFunc(found, func(a, b *grid) int {
			return cmp.Or(count(a.hasMore())-count(b.hasMore()), max(a.rowCount, len(a.rows))-max(b.rowCount, len(b.rows)))
		}))
	}
	if c.index < 0 || c.index >= len(found) {
		return nil
	}
	return found[c.index]
}

func (g *grid) hasMore() bool { return g.partial || g.rowCount < 0 || g.rowCount > len(g.rows) }

// take merges a sight of the table into what is known, by aria-rowindex if it has that.
func (c *TableCollector) take(g *grid, offset float32) {
	var above, below []*row
	var sights []sight[*row]
	numbered := indexed(g.rows) && g.rowCount != 0
	for _, r := range g.rows {
		switch known := c.byIndex[r.index]; {
		case numbered && known != nil:
			known.update(r)
		case numbered && r.index > 0:
			c.byIndex[r.index] = r
		case r.isRecord():
			sights = append(sights, sightOf(r, r.text(), r.node, offset))
		case r.section == foot:
			below = append(below, r)
		case r.heads() && len(sights) == 0:
			above = append(above, r)
		}
		// A node would keep its whole capture in memory.
		r.node, r.group = nil, nil
	}
	c.rows.merge(sights)
	g.rows = slices.Concat(above, slices.SortedFunc(maps.Values(c.byIndex), func(a, b *row) int { return a.index - b.index }), c.rows.values(), below)
	c.whole = g
}

// Tables returns the page's tables as last seen, with all that was gathered of the one. complete
// says that its end was reached.
func (c *TableCollector) Tables(complete bool) ([]*Table, error) {
	found := grids(c.doc)
	if c.whole != nil {
		c.whole.partial = !complete
		if complete {
			c.whole.rowCount = max(c.whole.rowCount, 0)
		}
		if c.index < len(found) {
			found[c.index] = c.whole
		} else {
			found = append(found, c.whole)
		}
	}
	return tablesOf(c.doc, found, c.options)
}

// ItemCollector gathers the cards of a feed or a virtual list.
type ItemCollector struct {
	items sequence[Item]
	last  *Listing
	// look is that of the cards first seen, so that another deck does not take their place.
	look *look
}

// Add implements Collector.
func (c *ItemCollector) Add(doc *dom.Document, refs control.Refs, offset float32) Progress {
	decks := decksOf(doc)
	if c.look != nil {
		decks = slices.DeleteFunc(decks, func(d *deck) bool { return d.look != *c.look })
	}
	c.last = listingOf(doc, decks, refs)
	var progress Progress
	var sights []sight[Item]
	for _, item := range c.last.Items {
		identity := item.identity()
		progress.measure([]*dom.Node{item.node})
		seen := sightOf(item, strings.Join(identity[:], "\t"), item.node, offset)
		// The node would keep its whole capture in memory.
		seen.value.node = nil
		sights, c.look = append(sights, seen), &c.last.look
	}
	c.items.merge(sights)
	progress.Records = len(c.Listing().Items)
	progress.Cells = progress.Records
	return progress
}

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
