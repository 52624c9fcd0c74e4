package control_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/page/structure/control"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func liveControls(t *testing.T, page string) string {
	t.Helper()
	markup, err := os.ReadFile("testdata/" + page)
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/{$}", browsertest.Page(string(markup)))
	mux.Handle("/npm/", http.StripPrefix("/npm/", http.FileServer(http.Dir("../../../../node_modules"))))
	tab, _ := browsertest.Open(t, mux)
	deadline := browsertest.Deadline(t)
	doc, err := tab.Capture(deadline)
	// On a busy machine, a library of 200 modules outlasts the time that a page gets to settle.
	for err == nil && len(control.All(doc)) == 0 {
		doc, err = tab.Capture(deadline)
	}
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, c := range control.All(doc) {
		line := c.Role + " " + c.Name
		if c.Blocked {
			line += " (blocked)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "|")
}

func TestActionsOfLivePages(t *testing.T) {
	for page, want := range map[string]string{
		"scripted.html": "button terms|button Ann|button Bob|button red|button blue|radio 41|checkbox Gift|button trash|" +
			"button Invoice 7 Pay|button Pay|scrollable Inbox|button Open|checkbox Remember|textbox Town",
		"captions.html": "switch Alerts|switch News|textbox Height|textbox Width|textbox Adults|textbox Children|textbox Day|textbox Month",
		"pickers.html":  "button Remove|combobox Topics|combobox Fruit|button Remove|combobox Towns|textbox Snack",
		"react.html":    "button Tab one|button Tab two|button Save",
		"modal.html":    "button Behind (blocked)|button Yes",
		"shoelace.html": "button Save|textbox Name|checkbox Agree|switch Dark|combobox Size|radio One|radio Two|button Settings|button More",
	} {
		if got := liveControls(t, page); got != want {
			t.Errorf("%s:\n got %s\nwant %s", page, got, want)
		}
	}
}
