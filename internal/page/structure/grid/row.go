package grid

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// Section is a table's head, body or foot.
type Section uint8

// The sections, in the order in which they are shown.
const (
	Head Section = iota
	Body
	Foot
)

// Row is a row's cells as they were written.
type Row struct {
	// Parts are the elements that make the row. Pinned columns put them in several containers.
	Parts []*dom.Node
	Cells []Cell
	// Index is the row's aria-rowindex, or 0.
	Index   int
	Section Section
	// group is the index of the element that a rowspan cannot leave.
	group int32
}

// Cell is one cell of a row.
type Cell struct {
	Node *dom.Node
	// Text is empty until SetText, since only some readers need it.
	Text string
	// Icon is the value of a cell that shows no text and no control: its icon's name, or a tick or a cross.
	Icon             string
	Colspan, Rowspan int
	// Heading marks a cell that can name a column, and Field one that holds a form field.
	Heading, Bold, Field bool
	// passage marks a cell that holds more than a value, and layout one that holds part of a page.
	passage, layout bool
	// code marks a cell that holds several lines of code.
	code bool
	// filled marks a cell that shows a value, and used one that shows a value or a control.
	filled, used bool
	// column is the cell's aria-colindex, or 0, and first is the first slot that Expand gave it.
	column int
	first  **Cell
}

// SetText gives the cell its text. That does not change which column it is in.
func (c *Cell) SetText(text string) { c.Text, c.filled = text, text != "" }

// Filled returns how many of the row's cells show a value.
func (r *Row) Filled() int {
	filled := 0
	for i := range r.Cells {
		if r.Cells[i].filled {
			filled++
		}
	}
	return filled
}

// Heads reports whether the row is marked up as one that names columns.
func (r *Row) Heads() bool {
	headings := 0
	for i := range r.Cells {
		if c := &r.Cells[i]; c.Heading {
			headings++
		} else if c.filled && !c.Field && r.Section != Head {
			return false
		}
	}
	// One heading and then empty cells is a row header whose values are missing.
	return r.Section == Head || headings > 1 || headings == 1 && r.Cells[len(r.Cells)-1].Heading
}

func (r *Row) width() int {
	width := 0
	for i := range r.Cells {
		width += r.Cells[i].Colspan
	}
	return width
}

// HasCell reports whether n is one of the cells. Where no element holds a row, its cells are its parts.
func (r *Row) HasCell(n *dom.Node) bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Node == n })
}

// HasPassage reports whether a cell holds more than a value: a long text, code or another table.
func (r *Row) HasPassage() bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.passage })
}

// HasCode reports whether a cell holds several lines of code, which one line of a table cannot show.
func (r *Row) HasCode() bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.code })
}

// Text joins the texts that the cells were given.
func (r *Row) Text() string {
	var text strings.Builder
	for i := range r.Cells {
		text.WriteString(r.Cells[i].Text)
		text.WriteByte('\t')
	}
	return text.String()
}

// NumbersColumns reports whether every cell has an aria-colindex.
func (r *Row) NumbersColumns() bool {
	return !slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.column == 0 })
}

// join adds the cells of another part of the same row. It refuses one with the same parent, which
// is another row under a wrong index.
func (r *Row) join(part *Row) bool {
	if part.Parts[0].Parent == r.Parts[0].Parent {
		return false
	}
	r.Parts = append(r.Parts, part.Parts...)
	if r.NumbersColumns() && part.NumbersColumns() {
		r.Update(part)
	} else {
		r.Cells = append(r.Cells, part.Cells...)
	}
	return true
}

// Update takes the cells of a later sight of the row, and keeps those that it lacks.
func (r *Row) Update(later *Row) {
	if !r.NumbersColumns() || !later.NumbersColumns() {
		if later.Filled() > 0 {
			r.Cells = later.Cells
		}
		return
	}
	cells := slices.Concat(later.Cells, r.Cells)
	slices.SortStableFunc(cells, func(a, b Cell) int {
		return cmp.Compare(a.rank(), b.rank())
	})
	r.Cells = slices.CompactFunc(cells, func(a, b Cell) bool { return a.column == b.column })
}

// rank orders cells by column, and puts a filled one before a blank copy of it.
func (c Cell) rank() int {
	if c.filled {
		return 2 * c.column
	}
	return 2*c.column + 1
}
