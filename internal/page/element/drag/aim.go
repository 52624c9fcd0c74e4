package drag

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// Point is in the page's coordinates.
type Point struct{ X, Y float32 }

// Distances in CSS pixels.
const (
	// minGap separates the room that a list makes for an item from a line that marks the place.
	minGap = 6
	// edge keeps a point inside a box, and within the strip of a tree's row that means before or after.
	edge = 3
	// deeper is how far to the right the pointer goes, to drop into a row of a tree.
	deeper = 32
	// scrollZone is the strip along the edge of a pane in which a drag makes it scroll.
	scrollZone = 40
)

const (
	// pastMiddle is how far into an item the pointer goes. Lists make room once it is past the middle.
	pastMiddle = 0.8
	// nudge is the share of an item by which the pointer goes on, when a list has made room one place short.
	nudge = 0.35
)

// progress is what has been seen of a drag so far.
type progress struct {
	// grab is where the item is held, from its top left corner.
	grab Point
	// last is the latest aim, and extra how far it was nudged.
	last  *Point
	extra float32
	// madeRoom is true once the list has been seen to move its items.
	madeRoom bool
}

// Hold records the point at which the item is held.
func (p *Plan) Hold(doc *dom.Document, at Point) {
	if item := byKey(doc, p.item); item != nil {
		p.grab = Point{at.X - item.Box().X, at.Y - item.Box().Y}
	}
}

// Aim is where the pointer goes next.
type Aim struct {
	Point
	// Anchor is the element that the point is on.
	Anchor *dom.Node
	// OffScreen is true when Anchor must first be scrolled to.
	OffScreen bool
}

// Next returns where the pointer must go, now that the page looks as in doc. It is nil when the item is to be let go.
func (p *Plan) Next(doc *dom.Document) *Aim {
	var aim *Aim
	switch {
	case p.goal == beside && p.to.inTree, p.goal == intoItem && p.from.inTree:
		aim = p.aimAtRow(doc)
	case len(p.others) > 0:
		aim = p.aimAtSlot(doc)
	case p.goal == onto && p.last != nil:
		// What lies under the pointer may move with it, as the column beside a resize handle does.
	default:
		aim = p.aimAtMiddle(doc)
	}
	if aim == nil {
		return nil
	}
	view := viewOf(doc, aim.Anchor)
	if p.last == nil && len(p.others) > 0 && view.Height > 4*scrollZone {
		view.Y, view.Height = view.Y+scrollZone, view.Height-2*scrollZone
	}
	aim.OffScreen = !view.Holds(aim.X, aim.Y)
	return aim
}

// Reached records that the pointer goes to a point, and reports whether it was there already.
func (p *Plan) Reached(at Point) bool {
	same := p.isAt(at)
	p.last = &at
	return same
}

func (p *Plan) isAt(at Point) bool {
	return p.last != nil && dom.Near(p.last.X, at.X, edge) && dom.Near(p.last.Y, at.Y, edge)
}

func (p *Plan) aimAtMiddle(doc *dom.Document) *Aim {
	target := byKey(doc, p.target)
	if target == nil {
		if target = again(doc, p.target); target == nil {
			return nil
		}
	}
	box := target.Box().Within(viewOf(doc, target))
	if box.Width < 0 || box.Height < 0 {
		box = target.Box()
	}
	x, y := box.Centre()
	if p.goal == onto && !p.handle && target.Has(dom.Scrolls) {
		x, y = p.freeSpot(target, box)
	}
	return &Aim{Point: Point{x, y}, Anchor: target}
}

// freeSpot returns a point of a pane at which the item covers no control, so that two things dropped on it lie apart.
func (p *Plan) freeSpot(pane *dom.Node, shown dom.Box) (x, y float32) {
	var taken []dom.Box
	if before := byKey(p.doc, pane); before != nil {
		for _, c := range control.All(p.doc) {
			if box := c.Face().Box(); before.Contains(c.Node) && box.Width < shown.Width/2 && box.Height < shown.Height/2 {
				taken = append(taken, box)
			}
		}
	}
	size := p.item.Box()
	for _, down := range []float32{0.5, 0.3, 0.7, 0.15, 0.85} {
		for _, across := range []float32{0.5, 0.8, 0.2} {
			x, y = shown.X+shown.Width*across, shown.Y+shown.Height*down
			room := dom.Box{X: x - size.Width/2 - scrollZone, Y: y - size.Height, Width: size.Width + 2*scrollZone, Height: 2 * size.Height}
			if !slices.ContainsFunc(taken, room.Meets) {
				return x, y
			}
		}
	}
	return shown.Centre()
}

