package extract

import (
	"cmp"
	"maps"
	"slices"

	"example.com/porthole/internal/page/dom"
)

// maxHeaderRows is how many rows of a grid may be headers and filters.
const maxHeaderRows = 3

// TableCollector gathers the rows of one table.
type TableCollector struct {
	options TableOptions
	doc     *dom.Document
	// index is the table's place among the page's tables, and whole what has been gathered of it.
	index   int
	whole   *grid
	byIndex map[int]*row
	rows    sequence[*row]
	// firstCount and firstDrawn are how many rows the grid said it had, and showed, when first seen.
	firstCount, firstDrawn int
}

// NewTableCollector gathers the table that options name or else the one that has most rows to come.
func NewTableCollector(options TableOptions) *TableCollector {
	return &TableCollector{options: options, byIndex: map[int]*row{}}
}

// Add implements Collector.
func (c *TableCollector) Add(view View) Progress {
	c.doc = view.Doc
	var progress Progress
	if g := c.pick(grids(view.Doc)); g != nil {
		progress.measure(g.rowNodes())
		var texts []string
		for _, r := range g.rows {
			if r.isRecord() || r.isBlank() && len(r.cells) > 0 {
				texts = append(texts, r.text())
			}
		}
		progress.Wide = g.undrawnColumns() > 0
		progress.Loading = g.rowCount != 0 && 2*len(g.rowNodes()) < len(g.rows)-maxHeaderRows
		if c.whole == nil || progress.Anchor != nil && (!view.Early || !inDoubt(texts)) {
			c.take(g, view.Offset)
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
	// A grid that loads as it scrolls counts only what it has so far, and then one blank row.
	progress.Complete = c.whole.rowCount > 0 && len(c.whole.rows) >= c.whole.rowCount && blank == 0 && c.firstCount == c.whole.rowCount && c.firstCount > c.firstDrawn
	return progress
}

// Reset implements Collector.
func (c *TableCollector) Reset() { c.byIndex, c.rows = map[int]*row{}, sequence[*row]{} }

// Index returns the place among the page's tables of the one that is gathered.
func (c *TableCollector) Index() int { return c.index }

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
	if c.whole == nil {
		c.firstCount, c.firstDrawn = g.rowCount, len(g.rows)
	}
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
