package action

import (
	"context"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/element/target"
)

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
		if err := r.refocus(ctx); err != nil {
			return err
		}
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
	terminal := r.focusedTerminal(ctx, p)
	err := settle(ctx, p, func() error { return p.await(ctx, input.Press(p.tab.Session(), chord)...) })
	if err == nil && terminal != nil {
		return r.awaitPrinting(ctx, terminal)
	}
	return err
}
