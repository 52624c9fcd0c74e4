// Package refs numbers the controls of a session's pages, finds the element that a number stands for,
// and keeps each tab's page as the agent last saw it.
package refs

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/structure/control"
)

// maxAbsent is how many refs that are no longer on a page are remembered, to heal or explain them.
const maxAbsent = 10_000

// Table holds a session's refs. It is safe for concurrent use.
//
// A ref stands for an element and for what that element meant. When a page reuses the element
// for something else, the element gets a new ref, and the old one keeps its old meaning.
type Table struct {
	mu      sync.Mutex
	last    int
	entries map[int]*entry
	tables  map[string]*tabRefs
	// captures counts the documents that have been numbered, and so orders them.
	captures int
}

type entry struct {
	ref   int
	tab   string
	key   dom.Key
	url   string
	print *identity.Print
	// born and seen are the first and the last capture that had it.
	born, seen int
	// retired is true once the element means something else.
	retired bool
	// plain is what was said of an element that is no control, and so has no fingerprint.
	plain *fault.Candidate
}

// tabRefs is one tab's share of the refs.
type tabRefs struct {
	byKey map[dom.Key]*entry
	// doc is the last document that was numbered, and present its entries.
	doc     *dom.Document
	present map[*dom.Node]*entry
	// used and typed are what the agent last did.
	used  dom.Key
	typed string
	// filling is true from the setting of a field until the next input, or the end of the call.
	filling bool
	view    *View
}

// New returns an empty table.
func New() *Table { return &Table{entries: map[int]*entry{}, tables: map[string]*tabRefs{}} }

// For gives every control of a tab's latest capture its ref. New ones are numbered in reading order.
func (r *Table) For(tabID string, doc *dom.Document) control.Refs {
	identity.Of(doc, nil) // The analysis is kept by doc, so it need not hold up other tabs.
	r.mu.Lock()
	defer r.mu.Unlock()
	present := r.number(tabID, doc).present
	return func(n *dom.Node) int {
		if e := present[n]; e != nil {
			return e.ref
		}
		return 0
	}
}

// Peek gives the refs that For would give now, and changes nothing: it is for an onlooker, who must
// not use up the agent's numbers.
func (r *Table) Peek(tabID string, doc *dom.Document) control.Refs {
	identity.Of(doc, nil)
	r.mu.Lock()
	defer r.mu.Unlock()
	t, last, refs := r.table(tabID), r.last, map[*dom.Node]int{}
	causeOf := t.causes(doc)
	for _, c := range control.All(doc) {
		if e := t.byKey[c.Node.Key()]; e != nil && identity.Same(e.print, identity.Of(doc, c.Node), causeOf(c)) {
			refs[c.Node] = e.ref
		} else {
			last++
			refs[c.Node] = last
		}
	}
	return func(n *dom.Node) int { return refs[n] }
}

func (r *Table) table(tabID string) *tabRefs {
	if r.tables[tabID] == nil {
		r.tables[tabID] = &tabRefs{byKey: map[dom.Key]*entry{}}
	}
	return r.tables[tabID]
}

func (r *Table) number(tabID string, doc *dom.Document) *tabRefs {
	t := r.table(tabID)
	if t.doc == doc {
		return t
	}
	r.captures++
	controls := control.All(doc)
	present := make(map[*dom.Node]*entry, len(controls))
	causeOf := t.causes(doc)
	for _, c := range controls {
		key, now := c.Node.Key(), identity.Of(doc, c.Node)
		e := t.byKey[key]
		if e != nil && identity.Same(e.print, now, causeOf(c)) {
			e.print = now.After(e.print)
		} else {
			if e != nil {
				e.retired = true
			}
			r.last++
			e = &entry{ref: r.last, tab: tabID, key: key, print: now, born: r.captures}
			r.entries[e.ref], t.byKey[key] = e, e
		}
		e.seen, e.url, present[c.Node] = r.captures, c.Node.Scope.Frame.URL, e
	}
	left := t.doc != nil && !dom.SameLoad(t.doc, doc)
	for _, e := range t.present {
		if left {
			e.print = e.print.WithoutPage()
		} else if e.seen != r.captures {
			e.print = e.print.Detached()
		}
	}
	t.doc, t.present = doc, present
	r.forgetOldest()
	return t
}

// causes returns what the agent's last input means for each control of doc.
func (t *tabRefs) causes(doc *dom.Document) func(*control.Control) identity.Cause {
	controls := control.All(doc)
	at := slices.IndexFunc(controls, func(c *control.Control) bool { return c.Node.Key() == t.used })
	return func(c *control.Control) identity.Cause {
		if at < 0 {
			return identity.Cause{Typed: t.typed}
		}
		used := controls[at]
		return identity.Cause{
			Used: c == used, UsedRow: identity.InOneRow(identity.Of(doc, used.Node), identity.Of(doc, c.Node)),
			Typed: t.typed, Filled: t.filling && c.Group == used.Group,
		}
	}
}

// forgetOldest halves the absent entries when there are too many.
func (r *Table) forgetOldest() {
	onPages := 0
	for _, t := range r.tables {
		onPages += len(t.present)
	}
	if len(r.entries)-onPages <= maxAbsent {
		return
	}
	absent := maps.Clone(r.entries)
	for _, t := range r.tables {
		for _, e := range t.present {
			delete(absent, e.ref)
		}
	}
	oldestFirst := slices.SortedFunc(maps.Values(absent), func(a, b *entry) int { return cmp.Or(a.seen-b.seen, a.ref-b.ref) })
	for _, e := range oldestFirst[:len(oldestFirst)-maxAbsent/2] {
		delete(r.entries, e.ref)
		if t := r.tables[e.tab]; t != nil && t.byKey[e.key] == e {
			delete(t.byKey, e.key)
		}
	}
}

// Using records what the agent is about to do, which explains some of the changes that follow.
func (r *Table) Using(tabID string, n *dom.Node, typed string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.table(tabID)
	t.used, t.typed, t.filling = n.Key(), typed, false
	if e := t.present[n]; e != nil {
		// A search box, or a row's checkbox, chooses what is shown rather than fills it in.
		isChoice := e.print.Role == "radio" || e.print.Role == "checkbox" && !e.print.Repeats
		t.filling = isChoice || typed != "" && e.print.Role != "searchbox"
	}
}

// EndCall records that a call has ended, so that what changes later is not put down to a field that it set.
func (r *Table) EndCall(tabID string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.table(tabID).filling = false
}

// TabOf returns the tab that a ref was given in, or "".
func (r *Table) TabOf(ref int) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if e := r.entries[ref]; e != nil {
		return e.tab
	}
	return ""
}

// LastDocument returns the tab's capture that was numbered last, or nil.
func (r *Table) LastDocument(tabID string) *dom.Document {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.table(tabID).doc
}
