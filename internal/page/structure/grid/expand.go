package grid

// DefaultMaxCells is the most cells that a page's tables may have once their spans are expanded.
const DefaultMaxCells = 2_000_000

// Line is a row with its spans expanded: a slot for each column, nil where there is no cell.
type Line struct {
	*Row
	Slots []*Cell
}

// Starts reports whether slot x is the first of its cell, and not one that a span covers.
func (l Line) Starts(x int) bool { return l.Slots[x] != nil && l.Slots[x].first == &l.Slots[x] }

// maxSlotsPerCell bounds what spans add to a table that is written as text, so that a small page cannot make a huge one.
const maxSlotsPerCell = 64

// TextLines is Expand for a table that is written as text. It returns nil for one that is nearly all spans.
func (g *Grid) TextLines(allowance *int) []Line {
	cells := 0
	for _, r := range g.Rows {
		cells += len(r.Cells)
	}
	if lines, ok := g.Expand(allowance); ok && len(lines)*len(lines[0].Slots) <= maxSlotsPerCell*cells {
		return lines
	}
	return nil
}

// Expand places every cell in the slots that it covers, and takes them from the allowance.
func (g *Grid) Expand(allowance *int) ([]Line, bool) {
	lines := make([]Line, len(g.Rows))
	// above holds the cell that last covered each column, and until the line after its last.
	var above []*Cell
	var until []int
	var starts []bool
	for y, r := range g.Rows {
		if y > 0 && (r.group != g.Rows[y-1].group || r.Section != g.Rows[y-1].Section || r.Index > g.Rows[y-1].Index+1) {
			clear(until)
		}
		x := 0
		for i := range r.Cells {
			c := &r.Cells[i]
			c.first = nil
			for x < len(until) && until[x] > y {
				x++
			}
			if c.column > 0 {
				x = c.column - 1
			}
			if more := x + c.Colspan - len(above); more > 0 {
				if (x+c.Colspan)*len(g.Rows) > *allowance {
					return nil, false
				}
				above, until, starts = append(above, make([]*Cell, more)...), append(until, make([]int, more)...), append(starts, make([]bool, more)...)
			}
			starts[x] = starts[x] || c.used
			for end := x + c.Colspan; x < end; x++ {
				if until[x] <= y || !above[x].used {
					above[x], until[x] = c, y+c.Rowspan
				}
			}
		}
		lines[y] = Line{r, make([]*Cell, len(above))}
		for x, c := range above {
			if until[x] > y {
				lines[y].Slots[x] = c
			}
		}
	}
	*allowance -= len(above) * len(lines)
	g.keepColumns(lines, starts)
	return lines, true
}

// keepColumns drops the columns in which nothing starts: spacers, and the reach of an oversized span.
func (g *Grid) keepColumns(lines []Line, starts []bool) {
	for y := range lines {
		slots := append(lines[y].Slots, make([]*Cell, len(starts)-len(lines[y].Slots))...)
		lines[y].Slots = slots[:0]
		for x, c := range slots {
			if starts[x] && !g.collapsed[x] {
				lines[y].Slots = append(lines[y].Slots, c)
			}
		}
		for x, c := range lines[y].Slots {
			if c != nil && c.first == nil {
				c.first = &lines[y].Slots[x]
			}
		}
	}
}
