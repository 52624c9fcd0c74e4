package aria_test

import (
	"os"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/aria/ariatest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestRolesAndNamesAgreeWithChromium(t *testing.T) {
	for _, file := range []string{"roles.html", "names.html"} {
		t.Run(file, func(t *testing.T) {
			markup, err := os.ReadFile("testdata/" + file)
			if err != nil {
				t.Fatal(err)
			}
			tab := browsertest.HTML(t, string(markup))
			live, err := tab.Capture(browsertest.Deadline(t))
			if err != nil {
				t.Fatal(err)
			}
			var tree ariatest.Tree
			if err := tab.Call(browsertest.Deadline(t), ariatest.Method, nil, &tree); err != nil {
				t.Fatal(err)
			}
			saved := domtest.Parse(t, string(markup))
			twins := twinsOf(t, live, saved)
			pairs := tree.Pairs(live)
			if len(pairs) < 100 {
				t.Fatalf("only %d elements were compared", len(pairs))
			}
			for _, pair := range pairs {
				n, want := pair.Node, pair.Chromium
				if aria.InputType(n) == "file" {
					// Chromium names it with the words on its own button, which the page does not have.
					want.Name = ""
				}
				if got := ariatest.Read(live, n); got != want {
					t.Errorf("live <%s %v>%.30s: got %q, want %q", n.Tag, n.Attrs, n.RawText(), got, want)
				} else if got := ariatest.Read(saved, twins[n]); got != want {
					t.Errorf("saved <%s %v>%.30s: got %q, want %q", n.Tag, n.Attrs, n.RawText(), got, want)
				}
			}
		})
	}
}

// twinsOf pairs the elements of a live page with those of the same page parsed.
func twinsOf(t *testing.T, live, saved *dom.Document) map[*dom.Node]*dom.Node {
	t.Helper()
	elements := func(doc *dom.Document) (found []*dom.Node) {
		for _, n := range doc.Nodes {
			if n.Kind == dom.ElementNode && !n.Has(dom.Generated) {
				found = append(found, n)
			}
		}
		return found
	}
	ours, theirs := elements(saved), elements(live)
	if len(ours) != len(theirs) {
		t.Fatalf("the saved page has %d elements and the live one %d", len(ours), len(theirs))
	}
	twins := map[*dom.Node]*dom.Node{}
	for i, n := range theirs {
		twins[n] = ours[i]
	}
	return twins
}
