package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/structure/grid"
)

// maxRepeat is the longest text, in bytes, that is repeated in each row that its cell spans.
const maxRepeat = 80

// findTables gives the rows of each table of data its lines. Other tables are written as their blocks.
func (w *writer) findTables() {
	w.tables, w.captions = map[*dom.Node][]grid.Line{}, map[*dom.Node]string{}
	allowance := grid.DefaultMaxCells
	for _, g := range grid.Find(w.doc, w.Readable) {
		if !g.Data || !g.Headed() && slices.ContainsFunc(g.Rows, (*grid.Row).HasPassage) {
			continue
		}
		lines := slices.DeleteFunc(g.TextLines(&allowance), func(l grid.Line) bool { return len(l.Cells) == 0 || !slices.ContainsFunc(l.Parts, w.keep) })
		if len(lines) == 0 || len(lines[0].Slots) == 0 {
			continue
		}
		if slices.ContainsFunc(g.Rows, (*grid.Row).HasCode) {
			w.stack(lines)
			continue
		}
		for _, l := range lines {
			for _, part := range l.Parts {
				w.tables[part] = lines
			}
		}
	}
}

// stack has a table written cell by cell, each led by its column's name, so that its code keeps its lines.
func (w *writer) stack(lines []grid.Line) {
	header := lines[0]
	if !header.Heads() || len(lines) == 1 {
		return
	}
	for _, part := range header.Parts {
		w.tables[part] = []grid.Line{}
	}
	for _, l := range lines[1:] {
		for x, c := range l.Slots {
			if l.Starts(x) && header.Slots[x] != nil {
				w.captions[c.Node] = header.Slots[x].Node.VisibleText()
			}
		}
	}
}

// maxLineNodes separates a table that lays out a line or two, as a function's signature, from one that lays out a page.
const maxLineNodes = 100

// isOneLine reports whether a row is in a table for layout that holds only a few words in each cell.
func (w *writer) isOneLine(row *dom.Node) bool {
	rows := row.Parent
	return rows.Size() <= maxLineNodes && !slices.ContainsFunc(w.doc.Descendants(rows), func(n *dom.Node) bool {
		isPassage := n.Kind == dom.TextNode && len(n.Text) > maxRepeat
		inCell := n.IsElement() && n.Parent != rows && n.Parent.Parent != rows
		return isPassage || w.code.Has(n) || inCell && (n.Atom == atom.Br || blocks.BreaksLine(n))
	})
}

// cell returns a cell's content as one line, or else its icon.
func (w *writer) cell(c *grid.Cell) string {
	text := w.flatten(c.Node)
	if c.Icon != "" && (text == "" || strings.HasPrefix(text, "![](")) {
		w.line.text(c.Icon, style{})
		return w.line.take()
	}
	return text
}

// table writes all lines of a table. Its other rows then have nothing left to write.
func (w *writer) table(lines []grid.Line) {
	if len(lines) == 0 {
		return
	}
	w.endParagraph()
	w.line.inline, w.line.inCell = true, true
	rows, repeated := make([][]string, len(lines)), map[*grid.Cell]string{}
	for y, l := range lines {
		rows[y] = make([]string, len(l.Slots))
		for x, c := range l.Slots {
			if l.Starts(x) {
				if rows[y][x] = w.cell(c); c.Rowspan > 1 && len(rows[y][x]) <= maxRepeat {
					repeated[c] = rows[y][x]
				}
			} else if x == 0 || l.Slots[x-1] != c {
				rows[y][x] = repeated[c]
			}
		}
		for _, part := range l.Parts {
			w.tables[part] = []grid.Line{}
		}
	}
	w.line.inline, w.line.inCell = false, false
	w.out.paragraph(w.layOut(rows, lines[0].Heads()))
}

func (w *writer) layOut(rows [][]string, headed bool) string {
	var lines []string
	if w.line.plain {
		for _, row := range rows {
			lines = append(lines, strings.TrimRight(strings.Join(row, "\t"), "\t"))
		}
		return strings.Trim(strings.Join(lines, "\n"), "\n")
	}
	// Markdown has no table without a header.
	width := len(rows[0])
	if !headed {
		rows = slices.Insert(rows, 0, make([]string, width))
	}
	for _, row := range rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat(" --- |", width)), "\n")
}
