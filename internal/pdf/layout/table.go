package layout

import (
	"cmp"
	"slices"
)

// gutterEms is wider than a space, and separates columns if no row has text in it.
const gutterEms = 0.5

// hasCells is false for a line whose only gap follows its number or its bullet.
func (r *row) hasCells() bool {
	marked := len(r.cells) == 2 && len(r.cells[0].Words) == 1 && (r.isItem() || numbering().MatchString(r.words[0].Text))
	return len(r.cells) > 1 && !marked && !r.isBulleted()
}

// tableAt returns the table that the rows start with, or nil.
func (m *measures) tableAt(rows []row) *block {
	isCode := func(r row) bool { return !slices.ContainsFunc(r.cells, func(s Span) bool { return !s.Mono }) }
	fits := func(r row) bool { return r.Size < larger*m.body || rounded(r.Size) == rounded(rows[len(rows)-1].Size) }
	if !rows[0].hasCells() || isCode(rows[0]) || !fits(rows[0]) {
		return nil
	}
	var columns []extent
	for _, cell := range rows[0].cells {
		columns = withExtent(columns, extentOf(cell.Words), 0)
	}
	end, full := 1, 1
	for ; end < len(rows) && fits(rows[end]); end++ {
		r := rows[end]
		wider := slices.Clone(columns)
		for _, w := range r.words {
			wider = withExtent(wider, extent{w.Left, w.Right}, gutterEms*r.Size)
		}
		inFirstColumn := r.left < wider[0].right
		lone := inFirstColumn && r.right <= wider[0].right && (end+1 == len(rows) || !rows[end+1].hasCells())
		if len(wider) < max(2, len(columns)) || lone || !r.hasCells() && len(wider) > len(columns) {
			break
		}
		if columns = wider; r.hasCells() {
			full++
		}
	}
	if full < 2 {
		return nil
	}
	return &block{rows: rows[:end], columns: columns}
}

// withExtent adds e to sorted columns, and makes one of those that come within gap of it.
func withExtent(columns []extent, e extent, gap float64) []extent {
	merged := e
	columns = slices.DeleteFunc(columns, func(c extent) bool {
		near := c.overlap(e) > -gap
		if near {
			merged = merged.with(c)
		}
		return near
	})
	at, _ := slices.BinarySearchFunc(columns, merged, func(a, b extent) int { return cmp.Compare(a.left, b.left) })
	return slices.Insert(columns, at, merged)
}

// grid returns the words of each cell of a table. A line that only carries on cells of the one above is joined to it.
func (b *block) grid() (grid [][][]Word) {
	for _, r := range b.rows {
		cells := make([][]Word, len(b.columns))
		for _, w := range r.words {
			at := max(0, slices.IndexFunc(b.columns, func(c extent) bool { return w.Left <= c.right }))
			cells[at] = append(cells[at], w)
		}
		beginsAnew := slices.ContainsFunc(cells, func(words []Word) bool { return words != nil && !startsInSentence(words[0].Text) })
		if len(grid) == 0 || cells[0] != nil || beginsAnew && r.hasCells() {
			grid = append(grid, cells)
			continue
		}
		for i, words := range cells {
			grid[len(grid)-1][i] = append(grid[len(grid)-1][i], words...)
		}
	}
	return grid
}
