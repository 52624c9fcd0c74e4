// Package grid finds a page's tables and says which cell is in which column. The map, find, read and
// extract all write their tables from it.
package grid

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/code"
)

// The largest spans that HTML allows.
const (
	maxColspan = 1000
	maxRowspan = 65534
)

// Grid is a table or an ARIA grid as it was written, before its spans are expanded.
type Grid struct {
	// Caption is the caption element, or nil.
	Node, Caption *dom.Node
	Rows          []*Row
	// RowCount and ColumnCount are what the page says the whole grid has: 0 if nothing, -1 if unknown.
	RowCount, ColumnCount int
	// Data is false for a table that lays out a page or a form.
	Data bool
	// collapsed holds the columns that a col element hides.
	collapsed map[int]bool
}

// Find returns the tables that shown accepts, in reading order.
func Find(doc *dom.Document, shown func(*dom.Node) bool) []*Grid {
	var found []*Grid
	r := reader{doc: doc, shown: shown, inner: map[*dom.Node]bool{}, code: code.Of(doc)}
	codeEnd := int32(0)
	for _, n := range doc.Nodes {
		switch {
		case n.Kind != dom.ElementNode || n.Index < codeEnd:
		case r.code.Has(n):
			codeEnd = n.End
		case IsTable(n) && shown(n) && !r.inner[n]:
			found = r.add(found, r.read(n))
		case doc.Live && n.Index >= r.taken:
			if g := r.measure(n); g != nil {
				found = append(found, g)
			}
		}
	}
	return found
}

// add appends g, or joins it to the table before it if that is its header or its pinned columns.
func (r *reader) add(found []*Grid, g *Grid) []*Grid {
	if len(g.Rows) == 0 {
		return found
	}
	if g.Data {
		r.taken = max(r.taken, g.Node.End)
	}
	if len(found) == 0 || !adjacent(r.doc, found[len(found)-1].Node, g.Node) {
		return append(found, g)
	}
	switch last := found[len(found)-1]; {
	case touches(last.Node, g.Node) && areLevel(last.Rows, g.Rows):
		joinRows(last.Rows, g.Rows)
		last.Data = last.holdsData(last.Data || g.Data)
	case last.headsOnly() && g.takeHeader(last):
		g.Data = true
		return append(g.takePinned(found[:len(found)-1]), g)
	default:
		return append(found, g)
	}
	return found
}

// takePinned joins to g the columns that are pinned beside it, in a body and perhaps a header of their own,
// if they are the last of the tables before it. It returns the others.
func (g *Grid) takePinned(before []*Grid) []*Grid {
	if len(before) == 0 || !touches(before[len(before)-1].Node, g.Node) {
		return before
	}
	var rows []*Row
	for at := len(before) - 1; at >= 0 && len(rows) < len(g.Rows); at-- {
		if rows = slices.Concat(before[at].Rows, rows); areLevel(g.Rows, rows) {
			joinRows(g.Rows, rows)
			return before[:at]
		}
	}
	return before
}

// IsTable reports whether n is marked up as a table or a grid.
func IsTable(n *dom.Node) bool {
	switch aria.Stated(n) {
	case "table", "grid", "treegrid":
		return true
	case "none":
		return false
	}
	return n.Atom == atom.Table
}

type reader struct {
	doc   *dom.Document
	shown func(*dom.Node) bool
	code  code.Blocks
	// inner holds the tables that are parts of a grid around them.
	inner map[*dom.Node]bool
	// taken is the index after the last node that is in a table of data.
	taken int32
}

func (r *reader) read(n *dom.Node) *Grid {
	g := &Grid{Node: n, collapsed: map[int]bool{}, RowCount: ariaCount(n, "aria-rowcount"), ColumnCount: ariaCount(n, "aria-colcount")}
	r.readRows(g, n, n, Body)
	g.Rows = mergeByIndex(g.Rows)
	slices.SortStableFunc(g.Rows, func(a, b *Row) int { return cmp.Compare(a.Section, b.Section) })
	g.Data = g.holdsData(g.Caption != nil && g.Caption.VisibleText() != "" || aria.Name(r.doc, n) != "")
	return g
}

func ariaCount(n *dom.Node, attribute string) int {
	if n.Attr(attribute) == "-1" {
		return -1
	}
	return dom.WholeNumber(n.Attr(attribute))
}

