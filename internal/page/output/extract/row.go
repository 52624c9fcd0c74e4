package extract

import (
	"cmp"
	"slices"
	"strings"
)

// filled returns how many of the row's cells have text.
func (r *row) filled() int {
	filled := 0
	for i := range r.cells {
		filled += count(r.cells[i].text != "")
	}
	return filled
}

// heads reports whether the row is marked up as one that names columns.
func (r *row) heads() bool {
	headings := 0
	for i := range r.cells {
		if c := &r.cells[i]; c.heading {
			headings++
		} else if c.text != "" && !c.field && r.section != head {
			return false
		}
	}
	// One heading and then empty cells is a row header whose values are missing.
	return r.section == head || headings > 1 || headings == 1 && r.cells[len(r.cells)-1].heading
}

func (r *row) width() int {
	width := 0
	for i := range r.cells {
		width += r.cells[i].colspan
	}
	return width
}

func (r *row) text() string {
	var text strings.Builder
	for i := range r.cells {
		text.WriteString(r.cells[i].text)
		text.WriteByte('\t')
	}
	return text.String()
}

func (r *row) numbersColumns() bool {
	return !slices.ContainsFunc(r.cells, func(c cell) bool { return c.column == 0 })
}

// join adds the cells of another part of the same row. It refuses one with the same parent, which
// is another row under a wrong index.
func (r *row) join(part *row) bool {
	if part.node.Parent == r.node.Parent {
		return false
	}
	if r.numbersColumns() && part.numbersColumns() {
		r.update(part)
	} else {
		r.cells = append(r.cells, part.cells...)
	}
	return true
}

// update takes the cells of a later sight of the row, and keeps those that it lacks.
func (r *row) update(later *row) {
	if !r.numbersColumns() || !later.numbersColumns() {
		if later.filled() > 0 {
			r.cells = later.cells
		}
		return
	}
	cells := slices.Concat(later.cells, r.cells)
	slices.SortStableFunc(cells, func(a, b cell) int {
		return cmp.Or(a.column-b.column, count(a.text == "")-count(b.text == ""))
	})
	r.cells = slices.CompactFunc(cells, func(a, b cell) bool { return a.column == b.column })
}
