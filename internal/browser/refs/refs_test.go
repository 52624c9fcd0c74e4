package refs

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/control"
)

func TestRefsAreNeverReusedAndTheirTableStaysBounded(t *testing.T) {
	const links = 200
	refs := New()
	var doc *dom.Document
	for visit := range 300 {
		var err error
		if doc, err = htmlfile.Parse([]byte(strings.Repeat("<a href=/a>Link</a>", links)), htmlfile.Options{}); err != nil {
			t.Fatal(err)
		}
		doc.Root.Scope.Frame.Document = fmt.Sprint(visit)
		for _, n := range doc.Nodes {
			n.BackendID = n.Index + 1
		}
		refOf := refs.For("t1", doc)
		for i, c := range control.All(doc) {
			if got := refOf(c.Node); got != visit*links+i+1 {
				t.Fatalf("link %d of page %d has the ref %d", i, visit, got)
			}
		}
	}
	if kept := max(len(refs.entries), len(refs.tables["t1"].byKey)); kept > maxAbsent+links {
		t.Errorf("%d refs are kept", kept)
	}
	if _, _, err := refs.Resolve("t1", doc, 1); !fault.Is(err, fault.StaleRef) {
		t.Errorf("got %v for a forgotten ref", err)
	}
}
