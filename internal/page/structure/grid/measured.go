package grid

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// Lengths are in CSS pixels.
const (
	// slack is how far apart two edges may be and still line up.
	slack = 2
	// scrollBar is how far a header's columns may be from those of a body that scrolls.
	scrollBar = 20
	// maxRowHeight separates a row of values from a row of cards.
	maxRowHeight = 72
	// minRows is the fewest rows, the header included, that make a table of unmarked boxes.
	minRows = 3
	// maxPaneLevels is how many wrappers may stand between the rows of a pane and the pane beside it.
	maxPaneLevels = 3
)

// measure returns the table that n's children make by how they are laid out, or nil. It is for
// tables of boxes that have no roles.
func (r *reader) measure(n *dom.Node) *Grid {
	if n.Size() <= 2*minRows || !isPlainBox(n) || n.Display == dom.Inline {
		return nil
	}
	rows := rowsIn(n)
	if len(rows) < minRows-1 {
		return nil
	}
	panes := joinPanes(n, rows)
	if len(rows[0].Cells) < 2 {
		return nil
	}
	header := r.headerAbove(slices.MinFunc(panes, func(a, b *dom.Node) int { return cmp.Compare(a.Index, b.Index) }), rows[0])
	if header != nil {
		rows = slices.Insert(rows, 0, header)
	}
	if len(rows) < minRows {
		return nil
	}
	headed := header != nil || r.isBold(rows[0]) && !r.isBold(rows[1]) || rows[0].Parts[0].Mentions(classAttribute, headerHints) && !rows[1].Parts[0].Mentions(classAttribute, headerHints)
	for y, row := range rows {
		for x := range row.Cells {
			row.Cells[x].Heading = headed && y == 0
			r.survey(&row.Cells[x])
		}
	}
	if !r.showsRecords(rows, headed) {
		return nil
	}
	for _, pane := range panes {
		r.taken = max(r.taken, pane.End)
	}
	return &Grid{Node: n, Rows: rows, Data: true}
}

var (
	classAttribute = []string{"class"}
	headerHints    = []string{"head"}
)

// isPlainBox reports whether n's markup says nothing of what it is.
func isPlainBox(n *dom.Node) bool {
	role := n.Attr("role")
	return (n.Atom == atom.Div || n.Atom == atom.Span || n.Atom == atom.Section || n.Atom == 0) && (role == "" || role == "presentation") &&
		n.IsElement() && n.Visible() && !n.Has(dom.Foreign)
}

// boxesIn returns n's children that take up room, or nil if n also has text of its own.
func boxesIn(n *dom.Node) (boxes []*dom.Node) {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch {
		case !child.Visible() || child.Has(dom.Generated):
		case child.Kind == dom.TextNode:
			if strings.TrimSpace(child.Text) != "" {
				return nil
			}
		case child.FirstChild != nil || child.Box().Width > slack && child.Box().Height <= maxRowHeight:
			boxes = append(boxes, child)
		}
	}
	return boxes
}

// rowsIn returns the rows that n's children are, or that they make as cells. Most of them must line up.
func rowsIn(n *dom.Node) []*Row {
	children := boxesIn(n)
	if len(children) < minRows-1 || children[len(children)/2].Box().Height > maxRowHeight {
		return nil
	}
	var rows []*Row
	for rest := children; len(rest) > 0; {
		length := sideBySide(rest)
		if length > 1 {
			rows = append(rows, rowOf(rest[:length], rest[:length]))
		} else if isPlainBox(rest[0]) {
			rows = append(rows, boxRow(rest[0]))
		} else {
			return nil
		}
		rest = rest[length:]
	}
	all, model := len(rows), rows[len(rows)/2]
	if rows = slices.DeleteFunc(rows, func(row *Row) bool { return !linesUp(row, model, slack) }); 3*len(rows) < 2*all {
		return nil
	}
	return rows
}

