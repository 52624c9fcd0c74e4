package tab

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/wait"
)

const (
	// pulse is how often a page that owes a reply is checked for a running script.
	pulse = 250 * time.Millisecond
	// stallTime separates a page that is stuck from one that is only slow. A script is stopped only when it has run
	// this long, and the caller's time is up or its page is being left: nothing tells a long one from an endless one.
	stallTime = 2 * time.Second

	reasonHung    = "script_hung"
	reasonStalled = "page_stalled"
)

// hangCheck tells a running script from a long layout or a blocking request. A ping waits for the
// page's thread to be free, but a call for metrics interrupts a running script, and only a script.
type hangCheck struct {
	session *cdp.Session
	stall
	interrupt *cdp.Pending
	// interruptedAt is when an interruption was last seen to have worked.
	interruptedAt time.Time
}

func (h *hangCheck) takePulse() {
	if !h.lasts() {
		*h = hangCheck{session: h.session, stall: stall{ping(h.session), time.Now()}}
	}
	if h.interrupt != nil {
		if !h.interrupt.Answered() {
			return
		}
		h.interruptedAt = time.Now()
	}
	h.interrupt = h.session.Send("Performance.getMetrics", nil)
}

// isScript reports whether a script has held the page for long.
func (h *hangCheck) isScript() bool { return h.isLong() && time.Since(h.interruptedAt) < stallTime }

// newHangCheck goes on from a stall that an earlier call gave up on.
func (t *Tab) newHangCheck(session *cdp.Session) hangCheck {
	t.mu.Lock()
	defer t.mu.Unlock()
	if session == t.session {
		return hangCheck{session: session, stall: t.page.stall}
	}
	return hangCheck{session: session}
}

func ping(session *cdp.Session) *cdp.Pending {
	return session.Send("Runtime.evaluate", cdp.Params{"expression": "0"})
}

func (t *Tab) stopScript(session *cdp.Session) error {
	session.Send("Runtime.terminateExecution", nil)
	advice := hint.Hint("<Map the page> to see what it shows now. If the script needs longer, reload with a higher timeout.")
	t.update(func() {
		if session == t.session {
			if t.page.hung {
				advice = "It has done so before on this page: reload, or go to another address."
			}
			t.page.hung, t.page.stall = true, stall{}
		}
		t.log.add(Event{Kind: PageError, Text: "a script ran without end and was stopped"})
	})
	stopped := fault.New(fault.Timeout, "a script on the page was still running at the time limit, and was stopped")
	return fault.Hinted(stopped, advice).WithDetails(fault.Details{Reason: reasonHung})
}

// markStuck passes over a frame until it answers again, and stops its script if that outlasts the caller's time.
func (t *Tab) markStuck(ctx context.Context, frame *cdp.Session) {
	call := ping(frame)
	t.update(func() { t.frames.stuck[frame] = call })
	if left, limited := wait.Left(ctx); limited {
		go func() {
			ctx, cancel := wait.Limit(t.context.life, max(left, 2*stallTime))
			defer cancel()
			_ = t.Await(ctx, call, nil) // A stopped script is in the log.
		}()
	}
}

func isHung(err error) bool { return err != nil && fault.From(err).Details.Reason == reasonHung }

// gaveUp explains a wait that ran out of time. It stops a script that has used up the caller's, and otherwise
// remembers a page that had stopped answering.
func (t *Tab) gaveUp(ctx context.Context, check *hangCheck) error {
	cause := ctx.Err()
	if !check.lasts() || !errors.Is(cause, context.DeadlineExceeded) {
		return cause
	}
	if left, limited := wait.Left(ctx); limited && left <= 0 && check.isScript() {
		return t.stopScript(check.session)
	}
	if check.session != t.session {
		return cause
	}
	t.update(func() { t.page.stall = check.stall })
	if !check.isLong() {
		return cause
	}
	return fault.Wrap(cause, fault.Timeout, "the page has stopped answering: it is too heavy, or waits on something that does not come").
		WithHint("Go to another address or reload it, or raise timeout.").WithDetails(fault.Details{Reason: reasonStalled})
}

// stall is a ping, and when it was sent.
type stall struct {
	ping  *cdp.Pending
	since time.Time
}

func (s stall) lasts() bool  { return s.ping != nil && !s.ping.Answered() }
func (s stall) isLong() bool { return s.lasts() && time.Since(s.since) > stallTime }
