package drag

import (
	"slices"

	"example.com/porthole/internal/page/dom"
)

// Verdict compares where an item is with where it was to go.
type Verdict uint8

// The verdicts.
const (
	// Gone is an item that is no longer shown.
	Gone Verdict = iota
	// Stayed is an item that is where it was, and Received one whose target changed all the same, as when it is copied.
	Stayed
	Received
	// Arrived is an item that is where it was to go, and Astray one that is seen to be somewhere else.
	Arrived
	Astray
	// Beside is an item that has moved, but does not lie on its target.
	Beside
	// Wired is a port that a new line joins to its target, and Unwired one with no such line.
	Wired
	Unwired
)

// Landing is where an item is after a drag.
type Landing struct {
	Verdict Verdict
	// Reordered is true when it has another list or neighbour. Otherwise it has moved by Shift, if at all.
	Reordered bool
	Shift     Point
	// List is the title of its new list, and After and Before the labels of its neighbours. Each may be "".
	List, After, Before string
}

// Landing reads the capture from after the drop.
func (p *Plan) Landing(doc *dom.Document) Landing {
	item := byKey(doc, p.item)
	if p.port && p.target != nil && item != nil && offsetOf(item) == offsetOf(p.item) {
		if target := byKey(doc, p.target); target != nil && wiresBetween(doc, item, target) > wiresBetween(p.doc, p.item, p.target) {
			return Landing{Verdict: Wired}
		}
		return Landing{Verdict: Unwired}
	}
	if !p.handle {
		item = again(doc, p.item)
	}
	if item == nil {
		return Landing{Verdict: Gone}
	}
	var landing Landing
	var now list
	if !p.handle {
		now = listOf(doc, item)
		landing = p.placeIn(doc, now, item)
	}
	if !landing.Reordered && p.goal == onto && offsetOf(item) != offsetOf(p.item) {
		landing.Shift = Point{item.Box().X - p.item.Box().X, item.Box().Y - p.item.Box().Y}
	}
	var target *dom.Node
	if p.target != nil {
		if target = byKey(doc, p.target); target == nil && (p.goal == onto || p.goal == intoList) {
			target = inPlaceOf(doc, p.target)
		}
		if target == nil || p.goal == beside || p.goal == intoItem {
			target = again(doc, p.target)
		}
	}
	switch {
	case landing.Reordered || landing.Shift != Point{}:
		landing.Verdict = p.judge(doc, now, item, target)
	case p.target != nil && (target == nil || !p.target.Contains(p.item) && target.VisibleText() != p.target.VisibleText()):
		landing.Verdict = Received
	case p.goal == beside && !slices.Contains(p.to.items, p.item) && len(listOf(doc, target).items) > len(p.to.items):
		landing.Verdict = Received
	default:
		landing.Verdict = Stayed
	}
	return landing
}

// inPlaceOf finds a column or a zone that the page has drawn anew. Its words and size may have changed with the drop, so it is known
// by its place in a parent that has as many children as before.
func inPlaceOf(doc *dom.Document, old *dom.Node) *dom.Node {
	if own := byKey(doc, old); own != nil || !old.Parent.IsElement() {
		return own
	}
	parent := inPlaceOf(doc, old.Parent)
	if parent == nil {
		return nil
	}
	then, now := slices.Collect(old.Parent.Children()), slices.Collect(parent.Children())
	if at := slices.Index(then, old); len(then) == len(now) && alike(old, now[at]) {
		return now[at]
	}
	return nil
}

func (p *Plan) placeIn(doc *dom.Document, now list, item *dom.Node) (landing Landing) {
	title := now.title(doc)
	sameList := now.node.Key() == p.from.node.Key() || title == p.from.title(p.doc) && byKey(doc, p.from.node) == nil
	if !sameList {
		landing.List = title
	}
	at := slices.Index(now.items, item)
	if now.flow == scattered || p.goal == onto && sameList && item.Has(dom.Absolute|dom.Foreign) {
		landing.Reordered = !sameList
		return landing
	}
	landing.Reordered = !sameList || at != slices.Index(p.from.items, p.item)
	if at > 0 {
		landing.After = labelOf(now.items[at-1])
	} else if len(now.items) > 1 {
		landing.Before = labelOf(now.items[1])
	}
	return landing
}

// judge is for an item that has moved.
func (p *Plan) judge(doc *dom.Document, now list, item, target *dom.Node) Verdict {
	switch {
	case p.target == nil, p.handle:
		return Arrived
	case target == nil:
		return Beside
	case (target.Contains(item) || now.node == target) && p.position != Before && p.position != After:
		return Arrived
	case p.goal == onto:
		if item.Box().Meets(target.Box()) || now.title(doc) == labelOf(target) {
			return Arrived
		}
		return Beside
	case p.goal != beside:
		return astrayUnless(now.title(doc) == labelOf(target))
	}
	own, other := slices.Index(now.items, item), slices.Index(now.items, target)
	switch {
	case other < 0:
		// Two things may have changed places.
		return astrayUnless(p.position == "" && now.node.Key() == p.to.node.Key())
	case p.position == "" && !slices.Contains(p.to.items, p.item):
		return Arrived // A board may decide the order within a column itself.
	case p.after && own == other+1, !p.after && own == other-1:
		return Arrived
	}
	return astrayUnless(p.position == "" && own == slices.Index(p.to.items, p.target))
}

func astrayUnless(arrived bool) Verdict {
	if arrived {
		return Arrived
	}
	return Astray
}

// wireReach, in CSS pixels, is how far from a port its wire may end.
const wireReach = 12

// wiresBetween counts the lines of a drawing that reach from one element to another.
func wiresBetween(doc *dom.Document, a, b *dom.Node) (wires int) {
	for _, n := range doc.Nodes {
		if n.Tag != "path" && n.Tag != "line" && n.Tag != "polyline" || n.Layout == nil || !n.Visible() {
			continue
		}
		box := n.Box()
		box = dom.Box{X: box.X - wireReach, Y: box.Y - wireReach, Width: box.Width + 2*wireReach, Height: box.Height + 2*wireReach}
		if box.Meets(a.Box()) && box.Meets(b.Box()) {
			wires++
		}
	}
	return wires
}

// offsetOf is a node's place in its parent, which scrolling the page does not change.
func offsetOf(n *dom.Node) [2]int {
	holder := n.Parent
	// A shape moves together with its group.
	for holder.Parent != nil && (holder.Layout == nil || holder.Tag == "g") {
		holder = holder.Parent
	}
	return [2]int{int(n.Box().X - holder.Box().X), int(n.Box().Y - holder.Box().Y)}
}
