package pagemap

import (
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// maxLayoutFreeCell, in bytes, separates a cell of data from one that lays out a column of the
	// page, in a table that does not name its columns.
	maxLayoutFreeCell = 600
	// maxSpan bounds the empty cells that stand for one spanning cell.
	maxSpan = 12
)

// table is the state of the table being written.
type table struct {
	rows run
	// columns is the index of the line that names the columns, or -1.
	columns int32
	// covered holds, by column, how many more rows a cell above spans.
	covered []int
	// layout is true for a table that arranges the page and holds no data.
	layout bool
}

func (w *walker) row(n *dom.Node, s setting) {
	t := s.table
	cells, headers, largest := w.survey(n)
	if t.layout && (w.in(n).tables > 0 || w.in(n).text > maxOneLineItem) || cells < 2 && len(t.covered) == 0 || largest > maxLayoutFreeCell && t.columns < 0 {
		w.layoutRow(n, s)
		return
	}
	if !w.isBlank() {
		w.endLine()
	}
	if s.run == 0 {
		s.run, s.place = w.join(&t.rows), t.rows.count
	}
	t.rows.count++
	index := int32(len(w.page.Lines))
	w.line.Prefix = ""
	s.separator, s.inCell = " ", true
	w.cells(n, s)
	w.line.kind = rowLine
	w.endLine()
	if int(index) == len(w.page.Lines) {
		return
	}
	line := &w.page.Lines[len(w.page.Lines)-1]
	switch {
	case t.layout:
	case headers == cells, t.rows.count == 1 && headers == 0 && cells > 2 && !strings.ContainsFunc(line.Plain(), unicode.IsDigit):
		t.columns = int32(len(w.page.Lines) - 1)
	default:
		line.Columns = t.columns
	}
}

// survey counts a row's cells and those that are headers or empty, and measures the largest.
func (w *walker) survey(row *dom.Node) (cells, headers int, largest int32) {
	named := false
	for cell := range row.Children() {
		if !isCell(cell) {
			continue
		}
		size := w.in(cell).text
		isHeader := cell.Atom == atom.Th || cell.Attr("role") == "columnheader" || row.Parent.Atom == atom.Thead
		if isHeader || size == 0 && w.in(cell).controls == 0 {
			headers++
		}
		cells, largest, named = cells+1, max(largest, size), named || isHeader && size > 0
	}
	if !named {
		headers = 0
	}
	return cells, headers, largest
}

func isCell(n *dom.Node) bool {
	return n.IsElement() && (n.Hidden.Rendered() || n.Hidden == dom.Invisible)
}

func (w *walker) layoutRow(n *dom.Node, s setting) {
	for child := range n.Children() {
		w.boundary(s)
		w.node(child, s)
	}
}

// cells writes a row as Markdown does, with an empty cell wherever a span covers a column.
func (w *walker) cells(row *dom.Node, s setting) {
	t, column := s.table, 0
	w.touch(row, s)
	w.mark("|")
	for cell := range row.Children() {
		if !isCell(cell) {
			w.node(cell, s)
			continue
		}
		for ; column < len(t.covered) && t.covered[column] > 0; column++ {
			t.covered[column]--
			w.mark("|")
		}
		w.node(cell, s)
		rows := cell.Span("rowspan")
		for range min(cell.Span("colspan"), maxSpan) {
			if rows > 1 {
				t.covered = append(t.covered, make([]int, max(0, column+1-len(t.covered)))...)
				t.covered[column] = rows - 1
			}
			w.mark("|")
			column++
		}
	}
	for ; column < len(t.covered); column++ {
		t.covered[column] = max(0, t.covered[column]-1)
	}
	for len(t.covered) > 0 && t.covered[len(t.covered)-1] == 0 || len(t.covered) > maxSpan*maxSpan {
		t.covered = t.covered[:len(t.covered)-1]
	}
}