// sideBySide returns how many of the leading boxes stand in one row, in either direction.
func sideBySide(boxes []*dom.Node) int {
	for i := 1; i < len(boxes); i++ {
		a, b := boxes[i-1].Box(), boxes[i].Box()
		apart := b.X >= a.X+a.Width-slack || a.X >= b.X+b.Width-slack
		level := dom.Near(a.Y, b.Y, slack) || b.Y < a.Y+a.Height-slack && a.Y < b.Y+b.Height-slack
		if !apart || !level || boxes[i].Display == dom.Inline {
			return i
		}
	}
	return len(boxes)
}

// boxRow returns the row that n is. If it holds no boxes side by side, it is its own one cell.
func boxRow(n *dom.Node) *Row {
	for inner := n; isPlainBox(inner); {
		boxes := boxesIn(inner)
		if len(boxes) > 1 && sideBySide(boxes) == len(boxes) {
			return rowOf([]*dom.Node{inner}, boxes)
		}
		if len(boxes) != 1 {
			break
		}
		inner = boxes[0]
	}
	return rowOf([]*dom.Node{n}, []*dom.Node{n})
}

func rowOf(parts, cells []*dom.Node) *Row {
	row := &Row{Parts: slices.Clip(parts), Section: Body, Cells: make([]Cell, len(cells))}
	for x, n := range cells {
		row.Cells[x] = Cell{Node: n, Colspan: 1, Rowspan: 1}
	}
	return row
}

// linesUp reports whether each cell of row has both edges where the model's has.
func linesUp(row, model *Row, slack float32) bool {
	return slices.EqualFunc(row.Cells, model.Cells, func(a, b Cell) bool {
		x, y := a.Node.Box(), b.Node.Box()
		return dom.Near(x.X, y.X, slack) && dom.Near(x.Width, y.Width, slack) && x.Height <= maxRowHeight
	})
}

// joinPanes adds to n's rows those of the panes that follow and touch it, as a scrolling pane does one
// with pinned columns. It returns all the panes.
func joinPanes(n *dom.Node, rows []*Row) []*dom.Node {
	panes := []*dom.Node{n}
	for level, pane := 0, n; level < maxPaneLevels && pane.Parent != nil; level, pane = level+1, pane.Parent {
		for next := pane.NextSibling; next != nil; next = next.NextSibling {
			if !next.IsElement() || !next.Visible() {
				continue
			}
			if !touches(pane, next) {
				break
			}
			inner := next
			for boxes := boxesIn(inner); len(boxes) == 1; boxes = boxesIn(inner) {
				inner = boxes[0]
			}
			// Columns that only happen to stand side by side have one cell to a row.
			others := rowsIn(inner)
			if !areLevel(rows, others) || len(rows[0].Cells)+len(others[0].Cells) < 3 {
				break
			}
			joinRows(rows, others)
			pane, panes = next, append(panes, next)
		}
	}
	return panes
}

// touches reports whether b stands beside a with no gap, or runs on under it.
func touches(a, b *dom.Node) bool {
	left, right := a.Box(), b.Box()
	if left.X > right.X {
		left, right = right, left
	}
	return right.X-left.X > slack && right.X <= left.X+left.Width+slack && dom.Near(left.Y, right.Y, slack)
}

// Continues reports whether two rows are drawn as one: side by side, and equally high.
func Continues(row, other *dom.Node) bool {
	return touches(row, other) && row.Box().Height > 0 && dom.Near(row.Box().Height, other.Box().Height, slack)
}

// areLevel reports whether two lists of rows stand at the same heights.
func areLevel(rows, others []*Row) bool {
	return slices.EqualFunc(rows, others, func(a, b *Row) bool { return a.isLevelWith(b) })
}

func (r *Row) isLevelWith(other *Row) bool {
	a, b := r.Parts[0].Box(), other.Parts[0].Box()
	return a.Height > 0 && dom.Near(a.Y, b.Y, slack) && dom.Near(a.Height, b.Height, slack) && a.X != b.X
}

