package action

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/drag"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/wait"
)

const (
	// dragMoves is how many moves lead to each aim: libraries look at where each one passes.
	dragMoves = 8
	// dragStart, in pixels, is past the distance that tells a drag from a click.
	dragStart = 12
	// dragHold is how long an item is held still first. Some lists take a quicker move for a scroll.
	dragHold = 300 * time.Millisecond
	// maxDragAims is how often the pointer follows a target that moves.
	maxDragAims = 6
)

func checkDrag(s Step) error {
	switch {
	case s.To == "":
		return errors.New(`needs to: a ref such as "@15", visible text or "x,y"`)
	case !slices.Contains([]string{"", drag.Before, drag.After, drag.Into}, s.Position):
		return errors.New("needs before, after or into as its position, or none")
	}
	return require(s.Position == "" || elementAt(s.To).X == nil, "takes no position with a point")
}

func (r *run) drag(ctx context.Context, step Step) error {
	return r.on(ctx, step, target.Anything, func(s *subject) error {
		if err := s.enabled(ctx); err != nil {
			return err
		}
		to, err := r.locateIn(ctx, s.place, elementAt(step.To), target.Anything)
		if err != nil {
			return err
		}
		if to.point == nil && to.node.Contains(s.node) {
			// One listener may serve the whole list, which is then the control that both texts name.
			if s.node == to.node {
				s = s.atPhrase()
			}
			to = to.atPhrase()
		}
		d := &dragging{place: s.place, end: to.point}
		if to.point != nil {
			d.plan = drag.New(s.doc, s.face(), nil, "")
		} else if d.plan = drag.New(s.doc, s.face(), to.face(), step.Position); d.plan.InPlace() {
			r.note("%s was already %s %s", s, step.Position, to)
			return nil
		}
		if err := d.takeHold(ctx, s); err != nil {
			return err
		}
		r.Refs.Using(s.place.tab.ID, s.node, "")
		if err := r.settled(ctx, s.place, func() error { return d.run(ctx) }); err != nil {
			return err
		}
		return r.judgeDrag(ctx, s, to, d.plan)
	})
}

// atPhrase returns the part of the subject that shows just the text by which it was named, or else the subject.
func (s *subject) atPhrase() *subject {
	for _, n := range s.doc.Descendants(s.node) {
		if isWritten(n) && n.Parent != s.node && sameLabel(s.phrase, dom.Collapse(n.Text)) {
			return &subject{page: s.page, place: s.place, node: n.Parent, phrase: s.phrase, retries: s.retries}
		}
	}
	return s
}

// dragging moves the pointer with its button down. The browser turns that into HTML5 drag events where the page wants them.
type dragging struct {
	place *place
	plan  *drag.Plan
	// doc is the latest capture, and at where the pointer is. end is set when the step gave a point to go to.
	doc *dom.Document
	at  input.Point
	end *input.Point
}

// takeHold finds the point to press on: the item's handle if it has one that can be reached, else the subject.
func (d *dragging) takeHold(ctx context.Context, s *subject) (err error) {
	d.doc = s.doc
	if s.point != nil {
		d.at = *s.point
	} else {
		var aim element.Aim
		if d.plan.Grip != s.face() {
			_, aim, err = s.place.subject(s.page, d.plan.Grip).reach(ctx, false)
		}
		if d.plan.Grip == s.face() || err != nil {
			_, aim, err = s.reach(ctx, false)
		}
		if d.at = aim.Top; err == nil && aim.Scrolled {
			d.doc, err = d.place.tab.Capture(ctx)
		}
		if err != nil {
			return err
		}
	}
	d.plan.Hold(d.doc, drag.Point{X: d.doc.Viewport.X + float32(d.at.X), Y: d.doc.Viewport.Y + float32(d.at.Y)})
	return nil
}

func (d *dragging) run(ctx context.Context) (err error) {
	session := d.place.tab.Session()
	if err := d.place.await(ctx, input.Move(session, d.at, input.NoButton), input.Down(session, d.at, input.Left, 1)); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.place.await(ctx, input.Up(session, d.at, input.Left, 1))) }()
	if err := d.lift(ctx); err != nil {
		return err
	}
	if d.end != nil {
		return d.goTo(ctx, *d.end, d.plan.Grip)
	}
	if err := d.follow(ctx); err != nil {
		return err
	}
	// The list may have put another element under the pointer, which takes no drop before it has had a dragover.
	return d.glide(ctx, d.at, 2)
}

