package grid

import (
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
)

func TestOnlyTheSortedColumnHasADirection(t *testing.T) {
	for headers, want := range map[string]string{
		`<th aria-sort=descending>A<th aria-sort=none class="sorted asc">B`:                      "A descending",
		`<th class="sortable desc">A<th class="sorted asc">B`:                                    "B ascending",
		`<th class="sortable desc">A<th class="sortable asc">B`:                                  "",
		`<th>A<i class=sorting-up></i><th>B<i class=sorting></i>`:                                "A ascending",
		`<th class=sortable>A<i class=menu-down></i><th>B`:                                       "",
		`<th class=current-sort>A<i class="arrow-up is-desc"></i>`:                               "A descending",
		`<td class="head sort-down">A<td class=head>B`:                                           "A descending",
		`<th class=col-desc>A<th>B`:                                                              "",
		`<th>A<i class=sort-desc></i><th>B`:                                                      "A descending",
		`<th>A<i class=sort-asc></i><i class=sort-desc></i>`:                                     "",
		`<th class=th--sorted>A<i class=arrow-up></i><th class=sortable>B<i class=arrow-up></i>`: "A ascending",
	} {
		doc, got := domtest.Parse(t, "<table><tr>"+headers+"</table>"), ""
		for _, n := range doc.Nodes {
			if direction := SortOf(doc, n); direction != "" {
				got += n.VisibleText() + " " + direction
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", headers, got, want)
		}
	}
}
