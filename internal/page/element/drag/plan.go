// Package drag says what a drag takes hold of, where the pointer must go while a list makes room under it,
// and where the item has landed. It reads the captures from before, during and after the drag.
package drag

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// The positions that may be asked for. With none, the item takes the target's place or goes into it.
const (
	Before = "before"
	After  = "after"
	Into   = "into"
)

// goal is the kind of place that a drag leads to.
type goal uint8

const (
	// onto is anything that is no list: a drop zone, a port, a point.
	onto goal = iota
	beside
	intoList
	intoItem
)

// Plan is one drag.
type Plan struct {
	// Grip is what to press on.
	Grip *dom.Node

	doc          *dom.Document
	item, target *dom.Node
	position     string
	goal         goal
	// handle is true for a port or a resize handle, which has no list.
	handle, port bool
	from         list
	// to is the list that it goes into, others its items but for this one, and slot the index among them that it is to take.
	to     list
	others []*dom.Node
	slot   int
	// after is true when the item is to follow the target.
	after bool

	progress
}

// New plans the drag of source to an element, or with a nil one to a point.
func New(doc *dom.Document, source, to *dom.Node, position string) *Plan {
	p := &Plan{doc: doc, Grip: source, item: source, target: to, position: position}
	if kind := control.HandleOf(doc, source); kind == control.Port || kind == control.Resizer || !source.Parent.IsElement() {
		p.handle, p.port = true, kind == control.Port
		return p
	}
	p.item = itemOf(doc, source)
	p.Grip, p.from = gripOf(doc, p.item, source), listOf(doc, p.item)
	// What lies in a layer of no size, as a marker on a map does, is in no list.
	if to != nil && !p.item.Contains(to) && (!p.item.Has(dom.Absolute) || p.item.Parent.Box().Width > 0) {
		p.chooseGoal(to)
	}
	return p
}

func (p *Plan) chooseGoal(named *dom.Node) {
	peer := named.Closest(func(n *dom.Node) bool {
		if p.from.inTree {
			return isTreeRow(n)
		}
		return corresponds(p.item, n) || p.item.FirstClass() != "" && alike(p.item, n) && !n.Contains(p.item)
	})
	if peer == nil && (p.position == Before || p.position == After) {
		peer = itemOf(p.doc, named)
	}
	goesInto := p.position == Into || p.position == "" && p.from.inTree && peer != nil && peer.HasAttr("aria-expanded")
	if peer != nil && !goesInto {
		p.goBeside(peer)
		return
	}
	if cell := named.Closest(isCell); peer == nil && cell != nil && p.item.Closest(isCell) != nil {
		p.target = cell // Any text of a cell, such as a day's number, stands for all of it.
		return
	}
	holder := listUnder(p.doc, named, p.item)
	switch {
	case peer != nil && (p.from.inTree || holder == nil || holder == peer || !peer.Contains(holder)):
		p.goal, p.target = intoItem, peer
	case holder != nil:
		p.goal, p.target, p.to = intoList, holder, membersOf(holder, p.item)
		p.others, p.slot, p.after = p.to.items, len(p.to.items), true
		if p.slot > 0 && !isOnScreen(p.doc, p.others[p.slot-1]) {
			p.slot, p.after = 0, false
		}
	case isHeading(named) && named.NextElement() != nil && named.NextElement().Box().Height > named.Box().Height:
		p.target = named.NextElement()
	}
}

func (p *Plan) goBeside(peer *dom.Node) {
	if p.to = listOf(p.doc, peer); p.to.flow == scattered {
		return
	}
	p.goal, p.target = beside, peer
	own := slices.Index(p.to.items, p.item)
	p.after = p.position == After || p.position == "" && own >= 0 && own < slices.Index(p.to.items, peer)
	p.others = slices.DeleteFunc(slices.Clone(p.to.items), func(n *dom.Node) bool { return n == p.item })
	if p.slot = slices.Index(p.others, peer); p.after {
		p.slot++
	}
}

// InPlace reports whether the item already is where it is to go.
func (p *Plan) InPlace() bool { return p.goal == beside && slices.Index(p.to.items, p.item) == p.slot }

// IsHandle reports whether the thing is a port or a resize handle, which follows the pointer at once.
func (p *Plan) IsHandle() bool { return p.handle }

// Reorders reports whether the drag leads to a place in a list, so that the item must be seen there.
func (p *Plan) Reorders() bool { return p.goal != onto }
