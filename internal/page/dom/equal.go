package dom

import "slices"

// Equal reports whether two documents hold the same page in every respect, so that what was
// worked out for one is true of the other. A field added to Node must be compared here.
func (d *Document) Equal(other *Document) bool {
	return d.Origin == other.Origin && d.MissingStyles == other.MissingStyles &&
		slices.Equal(d.Notes, other.Notes) && slices.EqualFunc(d.Nodes, other.Nodes, equalNodes) &&
		slices.EqualFunc(d.written, other.written, func(a, b *Node) bool { return a.Index == b.Index })
}

// equalNodes compares the nodes at one index. Equal ends make the trees the same shape.
func equalNodes(a, b *Node) bool {
	return a.End == b.End && a.BackendID == b.BackendID && a.Kind == b.Kind && a.Tag == b.Tag &&
		a.Text == b.Text && a.Value == b.Value && a.Flags == b.Flags && a.Display == b.Display && a.Hidden == b.Hidden && a.Numbering == b.Numbering &&
		(a.Layout == b.Layout || a.Layout != nil && b.Layout != nil && *a.Layout == *b.Layout) &&
		slices.Equal(a.Attrs, b.Attrs) && equalScopes(a.Scope, b.Scope)
}

func equalScopes(a, b *Scope) bool {
	if a.Shadow != b.Shadow || (a.Host == nil) != (b.Host == nil) || a.Host != nil && a.Host.Index != b.Host.Index {
		return false
	}
	x, y := *a.Frame, *b.Frame
	sameBase := x.Base == y.Base || x.Base != nil && y.Base != nil && *x.Base == *y.Base
	x.Base, y.Base = nil, nil
	return sameBase && x == y
}

// SameLoad reports whether no load lies between two captures of a tab.
func SameLoad(a, b *Document) bool { return a.Root.Scope.Frame.Document == b.Root.Scope.Frame.Document }
