package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// maxSpanColumns is the column up to which spans are filled in, so that a small page cannot make a huge table.
	maxSpanColumns = 64
	// maxRepeat is the longest text, in bytes, that is repeated in each row that its cell spans.
	maxRepeat = 80
	// layoutText, in bytes, separates a cell that holds a page's column from one that holds a value.
	layoutText = 700
)

func isTable(n *dom.Node) bool {
	role := n.Attr("role")
	return n.Atom == atom.Table || role == "table" || role == "grid" || role == "treegrid"
}

func isRow(n *dom.Node) bool { return n.Atom == atom.Tr || n.Attr("role") == "row" }

func isCell(n *dom.Node) bool {
	role := n.Attr("role")
	return n.Atom == atom.Td || role == "cell" || role == "gridcell" || role == "rowheader" || isHeaderCell(n)
}

func isHeaderCell(n *dom.Node) bool { return n.Atom == atom.Th || n.Attr("role") == "columnheader" }

// outermost returns the readable elements under n that match and are not inside another that does.
func (w *writer) outermost(n *dom.Node, match func(*dom.Node) bool) (found []*dom.Node) {
	for i := n.Index + 1; i < n.End; i++ {
		if d := w.doc.Nodes[i]; d.Kind == dom.ElementNode && match(d) {
			if i = d.End - 1; w.Readable(d) {
				found = append(found, d)
			}
		}
	}
	return found
}

func (w *writer) table(n *dom.Node) {
	rows := w.dataRows(n)
	if rows == nil {
		w.children(n)
		return
	}
	for child := range n.Children() {
		if child.Atom == atom.Caption {
			w.node(child)
		}
	}
	headed := rows[0][0].Parent.Parent.Atom == atom.Thead || !slices.ContainsFunc(rows[0][min(1, len(rows[0])-1):], func(c *dom.Node) bool { return !isHeaderCell(c) })
	w.out.paragraph(w.layOut(w.grid(rows), headed))
}

// dataRows returns the cells of each wanted row, or nil for a table that only lays a page out.
func (w *writer) dataRows(table *dom.Node) (rows [][]*dom.Node) {
	if role := table.Attr("role"); role == "presentation" || role == "none" || slices.ContainsFunc(w.doc.Descendants(table), isTable) {
		return nil
	}
	headers, widest, structured := false, 0, false
	for _, row := range w.outermost(table, isRow) {
		if cells := w.outermost(row, isCell); len(cells) > 0 && w.keep(row) {
			rows, widest = append(rows, cells), max(widest, len(cells))
			headers = headers || slices.ContainsFunc(cells, isHeaderCell)
			structured = structured || slices.ContainsFunc(cells, w.holdsDocument)
		}
	}
	if !headers && (widest < 2 || len(rows) < 2 || structured) {
		return nil
	}
	return rows
}

func (w *writer) holdsDocument(cell *dom.Node) bool {
	size := 0
	for _, n := range w.doc.Descendants(cell) {
		if n.Kind == dom.TextNode && w.Readable(n) {
			size += len(strings.TrimSpace(n.Text))
		} else if n.Atom == atom.Pre || n.Atom == atom.H1 || n.Atom == atom.H2 || n.Atom == atom.Blockquote {
			return true
		}
	}
	return size > layoutText
}

// grid writes each cell and puts it in its column.
func (w *writer) grid(rows [][]*dom.Node) [][]string {
	type carried struct {
		text string
		rows int
	}
	var above [maxSpanColumns]carried
	grid := make([][]string, len(rows))
	w.line.inline, w.line.inCell = true, true
	for r, cells := range rows {
		var row []string
		fill := func() {
			for len(row) < maxSpanColumns && above[len(row)].rows > 0 {
				above[len(row)].rows--
				row = append(row, above[len(row)].text)
			}
		}
		for _, cell := range cells {
			fill()
			text := w.flatten(cell)
			for k := 0; k == 0 || k < cell.Span("colspan") && len(row) < maxSpanColumns; k++ {
				if len(row) < maxSpanColumns {
					above[len(row)] = carried{rows: cell.Span("rowspan") - 1}
					if len(text) <= maxRepeat {
						above[len(row)].text = text
					}
				}
				row, text = append(row, text), ""
			}
		}
		fill()
		for column := len(row); column < maxSpanColumns; column++ {
			above[column].rows--
		}
		grid[r] = row
	}
	w.line.inline, w.line.inCell = false, false
	return grid
}

func (w *writer) layOut(grid [][]string, headed bool) string {
	var lines []string
	width := 0
	for _, row := range grid {
		width = max(width, len(row))
	}
	if w.line.plain {
		for _, row := range grid {
			lines = append(lines, strings.TrimRight(strings.Join(row, "\t"), "\t"))
		}
		return strings.Trim(strings.Join(lines, "\n"), "\n")
	}
	// Markdown has no table without a header, which must be as wide as the widest row.
	if !headed {
		grid = slices.Insert(grid, 0, nil)
	}
	for r, row := range grid {
		if r == 0 || width <= maxSpanColumns {
			row = append(row, make([]string, width-len(row))...)
		}
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat(" --- |", width)), "\n")
}