// follow moves the pointer after its target, until the item is to be let go.
func (d *dragging) follow(ctx context.Context) (err error) {
	revealed := false
	for range maxDragAims {
		aim := d.plan.Next(d.doc)
		switch {
		case aim == nil:
			return nil
		case aim.OffScreen && !revealed:
			err = d.steady(ctx, aim.Anchor, true)
		case d.plan.Reached(aim.Point):
			return nil
		default:
			err = d.goTo(ctx, d.onScreen(aim.Point), aim.Anchor)
		}
		if revealed = aim.OffScreen; err != nil {
			return err
		}
		if d.doc, err = d.place.tab.Capture(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (d *dragging) onScreen(at drag.Point) input.Point {
	return input.Point{X: float64(at.X - d.doc.Viewport.X), Y: float64(at.Y - d.doc.Viewport.Y)}
}

// lift starts the drag with a short move towards its end, and looks at what that has changed.
func (d *dragging) lift(ctx context.Context) (err error) {
	towards := input.Point{X: d.at.X + dragStart, Y: d.at.Y}
	if d.end != nil {
		towards = *d.end
	} else if aim := d.plan.Next(d.doc); aim != nil {
		towards = d.onScreen(aim.Point)
	}
	if !d.plan.IsHandle() {
		if err := wait.Pause(ctx, dragHold); err != nil {
			return err
		}
	}
	share := min(1, dragStart/max(1, math.Hypot(towards.X-d.at.X, towards.Y-d.at.Y)))
	if err := d.glide(ctx, between(d.at, towards, share), dragMoves/2); err != nil {
		return err
	}
	if err := d.steady(ctx, d.plan.Grip, false); err != nil || d.end != nil || d.plan.IsHandle() {
		return err
	}
	d.doc, err = d.place.tab.Capture(ctx)
	return err
}

func between(from, to input.Point, share float64) input.Point {
	return input.Point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
}

func (d *dragging) glide(ctx context.Context, to input.Point, moves int) error {
	from := d.at
	for i := 1; i <= moves; i++ {
		d.at = between(from, to, float64(i)/float64(moves))
		if err := d.place.await(ctx, input.Move(d.place.tab.Session(), d.at, input.Left)); err != nil {
			return err
		}
	}
	return nil
}

// goTo makes its last moves once the page is at rest. A list ignores the pointer while its items slide,
// and a drop is taken only where a dragover has been, while the first move onto an element is a dragenter.
func (d *dragging) goTo(ctx context.Context, to input.Point, anchor *dom.Node) error {
	almost := between(to, d.at, min(1, 2/max(1, math.Hypot(to.X-d.at.X, to.Y-d.at.Y))))
	if err := d.glide(ctx, almost, dragMoves); err != nil {
		return err
	}
	if err := d.steady(ctx, anchor, false); err != nil {
		return err
	}
	if err := d.glide(ctx, to, 2); err != nil {
		return err
	}
	return d.steady(ctx, anchor, false)
}

func (d *dragging) steady(ctx context.Context, n *dom.Node, reveal bool) error {
	handles, err := d.place.open(ctx, n)
	if err == nil {
		err = handles[0].Steady(ctx, reveal)
	}
	if errors.Is(err, element.ErrGone) {
		return nil // The next capture shows what has taken its place.
	}
	return err
}

// judgeDrag says where the item is now. What a drag onto a drop zone or a port did is left to the other evidence.
func (r *run) judgeDrag(ctx context.Context, s, to *subject, plan *drag.Plan) error {
	found := r.gather(ctx)
	if s.place.closed() || s.place.tab.Dialog() != nil {
		return nil
	}
	now, err := r.current(ctx, s.place)
	if err != nil {
		return err
	}
	landing := plan.Landing(now.doc)
	switch landing.Verdict {
	case drag.Arrived:
		r.note("%s %s", s, describeLanding(landing))
	case drag.Astray:
		return fault.New(fault.ValueRejected, "%s did not land where it was aimed: it %s", s, describeLanding(landing)).
			WithHint("The page may not allow that place. Drag it again from where it is now, with a position.")
	case drag.Beside:
		r.unconfirmed("%s %s, and does not lie on %s", s, describeLanding(landing), to)
	case drag.Wired:
		r.note("a line now joins %s to %s", s, to)
	case drag.Unwired:
		if !found.event {
			r.unconfirmed("no new line was seen from %s to %s", s, to)
		}
	case drag.Gone:
		if !found.event && (r.step.Position == drag.Before || r.step.Position == drag.After) {
			r.unconfirmed("%s is no longer shown, so its place was not read back", s)
		}
	case drag.Stayed:
		switch {
		case found.isSilent():
			r.note("nothing moved: %s is where it was", s)
		case found.event, s.point != nil, s.node.Tag == "canvas":
		case plan.Reorders() || !found.changed && !found.requested:
			r.unconfirmed("%s is where it was", s)
		}
	}
	return nil
}

func describeLanding(l drag.Landing) string {
	if !l.Reordered {
		return fmt.Sprintf("moved by %.0f,%.0f px", l.Shift.X, l.Shift.Y)
	}
	place := ""
	if l.List != "" {
		place = " in " + quote(l.List)
	}
	switch {
	case l.After != "":
		place += " after " + quote(l.After)
	case l.Before != "":
		place += " before " + quote(l.Before)
	case place == "":
		place = " in another list"
	}
	return "moved, and is now" + place
}
