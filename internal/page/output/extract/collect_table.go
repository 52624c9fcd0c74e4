package extract

import (
	"cmp"
	"maps"
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/grid"
)

// maxHeaderRows is how many rows of a grid may be headers and filters.
const maxHeaderRows = 3

// TableCollector gathers the rows of one table.
type TableCollector struct {
	options TableOptions
	doc     *dom.Document
	// index is the table's place among the page's tables, and whole what has been gathered of it.
	index   int
	whole   *dataTable
	byIndex map[int]*grid.Row
	rows    sequence[*grid.Row]
	// firstCount and firstDrawn are how many rows the grid said it had, and showed, when first seen.
	firstCount, firstDrawn int
}

// NewTableCollector gathers the table that options name or else the one that has most rows to come.
func NewTableCollector(options TableOptions) *TableCollector {
	return &TableCollector{options: options, byIndex: map[int]*grid.Row{}}
}

// Add implements Collector.
func (c *TableCollector) Add(view View) Progress {
	c.doc = view.Doc
	var progress Progress
	if g := c.pick(grids(view.Doc)); g != nil {
		progress.measure(rowNodes(g.Grid))
		var texts []string
		for _, r := range g.Rows {
			if isRecord(r) || isBlank(r) && len(r.Cells) > 0 {
				texts = append(texts, r.Text())
			}
		}
		progress.Wide = undrawnColumns(g) > 0
		progress.Loading = g.RowCount != 0 && 2*len(rowNodes(g.Grid)) < len(g.Rows)-maxHeaderRows
		if c.whole == nil || progress.Anchor != nil && (!view.Early || !inDoubt(texts)) {
			c.take(g, view.Offset)
		}
	}
	if c.whole == nil {
		return progress
	}
	blank := 0
	for _, r := range c.whole.Rows {
		progress.Records += count(isRecord(r))
		progress.Cells += r.Filled()
		blank += count(isBlank(r))
	}
	// A grid that loads as it scrolls counts only what it has so far, and then one blank row.
	progress.Complete = c.whole.RowCount > 0 && len(c.whole.Rows) >= c.whole.RowCount && blank == 0 && c.firstCount == c.whole.RowCount && c.firstCount > c.firstDrawn
	return progress
}

// Reset implements Collector.
func (c *TableCollector) Reset() { c.byIndex, c.rows = map[int]*grid.Row{}, sequence[*grid.Row]{} }

// Index returns the place among the page's tables of the one that is gathered.
func (c *TableCollector) Index() int { return c.index }

func isRecord(r *grid.Row) bool { return r.Section == grid.Body && r.Filled() > 0 && !r.Heads() }

// isBlank reports whether the row shows nothing, as one does that is still loading.
func isBlank(r *grid.Row) bool {
	return r.Filled() == 0 && !r.Heads() && !slices.ContainsFunc(r.Cells, func(c grid.Cell) bool { return c.Field })
}

func (c *TableCollector) pick(found []*dataTable) *dataTable {
	switch {
	case c.whole != nil:
		if at := slices.IndexFunc(found, func(g *dataTable) bool { return g.Node.Key() == c.whole.Node.Key() }); at >= 0 {
			c.index = at
		}
	case c.options.Index != nil:
		c.index = *c.options.Index
	case len(found) > 0:
		c.index = slices.Index(found, slices.MaxFunc(found, func(a, b *dataTable) int {
			return cmp.Or(count(hasMore(a))-count(hasMore(b)), max(a.RowCount, len(a.Rows))-max(b.RowCount, len(b.Rows)))
		}))
	}
	if c.index < 0 || c.index >= len(found) {
		return nil
	}
	return found[c.index]
}

func hasMore(g *dataTable) bool { return g.partial || g.RowCount < 0 || g.RowCount > len(g.Rows) }

// take merges a sight of the table into what is known, by aria-rowindex if it has that.
func (c *TableCollector) take(g *dataTable, offset float32) {
	if c.whole == nil {
		c.firstCount, c.firstDrawn = g.RowCount, len(g.Rows)
	}
	var above, below []*grid.Row
	var sights []sight[*grid.Row]
	numbered := grid.Indexed(g.Rows) && g.RowCount != 0
	for _, r := range g.Rows {
		// A node would keep its whole capture in memory.
		n := r.Parts[0]
		r.Parts = nil
		for i := range r.Cells {
			r.Cells[i].Node = nil
		}
		switch known := c.byIndex[r.Index]; {
		case numbered && known != nil:
			known.Update(r)
		case numbered && r.Index > 0:
			c.byIndex[r.Index] = r
		case isRecord(r):
			sights = append(sights, sightOf(r, r.Text(), n, offset))
		case r.Section == grid.Foot:
			below = append(below, r)
		case r.Heads() && len(sights) == 0:
			above = append(above, r)
		}
	}
	c.rows.merge(sights)
	g.Rows = slices.Concat(above, slices.SortedFunc(maps.Values(c.byIndex), func(a, b *grid.Row) int { return a.Index - b.Index }), c.rows.values(), below)
	c.whole = g
}

// Tables returns the page's tables as last seen, with all that was gathered of the one. complete
// says that its end was reached.
func (c *TableCollector) Tables(complete bool) ([]*Table, error) {
	found := grids(c.doc)
	if c.whole != nil {
		c.whole.partial = !complete
		if complete {
			c.whole.RowCount = max(c.whole.RowCount, 0)
		}
		if c.index < len(found) {
			found[c.index] = c.whole
		} else {
			found = append(found, c.whole)
		}
	}
	return tablesOf(c.doc, found, c.options)
}
