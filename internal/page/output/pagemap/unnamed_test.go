package pagemap

import (
	"strings"
	"testing"
)

func TestHundredsOfControlsWithoutANameFoldIntoOneLine(t *testing.T) {
	week := strings.Repeat("<button></button>", 52)
	for name, days := range map[string]string{
		"in a line":  strings.Repeat(week, 7),
		"in blocks":  strings.Repeat("<div>"+week+"</div>", 7),
		"in a table": "<table>" + strings.Repeat("<tr><td>Mon"+strings.Repeat("<td><button></button>", 52), 7) + "</table>",
	} {
		page := build(t, "<div>Visits "+days+" 3 this year <a href=/all>All</a></div>")
		if got, want := body(render(t, page, Options{})), "Visits\n+364 actions without a name, @1 to @364 (map part=2)\n3 this year [@365 All]"; got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
		if rest := render(t, page, Options{Part: 2}).Text; !strings.Contains(rest, "[@1 button]") {
			t.Errorf("%s: part 2 is\n%s", name, rest)
		}
	}
}

func TestAControlWithoutANameStaysWithItsRow(t *testing.T) {
	page := build(t, "<table><tr><th>Name<th>Do"+strings.Repeat("<tr><td>Ann<td><button></button>", 120)+"</table>")
	if got := body(render(t, page, Options{})); !strings.Contains(got, "| Ann | [@20 button] |") {
		t.Errorf("got\n%s", got)
	}
}
