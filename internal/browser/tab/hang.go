package tab

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
)

const (
	// pulse is how often a page that owes a reply is checked for a running script.
	pulse = 250 * time.Millisecond
	// hungPulses is how many checks in a row must find a script running for it to count as endless.
	// Three seconds is far past what a page's start-up takes without a break.
	hungPulses = 12
	// spinSeconds of processor time in which a script makes nothing, and reads no clock, show that sooner.
	spinSeconds = 0.7
	// stallTime separates a page that is stuck, as in an endless layout, from one that is only slow.
	stallTime = 2 * time.Second

	reasonHung    = "script_hung"
	reasonStalled = "page_stalled"
)

// hangCheck tells an endless script from a long layout or a starved machine. A ping waits for the
// page's thread to be free, but a call for metrics interrupts a running script, and only a script.
type hangCheck struct {
	session         *cdp.Session
	ping, interrupt *cdp.Pending
	pinged          time.Time
	pulses          int
	// steady is the first reading since the heap last changed.
	steady usage
}

// usage is the size of a page's heap, and the processor time of its thread.
type usage struct{ heap, seconds float64 }

func (h *hangCheck) hung(ctx context.Context) bool {
	if h.ping == nil || h.ping.Answered() {
		*h = hangCheck{session: h.session, ping: ping(h.session), pinged: time.Now()}
	}
	if h.interrupt != nil && !h.interrupt.Answered() {
		return false
	}
	var now usage
	if h.interrupt != nil {
		metrics := metricsIn(ctx, h.interrupt)
		now = usage{metrics["JSHeapUsedSize"], metrics["ThreadTime"]}
	}
	if now.heap != h.steady.heap {
		h.steady = now
	}
	h.interrupt = h.session.Send("Performance.getMetrics", nil)
	h.pulses++
	return h.pulses > hungPulses || now.seconds-h.steady.seconds > spinSeconds
}

func ping(session *cdp.Session) *cdp.Pending {
	return session.Send("Runtime.evaluate", cdp.Params{"expression": "0"})
}

func (t *Tab) stopScript(session *cdp.Session) error {
	session.Send("Runtime.terminateExecution", nil)
	advice := hint.Hint("<Map the page> to see what it shows now, or go to another address.")
	t.update(func() {
		if t.page.hung && session == t.session {
			advice = "It has done so before on this page: reload, or go to another address."
		}
		t.page.hung = t.page.hung || session == t.session
		t.log.add(Event{Kind: PageError, Text: "a script ran without end and was stopped"})
	})
	return fault.Hinted(fault.New(fault.Timeout, "a script on the page ran without end and was stopped"),
		advice).WithDetails(fault.Details{Reason: reasonHung})
}

// markStuck passes over a frame until it answers again, and meanwhile stops its script if that has no end.
func (t *Tab) markStuck(frame *cdp.Session) {
	call := ping(frame)
	t.update(func() { t.frames.stuck[frame] = call })
	go t.Await(t.context.life, call, nil) //nolint:errcheck // A stopped script is in the log.
}

func isHung(err error) bool { return err != nil && fault.From(err).Details.Reason == reasonHung }

// gaveUp explains a wait that ran out of time, and remembers a page that had stopped answering.
func (t *Tab) gaveUp(check *hangCheck, cause error) error {
	if check.ping == nil || check.session != t.session || !errors.Is(cause, context.DeadlineExceeded) {
		return cause
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.page.stall.lasts() {
		t.page.stall = stall{check.ping, check.pinged}
	}
	if !t.page.stall.isLong() {
		return cause
	}
	return fault.Wrap(cause, fault.Timeout, "the page has stopped answering: it is too heavy, or waits on something that does not come").
		WithHint("Go to another address or reload it, or raise timeout.").WithDetails(fault.Details{Reason: reasonStalled})
}

// stall is a ping that outlasted a call.
type stall struct {
	ping  *cdp.Pending
	since time.Time
}

func (s stall) lasts() bool  { return s.ping != nil && !s.ping.Answered() }
func (s stall) isLong() bool { return s.lasts() && time.Since(s.since) > stallTime }
