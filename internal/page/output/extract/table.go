package extract

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/text/locale"
)

// Table is a table or a grid of data.
type Table struct {
	// Index is the table's place among the page's tables, from 0.
	Index   int      `json:"index"`
	Caption string   `json:"caption,omitempty"`
	Columns []string `json:"columns"`
	// Types has, for each column: string, integer, number, currency, percentage, date, email or url.
	Types []string `json:"types"`
	// Units has each column's currency or "%". It is absent when no column has one.
	Units []string `json:"units,omitempty"`
	// Rows hold the cells as the page shows them. A cell that spans is repeated.
	Rows [][]string `json:"rows"`
	// TotalRows is how many rows the table has, counting those that a grid has not drawn.
	TotalRows   int `json:"total_rows"`
	ColumnCount int `json:"column_count"`
	// FooterRows is how many of the last of Rows are the table's footer, such as totals.
	FooterRows int `json:"footer_rows,omitempty"`
	// RowsReturned and RowsTruncated are set when Rows is not all of the table.
	RowsReturned  int  `json:"rows_returned,omitempty"`
	RowsTruncated bool `json:"rows_truncated,omitempty"`

	columns []column
	// undrawnColumns is how many more columns a grid says it has.
	undrawnColumns int
	// openEnded is true when the table may have more rows than TotalRows.
	openEnded bool
}

// TableOptions choose the tables and bound their size.
type TableOptions struct {
	// Index picks one table; nil means all.
	Index *int
	// MaxCells is grid.DefaultMaxCells when 0.
	MaxCells int
}

// Tables returns the page's visible data tables and ARIA grids in reading order.
func Tables(doc *dom.Document, options TableOptions) ([]*Table, error) {
	return tablesOf(doc, grids(doc), options)
}

// CountTables returns how many tables Tables finds.
func CountTables(doc *dom.Document) int { return len(grids(doc)) }

// HiddenTables returns how many tables the page has out of sight, as in a closed tab.
func HiddenTables(doc *dom.Document) int {
	hidden := 0
	for _, n := range doc.Nodes {
		hidden += count(!n.Visible() && n.Hidden != dom.Metadata && grid.IsTable(n))
	}
	return hidden
}

// dataTable is a table of data with the text of its cells.
type dataTable struct {
	*grid.Grid
	caption string
	// partial is true when the grid has room for far more rows than it holds.
	partial bool
}

// grids returns the page's data tables in reading order.
func grids(doc *dom.Document) []*dataTable {
	var found []*dataTable
	for _, g := range grid.Find(doc, (*dom.Node).Visible) {
		if !g.Data {
			continue
		}
		for _, r := range g.Rows {
			// A footer that repeats the header must read as it does.
			heads := r.Section != grid.Body && r.Heads()
			for i, c := range r.Cells {
				r.Cells[i].SetText(cmp.Or(cellText(doc, c.Node, c.Heading || heads), withoutGlyphs(c.Icon)))
			}
		}
		next := &dataTable{Grid: g, caption: aria.Name(doc, g.Node), partial: hasRoomForMore(rowNodes(g))}
		if g.Caption != nil {
			next.caption = cmp.Or(cellText(doc, g.Caption, true), next.caption)
		}
		found = append(found, next)
	}
	return found
}

func rowNodes(g *grid.Grid) []*dom.Node {
	var nodes []*dom.Node
	for _, r := range g.Rows {
		if r.Section == grid.Body && r.Filled() > 0 {
			nodes = append(nodes, r.Parts[0])
		}
	}
	return nodes
}

func tablesOf(doc *dom.Document, found []*dataTable, options TableOptions) ([]*Table, error) {
	if err := CheckIndex(options.Index, len(found), "table"); err != nil {
		return nil, err
	}
	limit := cmp.Or(options.MaxCells, grid.DefaultMaxCells)
	tables, allowance := []*Table{}, limit
	for index, g := range found {
		if options.Index != nil && *options.Index != index {
			continue
		}
		lines, ok := g.Expand(&allowance)
		if !ok {
			return nil, tooManyCells(index, limit)
		}
		table := tableOf(doc, g, lines)
		table.Index = index
		tables = append(tables, table)
	}
	return tables, nil
}

// CheckIndex refuses an index that is not among the page's tables, forms or lists.
func CheckIndex(index *int, length int, noun string) error {
	switch {
	case index == nil || *index >= 0 && *index < length:
		return nil
	case length == 0:
		return fault.New(fault.NotFound, "the page has no %s", noun).WithHint("See what it has with map, or extract items for repeated cards.")
	}
	return fault.New(fault.NotFound, "there is no %s %d: the page has %d", noun, *index, length).WithHint("Give an index from 0 to %d.", length-1)
}

func tableOf(doc *dom.Document, g *dataTable, lines []grid.Line) *Table {
	width := len(lines[0].Slots)
	p := divide(lines)
	t := &Table{Columns: columnNames(p.header, width), ColumnCount: width, FooterRows: len(p.footer), Rows: [][]string{}, Types: []string{}}
	captions := []string{g.caption}
	for _, l := range p.titles {
		captions = append(captions, strings.TrimSpace(l.Text()))
	}
	t.Caption = strings.TrimPrefix(strings.Join(slices.Compact(captions), " / "), " / ")
	for _, l := range slices.Concat(p.body, p.footer) {
		t.Rows = append(t.Rows, textsOf(l))
	}
	t.columns = readColumns(p.body, width, locale.Of(doc), money.HintsOf(doc))
	for _, c := range t.columns {
		t.Types, t.Units = append(t.Types, c.kind), append(t.Units, c.unit)
	}
	if strings.Join(t.Units, "") == "" {
		t.Units = nil
	}
	// aria-rowcount counts headers, filters and blank rows too.
	t.TotalRows = len(t.Rows) + max(0, g.RowCount-len(g.Rows))
	t.openEnded = g.RowCount < 0 || g.RowCount == 0 && g.partial
	t.undrawnColumns = undrawnColumns(g)
	Keep(t, 0, len(t.Rows))
	return t
}

func undrawnColumns(g *dataTable) int {
	drawn := 0
	for _, r := range g.Rows {
		drawn = max(drawn, len(r.Cells))
	}
	if !slices.ContainsFunc(g.Rows, func(r *grid.Row) bool { return len(r.Cells) > 0 && r.NumbersColumns() }) {
		return 0
	}
	return max(0, g.ColumnCount-drawn)
}

// Undrawn returns how many rows and columns the page says that the table has beyond those it has
// drawn, and whether it may have more rows than it says. Ask before Keep.
func Undrawn(t *Table) (rows, columns int, openEnded bool) {
	return t.TotalRows - len(t.Rows), t.undrawnColumns, t.openEnded
}

// Keep cuts the table to at most length rows from offset on.
func Keep(t *Table, offset, length int) {
	start := min(offset, len(t.Rows))
	end := start + min(length, len(t.Rows)-start)
	t.FooterRows = max(0, min(end-start, t.FooterRows-(len(t.Rows)-end)))
	t.Rows = t.Rows[start:end]
	if t.RowsTruncated = len(t.Rows) < t.TotalRows || t.openEnded; t.RowsTruncated {
		t.RowsReturned = len(t.Rows)
	}
}
