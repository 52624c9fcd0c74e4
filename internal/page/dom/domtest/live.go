package domtest

import (
	"fmt"
	"hash/crc32"
	"testing"

	"example.com/porthole/internal/page/dom"
)

// Live is Parse for two pages that stand for captures of one. A node is the same in both if it has
// the same id or, without one, the same tag and place in the same parent.
func Live(t *testing.T, markup string) *dom.Document {
	t.Helper()
	doc := Parse(t, markup)
	doc.Root.BackendID = 1
	for _, parent := range doc.Nodes {
		place := 0
		for n := range parent.Children() {
			name := n.Attr("id")
			if name == "" {
				place++
				name = fmt.Sprint(parent.BackendID, n.Tag, "/", place)
			}
			n.BackendID = int32(crc32.ChecksumIEEE([]byte(name))>>2) + 2
		}
	}
	return doc
}
