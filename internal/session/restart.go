package session

import (
	"context"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

const (
	// reopenTime bounds the loading of a lost browser's tabs, so that a slow one does not use up the call that waits.
	reopenTime = 10 * time.Second
	// restartPause spaces the attempts to restart a browser that will not start. It doubles up to maxRestartPause.
	restartPause, maxRestartPause = 2 * time.Second, time.Minute
	// A browser that ends within relapseTime of a restart, maxRelapses times in a row, is being ended by one of its pages.
	relapseTime, maxRelapses = 30 * time.Second, 3
)

// restart is a restart of the browser that the agent has not yet been told of.
type restart struct {
	note string
	// expected is true if a call failed of the loss, so that the agent knows that its pages are gone.
	expected bool
}

// relapses counts the restarts that did not last. It is guarded by Session.starting.
type relapses struct {
	count       int
	lastRestart time.Time
}

// tooMany takes note of a restart, and reports whether loading the same pages again would only go round in circles.
func (r *relapses) tooMany() bool {
	if r.count++; time.Since(r.lastRestart) > relapseTime {
		r.count = 0
	}
	if r.lastRestart = time.Now(); r.count < maxRelapses {
		return false
	}
	*r = relapses{}
	return true
}

// leavingTab is the context key of the tab that a call begins by sending to another address.
type leavingTab struct{}

// leaving spares a call the wait for a lost tab's old page, if the browser has to be restarted for it.
func leaving(ctx context.Context, tabID string) context.Context {
	return context.WithValue(ctx, leavingTab{}, tabID)
}

// reopen gives a new browser the tabs of the lost one, and keeps a note of that for the next answer.
func (s *Session) reopen(ctx context.Context, browser, lost *tab.Context) {
	ctx, cancel := context.WithTimeout(ctx, reopenTime)
	defer cancel()
	note := "the browser ended and was restarted; its tabs were loaded again, without what had been typed into them"
	load := !s.relapses.tooMany()
	if !load {
		note = "the browser ended each time that its pages were loaded again, so it was restarted with empty tabs"
	}
	left, leaves := ctx.Value(leavingTab{}).(string)
	wanted := func(id string, current bool) bool {
		isLeft := leaves && (left == id || left == "" && current)
		return load && !isLeft
	}
	if failed, err := browser.Reopen(ctx, lost, wanted); err != nil {
		note = "the browser ended and was restarted; its tabs could not be opened again: " + fault.From(err).Message
	} else if len(failed) > 0 {
		note += "; these did not load: " + strings.Join(failed, ", ")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.restart = &restart{note: note, expected: s.lossSeen == lost}
	s.lossSeen = nil
}

func (s *Session) takeRestart() *restart {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.restart
	s.restart = nil
	return taken
}

// noticeLoss remembers that a call was using a tab when it crashed or its browser was lost.
func (s *Session) noticeLoss(held *tab.Tab) {
	lost, crashed := isLost(held.Context()), held.Crashed()
	s.mu.Lock()
	defer s.mu.Unlock()
	if lost {
		s.lossSeen = held.Context()
	} else if crashed {
		s.crashSeen = held
	}
}

// revive loads a crashed tab's page again, once a call has been told of the crash.
func (s *Session) revive(ctx context.Context, held *tab.Tab) {
	s.mu.Lock()
	seen := s.crashSeen == held
	if seen {
		s.crashSeen = nil
	}
	s.mu.Unlock()
	if !seen || !held.Crashed() || ctx.Value(leavingTab{}) != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, reopenTime)
	defer cancel()
	note := "the page had crashed and was loaded again, without what had been typed into it"
	if _, err := held.Navigate(ctx, held.URL(), tab.NavigateOptions{}); err != nil {
		note = "the page had crashed and could not be loaded again: " + fault.From(err).Message
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.restart = &restart{note: note, expected: true}
}

func isLost(browser *tab.Context) bool {
	return wait.IsClosed(browser.Done()) || wait.IsClosed(browser.Browser().Done())
}

// KeepAlive restarts the browser as soon as it is lost, instead of at the next call, until ctx ends.
// A browser that was only attached to is its owner's to restart.
func (s *Session) KeepAlive(ctx context.Context) {
	for pause := restartPause; s.config.CDP == "" && ctx.Err() == nil; pause = min(2*pause, maxRestartPause) {
		began := time.Now()
		// A failure to start is reported to the next call, which tries again too.
		if browser, err := s.Browser(ctx); err == nil {
			pause = restartPause
			select {
			case <-browser.Done():
			case <-ctx.Done():
			}
		}
		select {
		case <-time.After(pause - time.Since(began)):
		case <-ctx.Done():
		}
	}
}
