package refs

import (
	"fmt"
	"slices"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
)

// Resolve returns the element of a tab's latest capture that means what ref meant.
// healed is true when that is a successor to the ref's own element.
func (r *Table) Resolve(tabID string, doc *dom.Document, ref int) (n *dom.Node, healed bool, err error) {
	refs := r.For(tabID, doc)
	r.mu.Lock()
	defer r.mu.Unlock()
	t, e := r.number(tabID, doc), r.entries[ref]
	switch {
	case ref > r.last || ref < 1:
		return nil, false, fault.Hinted(fault.New(fault.NotFound, "there is no @%d: no map of this session has given that ref", ref),
			hint.MapOrTarget)
	case e == nil:
		return nil, false, fault.Hinted(fault.New(fault.StaleRef, "@%d is from a page that was left long ago", ref), hint.MapAgain)
	case e.tab != tabID:
		return nil, false, fault.Hinted(fault.New(fault.StaleRef, "@%d belongs to tab %s, not to %s", ref, e.tab, tabID),
			hint.NameTab).WithDetails(fault.Details{Reason: "other_tab"})
	case e.plain != nil:
		n, err = e.resolvePlain(doc)
		return n, false, err
	}
	own := NodeAt(doc, e.key)
	if own != nil && t.present[own] == e {
		return own, false, nil
	}
	meant := fmt.Sprintf("@%d %s", ref, DescribePrint(e.print))
	if own != nil && !e.retired {
		// What shows in the place of a hidden element is another element, however like it.
		return nil, false, fault.Hinted(fault.New(fault.NotActionable, "%s is hidden now", meant),
			"Open the menu, tab or dialog that holds it, or <call map> to see what is shown.").WithDetails(fault.Details{Reason: "hidden"})
	}
	e.print = e.print.Detached()
	successor := identity.Successor(doc, e.print, func(c *control.Control) bool {
		other := t.present[c.Node]
		return other.born > e.seen && (other.key.Document == e.key.Document || other.url == e.url) && !identity.Renamed(e.print, other.print)
	})
	if successor != nil {
		return successor.Node, true, nil
	}
	return nil, false, staleRef(doc, refs, e, own, meant)
}

func staleRef(doc *dom.Document, refs control.Refs, e *entry, own *dom.Node, meant string) error {
	reason, why := "removed", "is no longer on the page"
	switch {
	case own != nil && control.At(doc, own) != nil:
		reason, why = "reused", "no longer means that: its element is now "+Describe(Candidate(doc, refs, own))
	case !slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return n.Scope.Frame.Document == e.key.Document }):
		reason, why = "navigated", "is from a page that has been left"
	}
	failure := fault.Hinted(fault.New(fault.StaleRef, "%s %s", meant, why), hint.MapAgain)
	failure.Details.Reason = reason
	if alike := target.Find(doc, target.Query{Text: e.print.Name}); e.print.Name != "" && len(alike) > 0 {
		failure.Details.Candidates = Candidates(doc, refs, alike)
		failure = failure.WithHint("Nothing was done. Like it, but not the same: %s.", List(failure.Details.Candidates, len(alike)))
		if len(alike) == 1 && alike[0] == own {
			failure = failure.WithHint("Nothing was done. If that is what you want, use its new ref.")
		}
	}
	return failure
}

// NodeAt returns the node that has key, or nil.
func NodeAt(doc *dom.Document, key dom.Key) *dom.Node {
	for _, n := range doc.Nodes {
		if (n.BackendID == key.Node || !doc.Live) && n.Key() == key {
			return n
		}
	}
	return nil
}