// aimAtRow aims at the top, the middle or the bottom of a tree's row.
func (p *Plan) aimAtRow(doc *dom.Document) *Aim {
	row := again(doc, p.target)
	if row == nil {
		return nil
	}
	box := rowBox(doc, row)
	at := Point{p.item.Box().X + p.grab.X + textBox(doc, row).X - textBox(p.doc, p.item).X, box.Y + edge}
	switch {
	case p.goal == intoItem:
		at = Point{at.X + deeper, box.Y + box.Height/2 + 1}
	case p.after:
		at.Y = box.Y + box.Height - edge
	}
	at.X = inside(at.X, box.X, box.Width)
	return &Aim{Point: at, Anchor: row}
}

func inside(at, start, length float32) float32 { return max(start+edge, min(at, start+length-edge)) }

// aimAtSlot goes past the middle of the item that lies between the room that the list has made and the slot.
func (p *Plan) aimAtSlot(doc *dom.Document) *Aim {
	own, gap := slices.Index(p.to.items, p.item), -1
	if p.to.flow == down || p.to.flow == across {
		gap = p.gapIn(doc)
	}
	if gap == p.slot || gap >= 0 && p.goal == intoList {
		return nil
	}
	p.madeRoom = p.madeRoom || gap >= 0 && gap != own
	forward := p.after
	if gap >= 0 {
		forward = gap < p.slot
	} else if own >= 0 {
		forward = own < p.slot
	}
	index, share, sign := p.slot, float32(1-pastMiddle), float32(-1)
	if forward {
		index, share, sign = p.slot-1, pastMiddle, 1
	}
	anchor := again(doc, p.others[index])
	if anchor == nil {
		return nil
	}
	box := anchor.Box()
	if holder := byKey(doc, p.to.node); p.to.flow >= wrapped && holder != nil {
		// The items change places under the pointer, so it aims at where that one was.
		box = p.others[index].Box()
		box.X, box.Y = box.X+holder.Box().X-p.to.node.Box().X, box.Y+holder.Box().Y-p.to.node.Box().Y
	}
	at := func() Point {
		share := share + sign*p.extra
		if p.to.flow != down {
			return Point{box.X + box.Width*share, inside(box.Y+p.grab.Y, box.Y, box.Height)}
		}
		return Point{inside(box.X+p.grab.X, box.X, box.Width), box.Y + box.Height*share}
	}
	if gap >= 0 && p.madeRoom && p.isAt(at()) {
		p.extra += nudge
	} else {
		p.extra = 0
	}
	return &Aim{Point: at(), Anchor: anchor}
}

// gapIn returns the index among the other items at which the list has room, or -1 if it has none before its end.
func (p *Plan) gapIn(doc *dom.Document) int {
	f, items := p.to.flow, p.to.items
	var spacing float32
	for i := 1; i < len(items); i++ {
		spacing = max(spacing, f.start(items[i].Box())-f.end(items[i-1].Box()))
	}
	boxes := boxesIn(doc, append(slices.Clip(p.others), p.to.node))
	gap, widest := -1, float32(minGap)
	for i := 1; i < len(p.others); i++ {
		if room := f.start(boxes[i]) - f.end(boxes[i-1]) - spacing; room > widest && boxes[i].Height > 0 && boxes[i-1].Height > 0 {
			gap, widest = i, room
		}
	}
	lead, holder := f.start(items[0].Box())-f.start(p.to.node.Box()), boxes[len(p.others)]
	if gap < 0 && holder.Height > 0 && f.start(boxes[0])-f.start(holder)-lead > minGap {
		return 0
	}
	return gap
}

// boxesIn returns the boxes that elements of an earlier capture have in doc. One that has gone gets an empty box.
func boxesIn(doc *dom.Document, old []*dom.Node) []dom.Box {
	places := make(map[dom.Key]int, len(old))
	for i, n := range old {
		places[n.Key()] = i
	}
	boxes := make([]dom.Box, len(old))
	for _, n := range doc.Nodes {
		if i, ok := places[n.Key()]; ok {
			boxes[i] = n.Box()
		}
	}
	return boxes
}

// viewOf returns the part of the screen through which n can be seen.
func viewOf(doc *dom.Document, n *dom.Node) dom.Box {
	view := doc.Viewport
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		if outer.Has(dom.Scrolls) || outer.Tag == "iframe" {
			view = view.Within(outer.Box())
		}
	}
	return view
}

func isOnScreen(doc *dom.Document, n *dom.Node) bool { return viewOf(doc, n).Holds(n.Box().Centre()) }
