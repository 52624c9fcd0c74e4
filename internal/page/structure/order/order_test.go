package order_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/output/markdown"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/selector"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const styles = `<!doctype html><style>.pane{position:relative;width:400px;height:160px} .at{position:absolute;width:90px;height:28px}
	.hour{height:40px} .row{display:flex;height:30px} .row>*{width:100px} .row.at{width:auto} .beside{display:flex}</style>`

// loader returns a function that shows markup in one tab and captures it.
func loader(t *testing.T) func(markup string) *dom.Document {
	var current atomic.Value
	current.Store("")
	shown, address := browsertest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		browsertest.Page(current.Load().(string))(w, r)
	}))
	return func(markup string) *dom.Document {
		current.Store(styles + markup)
		if _, err := shown.Navigate(browsertest.Deadline(t), address+"/", tab.NavigateOptions{}); err != nil {
			t.Fatal(err)
		}
		doc, err := shown.Capture(browsertest.Deadline(t))
		if err != nil {
			t.Fatal(err)
		}
		return doc
	}
}

func mapOf(doc *dom.Document) string {
	var lines []string
	for _, line := range pagemap.Build(doc, control.Numbered(doc)).Lines {
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}

func at(left, top int, text string) string {
	return fmt.Sprintf(`<div class=at style="left:%dpx;top:%dpx">%s</div>`, left, top, text)
}

func pane(inside ...string) string { return "<div class=pane>" + strings.Join(inside, "") + "</div>" }

func cells(texts string) string {
	return "<div>" + strings.ReplaceAll(texts, ",", "</div><div>") + "</div>"
}

func row(texts string) string { return "<div class=row>" + cells(texts) + "</div>" }

func rowAt(top int, texts string) string {
	return fmt.Sprintf(`<div class="row at" style="transform:translateY(%dpx)">%s</div>`, top, cells(texts))
}

const hours = `<div class=hour>09:00</div><div class=hour>10:00</div><div class=hour>11:00</div><div class=hour>12:00</div>`

func TestWhatIsPlacedByCoordinatesIsReadAsItIsShown(t *testing.T) {
	load := loader(t)
	var typeset, lines []string
	for i := range 14 {
		lines = append(lines, strings.Repeat("m", i+1))
		typeset = append(typeset, fmt.Sprintf(`<div style="position:absolute;left:%dpx;top:%dpx">%s</div>`, i/7*200, i%7*20, lines[i]))
	}
	for _, c := range []struct{ name, markup, want string }{
		{"a list that reuses its elements", pane(at(0, 60, "C"), at(0, 0, "A"), at(0, 30, "B")), "A B C"},
		{"tiles", pane(at(100, 30, "D"), at(100, 0, "B"), at(0, 30, "C"), at(0, 2, "A")), "A B C D"},
		{"right to left", "<div dir=rtl>" + pane(at(0, 0, "B"), at(100, 0, "A")) + "</div>", "A B"},
		{"grid lines", `<div style="display:grid"><p style="grid-row:2">B<p style="grid-row:1">A</div>`, "A B"},
		{"events over the hours", pane(hours, at(70, 82, "Dentist"), at(70, 20, "Call")), "09:00 Call 10:00 11:00 Dentist 12:00"},
		{
			"an event that a style sheet places", `<style>.pane{width:1000px} .late{top:82px;left:70px;width:200px} .new{top:0;right:0}</style>` +
				pane(hours, `<b class="at late">Dentist</b><b class="at new">New</b>`), "09:00 10:00 11:00 Dentist 12:00 New",
		},
		{"events beside the hours", "<div class=beside><div>" + hours + "</div>" + pane(at(0, 82, "Dentist"), at(0, 0, "Call")) + "</div>", "09:00 Call 10:00 11:00 Dentist 12:00"},
		{
			"a week", "<div class=beside><div>" + hours + "</div>" + pane("Mon", at(0, 82, "Dentist")) + pane("Tue", at(0, 60, "10:30 Call")) + "</div>",
			"09:00 10:00 11:00 12:00 Mon 11:00 Dentist Tue 10:30 Call",
		},
		{"bookings over rooms", pane("<div class=hour>Attic</div><div class=hour>Hall</div><div class=hour>Yard</div>", at(70, 42, "Ann")), "Attic Hall Ann Yard"},
		{"flow", `<div style="display:flex;flex-direction:column-reverse"><p>A<p>B<p>C</div>`, "A B C"},
		{"badges", `<style>.new{top:90px} .sale{top:0}</style>` + pane(`<p>A</p><b class="new at">B</b><b class="sale at">C</b>`), "A B C"},
		{"typeset columns", pane(typeset...), strings.Join(lines, " ")},
	} {
		doc := load(c.markup)
		for name, text := range map[string]string{"map": mapOf(doc), "read": markdown.Plain(doc, (*dom.Node).Visible)} {
			if got := dom.Collapse(text); got != c.want {
				t.Errorf("%s: %s has %q, want %q", c.name, name, got, c.want)
			}
		}
	}
}

func TestBoxesThatLineUpAreATable(t *testing.T) {
	load := loader(t)
	const table = "| Name | City | Age |\n| Ann | Rome | 30 |\n| Bo | Oslo | 41 |"
	aria := strings.NewReplacer(`<div class="row at"`, `<div role=row class="row at"`, "<div>", "<div role=gridcell>")
	pinned := `<div class=pane style="width:100px">` + rowAt(60, "Bo") + rowAt(0, "Name") + rowAt(30, "Ann") + "</div>" +
		pane(rowAt(30, "Rome,30"), rowAt(60, "Oslo,41"), rowAt(0, "City,Age"))
	for name, markup := range map[string]string{
		"rows in flow":          "<div>" + row("Name,City,Age") + row("Ann,Rome,30") + row("Bo,Oslo,41") + "</div>",
		"cells with no rows":    `<div style="display:grid;grid-template-columns:repeat(3,90px)">` + cells("Name,City,Age,Ann,Rome,30,Bo,Oslo,41") + "</div>",
		"sorted under a header": row("Name,City,Age") + pane(rowAt(30, "Bo,Oslo,41"), rowAt(0, "Ann,Rome,30")),
		"pinned":                "<div class=beside>" + pinned + "</div>",
		"pinned, with roles":    "<div role=grid class=beside>" + aria.Replace(pinned) + "</div>",
		"two tables": `<style>table{border-spacing:0}</style><div class=beside><table><tr><th>Name<tr><td>Ann<tr><td>Bo</table>
			<table><tr><th>City<th>Age<tr><td>Rome<td>30<tr><td>Oslo<td>41</table></div>`,
	} {
		doc := load(markup)
		if got := mapOf(doc); got != table {
			t.Errorf("%s: the map is\n%s", name, got)
		}
		if got := markdown.Write(doc, (*dom.Node).Visible); !strings.HasSuffix(strings.Replace(got, "\n| --- | --- | --- |", "", 1), table) {
			t.Errorf("%s: read gives\n%s", name, got)
		}
		if tables, err := extract.Tables(doc, extract.TableOptions{}); err != nil || len(tables) != 1 || fmt.Sprint(tables[0].Columns, tables[0].Rows) != "[Name City Age] [[Ann Rome 30] [Bo Oslo 41]]" {
			t.Errorf("%s: extract gives %+v, %v", name, tables, err)
		}
	}
	for name, markup := range map[string]string{
		"features": "<div>" + strings.Repeat(row("Fast,Light,Quiet"), 3) + "</div>",
		"a form":   "<div>" + strings.Repeat(row("Name,<input size=3>"), 3) + "</div>",
	} {
		if got := mapOf(load(markup)); strings.Contains(got, "|") {
			t.Errorf("%s became a table:\n%s", name, got)
		}
	}
}

func TestRowsKeepTheirControlsInsideAPaneThatListens(t *testing.T) {
	doc := loader(t)(`<div class=pane onclick="">` + rowAt(60, "Cy,<a href=/c>Open</a>") + rowAt(30, "Bo,Shut") + rowAt(0, "Ann,Shut") + "</div>")
	if got, want := mapOf(doc), "[@1 button] | Ann | Shut |\n| Bo | Shut |\n| Cy | [@2 Open] |"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestSelectorsCountElementsAsTheDOMHasThem(t *testing.T) {
	doc := loader(t)("<div class=beside><div>" + hours + "</div>" + pane(at(0, 82, "Dentist"), at(0, 0, "Call")) + "</div>")
	const css = "div.pane > div:nth-child(1)"
	found, err := target.Select(doc, css)
	if err != nil || len(found) != 1 || found[0].VisibleText() != "Dentist" {
		t.Fatalf("%s found %d elements: %v", css, len(found), err)
	}
	if got := selector.For(doc, found[0]); got != css {
		t.Errorf("its selector is %q", got)
	}
}
