package element

import (
	"context"
	"errors"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/dom"
)

// State says whether the pointer can reach an element, or did.
type State string

// The states.
const (
	Reachable State = "ok"
	Hidden    State = "hidden"
	Covered   State = "covered"
	OffScreen State = "off_screen"
	// Changed is an element that has gone, or whose holder no longer says what it said.
	Changed State = "changed"
	// Missed is a press that would have landed on something else, and was stopped.
	Missed State = "missed"
	// Reworded is a press that was stopped because the field that it took the focus from changed its text.
	Reworded State = "reworded"
	// Moved and Lost are presses that reached the element, which then got no click: it moved from under
	// the pointer, or it was covered, hidden or replaced.
	Moved State = "moved"
	Lost  State = "lost"
	// Unseen is a press that never came to the element's frame.
	Unseen State = "unseen"
)

// AimOptions say how to aim.
type AimOptions struct {
	// Careful waits for the element to stand still even when no animation is known to move it.
	Careful bool `json:"careful"`
	// Guard stops the next press if it is not on the element; Verdict then tells.
	Guard bool `json:"guard"`
	// WatchField has the guard give Reworded too.
	WatchField bool `json:"watchField"`
	// Loose accepts a hit on the element's own decoration, such as a drawn placeholder.
	Loose bool `json:"loose"`
	// Phrase, if the element shows it, is where to press.
	Phrase string `json:"phrase"`
	// Texts must all still be text nodes of Holder.
	Texts  []string `json:"texts"`
	Holder *Element `json:"-"`
}

// Aim is where to press, or why not.
type Aim struct {
	State State
	// Point is in the viewport of the element's session, and Top in the tab's.
	input.Point
	Top      input.Point
	Scrolled bool
	// Slid is true when a carousel was scrolled out of shape to show the element. SlideBack undoes that.
	Slid bool
	// Patience, in milliseconds, is above zero when the obstacle is visibly about to go.
	Patience int
	// Hovered is true when the pointer may be what holds the cover open.
	Hovered bool
	// LeavesField is true when a press would take the focus from a field that was typed into.
	LeavesField bool
	// Cover is what lies over a Covered element.
	Cover dom.Key
}

// Aim scrolls the element into view if need be, and finds a point that reaches it through all frames.
func (e *Element) Aim(ctx context.Context, options AimOptions) (Aim, error) {
	c := call{script: aimScript, method: "aim", options: options}
	if options.Holder != nil {
		c.others = []*Element{options.Holder}
	}
	aim, err := ask[Aim](ctx, e, c)
	aim.Top = aim.Point
	at := e
	for err == nil && aim.State == Reachable && at.host != nil {
		if at, err = One(ctx, e.tab, at.host); err != nil {
			break
		}
		var outer Aim
		outer, err = ask[Aim](ctx, at, call{script: aimScript, method: "through", options: aim.Top})
		aim.State, aim.Patience, aim.Top, aim.Scrolled = outer.State, outer.Patience, outer.Point, aim.Scrolled || outer.Scrolled
		if at.Session == e.Session {
			aim.Point = outer.Point
		}
	}
	if at != e && aim.State != Reachable {
		e.StandDown()
	}
	if err == nil && aim.State == Covered {
		aim.Cover, err = at.cover(ctx)
	}
	return aim, err
}

func (e *Element) cover(ctx context.Context) (dom.Key, error) {
	cover, err := e.related(ctx, call{script: aimScript, method: "cover"})
	if err != nil || cover == nil {
		return dom.Key{}, err
	}
	return cover.Key(ctx)
}

// Patience returns how many milliseconds the element is worth waiting for: none unless it fades,
// slides or shows a spinner.
func (e *Element) Patience(ctx context.Context) (int, error) {
	return ask[int](ctx, e, call{script: aimScript, method: "patience"})
}

// SlideBack puts the carousels that aiming has scrolled back as they were.
func (e *Element) SlideBack() { e.send(call{script: aimScript, method: "slideBack"}) }

// Steady waits for the page to answer a move of the pointer. With reveal, the element is first scrolled into view.
func (e *Element) Steady(ctx context.Context, reveal bool) error {
	_, err := e.receive(ctx, e.send(call{script: aimScript, method: "steady", options: reveal}))
	return err
}

// StandDown ends the guard of an Aim that will not be pressed.
func (e *Element) StandDown() { e.send(call{script: aimScript, method: "standDown"}) }

// Guarded runs press, which must follow an Aim with Guard, and returns what became of it.
func (e *Element) Guarded(ctx context.Context, press func() []*cdp.Pending) (State, error) {
	// The question goes first, since a press may start a navigation that would hold it up.
	verdict := e.send(call{script: aimScript, method: "verdict"})
	for _, pending := range press() {
		if err := e.tab.Await(ctx, pending, nil); err != nil {
			e.StandDown()
			return Reachable, err
		}
	}
	if !verdict.Answered() {
		e.StandDown()
	}
	state, err := await[State](ctx, e, verdict)
	if errors.Is(err, ErrGone) {
		// A stopped press does nothing, so it is the press that took the document away.
		return Reachable, nil
	}
	return state, err
}
