package action

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/wait"
)

// missPause is how long a page is left alone after the first press that missed, and by how much longer after each other.
const missPause = 100 * time.Millisecond

func clicking(button input.Button, times int) stepFunc {
	return func(r *run, ctx context.Context, step Step) error {
		return r.on(ctx, step, target.Anything, func(s *subject) error { return r.clickOn(ctx, s, button, times) })
	}
}

// clickOn clicks, and waits for what comes of it.
func (r *run) clickOn(ctx context.Context, s *subject, button input.Button, times int) error {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	settle := r.sendAndAwaitResponse
	if s.control != nil && (s.control.Role == "textbox" || s.control.Role == "searchbox") {
		settle = r.settled // The caret is its answer.
	}
	err := settle(ctx, s.place, func() error {
		r.Refs.Using(s.place.tab.ID, s.node, "")
		return r.pressPointer(ctx, s, button, times)
	})
	if err != nil {
		return err
	}
	return r.judgeRelease(ctx, s)
}

func (r *run) pressPointer(ctx context.Context, s *subject, button input.Button, times int) error {
	if s.point != nil {
		return s.place.await(ctx, input.Click(s.place.tab.Session(), *s.point, button, times)...)
	}
	s.afterTyping, s.place.aiming = r.left != nil, true
	face, aim, err := s.reach(ctx, true)
	if err != nil {
		return err
	}
	if s.maySubmit() {
		if err := s.place.watchValidity(ctx, face); err != nil {
			face.StandDown()
			return err
		}
	}
	verdict, err := face.Guarded(ctx, func() []*cdp.Pending {
		if aim.LeavesField && s.maySubmit() && times == 1 {
			return s.place.clickAfterCommit(ctx, face, aim.Point, button)
		}
		return input.Click(face.Session, aim.Point, button, times)
	})
	if aim.Slid {
		r.input.slid = true
		face.SlideBack()
	}
	stopped := verdict == element.Reworded || verdict == element.Missed || verdict == element.Changed
	s.place.delivered = s.place.delivered || !stopped
	switch {
	case err != nil:
		return err
	case verdict == element.Moved, verdict == element.Lost:
		r.input.release = verdict
	case verdict == element.Reworded:
		return r.judgeLeft(ctx, s)
	case verdict == element.Missed:
		// The pointer's arrival may have set off what moved the element, such as the load of another picture.
		return cmp.Or(wait.Pause(ctx, time.Duration(s.retries+1)*missPause), errPageChanged)
	case stopped:
		return errPageChanged
	case verdict == element.Unseen && s.node.Tag != "iframe":
		// Unlike a stopped press, this one may have done something, so it is not made again.
		return notActionable("intercepted", "the page kept the press from reaching %s", s).
			WithHint("Something else may have taken it: see what changed. If nothing did, use press with Enter.")
	}
	return nil
}

func (s *subject) maySubmit() bool {
	return s.control != nil && s.control.Role == "button"
}

func (r *run) hover(ctx context.Context, step Step) error {
	return r.on(ctx, step, target.Anything, func(s *subject) error { return r.hoverOn(ctx, s) })
}

func (r *run) hoverOn(ctx context.Context, s *subject) error {
	return r.settled(ctx, s.place, func() error {
		if s.point != nil {
			return s.place.await(ctx, input.Move(s.place.tab.Session(), *s.point, input.NoButton))
		}
		s.place.aiming = true
		face, aim, err := s.reach(ctx, false)
		if err != nil {
			return err
		}
		return s.place.await(ctx, input.Move(face.Session, aim.Point, input.NoButton))
	})
}
