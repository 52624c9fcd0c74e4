package refs

import (
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
)

// ForPlain gives a ref to an element that is no control, so that an error can offer it as a candidate.
// The ref holds for as long as the element shows the same text in the same record.
func (r *Table) ForPlain(tabID string, doc *dom.Document, n *dom.Node) int {
	seen := Candidate(doc, noRefs, n)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.last++
	r.entries[r.last] = &entry{ref: r.last, tab: tabID, key: n.Key(), print: &identity.Print{}, plain: &seen, seen: r.captures}
	return r.last
}

func noRefs(*dom.Node) int { return 0 }

func (e *entry) resolvePlain(doc *dom.Document) (*dom.Node, error) {
	if n := NodeAt(doc, e.key); n != nil && Candidate(doc, noRefs, n) == *e.plain {
		return n, nil
	}
	return nil, fault.Hinted(fault.New(fault.StaleRef, "@%d %s is no longer on the page", e.ref, Describe(*e.plain)), hint.MapAgain).
		WithDetails(fault.Details{Reason: "removed"})
}
