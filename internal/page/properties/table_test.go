package properties

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/output/markdown"
	"example.com/porthole/internal/seeded"
)

// plannedCell is a cell whose place is chosen before it is written, so that the test knows its column.
type plannedCell struct {
	word                     string
	column, colspan, rowspan int
}

// tile covers a rectangle with cells, under a header that names every column.
func (m *maker) tile(width, height int) [][]plannedCell {
	rows, coveredUntil := make([][]plannedCell, height), make([]int, width)
	for y := range rows {
		for x := 0; x < width; x++ {
			if coveredUntil[x] > y {
				continue
			}
			c := plannedCell{word: strings.TrimSpace(m.word()), column: x, colspan: 1, rowspan: 1}
			// No row is left with one cell, which the map writes as a line of text.
			if y > 0 && x > 1 {
				c.rowspan = min(pick(m, 1, 1, 2, 3), height-y)
			}
			for y > 0 && x > 0 && x+1 < width && coveredUntil[x+1] <= y && m.upTo(3) == 3 {
				coveredUntil[x] = y + c.rowspan
				x, c.colspan = x+1, c.colspan+1
			}
			coveredUntil[x] = y + c.rowspan
			rows[y] = append(rows[y], c)
		}
	}
	return rows
}

func (m *maker) htmlTable(rows [][]plannedCell) string {
	var markup strings.Builder
	for y, row := range rows {
		markup.WriteString("<tr>")
		for _, c := range row {
			tag, inside := "th", c.word
			if y > 0 {
				tag, inside = "td", fmt.Sprintf(pick(m, "%s", "<a href=/a>%s</a>", "<p>%s<p>more", "<table><tr><td>%s<td>in</table>"), c.word)
			}
			markup.WriteString(pick(m, "", "", "<td hidden>h0x</td>", "<td class=gone colspan=2>h0x</td>"))
			fmt.Fprintf(&markup, `<%s colspan="%d%s" rowspan=%d>%s</%[1]s>`, tag, c.colspan, pick(m, "", " ", "px"), c.rowspan, inside)
		}
		markup.WriteString("</tr>")
	}
	return "<table>" + markup.String() + "</table>"
}

// ariaGrid writes the rows in any order, and pins the first column in a container of its own.
func (m *maker) ariaGrid(rows [][]plannedCell) string {
	var pinned, scrolled []string
	for y, row := range rows {
		role := "gridcell"
		if y == 0 {
			role = "columnheader"
		}
		var cells []string
		for _, c := range row {
			cells = append(cells, fmt.Sprintf("<div role=%s aria-colindex=%d aria-colspan=%d aria-rowspan=%d>%s</div>", role, c.column+1, c.colspan, c.rowspan, c.word))
		}
		open := fmt.Sprintf("<div role=row aria-rowindex=%d>", y+1)
		pinned, scrolled = append(pinned, open+cells[0]+"</div>"), append(scrolled, open+strings.Join(cells[1:], "")+"</div>")
	}
	shuffled := func(parts []string) string {
		return "<div>" + strings.Join(rapid.Permutation(parts).Draw(m.t, "order"), "") + "</div>"
	}
	return "<div role=grid>" + shuffled([]string{shuffled(pinned), shuffled(scrolled)}) + "</div>"
}

// columnIn returns the first column that holds word, in rows that are written with bars, or -1.
func columnIn(text, word string) int {
	for line := range strings.Lines(text) {
		if before, _, found := strings.Cut(line, word); found && strings.HasPrefix(line, "|") {
			return strings.Count(before, "|") - 1
		}
	}
	return -1
}

func TestMapFindReadAndExtractPutEachCellInItsColumn(t *testing.T) {
	client := newClient(t)
	seeded.Check(t, func(rt *rapid.T) {
		m := &maker{t: rt}
		rows := m.tile(2+m.upTo(4), 2+m.upTo(5))
		markup := head + pick(m, m.htmlTable, m.ariaGrid)(rows)
		doc := domtest.Parse(t, markup)
		tables, err := extract.Tables(doc, extract.TableOptions{})
		if err != nil || len(tables) == 0 {
			rt.Fatalf("extract found %d tables: %v", len(tables), err)
		}
		var extracted strings.Builder
		for _, cells := range append([][]string{tables[0].Columns}, tables[0].Rows...) {
			extracted.WriteString("|" + strings.Join(cells, "|") + "\n")
		}
		readings := map[string]string{"map": strings.Join(linesOf(doc), "\n"), "read": markdown.Write(doc, (*dom.Node).Visible), "extract": extracted.String()}
		cells := slices.Concat(rows...)
		for name, text := range readings {
			for _, c := range cells {
				if got := columnIn(text, c.word); got != c.column {
					rt.Fatalf("%s has %s in column %d, want %d:\n%s\n%s", name, c.word, got, c.column, text, markup[len(head):])
				}
			}
		}
		sought := pick(m, cells...)
		found, err := client.Find(t.Context(), porthole.FindRequest{Source: porthole.Source{HTML: markup}, Query: sought.word})
		if err != nil {
			rt.Fatal(err)
		}
		name := rows[0][sought.column].word
		if columnIn(found.Text, sought.word) != sought.column || columnIn(found.Text, name) != sought.column {
			rt.Fatalf("find does not give %s under %s:\n%s\n%s", sought.word, name, found.Text, markup[len(head):])
		}
	})
}
