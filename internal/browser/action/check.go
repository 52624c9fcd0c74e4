package action

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/wait"
)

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
	if s.control.Role == "switch" {
		if err := r.awaitKnob(ctx, s, wanted); err != nil {
			return err
		}
	}
	now, err := r.findAgain(ctx, s, ref)
	switch {
	case now == nil:
		return err
	// A control that only a class showed as checked has no state without it.
	case cmp.Or(stateOf(now.control), aria.False) == wanted:
		return nil
	case wasMixed && stateOf(now.control) != aria.Mixed:
		return r.setChecked(ctx, now, wanted)
	}
	held := stateNames[stateOf(now.control)]
	return fault.New(fault.ValueRejected, "%s is still %s after a click", s, held).
		WithHint("The page undid or ignored it; see what changed for the reason.").WithDetails(fault.Details{Value: &held})
}

const (
	// knobPause and maxKnobPauses bound the time that a switch's knob may take to slide.
	knobPause     = 100 * time.Millisecond
	maxKnobPauses = 5
)

// awaitKnob gives a switch time to arrive. Its knob is often a pseudo-element, whose motion no step waits for.
func (r *run) awaitKnob(ctx context.Context, s *subject, wanted aria.State) error {
	p := s.place
	for range maxKnobPauses {
		if p.closed() || p.tab.Dialog() != nil {
			break
		}
		shown, err := r.current(ctx, p)
		if err != nil {
			return err
		}
		n := refs.NodeAt(shown.doc, s.control.Node.Key())
		if n == nil {
			break
		}
		if c := control.At(shown.doc, n); c == nil || stateOf(c) == wanted {
			break
		}
		if err := wait.Pause(ctx, knobPause); err != nil {
			return err
		}
		p.shown = nil
	}
	return nil
}

// findAgain finds a subject's control after input, to read it back. When it can no longer be read,
// it says so and returns nil.
func (r *run) findAgain(ctx context.Context, s *subject, ref int) (*subject, error) {
	if s.place.closed() || s.place.tab.Dialog() != nil {
		r.unconfirmed("%s could not be read back yet", s)
		return nil, nil
	}
	shown, err := r.current(ctx, s.place)
	if err != nil {
		return nil, err
	}
	n, _, err := r.Refs.Resolve(s.place.tab.ID, shown.doc, ref)
	if _, isFault := errors.AsType[*fault.Error](err); isFault {
		if n = s.redrawnIn(shown.doc); n == nil {
			r.unconfirmed("%s left the page, so it was not read back", s)
			return nil, nil
		}
	}
	return s.place.subject(shown, n), nil
}