func (r *reader) readRows(g *Grid, parent, group *dom.Node, in Section) {
	columns := 0
	for n := range parent.Children() {
		switch role := aria.Stated(n); {
		case n.Atom == atom.Col || n.Atom == atom.Colgroup:
			columns = g.readColumns(n, columns)
		case n.Kind != dom.ElementNode || !n.Hidden.Rendered() && !r.shown(n):
		case n.Atom == atom.Caption:
			g.Caption = n
		case role == "row" || n.Atom == atom.Tr && role != "none":
			next := &Row{Parts: []*dom.Node{n}, group: group.Index, Section: in, Index: dom.WholeNumber(n.Attr("aria-rowindex"))}
			if r.readCells(next, n); r.shown(n) || next.Heads() {
				g.Rows = append(g.Rows, next)
			}
		case n.Atom == atom.Thead:
			r.readRows(g, n, n, Head)
		case n.Atom == atom.Tfoot:
			r.readRows(g, n, n, Foot)
		case n.Atom == atom.Tbody:
			r.readRows(g, n, n, in)
		default:
			if IsTable(n) {
				r.inner[n] = true
			}
			r.readRows(g, n, group, in)
		}
	}
}

// readColumns notes which of the columns that n describes are collapsed, and returns the next column.
func (g *Grid) readColumns(n *dom.Node, column int) int {
	start := column
	for child := range n.Children() {
		if child.Atom == atom.Col {
			column = g.readColumns(child, column)
		}
	}
	if column > start {
		return column
	}
	end := column + min(max(dom.WholeNumber(n.Attr("span")), 1), maxColspan)
	if n.StyleSays("visibility:collapse") {
		for ; column < min(end, maxColspan); column++ {
			g.collapsed[column] = true
		}
	}
	return end
}

func (r *reader) readCells(to *Row, parent *dom.Node) {
	for n := range parent.Children() {
		role := aria.Stated(n)
		switch {
		case n.Kind != dom.ElementNode || !n.Hidden.Rendered() && n.Hidden != dom.Invisible && !r.shown(n):
		case n.Atom == atom.Td || n.Atom == atom.Th || role == "cell" || role == "gridcell" || role == "columnheader" || role == "rowheader":
			to.Cells = append(to.Cells, r.readCell(n, role, to.Section))
		case !IsTable(n):
			r.readCells(to, n)
		}
	}
}

func (r *reader) readCell(n *dom.Node, role string, in Section) Cell {
	c := Cell{
		Node:    n,
		column:  dom.WholeNumber(n.Attr("aria-colindex")),
		Colspan: min(max(dom.WholeNumber(cmp.Or(n.Attr("colspan"), n.Attr("aria-colspan"))), 1), maxColspan),
		Rowspan: 1,
		Heading: role == "columnheader" || n.Atom == atom.Th && role != "rowheader" && (in == Head || !strings.EqualFold(n.Attr("scope"), "row")),
	}
	if span := strings.TrimSpace(cmp.Or(n.Attr("rowspan"), n.Attr("aria-rowspan"))); span == "0" {
		c.Rowspan = maxRowspan
	} else {
		c.Rowspan = min(max(dom.WholeNumber(span), 1), maxRowspan)
	}
	r.survey(&c)
	return c
}

// mergeByIndex orders rows by aria-rowindex and joins those that share one, as pinned columns do.
// It goes by position unless every row with text, apart from headers, has an index.
func mergeByIndex(rows []*Row) []*Row {
	if !Indexed(rows) {
		return mergeByPosition(rows)
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Compare(a.Index, b.Index) })
	merged := rows[:1]
	for _, next := range rows[1:] {
		if last := merged[len(merged)-1]; next.Index == 0 || next.Index != last.Index || next.Section != last.Section || !last.join(next) {
			merged = append(merged, next)
		}
	}
	return merged
}

// Indexed reports whether aria-rowindex numbers the rows.
func Indexed(rows []*Row) bool {
	return slices.ContainsFunc(rows, func(r *Row) bool { return r.Index > 0 && !r.Heads() }) &&
		!slices.ContainsFunc(rows, func(r *Row) bool { return r.Index == 0 && r.Section == Body && r.Filled() > 0 && !r.Heads() })
}
