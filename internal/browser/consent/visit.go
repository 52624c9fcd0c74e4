package consent

import (
	"context"
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/wait"
)

// aimInterval paces the looks at a button that is still sliding or fading in.
const aimInterval = 40 * time.Millisecond

// visit is one call of Clear.
type visit struct {
	tab  *tab.Tab
	mode Mode
	// doc is the latest capture, and changes counts those that followed input.
	doc     *dom.Document
	changes int
	pressed map[dom.Key]bool
}

// change runs act, waits for what it sets off and captures the page again, unless act did nothing.
func (v *visit) change(ctx context.Context, act func() (acted bool, err error)) (acted bool, err error) {
	watch, err := v.tab.Watch(ctx)
	if err != nil {
		return false, err
	}
	defer watch.Stop()
	if acted, err = act(); !acted || err != nil {
		return false, err
	}
	if _, err := watch.Settle(ctx); err != nil {
		return false, err
	}
	doc, err := v.tab.Capture(ctx)
	if err != nil {
		return false, err
	}
	v.doc = doc
	v.changes++
	return true, nil
}

// pressOne clicks the first of the controls that the pointer can reach and that has not been clicked before.
func (v *visit) pressOne(ctx context.Context, controls []*control.Control) (pressed bool, err error) {
	if len(controls) == 0 {
		return false, nil
	}
	return v.change(ctx, func() (bool, error) {
		for _, c := range controls {
			if pressed, err := v.press(ctx, c); pressed || err != nil {
				return pressed, err
			}
		}
		return false, nil
	})
}

func (v *visit) press(ctx context.Context, c *control.Control) (pressed bool, err error) {
	if v.pressed[c.Node.Key()] {
		return false, nil
	}
	face, err := element.One(ctx, v.tab, c.Face())
	if err != nil {
		return false, element.UnlessGone(err)
	}
	aim, err := reach(ctx, face)
	if err != nil || aim.State != element.Reachable {
		return false, element.UnlessGone(err)
	}
	verdict, err := face.Guarded(ctx, func() []*cdp.Pending { return input.Click(face.Session, aim.Point, input.Left, 1) })
	// A banner in a frame takes the frame away with it, and the reply to the click too.
	if err != nil && face.Session.Err() == nil {
		return false, err
	}
	v.pressed[c.Node.Key()] = verdict != element.Missed && verdict != element.Changed
	return v.pressed[c.Node.Key()], nil
}

func reach(ctx context.Context, face *element.Element) (element.Aim, error) {
	for started := time.Now(); ; {
		aim, err := face.Aim(ctx, element.AimOptions{Guard: true, Careful: true})
		if err != nil || aim.State == element.Reachable || time.Since(started) >= time.Duration(aim.Patience)*time.Millisecond {
			return aim, err
		}
		if err := wait.Pause(ctx, aimInterval); err != nil {
			return aim, err
		}
	}
}

// closePopup never presses what would take up the offer: only a close button, a refusal or Escape.
func (v *visit) closePopup(ctx context.Context, popup barrier.Overlay) (note Note, err error) {
	open := func() bool {
		return slices.ContainsFunc(barrier.Overlays(v.doc), func(o barrier.Overlay) bool { return o.Node.Key() == popup.Node.Key() && o.Text != "" })
	}
	if _, err = v.pressOne(ctx, waysOut(popup)); err == nil && open() {
		_, err = v.change(ctx, func() (bool, error) {
			sent := input.Press(v.tab.Session(), input.Chord{Key: input.Escape})
			return true, v.tab.Await(ctx, sent[len(sent)-1], nil)
		})
	}
	if open() {
		return Note{Text: "a promotional pop-up would not close"}, err
	}
	return Note{Text: "closed a promotional pop-up", Gone: true}, err
}
