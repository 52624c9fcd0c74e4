package session

import (
	"context"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/wait"
)

// progressTime is how often a waiting caller is told that the wait goes on.
const progressTime = time.Second

// Handoff returns the hand-off that a reason means: the one under way if the reason is the same or
// empty, else a new one.
func (s *Session) Handoff(ctx context.Context, reason string) (h *viewer.Handoff, isNew bool, err error) {
	s.viewing.mu.Lock()
	h = s.viewing.handoff
	s.viewing.mu.Unlock()
	switch {
	case h != nil && reason == "", h != nil && reason == h.Reason() && (h.Open() || wait.IsClosed(h.Done())):
		return h, false, nil
	case reason == "":
		return nil, false, fault.New(fault.BadRequest, "no hand-off is under way").WithHint("Give a reason: what the person should do.")
	}
	t, unlock, err := s.LockTab(ctx, "")
	if err != nil {
		return nil, false, err
	}
	unlock()
	if h, err = s.beginHandoff(reason); err != nil {
		return nil, false, err
	}
	s.record(ctx, t, "handoff", reason, nil)
	s.viewing.mu.Lock()
	defer s.viewing.mu.Unlock()
	s.viewing.handoff = h
	return h, true, nil
}

// AwaitHandoff waits for the person, for so long at most, and reports whether they are done.
func (s *Session) AwaitHandoff(ctx context.Context, h *viewer.Handoff, patience time.Duration) (done bool, err error) {
	giveUp, tick := time.After(patience), time.NewTicker(progressTime)
	defer tick.Stop()
	for seconds := 1; ; seconds++ {
		if open := h.Open(); wait.IsClosed(h.Done()) {
			return true, nil
		} else if !open {
			s.EndHandoff(h)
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

// EndHandoff forgets a hand-off, and withdraws it if it is still open.
func (s *Session) EndHandoff(h *viewer.Handoff) {
	h.Cancel()
	s.viewing.mu.Lock()
	defer s.viewing.mu.Unlock()
	if s.viewing.handoff == h {
		s.viewing.handoff = nil
	}
}
