package collect

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/control"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func open(t *testing.T, page string) *tab.Tab {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.Handle("/ag-grid/", http.StripPrefix("/ag-grid/", http.FileServer(http.Dir("../../../node_modules/ag-grid-community/dist"))))
	mux.HandleFunc("/slow", func(http.ResponseWriter, *http.Request) { <-time.After(100 * time.Millisecond) })
	opened, address := browsertest.Open(t, mux)
	if _, err := opened.Navigate(browsertest.Deadline(t), address+"/"+page, tab.NavigateOptions{}); err != nil {
		t.Fatal(err)
	}
	return opened
}

func gather(t *testing.T, opened *tab.Tab, collector extract.Collector, limit int, want Stop) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	if stop, err := Run(ctx, opened, collector, Options{Limit: limit, Refs: control.Numbered}); err != nil || stop != want {
		t.Fatalf("stopped for reason %d, not %d (%v)", stop, want, err)
	}
}

func drawnTable(t *testing.T, opened *tab.Tab) *extract.Table {
	t.Helper()
	doc, err := opened.Capture(browsertest.Deadline(t))
	if err != nil {
		t.Fatal(err)
	}
	tables, err := extract.Tables(doc, extract.TableOptions{})
	if err != nil || len(tables) != 1 {
		t.Fatalf("%d tables (%v)", len(tables), err)
	}
	return tables[0]
}

func wholeTable(t *testing.T, opened *tab.Tab, rows int) *extract.Table {
	t.Helper()
	collector := extract.NewTableCollector(extract.TableOptions{})
	gather(t, opened, collector, 5000, AtEnd)
	tables, err := collector.Tables(true)
	if err != nil {
		t.Fatal(err)
	}
	if table := tables[0]; len(table.Rows) != rows || table.TotalRows != rows || table.RowsTruncated {
		t.Fatalf("%d rows of %d, want %d: %v", len(table.Rows), table.TotalRows, rows, table.Rows)
	}
	return tables[0]
}

func TestEveryCellOfARealAGGridIsCollected(t *testing.T) {
	for _, size := range [][2]int{{1000, 3}, {40, 9}} {
		rows, columns := size[0], size[1]
		opened := open(t, fmt.Sprintf("grid.html?rows=%d&columns=%d", rows, columns))
		if drawn := drawnTable(t, opened); drawn.TotalRows != rows || drawn.RowsReturned >= rows || !drawn.RowsTruncated {
			t.Errorf("without scrolling: %+v", drawn)
		}
		table := wholeTable(t, opened, rows)
		for x := range columns {
			for y, cells := range table.Rows {
				if len(cells) != columns || table.Columns[x] != fmt.Sprint("C", x) || cells[x] != fmt.Sprint(y, ":", x) {
					t.Fatalf("row %d is %q under %q", y, cells, table.Columns)
				}
			}
		}
	}
}

func TestEqualRowsOfAListWithoutIndexesStayDistinct(t *testing.T) {
	for _, page := range []string{"virtual.html", "virtual.html?late"} {
		opened := open(t, page)
		if !drawnTable(t, opened).RowsTruncated {
			t.Error("without scrolling, the table passes for whole")
		}
		for y, cells := range wholeTable(t, opened, 150).Rows {
			if y >= 60 && y < 100 {
				y = 60
			}
			if cells[1] != fmt.Sprint(y) {
				t.Fatalf("row %d is %q", y, cells)
			}
		}
	}
}

func TestFeedIsCollectedWithoutDuplicates(t *testing.T) {
	for _, c := range []struct {
		page  string
		limit int
		stop  Stop
	}{{"total=50", 1000, AtEnd}, {"total=50&keep=20", 1000, AtEnd}, {"total=1e9", 45, AtLimit}} {
		collector := &extract.ItemCollector{}
		gather(t, open(t, "feed.html?"+c.page), collector, c.limit, c.stop)
		items := collector.Listing().Items
		if len(items) != 50 {
			t.Errorf("%s: %d items", c.page, len(items))
		}
		for n, item := range items {
			if item.Title != fmt.Sprint("Post ", n) {
				t.Fatalf("%s: item %d is %q", c.page, n, item.Title)
			}
		}
	}
}

func TestWhatWasCollectedIsKeptWhenTimeRunsOut(t *testing.T) {
	opened, collector := open(t, "feed.html?total=1e9"), &extract.ItemCollector{}
	ctx, cancel := context.WithTimeout(t.Context(), 6*time.Second)
	defer cancel()
	stop, err := Run(ctx, opened, collector, Options{Limit: 1e9, Refs: control.Numbered})
	if err != nil || stop != OutOfTime || len(collector.Listing().Items) < 10 {
		t.Errorf("stopped for reason %d (%v)", stop, err)
	}
}
