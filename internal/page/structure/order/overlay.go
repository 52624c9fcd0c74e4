package order

import (
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

const (
	// maxLabelBytes and maxLabelNodes bound the element that names an hour.
	maxLabelBytes = 16
	maxLabelNodes = 6
	// stepSlack, in CSS pixels, is how much the distances between the hours of an axis may differ.
	stepSlack = 3
	// earlyShare of a row's height is how far above the row a thing may start and still belong to it.
	earlyShare = 1.0 / 6
	// spanningShare of an axis's height separates a day's column from an event in it.
	spanningShare = 0.9
	// maxBadgeWidth, in CSS pixels, separates a badge in a corner from an event that a style sheet has placed.
	maxBadgeWidth = 120
	// maxLevels is how far above its hours the element that also holds their events may be.
	maxLevels = 6
)

var (
	// clockLabel matches an hour with its minutes, a short word, or both: 09:00, 9am, 9 h, 9.30 p.m.
	clockLabel = lazy.Regexp(`^\d{1,2}(?:[:.h]\d\d(?:\s?[\pL.]{1,4})?|\s?[\pL.]{1,4})$`)
	// clockTime finds a time in an event's text.
	clockTime = lazy.Regexp(`(?i)\d:\d\d|\d\s?[ap]m\b`)
)

// axis is rows that stand one under another, with things laid over them.
type axis []*dom.Node

func (x axis) step() float32   { return x[1].Box().Y - x[0].Box().Y }
func (x axis) height() float32 { return x[len(x)-1].Box().Y + x.step() - x[0].Box().Y }

// rowAt returns the row in which n starts, or nil.
func (x axis) rowAt(n *dom.Node) *dom.Node {
	top := n.Box().Y + x.step()*earlyShare
	after := sort.Search(len(x), func(i int) bool { return x[i].Box().Y > top })
	if after == 0 || n.Box().Y >= x[0].Box().Y+x.height() {
		return nil
	}
	return x[after-1]
}

// timeAxes returns each run of evenly spaced rows that show a time of day and nothing else.
func timeAxes(doc *dom.Document) []axis {
	var axes []axis
	var labels axis
	finish := func() {
		if rows := rowsOf(labels); rows != nil {
			axes = append(axes, rows)
		}
	}
	for _, n := range doc.Nodes {
		if !startsTime(n) || len(labels) > 0 && labels[len(labels)-1] == n.Parent || !clockLabel().MatchString(n.Parent.VisibleText()) {
			continue
		}
		if len(labels) > 0 && !labels.continuesWith(n.Parent) {
			finish()
			labels = nil
		}
		labels = append(labels, n.Parent)
	}
	finish()
	return axes
}

func startsTime(n *dom.Node) bool {
	if n.Layout == nil || !n.IsVisibleText() || n.Parent.Size() > maxLabelNodes {
		return false
	}
	text := strings.TrimSpace(n.Text)
	return text != "" && len(text) <= maxLabelBytes && '0' <= text[0] && text[0] <= '9'
}

func (x axis) continuesWith(label *dom.Node) bool {
	last, next := x[len(x)-1].Box(), label.Box()
	below := next.Y > last.Y && next.X < last.X+last.Width && last.X < next.X+next.Width
	return below && (len(x) == 1 || dom.Near(next.Y-last.Y, x.step(), stepSlack))
}

// rowsOf returns the siblings that hold one label each, or nil if there are none such.
func rowsOf(labels axis) axis {
	if len(labels) < minCollection {
		return nil
	}
	parent := labels[0].AncestorWith(labels[len(labels)-1])
	rows := make(axis, len(labels))
	for i, label := range labels {
		rows[i] = label.Closest(func(n *dom.Node) bool { return n.Parent == parent })
		if rows[i] == nil || rows[i].Layout == nil || rows[i].VisibleText() != label.VisibleText() {
			return nil
		}
	}
	return rows
}

// groupByHour gives each event of a day or a week its hour. In a day's one column the event goes
// after the hour. In a week it stays with its day, and is led by the hour's text unless it has a time of its own.
func (a *arrangement) groupByHour(hours axis) {
	view := hours[0].Parent
	for level := 0; level < maxLevels && !view.Has(dom.Scrolls) && view.Parent.Scope == view.Scope && view.Parent.IsElement(); level++ {
		view = view.Parent
	}
	var ofOneDay []*dom.Node
	for i := view.Index + 1; i < view.End; i++ {
		n := a.doc.Nodes[i]
		column := a.columnOf(n, hours)
		if column == nil {
			continue
		}
		i = n.End - 1
		if !isOneOfSeveral(column, hours) {
			ofOneDay = append(ofOneDay, n)
		} else if !clockTime().MatchString(n.VisibleText()) {
			a.hours[n] = hours.rowAt(n).VisibleText()
		}
	}
	a.putAfterRows(hours, ofOneDay)
}

// columnOf returns the box that runs beside or over all the hours and holds n, or nil if n is no event.
func (a *arrangement) columnOf(n *dom.Node, hours axis) *dom.Node {
	if a.moved[n] || !a.isPlaced(n) || n.Parent.Scope != hours[0].Scope || n.Scope != hours[0].Scope || hours.rowAt(n) == nil {
		return nil
	}
	if n.Box().Height > spanningShare*hours.height() || slices.ContainsFunc(hours, func(row *dom.Node) bool { return row.Contains(n) || n.Contains(row) }) {
		return nil
	}
	column := n.Parent.Closest(func(above *dom.Node) bool { return above.Box().Height > 0 })
	if column == nil || !dom.Near(column.Box().Y, hours[0].Box().Y, 2*hours.step()) || column.Box().Height < spanningShare*hours.height()-hours.step() {
		return nil
	}
	if isBadge := !hasOwnCoordinates(n) && n.Box().Width < min(column.Box().Width/3, maxBadgeWidth); isBadge {
		return nil
	}
	return column
}

// isOneOfSeveral reports whether a column has another as wide beside it, as a day has in a week.
func isOneOfSeveral(column *dom.Node, hours axis) bool {
	for n := column; !n.Contains(hours[0]); n = n.Parent {
		for other := range n.Parent.Children() {
			a, b := n.Box(), other.Box()
			beside := dom.Near(a.Y, b.Y, stepSlack) && !dom.Near(a.X, b.X, a.Width/2)
			if beside && dom.Near(a.Width, b.Width, a.Width/4) && !other.Contains(hours[0]) {
				return true
			}
		}
	}
	return false
}

// groupByRow puts placed siblings after the rows in flow that they lie over, and reports whether there are such rows.
func (a *arrangement) groupByRow(parent *dom.Node, siblings []*dom.Node) bool {
	if len(siblings) == 0 || parent.Atom == atom.Body || slices.ContainsFunc(siblings, func(n *dom.Node) bool { return !n.Has(dom.Absolute) || !hasOwnCoordinates(n) }) {
		return false
	}
	var rows axis
	for n := range parent.Children() {
		if !n.IsElement() || !n.Visible() || n.Has(dom.Absolute) || !a.hasText(n) {
			continue
		}
		if len(rows) > 0 && !rows.continuesWith(n) {
			return false
		}
		rows = append(rows, n)
	}
	if !isCollection(rows) {
		return false
	}
	a.putAfterRows(rows, slices.DeleteFunc(siblings, func(n *dom.Node) bool { return rows.rowAt(n) == nil }))
	return true
}

// putAfterRows moves each node to follow the row in which it starts. A table's row takes it into its last cell.
func (a *arrangement) putAfterRows(rows axis, nodes []*dom.Node) {
	if len(nodes) == 0 {
		return
	}
	moving, left := map[*dom.Node]bool{}, map[*dom.Node]bool{}
	for _, n := range nodes {
		a.moved[n], moving[n] = true, true
	}
	for _, n := range nodes {
		if !left[n.Parent] {
			left[n.Parent] = true
			a.children[n.Parent] = slices.DeleteFunc(a.childrenOf(n.Parent), func(child *dom.Node) bool { return moving[child] })
		}
	}
	over := map[*dom.Node][]*dom.Node{}
	for _, n := range byPosition(nodes) {
		over[rows.rowAt(n)] = append(over[rows.rowAt(n)], n)
	}
	for _, row := range rows {
		parent, after := row.Parent, row
		for cell := range row.Children() {
			if cell.Atom == atom.Td {
				parent, after = cell, nil
			}
		}
		children := a.childrenOf(parent)
		at := len(children)
		if after != nil {
			at = slices.Index(children, after) + 1
		}
		a.children[parent] = slices.Insert(children, at, over[row]...)
	}
}

// leadWithHours puts the text of its hour before each event that stays in its day's column.
func (a *arrangement) leadWithHours() {
	for event, hour := range a.hours {
		children := a.childrenOf(event.Parent)
		if at := slices.Index(children, event); at >= 0 {
			a.children[event.Parent] = slices.Insert(children, at, &dom.Node{Kind: dom.TextNode, Text: " " + hour + " ", Scope: event.Scope})
		}
	}
}
