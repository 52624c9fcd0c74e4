package extract

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

func tooManyCells(index, limit int) error {
	return fault.New(fault.TooLarge, "table %d takes the page past %d cells once spans are expanded", index, limit).
		WithHint("Raise max_cells (--max-cells), or ask for another table with index.").
		WithDetails(fault.Details{Limit: "max_cells"})
}

func textsOf(l grid.Line) []string {
	texts := make([]string, len(l.Slots))
	for x, c := range l.Slots {
		if c != nil {
			texts[x] = c.Text
		}
	}
	return texts
}

func isEmpty(l grid.Line) bool {
	return l.Filled() == 0 || !slices.ContainsFunc(l.Slots, func(c *grid.Cell) bool { return c != nil && c.Text != "" })
}

// isBanner reports whether one cell stands for the whole row, as a title or a note does.
func isBanner(l grid.Line) bool {
	if len(l.Slots) < 2 || l.Slots[0] == nil || l.Slots[0].Rowspan > 1 {
		return false
	}
	return !slices.ContainsFunc(l.Slots, func(c *grid.Cell) bool { return c != l.Slots[0] && (c != nil || l.Slots[0].Colspan == 1) })
}

// parts is a table's lines by what they are for.
type parts struct {
	titles, header, body, footer []grid.Line
}

func divide(lines []grid.Line) parts {
	lines = slices.DeleteFunc(lines, isEmpty)
	var p parts
	titles := 0
	for titles < len(lines)-1 && (isBanner(lines[titles]) || len(lines[titles].Cells) == 1 && len(lines[titles].Slots) > 1 && lines[titles].Cells[0].Rowspan == 1 && lines[titles+1].Heads()) {
		titles++
	}
	headers := headerLength(lines[titles:])
	// With no header below it, a wide cell is a title only if it is marked as one.
	for headers == 0 && titles > 0 && !lines[titles-1].Heads() && !lines[titles-1].Slots[0].Bold {
		titles--
	}
	p.titles, p.header = lines[:titles], lines[titles:titles+headers]
	repeats := map[string]bool{}
	for _, l := range p.header {
		repeats[l.Text()] = true
	}
	for _, l := range lines[titles+headers:] {
		switch {
		case (l.Heads() || l.Section == grid.Foot || l.Cells[0].Bold) && repeats[l.Text()]:
		case l.Section == grid.Foot:
			p.footer = append(p.footer, l)
		default:
			p.body = append(p.body, l)
		}
	}
	return p
}

// headerLength returns how many of the leading lines name the columns.
func headerLength(lines []grid.Line) int {
	length := 0
	for length < len(lines) && lines[length].Heads() && lines[length].Section != grid.Foot && (length == 0 || continuesHeader(lines[length-1], lines[length])) {
		length++
	}
	if length == len(lines) && length > 1 && !spans(lines[0]) {
		// Every row is marked as a header, so the marks say nothing.
		return 1
	}
	if length == 0 && len(lines) > 1 && looksLikeHeader(lines) {
		return 1 + count(len(lines) > 2 && spans(lines[0]) && isBold(lines[1]))
	}
	return length
}

func continuesHeader(above, l grid.Line) bool {
	return l.Section == grid.Head || !isBanner(l) && (above.Section != grid.Head || spans(above))
}

func spans(l grid.Line) bool {
	return slices.ContainsFunc(l.Cells, func(c grid.Cell) bool { return c.Colspan > 1 || c.Rowspan > 1 })
}

func isBold(l grid.Line) bool {
	return !slices.ContainsFunc(l.Cells, func(c grid.Cell) bool { return c.Text != "" && !c.Bold && !c.Heading })
}

// looksLikeHeader reports whether a first row of plain cells names the columns: it alone is bold,
// or it is all words and stands over a column of numbers or dates.
func looksLikeHeader(lines []grid.Line) bool {
	first, rest := lines[0], lines[1:]
	if first.Cells[0].Heading && rest[0].Cells[0].Heading {
		return false
	}
	if isBold(first) && first.Filled() > 1 && !isBold(rest[len(rest)/2]) {
		return true
	}
	names := textsOf(first)
	for x, name := range names {
		if (!locale.HasLetter(name) || strings.HasSuffix(name, ":") || looksTyped(name) || lexicon.MissingValue.Is(name)) && (x > 0 || name != "" && name != "#") {
			return false
		}
	}
	if len(rest) < 2 || spans(first) {
		return false
	}
	for x := range names {
		if !slices.ContainsFunc(rest, func(l grid.Line) bool { return l.Slots[x] == nil || !looksTyped(l.Slots[x].Text) }) {
			return true
		}
	}
	return false
}

// columnNames joins each column's headers from the top down, and makes the names distinct.
func columnNames(header []grid.Line, width int) []string {
	names := make([]string, width)
	taken := make(map[string]int, width)
	for x := range names {
		var levels []string
		for _, l := range header {
			if c := l.Slots[x]; c != nil && c.Text != "" && !isBanner(l) {
				levels = append(levels, c.Text)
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
