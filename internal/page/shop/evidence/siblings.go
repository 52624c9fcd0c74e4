package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/text/locale"
)

// column is one key in the entries of one list.
type column struct {
	list *jsontree.Value
	key  string
}

// entries counts the entries of a list that have a column. Findings come in order, so the last one tells a new entry.
type entries struct {
	last  *jsontree.Value
	count int
}

// markSiblings finds the values that stand in one of several parallel entries, or under a key that names other products.
func (r *dataReader) markSiblings(found []Finding) {
	columns := map[column]entries{}
	for _, f := range found {
		for v := f.JSON; v.Parent != nil; v = v.Parent {
			at := column{v.Parent, f.JSON.Key}
			if seen := columns[at]; isEntry(v) && seen.last != v {
				columns[at] = entries{v, seen.count + 1}
			}
		}
	}
	for i := range found {
		f := &found[i]
		var item *jsontree.Value
		for v := f.JSON; v.Parent != nil && f.Whose < subject.Cart; v = v.Parent {
			if item == nil && isEntry(v) {
				item = v
			}
			if count := columns[column{v.Parent, f.JSON.Key}].count; f.entryValue == nil && count > 1 && isEntry(v) {
				f.Whose, f.entryValue, f.reason = subject.Variant, v, fmt.Sprintf("one of %d parallel entries", count)
			}
			if k := r.key(v.Key); v.Kind >= jsontree.Array && (k.others || slices.Contains(cartKeys[:], k.name) || k.name.Has(subject.CartNames)) {
				f.Whose, f.reason = subject.Neighbour, "under the key"+strings.TrimRight(string(k.name), " ")
				f.entryValue = cmp.Or(item, v)
			}
		}
	}
}

// isEntry reports whether v is an item of an array or, as in Apollo's cache, a record under an id.
func isEntry(v *jsontree.Value) bool {
	return v.Parent.Kind == jsontree.Array || v.Kind == jsontree.Object && locale.HasFigure(v.Key)
}
