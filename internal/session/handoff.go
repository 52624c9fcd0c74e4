package session

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/wait"
)

// progressTime is how often a waiting caller is told that the wait goes on.
const progressTime = time.Second

// Handoffs are an agent's requests that a person take over the browser. There is one at a time.
type Handoffs struct {
	viewer   *viewer.Viewer
	chromium *supervisor.Supervisor
	record   func(ctx context.Context, t *tab.Tab, step, target string, err error)
	// last stays until its outcome has been given.
	last atomic.Pointer[viewer.Handoff]
}

// Attended reports whether a person is watching, or has been asked to.
func (hs *Handoffs) Attended() bool {
	h := hs.last.Load()
	return hs.viewer.Watched() || h != nil && h.Open()
}

// For returns the hand-off that a reason means: the one under way if the reason is the same or empty, else a new one.
func (hs *Handoffs) For(ctx context.Context, reason string) (h *viewer.Handoff, isNew bool, err error) {
	h = hs.last.Load()
	switch {
	case h != nil && reason == "", h != nil && reason == h.Reason() && (h.Open() || wait.IsClosed(h.Done())):
		return h, false, nil
	case reason == "":
		return nil, false, fault.New(fault.BadRequest, "no hand-off is under way").WithHint("Give a reason: what the person should do.")
	}
	t, unlock, err := hs.chromium.LockTab(ctx, "")
	if err != nil {
		return nil, false, err
	}
	unlock()
	if h, err = hs.viewer.Ask(reason); err != nil {
		return nil, false, err
	}
	hs.record(ctx, t, "handoff", reason, nil)
	hs.last.Store(h)
	return h, true, nil
}

// Await waits for the person, for so long at most, and reports whether they are done.
func (hs *Handoffs) Await(ctx context.Context, h *viewer.Handoff, patience time.Duration) (done bool, err error) {
	giveUp, tick := time.After(patience), time.NewTicker(progressTime)
	defer tick.Stop()
	for seconds := 1; ; seconds++ {
		if open := h.Open(); wait.IsClosed(h.Done()) {
			return true, nil
		} else if hs.viewer.Closed() {
			return false, fault.New(fault.SessionNotFound, "the session was ended before anybody pressed Done").WithHint("Start it again, and call handoff with a reason.")
		} else if !open {
			hs.End(h)
			return false, fault.New(fault.Timeout, "the hand-off's link expired or was revoked before anybody pressed Done").
				WithHint("Call handoff with a reason for a new link.").WithRetryable(false)
		}
		select {
		case <-h.Done():
		case <-giveUp:
			return wait.IsClosed(h.Done()), nil
		case <-ctx.Done():
			return false, ctx.Err()
		case <-tick.C:
			if progress := caller.From(ctx).Progress; progress != nil {
				progress(seconds, 0, "waiting for the person to press Done")
			}
		}
	}
}

// End forgets a hand-off, and withdraws it if it is still open.
func (hs *Handoffs) End(h *viewer.Handoff) {
	h.Cancel()
	hs.last.CompareAndSwap(h, nil)
}
