package pagemap

import (
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/grid"
)

// table is the state of a table being written.
type table struct {
	// lines are those still to be written.
	lines []grid.Line
	rows  run
	// columns is the index of the line that names the columns, or -1.
	columns int32
	number  int32
	headed  bool
}

func (w *walker) findTables() {
	w.tables, w.written = make([]*table, len(w.doc.Nodes)), make([]bool, len(w.doc.Nodes))
	allowance := grid.DefaultMaxCells
	for i, g := range grid.Find(w.doc, (*dom.Node).Visible) {
		t := &table{lines: g.TextLines(&allowance), columns: -1, number: int32(i + 1), headed: g.Data && g.Headed()}
		for _, l := range t.lines {
			for _, part := range l.Parts {
				w.tables[part.Index] = t
			}
		}
	}
}

// rowsUpTo writes the row that n is part of, after any that are shown above it but written later.
func (w *walker) rowsUpTo(n *dom.Node, t *table, s setting) {
	for len(t.lines) > 0 && !w.written[n.Index] {
		l := t.lines[0]
		// A row that the walk has passed was given as the text of a control around it.
		if t.lines = t.lines[1:]; slices.ContainsFunc(l.Parts, func(part *dom.Node) bool { return part.Index >= n.Index }) {
			w.row(l, t, s)
		}
	}
	w.seek(n.End)
}

// seek makes the first control from a node index on the next to be written.
func (w *walker) seek(index int32) { w.next = int(w.totals[index].controls) }

// once writes n unless it has been written.
func (w *walker) once(n *dom.Node, s setting) {
	if !w.written[n.Index] {
		w.seek(n.Index)
		w.element(n, s)
		w.written[n.Index] = true
	}
}

// row writes a row as Markdown does, with an empty cell wherever a span covers a column.
func (w *walker) row(l grid.Line, t *table, s setting) {
	alone := len(l.Cells) == 0 || len(l.Cells) == 1 && (len(l.Slots) == 0 || l.Slots[0] == &l.Cells[0])
	if alone || l.HasPassage() && !t.headed || l.HasCode() {
		w.layoutRow(l, s)
		return
	}
	if !w.isBlank() {
		w.endLine()
	}
	if s.run == 0 {
		s.run, s.place = w.join(&t.rows), t.rows.count
	}
	t.rows.count++
	index := len(w.page.Lines)
	w.line.Prefix = ""
	s.separator, s.inCell = " ", true
	w.cells(l, s)
	w.line.kind, w.line.table = rowLine, t.number
	if w.endLine(); index == len(w.page.Lines) {
		return
	}
	line := &w.page.Lines[len(w.page.Lines)-1]
	if l.Heads() || t.rows.count == 1 && len(l.Cells) > 2 && !l.Cells[0].Heading && !strings.ContainsFunc(line.Plain(), unicode.IsDigit) {
		t.columns = int32(len(w.page.Lines) - 1)
	} else {
		line.Columns = t.columns
	}
}

// layoutRow writes each cell as a block of its own.
func (w *walker) layoutRow(l grid.Line, s setting) {
	w.boundary(s)
	w.rowControls(l, s)
	for _, c := range l.Cells {
		w.boundary(s)
		w.once(c.Node, s)
	}
	w.restOfRow(l, s)
	w.boundary(s)
}

func (w *walker) rowControls(l grid.Line, s setting) {
	for _, part := range l.Parts {
		w.seek(part.Index)
		if c := w.controlAt(part); c != nil && !l.HasCell(part) {
			w.write(c, w.holderName(c), s)
		}
	}
}

func (w *walker) cells(l grid.Line, s setting) {
	w.touch(l.Parts[0], s)
	w.rowControls(l, s)
	w.mark("|")
	end := len(l.Slots)
	for end > 0 && l.Slots[end-1] == nil {
		end--
	}
	for x, c := range l.Slots[:end] {
		if l.Starts(x) {
			w.cell(c, s)
		}
		w.mark("|")
	}
	w.restOfRow(l, s)
}

// cell writes a cell's content, or else its icon.
func (w *walker) cell(c *grid.Cell, s setting) {
	before := len(w.buf)
	if w.once(c.Node, s); c.Icon != "" && len(w.buf) == before && len(w.prose.raw) == 0 {
		w.text(c.Node, c.Icon, s)
	}
}

// restOfRow writes what a row holds outside its columns.
func (w *walker) restOfRow(l grid.Line, s setting) {
	for _, part := range l.Parts {
		if l.HasCell(part) {
			w.once(part, s)
			continue
		}
		w.seek(part.Index + 1)
		w.children(part, s)
		w.written[part.Index] = true
	}
}
