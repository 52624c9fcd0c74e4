package target

import (
	"slices"

	"example.com/porthole/internal/page/dom"
)

// RowConcealing returns the one row that has the query's Within and keeps its Text out of sight, or nil.
// Many lists show a row's actions only while the pointer is on it.
func RowConcealing(doc *dom.Document, query Query) *dom.Node {
	if query.Within == "" {
		return nil
	}
	m := newMatcher(query.Text)
	var concealed []*dom.Node
	for _, n := range doc.Nodes {
		if n.Visible() || n.Hidden == dom.Metadata {
			continue
		}
		if min(m.grade(dom.Collapse(n.Text)), m.grade(n.Attr("aria-label")), m.grade(n.Attr("title"))) <= wholeFolded {
			concealed = append(concealed, n)
		}
	}
	var rows []*dom.Node
	for _, n := range Within(doc, concealed, query.Within) {
		rows = append(rows, n.Closest(func(outer *dom.Node) bool { return isRow(outer) && outer.Visible() }))
	}
	if rows = slices.Compact(rows); len(rows) != 1 {
		return nil
	}
	return rows[0]
}
