// Package section says which part of a page stands under a heading, is named by an address or a word,
// or is on screen. The map, read, find and extract all go by it.
package section

import (
	"cmp"
	"slices"
	"sort"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Span is the nodes from one index up to another.
type Span struct{ From, To int32 }

func spanOf(n *dom.Node) Span { return Span{n.Index, n.End} }

// Section is a part of a page.
type Section struct {
	// Name says what the part is, in the page's words. It is safe to show.
	Name string
	// Headed is true for what stands under a heading, and OnScreen for what a live page has in view.
	Headed, OnScreen bool
	// spans are in order, and do not overlap.
	spans []Span
}

// Of returns the section that the elements make up.
func Of(name string, elements []*dom.Node) *Section {
	spans := make([]Span, len(elements))
	for i, n := range elements {
		spans[i] = spanOf(n)
	}
	return newSection(name, spans...)
}

func newSection(name string, spans ...Span) *Section {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.From, b.From) })
	s := &Section{Name: name}
	for _, next := range spans {
		if last := len(s.spans) - 1; last >= 0 && next.From <= s.spans[last].To {
			s.spans[last].To = max(s.spans[last].To, next.To)
		} else {
			s.spans = append(s.spans, next)
		}
	}
	return s
}

// Meets reports whether any node of the span is in the section.
func (s *Section) Meets(span Span) bool {
	at := sort.Search(len(s.spans), func(i int) bool { return s.spans[i].To > span.From })
	return at < len(s.spans) && s.spans[at].From < span.To
}

// Has reports whether n is in the section, or holds some of it.
func (s *Section) Has(n *dom.Node) bool { return s.Meets(spanOf(n)) }

// Document returns a page with only the section and the head, for what reads whole pages,
// and by each node's index the node of doc that it copies.
func (s *Section) Document(doc *dom.Document) (part *dom.Document, originals []*dom.Node) {
	b := dom.NewBuilder(doc.Origin, doc.Root.Scope.Frame)
	b.Current().BackendID, originals = doc.Root.BackendID, []*dom.Node{doc.Root}
	scopes := map[*dom.Scope]*dom.Scope{doc.Root.Scope: b.Current().Scope}
	copies := map[*dom.Node]*dom.Node{}
	var add func(parent *dom.Node, whole bool)
	add = func(parent *dom.Node, whole bool) {
		for n := range parent.Children() {
			if !whole && n.Atom != atom.Head && !s.Has(n) {
				continue
			}
			if scopes[n.Scope] == nil {
				scopes[n.Scope] = &dom.Scope{Host: copies[n.Scope.Host], Frame: n.Scope.Frame, Shadow: n.Scope.Shadow}
			}
			node := *n
			node.Scope, node.FirstChild, node.NextSibling = scopes[n.Scope], nil, nil
			copies[n], originals = b.Open(node), append(originals, n)
			add(n, whole || n.Atom == atom.Head)
			b.Close()
		}
	}
	add(doc.Root, false)
	part = b.Document()
	part.Notes, part.MissingStyles = doc.Notes, doc.MissingStyles
	return part, originals
}
