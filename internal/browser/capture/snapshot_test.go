package capture

import (
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/porthole/internal/browser/cdp"
)

// A remote browser is not trusted to send arrays that agree with each other.
func FuzzSnapshotNeverPanics(f *testing.F) {
	f.Add(`{"strings":["DIV","text","IFRAME","open"],"documents":[{"nodes":{"parentIndex":[-1,0,1,1],"nodeType":[9,1,3,1],
		"nodeName":[-1,0,-1,2],"nodeValue":[-1,-1,1,-1],"attributes":[[],[0,1],[],[0]],"shadowRootType":{"index":[2,9],"value":[3]},
		"contentDocumentIndex":{"index":[3],"value":[1]}},"layout":{"nodeIndex":[0,1,7],"bounds":[[0,0,1e3,-5.5],[1]]}},
		{"nodes":{"parentIndex":[-1,0,5],"nodeType":[9,1],"contentDocumentIndex":{"index":[1],"value":[1]}}}]}`)
	f.Add(`{"documents":[{}]}`)
	f.Fuzz(func(t *testing.T, reply string) {
		p := &process{session: &cdp.Session{}}
		if json.Unmarshal([]byte(reply), &p.snapshot, json.MatchCaseInsensitiveNames(true)) != nil || len(p.Documents) == 0 {
			return
		}
		if doc := build(Page{}, p, nil, 1); int(doc.Root.End) != len(doc.Nodes) {
			t.Errorf("the root holds %d of %d nodes", doc.Root.End, len(doc.Nodes))
		}
	})
}
