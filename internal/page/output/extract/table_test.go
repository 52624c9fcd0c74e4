package extract

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

func tablesIn(t *testing.T, page string) []*Table {
	t.Helper()
	tables, err := Tables(domtest.Parse(t, page), TableOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// sketch writes tables as "caption: a|b = 1|2; 3|4", joined by " + ".
func sketch(tables []*Table) string {
	var sketches []string
	for _, table := range tables {
		var rows []string
		for _, cells := range table.Rows {
			rows = append(rows, strings.Join(cells, "|"))
		}
		sketches = append(sketches, strings.TrimPrefix(table.Caption+": "+strings.Join(table.Columns, "|")+" = "+strings.Join(rows, "; "), ": "))
	}
	return strings.Join(sketches, " + ")
}

func TestTablesAreReadAsAPersonSeesThem(t *testing.T) {
	for _, c := range []struct{ name, page, want string }{
		{"spans", `<table><tr><th>a<th>b<th>c<tr><td rowspan=2>1<td colspan=2>2<tr><td>3<td>4</table>`, "a|b|c = 1|2|2; 1|3|4"},
		{"rowspan 0 ends with its group", `<table><thead><tr><th>a<th>b<tbody><tr><td rowspan=0>1<td>2<tr><td>3<tbody><tr><td>4<td>5</table>`, "a|b = 1|2; 1|3; 4|5"},
		{"header of several rows", `<table><tr><th rowspan=2>Shop<th colspan=2>Sales<tr><th>Q1<th>Q2<tr><td>x<td>1<td>2</table>`, "Shop|Sales / Q1|Sales / Q2 = x|1|2"},
		{"no header", `<table><tr><td>Ann<td>30<tr><td>Bo<td>41</table>`, "column_1|column_2 = Ann|30; Bo|41"},
		{"bold header", `<table><tr><td><b>Name</b><td><b>City</b><tr><td>Ann<td>Rome</table>`, "Name|City = Ann|Rome"},
		{"plain header over numbers", `<table><tr><td>Name<td>Age<tr><td>Ann<td>3<tr><td>Bo<td>4</table>`, "Name|Age = Ann|3; Bo|4"},
		{"repeated and empty names", `<table><tr><th>a<th>a<th><th>a_2<tr><td>1<td>2<td>3<td>4</table>`, "a|a_3|column_3|a_2 = 1|2|3|4"},
		{"title row", `<table><tr><td colspan=99>Report<tr><td><tr><th>a<th>b<tr><td>1<td>2</table>`, "Report: a|b = 1|2"},
		{"title in the head", `<table><caption>C</caption><thead><tr><th colspan=2>T<tr><th>a<th>b<tbody><tr><td>1<td>2</table>`, "C / T: a|b = 1|2"},
		{"footer written first", `<table><thead><tr><td>a<td>b<tfoot><tr><th>Sum<td>2<tr><th>a<th>b<tbody><tr><td>x<td>2</table>`, "a|b = x|2; Sum|2"},
		{"row headers", `<table><tr><td><th>a<tr><th>x<td>1<tr><th>y<td></table>`, "column_1|a = x|1; y|"},
		{"names and values", `<table><tr><th>Weight<td>heavy<tr><th>Size<td>3<tr><th>Legs<td>4</table>`, "column_1|column_2 = Weight|heavy; Size|3; Legs|4"},
		{"ragged", `<table><tr><th>a<th>b<tr><td>1<tr><td>2<td>3<td>4</table>`, "a|b|column_3 = 1||; 2|3|4"},
		{"header repeated", `<table><tr><th>a<th>b<tr><td>1<td>2<tr><th>a<th>b<tr><td>3<td>4</table>`, "a|b = 1|2; 3|4"},
		{"section rows", `<table><tr><th>a<th>b<tr><th colspan=2>Fruit<tr><td>1<td>2</table>`, "a|b = Fruit|Fruit; 1|2"},
		{"no rows", `<table><tr><th>a<th>b</table>`, "a|b = "},
		{"hidden rows and columns", `<table><col><col><col style="visibility:collapse"><tr><th>a<th hidden>h<th>b<th>c<tr hidden><td>0<td>0<tr><td>1<td hidden>h<td>2<i hidden>9</i><td>c</table>`, "a|b = 1|2"},
		{"sort buttons and notes", `<table><tr><th><button>Name <span aria-hidden=true>▲</span></button><th>Size<sup><a href=#n>[1]</a></sup> <button>Sort</button><th>km<sup>2</sup>*<th>People<sup>3</sup><tr><td>x<td>5<sup>[a]</sup><td>10<sup>3</sup><td>1</table>`, "Name|Size|km²|People = x|5|10³|1"},
		{"controls", `<table><tr><th><input type=checkbox><th>n<th>s<th>p<th>i<tr><td><input type=checkbox checked><td><input value=2><td><select><option>A<option selected>B</select><td><input type=password value=x><td><img alt=Yes src=y.png></table>`, "column_1|n|s|p|i = true|2|B||Yes"},
		{"nested", `<table><tr><th>a<th>b<tr><td>1<td><table><tr><th>x<th>y<tr><td>8<td>9</table></table>`, "a|b = 1|x y 8 9 + x|y = 8|9"},
		{"layout", `<table><tr><td colspan=2><h1>Site</h1><tr><td><a href=/>Home</a><td><table><tr><th>x<th>y<tr><td>8<td>9</table></table>`, "x|y = 8|9"},
		{"presentation", `<table role=presentation><tr><td>a<td>b<tr><td>c<td>d</table>`, ""},
		{"form layout", `<table><tr><td>User<td><input value=a><tr><td>Mail<td><input value=b></table>`, ""},
		{"split header", `<div><table><tr><th>a<th>b<th></table></div><div><table><tr><td>1<td>2</table></div>`, "a|b = 1|2"},
		{"footer that repeats the header", `<table><thead><tr><td><input type=checkbox><th>a<th>b<tbody><tr><td>x<td>1<td>2<tfoot><tr><td><input type=checkbox><th>a<th>b</table>`, "column_1|a|b = x|1|2"},
		{"sticky copy of the header", `<table><tr><th>a<th>b</table><table><tr><th>a<th>b<tr><td>1<td>2</table>`, "a|b = 1|2"},
		{"grid around tables", `<div role=grid><table><tr><th>a<th>b</table><p>-</p><table><tr><td>1<td>2</table></div>`, "a|b = 1|2"},
		{"pinned columns", `<div role=grid><div><div role=row aria-rowindex=1><b role=columnheader aria-colindex=2>b</b><b role=columnheader aria-colindex=1>a</b></div></div>
			<div><div role=row aria-rowindex=3><i role=gridcell aria-colindex=2>4</i></div><div role=row aria-rowindex=2><i role=gridcell aria-colindex=2>2</i></div></div>
			<div><div role=row aria-rowindex=2><i role=rowheader aria-colindex=1>1</i></div><div role=row aria-rowindex=3><i role=gridcell aria-colindex=1>3</i></div></div></div>`, "a|b = 1|2; 3|4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := sketch(tablesIn(t, c.page)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func columnOf(t *testing.T, lang, cells string) *Table {
	t.Helper()
	return tablesIn(t, `<html lang="`+lang+`"><table><tr><th>v<th>k<tr><td>`+strings.ReplaceAll(cells, "|", "<td>x<tr><td>")+"<td>x</table>")[0]
}

func TestValuesAreTypedOnlyWhenCertain(t *testing.T) {
	for _, c := range []struct{ lang, cells, want string }{
		{"de", "1.234,56|1.000|−3", `number 1234.56 1000 -3`},
		{"en", "12345678901234567890|1,200", `integer 12345678901234567890 1200`},
		{"", "1,234|5,678", `string "1,234" "5,678"`},
		{"", "1,234|5,5", `number 1.234 5.5`},
		{"en", "1.234|5,50", `number 1234 5.50`},
		{"en", "1,234|5,5|5.5", `string "1,234" "5,5" "5.5"`},
		{"en", "00501|10001", `string "00501" "10001"`},
		{"en", "1||n/a|–", `integer 1 null "n/a" "–"`},
		{"en", "$1,200.50|-$3|($4.00)", `currency 1200.50 -3 -4.00`},
		{"fr", "1 200,50 €|3 €", `currency 1200.50 3`},
		{"en", "$5|€5", `string "$5" "€5"`},
		{"en", "5 kg|6 kg", `string "5 kg" "6 kg"`},
		{"en", "12.5%|+3%", `percentage 12.5 3`},
		{"en", "03/04/2024|05/06/2024", `string "03/04/2024" "05/06/2024"`},
		{"en-US", "03/04/2024|25/06/2024", `date "2024-04-03" "2024-06-25"`},
		{"ja", "2024年3月9日", `date "2024-03-09"`},
		{"en", "a@b.example", `email "a@b.example"`},
		{"en", "https://b.example/p/1|https://b.example/p/2", `url "https://b.example/p/1" "https://b.example/p/2"`},
		{"en", "https://b.example/?a&b", `url "https://b.example/?a&b"`},
	} {
		table := columnOf(t, c.lang, c.cells)
		got := table.Types[0]
		for _, record := range Records(table) {
			got += " " + strings.TrimSuffix(strings.TrimPrefix(string(record), `{"v":`), `,"k":"x"}`)
		}
		if got != c.want {
			t.Errorf("%s in %q: got %s, want %s", c.cells, c.lang, got, c.want)
		}
	}
}

func TestCSVIsSafeToOpenInASpreadsheet(t *testing.T) {
	table := tablesIn(t, `<html lang=de><table><tr><th>=cmd()<th>n<th>sum<tr><td>&#27;@SUM(A1)&#7;<td>-1.234,5<td>-3 €<tr><td>-2+3<td>2<td>4,50 €<tr><td>say "a, b"<td><td></table>`)[0]
	want := "'=cmd(),n,sum\r\n'@SUM(A1),-1234.5,-3 €\r\n'-2+3,2,\"4,50 €\"\r\n\"say \"\"a, b\"\"\",,\r\n"
	if got := CSV(table); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := csv.NewReader(strings.NewReader(CSV(table))).ReadAll(); err != nil {
		t.Error(err)
	}
}

func TestGridSaysHowManyRowsItHasNotDrawn(t *testing.T) {
	table := tablesIn(t, `<table aria-rowcount=1001><tr aria-rowindex=1><th>a<th>b<tr aria-rowindex=2><td>1<td>2</table>`)[0]
	if table.TotalRows != 1000 || table.RowsReturned != 1 || !table.RowsTruncated {
		t.Errorf("got %+v", table)
	}
}

func TestCutTableKnowsWhichRowsAreFooter(t *testing.T) {
	for _, c := range [][3]int{{0, 3, 1}, {0, 2, 0}, {2, 5, 1}, {9, 1, 0}} {
		table := tablesIn(t, `<table><tr><th>a<th>b<tr><td>1<td>2<tr><td>3<td>4<tfoot><tr><td>Sum<td>6</table>`)[0]
		if Keep(table, c[0], c[1]); table.FooterRows != c[2] || table.TotalRows != 3 || table.Types[0] != typeInteger {
			t.Errorf("Keep(%d, %d) gave %+v", c[0], c[1], table)
		}
	}
}

func TestHugeSpansAreRefusedBeforeTheyAreExpanded(t *testing.T) {
	doc := domtest.Parse(t, "<table><tr><th>a<th>b"+strings.Repeat("<tr><td colspan=1000 rowspan=65534>x", 3000)+"</table><table><tr><th>a<th>b</table>")
	if _, err := Tables(doc, TableOptions{}); !fault.Is(err, fault.TooLarge) || fault.From(err).Details.Limit != "max_cells" {
		t.Errorf("got %v", err)
	}
	if tables, err := Tables(doc, TableOptions{Index: new(1)}); err != nil || tables[0].Index != 1 {
		t.Errorf("the other table gave %v", err)
	}
	if _, err := Tables(doc, TableOptions{Index: new(2)}); !fault.Is(err, fault.NotFound) {
		t.Errorf("a missing table gave %v", err)
	}
}

func TestTenTimesTheNodesCostsAtMostTwelveTimesTheAllocations(t *testing.T) {
	cost := func(records int) float64 {
		var rows, cards strings.Builder
		for i := range records {
			fmt.Fprintf(&rows, "<tr><td>Row %d<td>$%d.50<td><input value=%d>", i, i, i)
			fmt.Fprintf(&cards, `<li class="card"><h3><a href="/%d">Card %d</a></h3><p>$%d</p>`, i, i, i)
		}
		page := "<h1>All</h1><table><tr><th>a<th>b<th>c" + rows.String() + "</table><ul>" + cards.String() + "</ul>"
		return testing.AllocsPerRun(1, func() {
			doc := domtest.Parse(t, page)
			refs := control.Numbered(doc)
			tables, _ := Tables(doc, TableOptions{})
			if len(Records(tables[0])) != records || len(Items(doc, refs).Items) != records || len(Lists(doc)) != 1 || len(Forms(doc, refs)) == 0 || Metadata(doc).Title != "All" {
				t.Error("records are missing")
			}
		})
	}
	if small, large := cost(100), cost(1000); large > 12*small {
		t.Errorf("%v allocations grew to %v", small, large)
	}
}
