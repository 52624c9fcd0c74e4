// Package jsontree holds JSON as a page wrote it: members in order, repeated names kept, numbers
// in their own spelling, and each value able to say where it stands.
package jsontree

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a Value.
type Kind uint8

// The types of JSON.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// Value is one JSON value.
type Value struct {
	Parent *Value
	// Children are an array's items or an object's members.
	Children []*Value
	// Key is the value's name in its object.
	Key string
	// Text is a string's content, a number as written, or "true" or "false".
	Text string
	// Index is the value's place among its parent's children.
	Index int32
	Kind  Kind
}

// Append adds child to an array or, under key, to an object.
func (v *Value) Append(key string, child *Value) {
	child.Parent, child.Key, child.Index = v, key, int32(len(v.Children))
	v.Children = append(v.Children, child)
}

// Get returns the last member of that name, as JavaScript would, or nil. v may be nil.
func (v *Value) Get(key string) *Value {
	if v == nil || v.Kind != Object {
		return nil
	}
	for _, member := range slices.Backward(v.Children) {
		if member.Key == key {
			return member
		}
	}
	return nil
}

// maxRecordKeys separates a record from a table keyed by id.
const maxRecordKeys = 256

// IsTable reports whether v has too many children to be one record, and to be searched for a key again and again.
func (v *Value) IsTable() bool { return len(v.Children) > maxRecordKeys }

// Scalar returns Text, or "" when v is nil.
func (v *Value) Scalar() string {
	if v == nil {
		return ""
	}
	return v.Text
}

// Pointer returns the RFC 6901 pointer from the root to v.
func (v *Value) Pointer() string {
	switch {
	case v.Parent == nil:
		return ""
	case v.Parent.Kind == Array:
		return v.Parent.Pointer() + "/" + strconv.Itoa(int(v.Index))
	}
	return v.Parent.Pointer() + "/" + strings.ReplaceAll(strings.ReplaceAll(v.Key, "~", "~0"), "/", "~1")
}

// All yields v and every value under it, in the order written.
func (v *Value) All() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { v.walk(yield) }
}

func (v *Value) walk(yield func(*Value) bool) bool {
	if !yield(v) {
		return false
	}
	for _, child := range v.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}
