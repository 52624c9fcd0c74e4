package action

import (
	"context"
	"errors"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
)

const (
	// dragMoves is how many moves a drag is made of: libraries look at where each one passes.
	dragMoves = 8
	// dragStart, in pixels, is past the distance that tells a drag from a click.
	dragStart = 10
)

func (r *run) drag(ctx context.Context, step Step) error {
	return r.on(ctx, step, target.Anything, func(s *subject) error {
		if err := s.enabled(ctx); err != nil {
			return err
		}
		to, err := r.locateIn(ctx, s.place, elementAt(step.To), target.Anything)
		if err != nil {
			return err
		}
		end, _, err := to.pointOnScreen(ctx)
		if err != nil {
			return err
		}
		start, scrolled, err := s.pointOnScreen(ctx)
		if err != nil {
			return err
		}
		r.Refs.Using(s.place.tab.ID, s.node, "")
		if err := r.settled(ctx, s.place, func() error { return dragPointer(ctx, start, end, to, scrolled) }); err != nil {
			return err
		}
		return r.reportDrag(ctx, s)
	})
}

func (s *subject) pointOnScreen(ctx context.Context) (at input.Point, scrolled bool, err error) {
	if s.point != nil {
		return *s.point, false, nil
	}
	_, aim, err := s.reach(ctx, false)
	return aim.Top, aim.Scrolled, err
}

// dragPointer moves the pointer with its button down. The browser turns that into HTML5 drag events where the page wants them.
func dragPointer(ctx context.Context, start, end input.Point, to *subject, aimAgain bool) (err error) {
	p := to.place
	session, at := p.tab.Session(), start
	move := func(next input.Point) error {
		at = next
		return p.await(ctx, input.Move(session, at, input.Left))
	}
	if err := p.await(ctx, []*cdp.Pending{input.Move(session, at, input.NoButton), input.Down(session, at, input.Left, 1)}...); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.await(ctx, input.Up(session, at, input.Left, 1))) }()
	if aimAgain && to.point == nil {
		// The two are not on one screen, so the page is scrolled with the drag under way.
		if err := errors.Join(move(input.Point{X: start.X + dragStart, Y: start.Y}), move(start)); err != nil {
			return err
		}
		handles, err := p.open(ctx, to.face())
		if err != nil {
			return err
		}
		aim, err := handles[0].Aim(ctx, element.AimOptions{Anyway: true})
		if err != nil {
			return err
		}
		end = aim.Top
	}
	for i := 1.0; i <= dragMoves; i++ {
		if err := move(input.Point{X: start.X + (end.X-start.X)*i/dragMoves, Y: start.Y + (end.Y-start.Y)*i/dragMoves}); err != nil {
			return err
		}
	}
	// A drop is taken only where a dragover has been, and the first move onto an element is a dragenter.
	return move(end)
}

func (r *run) reportDrag(ctx context.Context, s *subject) error {
	if s.place.closed() || s.place.tab.Dialog() != nil {
		return nil
	}
	now, err := r.current(ctx, s.place)
	if err != nil {
		return err
	}
	moved := refs.NodeAt(now.doc, s.node.Key())
	switch {
	case moved == nil || moved.Layout == nil || s.node.Layout == nil:
	case offset(moved) != offset(s.node) || moved.Parent.Key() != s.node.Parent.Key():
		from, to := s.node.Layout.Box, moved.Layout.Box
		r.note("%s moved by %.0f,%.0f px", s, to.X-from.X, to.Y-from.Y)
	case r.gather(ctx).isSilent():
		r.note("nothing moved: %s is where it was", s)
	}
	return nil
}

// offset is a node's place in its parent, which scrolling the page does not change.
func offset(n *dom.Node) [2]int {
	var origin dom.Box
	if n.Parent.Layout != nil {
		origin = n.Parent.Layout.Box
	}
	return [2]int{int(n.Layout.Box.X - origin.X), int(n.Layout.Box.Y - origin.Y)}
}
