package state

import (
	"strconv"

	"example.com/porthole/internal/page/declared/jsontree"
)

// unflattener rebuilds the tree of a payload in which every member and item is the index of a slot.
type unflattener struct {
	array []*jsontree.Value
	// opened marks the containers that are already in the tree: a slot can be shared, or hold itself.
	opened []bool
	slots  map[*jsontree.Value]*jsontree.Value
}

// unflatten returns the tree, and for each of its values the slot that it came from.
func unflatten(array *jsontree.Value) (*jsontree.Value, map[*jsontree.Value]*jsontree.Value) {
	u := unflattener{array.Children, make([]bool, len(array.Children)), map[*jsontree.Value]*jsontree.Value{}}
	return u.value("0", 0), u.slots
}

func (u *unflattener) value(reference string, depth int) *jsontree.Value {
	at, err := strconv.Atoi(reference)
	if err != nil || at < 0 || at >= len(u.array) || u.opened[at] || depth > maxDepth {
		return &jsontree.Value{}
	}
	slot := u.array[at]
	u.opened[at] = slot.Kind >= jsontree.Array
	// An array that starts with a name wraps one value, as ["Reactive", 4] does.
	if slot.Kind == jsontree.Array && len(slot.Children) == 2 && slot.Children[0].Kind == jsontree.String {
		return u.value(slot.Children[1].Text, depth+1)
	}
	value := &jsontree.Value{Kind: slot.Kind, Text: slot.Text}
	u.slots[value] = slot
	for _, child := range slot.Children {
		if child.Kind == jsontree.Number {
			value.Append(child.Key, u.value(child.Text, depth+1))
		}
	}
	return value
}
