package properties

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/selector"
	"example.com/porthole/internal/seeded"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// onLivePages checks a property of generated pages, each loaded in the same tab and also parsed.
func onLivePages(t *testing.T, property func(t *rapid.T, shown *tab.Tab, markup string, live, saved *dom.Document)) {
	var current atomic.Value
	current.Store("")
	shown, address := browsertest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		browsertest.Page(current.Load().(string))(w, r)
	}))
	seeded.Check(t, func(rt *rapid.T) {
		markup := numbered(anyPage(rt))
		current.Store(markup)
		if _, err := shown.Navigate(browsertest.Deadline(t), address+"/", tab.NavigateOptions{}); err != nil {
			rt.Fatal(err)
		}
		live, err := shown.Capture(browsertest.Deadline(t))
		if err != nil {
			rt.Fatal(err)
		}
		property(rt, shown, markup[len(head):], live, domtest.ParseAt(t, address+"/", markup))
	})
}

// numbered gives each element of the body a data-n of its own.
func numbered(markup string) string {
	var out strings.Builder
	out.WriteString(head)
	n := 0
	for piece := range strings.SplitAfterSeq(markup[len(head):], "<") {
		if end := strings.IndexAny(piece, " >"); end > 0 && piece[0]-'a' < 26 {
			n++
			piece = fmt.Sprintf("%s data-n=%d%s", piece[:end], n, piece[end:])
		}
		out.WriteString(piece)
	}
	return out.String()
}

func TestLiveAndSavedMapsAgreeAndSelectorsFindTheirElements(t *testing.T) {
	onLivePages(t, func(rt *rapid.T, shown *tab.Tab, markup string, live, saved *dom.Document) {
		liveLines, savedLines := linesOf(live), linesOf(saved)
		for i := range min(len(liveLines), len(savedLines)) {
			if liveLines[i] != savedLines[i] {
				rt.Fatalf("live:  %s\nsaved: %s\n%s", liveLines[i], savedLines[i], markup)
			}
		}
		for route, doc := range map[string]*dom.Document{"live": live, "saved": saved} {
			if wrong := wrongSelectors(t, shown, doc); len(wrong) > 0 {
				rt.Fatalf("in the browser, these selectors of the %s page do not find just their element: %q\n%s", route, wrong, markup)
			}
		}
	})
}

func linesOf(doc *dom.Document) []string {
	var lines []string
	for _, line := range build(doc).Lines {
		lines = append(lines, line.String())
	}
	return append(lines, "(the end)")
}

// findsOnly is given pairs of a selector's steps between roots and the data-n that it should find.
const findsOnly = `%s.filter(([steps, n]) => {
	let found = [];
	for (const step of steps) {
		found = (found.length ? found[0].shadowRoot : document).querySelectorAll(step);
		if (found.length != 1) return true;
	}
	return found[0].dataset.n != n;
}).map(([steps]) => steps.join(" >>> "))`

func wrongSelectors(t *testing.T, shown *tab.Tab, doc *dom.Document) []string {
	cases := [][2]any{}
	for _, n := range doc.Nodes {
		if n.HasAttr("data-n") {
			cases = append(cases, [2]any{strings.Split(selector.For(doc, n), selector.Boundary), n.Attr("data-n")})
		}
	}
	list, err := json.Marshal(cases)
	if err != nil {
		t.Fatal(err)
	}
	var reply struct {
		Result struct {
			Value *[]string `json:"value"`
		} `json:"result"`
	}
	params := map[string]any{"expression": fmt.Sprintf(findsOnly, list), "returnByValue": true}
	if err := shown.Call(browsertest.Deadline(t), "Runtime.evaluate", params, &reply); err != nil || reply.Result.Value == nil {
		t.Fatalf("the browser could not try %s: %v", list, err)
	}
	return *reply.Result.Value
}
