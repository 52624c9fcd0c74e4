package grid

import (
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
)

func TestPinnedColumnsWithAHeaderOfTheirOwnJoinTheRows(t *testing.T) {
	doc := domtest.Parse(t, `<table id=a><tr id=a1><th><input type=checkbox></table><table id=b><tr id=b1><td><input type=checkbox></table>
		<table id=c><tr id=c1><th>Name<th>Town</table><table id=d><tr id=d1><td>Bolt<td>Leeds</table>`)
	for id, box := range map[string]dom.Box{
		"a": {Width: 40, Height: 30}, "c": {X: 40, Width: 200, Height: 30},
		"b": {Y: 30, Width: 40, Height: 30}, "d": {X: 40, Y: 30, Width: 200, Height: 30},
	} {
		domtest.ByID(t, doc, id).Layout = &dom.Layout{Box: box}
		domtest.ByID(t, doc, id+"1").Layout = &dom.Layout{Box: box}
	}
	found := Find(doc, (*dom.Node).Visible)
	if len(found) != 1 || len(found[0].Rows) != 2 || len(found[0].Rows[1].Cells) != 3 {
		t.Errorf("got %d tables, want one with two rows of three cells", len(found))
	}
}
