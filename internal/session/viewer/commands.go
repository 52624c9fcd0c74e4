package viewer

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/viewer/page"
	"example.com/porthole/internal/web/fetch"
)

// navigationTime bounds the loading of a page that a person asked for.
const navigationTime = time.Minute

// runCommand carries out a command. It waits only for a tab to be ready for a person, so that input stays in order and on time.
func (v *Viewer) runCommand(c *connection, given command) error {
	switch given.Do {
	case "ack":
		c.acknowledge()
		return nil
	case "map":
		c.wantsMap.Store(given.On)
		v.refresh()
		return nil
	}
	if !c.grant.Writable {
		return access.ErrReadOnly("control the browser")
	}
	switch given.Do {
	case "goto", "back", "forward", "reload", journal.OpenTab, journal.SwitchTab, journal.CloseTab:
		go func() { c.report(v.steer(given)) }()
	case "answer":
		go func() { c.report(v.answer(given)) }()
	case "done":
		v.finishHandoff()
	case "restart":
		go func() { c.report(v.restart()) }()
	case "dismiss":
		v.setWarning("")
	case "fit":
		v.wantFit(given.Screen)
	default:
		return v.relay(given)
	}
	return nil
}

// relay passes input to the tab on screen. Replies are not awaited: the frames show what came of it.
func (v *Viewer) relay(given command) error {
	v.mu.Lock()
	t, cast := v.shown, v.cast
	v.mu.Unlock()
	if t == nil {
		return nil
	}
	session, probe := t.Session(), v.probe(t)
	probe.Cover()
	// A pointer that only passes over the page holds up no agent, and a key that comes up adds nothing.
	if given.Do != "keyUp" && (given.Do != "mouseMoved" || given.Buttons != 0) {
		v.person.acted(t)
	}
	if given.Do == "mousePressed" || given.Do == "touchStart" || given.Do == "keyDown" {
		v.session.Touched(t)
		v.getReady(t, probe)
	}
	v.lookBeforeInput(t, given)
	if cast != nil && (given.Do == "mouseWheel" || given.Do == "touchMove") {
		cast.ExpectMotion()
	}
	switch given.Do {
	case "mousePressed", "mouseReleased", "mouseMoved", "mouseWheel":
		input.RelayMouse(session, given.Do, given.Mouse, given.Held)
	case "touchStart", "touchMove", "touchEnd", "touchCancel":
		input.Touch(session, given.Do, given.Fingers)
	case "keyDown", "keyUp":
		input.RelayKey(session, given.Do, given.Key, given.Held)
	case "compose":
		probe.Compose(v.life, given.Text)
	case "insert":
		probe.Insert(v.life, given.Text)
	case "paste":
		if !probe.OfferPaste(v.life, given.Text) {
			probe.Insert(v.life, given.Text)
		}
	default:
		return fault.New(fault.BadRequest, "there is no command %q", given.Do)
	}
	return nil
}

// getReady holds a person's first input to a tab until the probe is there, and a real window will open no file
// dialog where they cannot see it. A busy page takes input ahead of commands that were sent before it.
func (v *Viewer) getReady(t *tab.Tab, probe *page.Probe) {
	ctx, cancel := context.WithTimeout(v.life, callTime)
	defer cancel()
	_ = t.InterceptFileChooser(ctx, true) // The input is due whether or not the page answers.
	probe.AwaitCover(ctx)
}

// steer does what the browser's own buttons would. Addresses pass the guard, but robots.txt is not for people.
func (v *Viewer) steer(given command) error {
	ctx, cancel := context.WithTimeout(v.life, navigationTime)
	defer cancel()
	defer v.refresh()
	t, err := v.tabFor(ctx, given)
	if err != nil {
		return err
	}
	v.person.acted(t)
	v.probe(t) // With it comes the question before a form is sent again.
	v.consentToResend(t, given.resend)
	v.refresh()
	target := ""
	switch given.Do {
	case "goto":
		if target, err = fetch.ParseTypedAddress(given.Text); err == nil {
			v.concealAddress(target)
			_, err = t.Navigate(ctx, target, tab.NavigateOptions{})
		}
	case "back":
		_, err = t.Back(ctx)
	case "forward":
		_, err = t.Forward(ctx)
	case "reload":
		_, err = t.Reload(ctx)
	case journal.SwitchTab:
		_, err = t.Context().Switch(ctx, t.ID)
	case journal.CloseTab:
		var closed bool
		if closed, err = v.closeTab(ctx, t); !closed && err == nil {
			return nil
		}
	}
	if tab.IsResendHeld(err) {
		return nil
	}
	// A picture, a download or a page's question is no failure to a person, who sees it.
	if fault.Is(err, fault.NotHTML) || tab.IsDialogOpen(err) {
		err = nil
	}
	v.record(t, given.Do, withoutQuery(target), err)
	if step := (action.Step{Do: given.Do, Value: target}); err == nil && action.KindOf(step).Name != "" {
		v.teach(t, step, nil)
	}
	if errorPage, shown := t.Failure(); errorPage && errors.Is(err, shown) {
		return nil // It stands in place of the page.
	}
	return err
}

// restart is for a session that does not keep its browser alive, and would leave that to the agent's next call.
func (v *Viewer) restart() error {
	ctx, cancel := context.WithTimeout(v.life, navigationTime)
	defer cancel()
	defer v.refresh()
	_, err := v.session.Start(ctx)
	return err
}

func (v *Viewer) tabFor(ctx context.Context, given command) (*tab.Tab, error) {
	browser, err := v.session.Start(ctx)
	switch {
	case err != nil:
		return nil, err
	case given.Do == journal.OpenTab:
		return browser.NewTab(ctx)
	case given.Tab != "":
		return browser.Tab(given.Tab)
	}
	return browser.Current(ctx)
}