func joinRows(rows, others []*Row) {
	for y, row := range rows {
		row.joinBeside(others[y])
	}
}

// joinBeside adds the cells of a part of the row that is in another pane, on the side where that pane is.
func (r *Row) joinBeside(part *Row) {
	own, other := r.Parts[0], part.Parts[0]
	both := own.AncestorWith(other)
	paneOf := func(n *dom.Node) dom.Box { return n.Closest(func(n *dom.Node) bool { return n.Parent == both }).Box() }
	if paneOf(other).X < paneOf(own).X {
		r.Cells = slices.Concat(part.Cells, r.Cells)
	} else {
		r.Cells = append(r.Cells, part.Cells...)
	}
	r.Parts = append(r.Parts, part.Parts...)
}

// mergeByPosition joins the parts of rows that have no aria-rowindex and stand level in several containers.
func mergeByPosition(rows []*Row) []*Row {
	byTop := map[float32]*Row{}
	return slices.DeleteFunc(rows, func(part *Row) bool {
		n := part.Parts[0]
		first := byTop[n.Box().Y]
		if first != nil && first.Parts[0].Parent != n.Parent && first.isLevelWith(part) && first.Heads() == part.Heads() {
			first.joinBeside(part)
			return true
		}
		byTop[n.Box().Y] = part
		return false
	})
}

// headerAbove returns the row that holds the last text before the body, if it lines up with the body's columns.
func (r *reader) headerAbove(body *dom.Node, model *Row) *Row {
	for i := body.Index - 1; i >= max(r.taken, body.Index-maxGapNodes); i-- {
		text := r.doc.Nodes[i]
		if !text.ShowsText() {
			continue
		}
		for n := text.Parent; !n.Contains(body) && n.Index >= r.taken; n = n.Parent {
			if row := boxRow(n); linesUp(row, model, scrollBar) {
				return row
			}
		}
		break
	}
	return nil
}

func (r *reader) isBold(row *Row) bool {
	return !slices.ContainsFunc(row.Cells, func(c Cell) bool {
		return slices.ContainsFunc(r.doc.Descendants(c.Node), func(n *dom.Node) bool {
			return n.IsVisibleText() && n.Layout != nil && !n.Layout.Bold() && locale.HasLetter(n.Text)
		})
	})
}

// showsRecords tells a table from a form, a menu or a list of features that is set in columns. A
// table has a header, or rows that a script has placed, or three columns of which one holds figures.
func (r *reader) showsRecords(rows []*Row, headed bool) bool {
	wide := 0
	for _, row := range rows {
		if slices.ContainsFunc(row.Cells, func(c Cell) bool { return c.layout || c.passage }) {
			return false
		}
		if row.Filled() > 1 && (headed || !row.isPrompt()) {
			wide++
		}
	}
	if 2*wide <= len(rows) {
		return false
	}
	if last := rows[len(rows)-1].Parts[0]; headed || last.Has(dom.Absolute) || last.Parent.Has(dom.Absolute) && last.Parent.Size() == last.Size()+1 {
		return true
	}
	figures, words := false, false
	for x := range rows[0].Cells {
		numeric := !slices.ContainsFunc(rows[1:], func(row *Row) bool { return !isFigure(row.Cells[x].Node.VisibleText()) })
		figures, words = figures || numeric, words || !numeric
	}
	return figures && words && len(rows[0].Cells) > 2
}

// maxUnitBytes is the most that may stand around a number, as a currency or a unit does.
const maxUnitBytes = 4

func isFigure(text string) bool {
	rest := strings.Map(func(r rune) rune {
		if strings.ContainsRune("0123456789.,:/- ", r) {
			return -1
		}
		return r
	}, text)
	return locale.HasFigure(text) && len(rest) <= maxUnitBytes
}
