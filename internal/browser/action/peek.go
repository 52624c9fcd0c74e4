package action

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/structure/control"
)

// Peek gives the refs that For would give now, and changes nothing: it is for an onlooker, who must
// not use up the agent's numbers.
func (r *Refs) Peek(tabID string, doc *dom.Document) control.Refs {
	identity.Of(doc, nil)
	r.mu.Lock()
	defer r.mu.Unlock()
	t, last, refs := r.table(tabID), r.last, map[*dom.Node]int{}
	for _, c := range control.All(doc) {
		key := c.Node.Key()
		if e := t.byKey[key]; e != nil && identity.Same(e.print, identity.Of(doc, c.Node), identity.Cause{Used: key == t.used, Typed: t.typed}) {
			refs[c.Node] = e.ref
		} else {
			last++
			refs[c.Node] = last
		}
	}
	return func(n *dom.Node) int { return refs[n] }
}
