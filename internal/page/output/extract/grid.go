package extract

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// The largest spans that HTML allows.
const (
	maxColspan = 1000
	maxRowspan = 65534
)

// grid is a table or an ARIA grid as it was written, before its spans are expanded.
type grid struct {
	node    *dom.Node
	caption string
	rows    []*row
	// rowCount and columnCount are what the page says the whole grid has: 0 if nothing, -1 if unknown.
	rowCount, columnCount int
	// collapsed holds the columns that a col element hides.
	collapsed map[int]bool
	// partial is true when the grid has room for far more rows than it holds.
	partial bool
}

type section uint8

const (
	head section = iota
	body
	foot
)

type row struct {
	node *dom.Node
	// group is the element that a rowspan cannot leave.
	group *dom.Node
	cells []cell
	// index is the row's aria-rowindex, or 0.
	index   int
	section section
}

type cell struct {
	text string
	// column is the cell's aria-colindex, or 0.
	column, colspan, rowspan int
	// heading marks a cell that can name a column.
	heading, bold bool
	// field marks a cell that holds a form field, and layout one that holds part of a page.
	field, layout bool
}

// grids returns the page's data tables in reading order.
func grids(doc *dom.Document) []*grid {
	var found []*grid
	reader := gridReader{doc: doc, inner: map[*dom.Node]bool{}}
	for _, n := range doc.Nodes {
		if !n.Visible() || !isGrid(n) || reader.inner[n] {
			continue
		}
		g := reader.read(n)
		if last := len(found) - 1; last >= 0 && found[last].headsOnly() && adjacent(doc, found[last].node, n) && g.takeHeader(found[last]) {
			found[last] = g
		} else if g.holdsData() {
			found = append(found, g)
		}
	}
	return found
}

func isGrid(n *dom.Node) bool {
	switch roleOf(n) {
	case "table", "grid", "treegrid":
		return true
	case "none":
		return false
	}
	return n.Atom == atom.Table
}

type gridReader struct {
	doc *dom.Document
	// inner holds the tables that are parts of a grid around them.
	inner map[*dom.Node]bool
}

func (r *gridReader) read(n *dom.Node) *grid {
	g := &grid{node: n, rowCount: ariaCount(n, "aria-rowcount"), columnCount: ariaCount(n, "aria-colcount")}
	r.readRows(g, n, n, body)
	if g.caption == "" {
		g.caption = aria.Name(r.doc, n)
	}
	g.rows = mergeByIndex(g.rows)
	slices.SortStableFunc(g.rows, func(a, b *row) int { return cmp.Compare(a.section, b.section) })
	g.partial = hasRoomForMore(g.rowNodes())
	return g
}

func (g *grid) rowNodes() []*dom.Node {
	var nodes []*dom.Node
	for _, r := range g.rows {
		if r.section == body && r.filled() > 0 {
			nodes = append(nodes, r.node)
		}
	}
	return nodes
}

func ariaCount(n *dom.Node, attribute string) int {
	if n.Attr(attribute) == "-1" {
		return -1
	}
	return wholeNumber(n.Attr(attribute))
}

func (r *gridReader) readRows(g *grid, parent, group *dom.Node, in section) {
	columns := 0
	for n := range parent.Children() {
		switch role := roleOf(n); {
		case n.Atom == atom.Col || n.Atom == atom.Colgroup:
			columns = g.readColumns(n, columns)
		case n.Kind != dom.ElementNode || !n.Hidden.Rendered():
		case n.Atom == atom.Caption:
			g.caption = cellText(r.doc, n, true)
		case n.Atom == atom.Tr || role == "row":
			next := &row{node: n, group: group, section: in, index: wholeNumber(n.Attr("aria-rowindex"))}
			if r.readCells(next, n); n.Visible() || next.heads() {
				g.rows = append(g.rows, next)
			}
		case n.Atom == atom.Thead:
			r.readRows(g, n, n, head)
		case n.Atom == atom.Tfoot:
			r.readRows(g, n, n, foot)
		case n.Atom == atom.Tbody:
			r.readRows(g, n, n, in)
		default:
			if isGrid(n) {
				r.inner[n] = true
			}
			r.readRows(g, n, group, in)
		}
	}
}

// readColumns notes which of the columns that n describes are collapsed, and returns the next column.
func (g *grid) readColumns(n *dom.Node, column int) int {
	start := column
	for child := range n.Children() {
		if child.Atom == atom.Col {
			column = g.readColumns(child, column)
		}
	}
	if column > start {
		return column
	}
	end := column + min(max(wholeNumber(n.Attr("span")), 1), maxColspan)
	if n.StyleSays("visibility:collapse") {
		if g.collapsed == nil {
			g.collapsed = map[int]bool{}
		}
		for ; column < min(end, maxColspan); column++ {
			g.collapsed[column] = true
		}
	}
	return end
}

func (r *gridReader) readCells(to *row, parent *dom.Node) {
	for n := range parent.Children() {
		role := roleOf(n)
		switch {
		case n.Kind != dom.ElementNode || !n.Hidden.Rendered() && n.Hidden != dom.Invisible:
		case n.Atom == atom.Td || n.Atom == atom.Th || role == "cell" || role == "gridcell" || role == "columnheader" || role == "rowheader":
			to.cells = append(to.cells, r.readCell(n, role, to.section))
		case !isGrid(n):
			r.readCells(to, n)
		}
	}
}

func (r *gridReader) readCell(n *dom.Node, role string, in section) cell {
	c := cell{
		column:  wholeNumber(n.Attr("aria-colindex")),
		colspan: min(max(wholeNumber(cmp.Or(n.Attr("colspan"), n.Attr("aria-colspan"))), 1), maxColspan),
		rowspan: 1,
		heading: role == "columnheader" || n.Atom == atom.Th && role != "rowheader" && (in == head || !hasToken(n, "scope", "row")),
	}
	if span := strings.TrimSpace(cmp.Or(n.Attr("rowspan"), n.Attr("aria-rowspan"))); span == "0" {
		c.rowspan = maxRowspan
	} else {
		c.rowspan = min(max(wholeNumber(span), 1), maxRowspan)
	}
	c.text = cellText(r.doc, n, c.heading || in == head)
	c.survey(r.doc, n)
	return c
}

// mergeByIndex orders rows by aria-rowindex and joins those that share one, as pinned columns do.
// It leaves them alone unless every row with text, apart from headers, has an index.
func mergeByIndex(rows []*row) []*row {
	if !indexed(rows) {
		return rows
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(a.index, b.index) })
	merged := rows[:1]
	for _, next := range rows[1:] {
		if last := merged[len(merged)-1]; next.index == 0 || next.index != last.index || next.section != last.section || !last.join(next) {
			merged = append(merged, next)
		}
	}
	return merged
}

func indexed(rows []*row) bool {
	return slices.ContainsFunc(rows, func(r *row) bool { return r.index > 0 && !r.heads() }) &&
		!slices.ContainsFunc(rows, func(r *row) bool { return r.index == 0 && r.section == body && r.filled() > 0 && !r.heads() })
}
