package action

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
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
	verdict, err := face.Guarded(ctx, func() []*cdp.Pending { return input.Click(face.Session, aim.Point, button, times) })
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
	return r.on(ctx, step, target.Anything, func(s *subject) error {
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
	})
}

func checking(wanted aria.State) stepFunc {
	return func(r *run, ctx context.Context, step Step) error {
		return r.on(ctx, step, target.Checkable, func(s *subject) error { return r.setChecked(ctx, s, wanted) })
	}
}

func stateOf(c *control.Control) aria.State {
	if c.Checked != aria.Unset {
		return c.Checked
	}
	return c.Pressed
}

var stateNames = map[aria.State]string{aria.True: "checked", aria.False: "unchecked", aria.Mixed: "partly checked"}

func (r *run) setChecked(ctx context.Context, s *subject, wanted aria.State) error {
	switch {
	case s.control == nil || stateOf(s.control) == aria.Unset:
		return notActionable("wrong_kind", "%s has no checked state that could be read back", s).WithHint("Use click.")
	case stateOf(s.control) == wanted:
		r.note("%s was already %s", s, stateNames[wanted])
		return nil
	case s.control.Role == "radio" && wanted == aria.False:
		return notActionable("wrong_kind", "%s cannot be unchecked", s).WithHint("Check another radio of its group.")
	}
	ref, wasMixed := s.refs(s.control.Node), stateOf(s.control) == aria.Mixed
	if err := r.clickOn(ctx, s, input.Left, 1); err != nil {
		return err
	}
	now, err := r.findAgain(ctx, s, ref)
	switch {
	case now == nil:
		return err
	case stateOf(now.control) == wanted:
		return nil
	case wasMixed && stateOf(now.control) != aria.Mixed:
		return r.setChecked(ctx, now, wanted)
	}
	held := stateNames[stateOf(now.control)]
	return fault.New(fault.ValueRejected, "%s is still %s after a click", s, held).
		WithHint("The page undid or ignored it; see what changed for the reason.").WithDetails(fault.Details{Value: &held})
}

// findAgain finds a subject's control after input, to read it back. When it can no longer be read,
// it says so and returns nil.
func (r *run) findAgain(ctx context.Context, s *subject, ref int) (*subject, error) {
	if s.place.closed() || s.place.tab.Dialog() != nil {
		r.note("%s could not be read back yet", s)
		return nil, nil
	}
	shown, err := r.current(ctx, s.place)
	if err != nil {
		return nil, err
	}
	n, _, err := r.Refs.Resolve(s.place.tab.ID, shown.doc, ref)
	if _, isFault := errors.AsType[*fault.Error](err); isFault {
		r.note("%s left the page, so it was not read back", s)
		return nil, nil
	}
	return s.place.subject(shown, n), nil
}

func checkPress(s Step) error {
	_, err := input.ParseChord(s.Value)
	return err
}

func (r *run) press(ctx context.Context, step Step) error {
	chord, err := input.ParseChord(step.Value)
	if err != nil {
		return err
	}
	if !step.namesElement() {
		return r.pressKey(ctx, r.here, chord)
	}
	return r.on(ctx, step, target.Anything, func(s *subject) error {
		if err := s.enabled(ctx); err != nil {
			return err
		}
		face, _, err := s.reach(ctx, false)
		if err == nil && s.control != nil && s.control.Node != s.face() {
			face, err = s.open(ctx, s.control.Node)
		}
		if err != nil {
			return err
		}
		if focused, err := face.Focus(ctx); err != nil {
			return retryIfGone(err)
		} else if !focused && s.node != s.doc.Body() {
			return notActionable("unfocusable", "%s does not take the focus, so the key would go elsewhere", s).WithHint("Click it, then press with no element.")
		}
		r.Refs.Using(s.place.tab.ID, s.node, "")
		s.place.focus = face
		return r.pressKey(ctx, s.place, chord)
	})
}

func (r *run) pressKey(ctx context.Context, p *place, chord input.Chord) error {
	settle := r.settled
	if chord.Key.Name == "Enter" || chord.Key.Name == " " {
		settle = r.sendAndAwaitResponse
		if p.focus == nil {
			shown, err := r.current(ctx, p)
			if err != nil {
				return err
			}
			handles, err := p.open(ctx, shown.doc.Body())
			if err != nil {
				return err
			}
			p.focus = handles[0]
		}
		if err := p.watchValidity(ctx, p.focus); err != nil {
			return err
		}
	}
	return settle(ctx, p, func() error { return p.await(ctx, input.Press(p.tab.Session(), chord)...) })
}
