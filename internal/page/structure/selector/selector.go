// Package selector writes CSS selectors that find exactly one element.
package selector

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/porthole/internal/page/dom"
)

// Boundary stands between the selector of a shadow host or an iframe and a selector inside it,
// since no CSS selector crosses into either.
const Boundary = " >>> "

// For returns a selector that matches n and no other element of n's document or shadow root.
// For a text node or a generated element it is that of the parent.
func For(doc *dom.Document, n *dom.Node) string {
	for n != nil && !n.IsElement() {
		n = n.Parent
	}
	if n == nil {
		return ":root"
	}
	path := indexOf(doc).path(n)
	if host := n.Scope.Host; host != nil {
		return For(doc, host) + Boundary + path
	}
	return path
}

// name is a simple selector within one scope.
type name struct {
	scope          *dom.Scope
	tag, id, class string
}

type index struct {
	// uses counts the elements that each name matches. Ids and classes are in lower case, as quirks mode compares them.
	uses map[name]int
	// place is each element's position among its parent's elements of the same scope, from 1.
	place []int32
	// parent is the element that each element was written in, which for slotted content is the shadow host.
	parent []*dom.Node

	mu sync.Mutex
	// steps are kept once worked out, since the paths of a page share most of theirs.
	steps []step
}

var indexOf = dom.Memo(func(doc *dom.Document) *index {
	x := &index{uses: map[name]int{}, place: make([]int32, len(doc.Nodes)), parent: make([]*dom.Node, len(doc.Nodes))}
	x.steps = make([]step, len(doc.Nodes))
	children, roots := make([]int32, len(doc.Nodes)), map[*dom.Scope]int32{}
	for _, n := range doc.AsWritten() {
		if !n.IsElement() {
			continue
		}
		x.uses[name{scope: n.Scope, tag: n.Tag}]++
		if id := n.Attr("id"); id != "" {
			x.uses[name{scope: n.Scope, id: strings.ToLower(id)}]++
		}
		for class := range strings.FieldsSeq(n.Attr("class")) {
			x.uses[name{scope: n.Scope, tag: n.Tag, class: strings.ToLower(class)}]++
		}
		if parent := writtenIn(doc, n); parent != nil {
			children[parent.Index]++
			x.parent[n.Index], x.place[n.Index] = parent, children[parent.Index]
		} else {
			roots[n.Scope]++
			x.place[n.Index] = roots[n.Scope]
		}
	}
	return x
})

func writtenIn(doc *dom.Document, n *dom.Node) *dom.Node {
	for above := doc.WrittenParent(n); above != nil && above != n.Scope.Host; above = above.Parent {
		if above.Scope == n.Scope && above.Kind == dom.ElementNode {
			return above
		}
	}
	return nil
}

// usualSteps is how long most paths are at most.
const usualSteps = 32

// step is an element's part in a path. A unique one needs none before it.
type step struct {
	text   string
	unique bool
}

func (x *index) stepTo(n *dom.Node) step {
	known := &x.steps[n.Index]
	if known.text == "" {
		known.text = x.uniqueName(n)
		if known.unique = known.text != ""; !known.unique {
			known.text = x.placeOf(n)
		}
	}
	return *known
}

// path climbs from n to the first element that has a name of its own.
func (x *index) path(n *dom.Node) string {
	x.mu.Lock()
	defer x.mu.Unlock()
	steps := make([]string, 0, usualSteps)
	for ; n != nil; n = x.parent[n.Index] {
		own := x.stepTo(n)
		if steps = append(steps, own.text); own.unique {
			break
		}
		if x.parent[n.Index] == nil && n.Scope.Shadow != dom.NoShadow {
			steps = append(steps, ":host")
		}
	}
	slices.Reverse(steps)
	return strings.Join(steps, " > ")
}

func (x *index) uniqueName(n *dom.Node) string {
	if id := n.Attr("id"); isIdentifier(id) && x.uses[name{scope: n.Scope, id: strings.ToLower(id)}] == 1 {
		return tagOf(n) + "#" + id
	}
	if tagOf(n) == "" {
		return ""
	}
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if isIdentifier(class) && x.uses[name{scope: n.Scope, tag: n.Tag, class: strings.ToLower(class)}] == 1 {
			return n.Tag + "." + class
		}
	}
	if x.uses[name{scope: n.Scope, tag: n.Tag}] == 1 {
		return n.Tag
	}
	return ""
}

func (x *index) placeOf(n *dom.Node) string {
	if n.Parent.Kind == dom.DocumentNode && n.Scope.Shadow == dom.NoShadow {
		return ":root"
	}
	return tagOf(n) + ":nth-child(" + strconv.Itoa(int(x.place[n.Index])) + ")"
}

// tagOf returns the type selector, or "" for a name that needs escapes or whose case was lost, as in SVG.
func tagOf(n *dom.Node) string {
	if n.Has(dom.Foreign) || !isIdentifier(n.Tag) {
		return ""
	}
	return n.Tag
}

// isIdentifier reports whether text can stand in a selector without escapes.
func isIdentifier(text string) bool {
	for i := range len(text) {
		c := text[i]
		letter := 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_'
		if !letter && (i == 0 || c != '-' && (c < '0' || c > '9')) {
			return false
		}
	}
	return text != ""
}
