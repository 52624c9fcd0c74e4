package tab

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

const (
	// pulse is how often a page that owes a reply is checked for a running script.
	pulse = 250 * time.Millisecond
	// hungPulses is how many checks in a row must find a script running for it to count as endless.
	// Three seconds is far past what a page's start-up takes without a break.
	hungPulses = 12

	reasonHung = "script_hung"
)

// Await waits for a reply from the tab or one of its frames. It returns at once when none can come:
// a dialog is open or the page has crashed. A script that never yields is stopped, and reported.
func (t *Tab) Await(ctx context.Context, call *cdp.Pending, result any) error {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	check := hangCheck{session: call.Session()}
	for {
		changed, err := t.obstacle()
		if call.Answered() {
			return call.Wait(ctx, result)
		}
		if err != nil {
			return err
		}
		select {
		case <-call.Done():
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
			if t.awaitsServer(call.Session()) {
				check = hangCheck{session: call.Session()}
			} else if check.hung() {
				return t.stopScript(call.Session())
			}
		}
	}
}

// obstacle returns what keeps the page from answering, and a channel that closes when that may change.
func (t *Tab) obstacle() (changed <-chan struct{}, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.crashed:
		err = cdp.ErrCrashed()
	case t.dialog != nil:
		err = t.dialog.err()
	}
	return t.changed, cmp.Or(t.session.Err(), err)
}

// awaitsServer reports whether a session's frame may be waiting for a navigation's response.
// Chromium then holds back calls just as a running script does.
func (t *Tab) awaitsServer(session *cdp.Session) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if session == t.session {
		return t.page.incoming != nil && t.page.incoming.status == 0
	}
	for _, r := range t.traffic.open {
		if r.kind == "Document" && r.status == 0 {
			return true
		}
	}
	return false
}

// hangCheck tells an endless script from a long layout or a starved machine. A ping waits for the
// page's thread to be free, but a call for metrics interrupts a running script, and only a script.
type hangCheck struct {
	session         *cdp.Session
	ping, interrupt *cdp.Pending
	pulses          int
}

func (h *hangCheck) hung() bool {
	if h.ping == nil || h.ping.Answered() {
		h.ping, h.interrupt, h.pulses = ping(h.session), nil, 0
	}
	if h.interrupt == nil || h.interrupt.Answered() {
		h.interrupt = h.session.Send("Performance.getMetrics", nil)
		h.pulses++
	}
	return h.pulses > hungPulses
}

func ping(session *cdp.Session) *cdp.Pending {
	return session.Send("Runtime.evaluate", cdp.Params{"expression": "0"})
}

func (t *Tab) stopScript(session *cdp.Session) error {
	session.Send("Runtime.terminateExecution", nil)
	t.update(func() {
		t.page.hung = true
		t.log.add(Event{Kind: PageError, Text: "a script ran without end and was stopped"})
	})
	return fault.New(fault.Timeout, "a script on the page ran without end and was stopped").
		WithHint("Map the page to see what it shows now, or go to another address.").WithDetails(fault.Details{Reason: reasonHung})
}

func isHung(err error) bool { return err != nil && fault.From(err).Details.Reason == reasonHung }
