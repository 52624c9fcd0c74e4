package extract

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/locale"
)

// defaultMaxCells is the most cells that a page's tables may have once their spans are expanded.
const defaultMaxCells = 2_000_000

// line is a row with its spans expanded: a slot for each column, nil where there is no cell.
type line struct {
	*row
	slots []*cell
}

// expand places every cell in the slots that it covers, and takes them from the allowance.
func (g *grid) expand(allowance *int) ([]line, bool) {
	lines := make([]line, len(g.rows))
	// above holds the cell that last covered each column, and until the line after its last.
	var above []*cell
	var until []int
	var starts []bool
	for y, r := range g.rows {
		if y > 0 && (r.group != g.rows[y-1].group || r.section != g.rows[y-1].section || r.index > g.rows[y-1].index+1) {
			clear(until)
		}
		x := 0
		for i := range r.cells {
			c := &r.cells[i]
			for x < len(until) && until[x] > y {
				x++
			}
			if c.column > 0 {
				x = c.column - 1
			}
			if more := x + c.colspan - len(above); more > 0 {
				if (x+c.colspan)*len(g.rows) > *allowance {
					return nil, false
				}
				above, until, starts = append(above, make([]*cell, more)...), append(until, make([]int, more)...), append(starts, make([]bool, more)...)
			}
			starts[x] = starts[x] || c.text != "" || c.field
			for end := x + c.colspan; x < end; x++ {
				if until[x] <= y || above[x].text == "" {
					above[x], until[x] = c, y+c.rowspan
				}
			}
		}
		lines[y] = line{r, make([]*cell, len(above))}
		for x, c := range above {
			if until[x] > y {
				lines[y].slots[x] = c
			}
		}
	}
	*allowance -= len(above) * len(lines)
	g.keepColumns(lines, starts)
	return lines, true
}

// keepColumns drops the columns in which nothing starts: spacers, and the reach of an oversized span.
func (g *grid) keepColumns(lines []line, starts []bool) {
	for y := range lines {
		slots := append(lines[y].slots, make([]*cell, len(starts)-len(lines[y].slots))...)
		lines[y].slots = slots[:0]
		for x, c := range slots {
			if starts[x] && !g.collapsed[x] {
				lines[y].slots = append(lines[y].slots, c)
			}
		}
	}
}

func tooManyCells(index, limit int) error {
	return fault.New(fault.TooLarge, "table %d takes the page past %d cells once spans are expanded", index, limit).
		WithHint("Raise max_cells (--max-cells), or ask for another table with index.").
		WithDetails(fault.Details{Limit: "max_cells"})
}

func (l line) texts() []string {
	texts := make([]string, len(l.slots))
	for x, c := range l.slots {
		if c != nil {
			texts[x] = c.text
		}
	}
	return texts
}

func (l line) isEmpty() bool {
	return l.filled() == 0 || !slices.ContainsFunc(l.slots, func(c *cell) bool { return c != nil && c.text != "" })
}

// isBanner reports whether one cell stands for the whole row, as a title or a note does.
func (l line) isBanner() bool {
	if len(l.slots) < 2 || l.slots[0] == nil || l.slots[0].rowspan > 1 {
		return false
	}
	return !slices.ContainsFunc(l.slots, func(c *cell) bool { return c != l.slots[0] && (c != nil || l.slots[0].colspan == 1) })
}

// parts is a table's lines by what they are for.
type parts struct {
	titles, header, body, footer []line
}

func divide(lines []line) parts {
	lines = slices.DeleteFunc(lines, line.isEmpty)
	var p parts
	titles := 0
	for titles < len(lines)-1 && (lines[titles].isBanner() || len(lines[titles].cells) == 1 && len(lines[titles].slots) > 1 && lines[titles].cells[0].rowspan == 1 && lines[titles+1].heads()) {
		titles++
	}
	headers := headerLength(lines[titles:])
	// With no header below it, a wide cell is a title only if it is marked as one.
	for headers == 0 && titles > 0 && !lines[titles-1].heads() && !lines[titles-1].slots[0].bold {
		titles--
	}
	p.titles, p.header = lines[:titles], lines[titles:titles+headers]
	repeats := map[string]bool{}
	for _, l := range p.header {
		repeats[l.text()] = true
	}
	for _, l := range lines[titles+headers:] {
		switch {
		case (l.heads() || l.section == foot || l.cells[0].bold) && repeats[l.text()]:
		case l.section == foot:
			p.footer = append(p.footer, l)
		default:
			p.body = append(p.body, l)
		}
	}
	return p
}

// headerLength returns how many of the leading lines name the columns.
func headerLength(lines []line) int {
	length := 0
	for length < len(lines) && lines[length].heads() && lines[length].section != foot && (length == 0 || continuesHeader(lines[length-1], lines[length])) {
		length++
	}
	if length == len(lines) && length > 1 && !lines[0].spans() {
		// Every row is marked as a header, so the marks say nothing.
		return 1
	}
	if length == 0 && len(lines) > 1 && looksLikeHeader(lines) {
		return 1 + count(len(lines) > 2 && lines[0].spans() && lines[1].isBold())
	}
	return length
}

func continuesHeader(above, l line) bool {
	return l.section == head || !l.isBanner() && (above.section != head || above.spans())
}

func (l line) spans() bool {
	return slices.ContainsFunc(l.cells, func(c cell) bool { return c.colspan > 1 || c.rowspan > 1 })
}

func (l line) isBold() bool {
	return !slices.ContainsFunc(l.cells, func(c cell) bool { return c.text != "" && !c.bold && !c.heading })
}

// looksLikeHeader reports whether a first row of plain cells names the columns: it alone is bold,
// or it is all words and stands over a column of numbers or dates.
func looksLikeHeader(lines []line) bool {
	first, rest := lines[0], lines[1:]
	if first.cells[0].heading && rest[0].cells[0].heading {
		return false
	}
	if first.isBold() && first.filled() > 1 && !rest[len(rest)/2].isBold() {
		return true
	}
	names := first.texts()
	for x, name := range names {
		if (!locale.HasLetter(name) || strings.HasSuffix(name, ":") || looksTyped(name) || missingValues.Is(name)) && (x > 0 || name != "" && name != "#") {
			return false
		}
	}
	if len(rest) < 2 || first.spans() {
		return false
	}
	for x := range names {
		if !slices.ContainsFunc(rest, func(l line) bool { return l.slots[x] == nil || !looksTyped(l.slots[x].text) }) {
			return true
		}
	}
	return false
}

// columnNames joins each column's headers from the top down, and makes the names distinct.
func columnNames(header []line, width int) []string {
	names := make([]string, width)
	taken := make(map[string]int, width)
	for x := range names {
		var levels []string
		for _, l := range header {
			if c := l.slots[x]; c != nil && c.text != "" && !l.isBanner() {
				levels = append(levels, c.text)
			}
		}
		if names[x] = strings.Join(slices.Compact(levels), " / "); names[x] == "" {
			names[x] = "column_" + strconv.Itoa(x+1)
		}
		taken[names[x]] = 0
	}
	for x, name := range names {
		if taken[name]++; taken[name] == 1 {
			continue
		}
		for clash := true; clash; taken[name] += count(clash) {
			names[x] = name + "_" + strconv.Itoa(taken[name])
			_, clash = taken[names[x]]
		}
		taken[names[x]] = 0
	}
	return names
}
