package supervisor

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
	// A browser that ends within quickCrashTime of a restart, maxQuickCrashes times in a row, is being ended by one of its pages.
	quickCrashTime, maxQuickCrashes = 30 * time.Second, 3
)

// Restart is a restart of the browser, or of a crashed tab, that the agent has not yet been told of.
type Restart struct {
	Note string
	// Expected is true if a call failed of the loss, so that the agent knows that its pages are gone.
	Expected bool
}

// crashLoop counts the restarts that did not last.
type crashLoop struct {
	count       int
	lastRestart time.Time
}

// tooMany takes note of a restart, and reports whether loading the same pages again would only go round in circles.
func (r *crashLoop) tooMany() bool {
	if r.count++; time.Since(r.lastRestart) > quickCrashTime {
		r.count = 0
	}
	if r.lastRestart = time.Now(); r.count < maxQuickCrashes {
		return false
	}
	*r = crashLoop{}
	return true
}

// leavingTab is the context key of the tab that a call begins by sending to another address.
type leavingTab struct{}

// Leaving marks a call that begins by sending a tab to another address. That spares it the wait
// for the tab's old page, if the browser has to be restarted.
func Leaving(ctx context.Context, tabID string) context.Context {
	return context.WithValue(ctx, leavingTab{}, tabID)
}

// IsLeaving reports whether Leaving has marked a call.
func IsLeaving(ctx context.Context) bool { return ctx.Value(leavingTab{}) != nil }

// reopen gives a new browser the tabs of the lost one, and keeps a note of that for the next answer.
func (s *Supervisor) reopen(ctx context.Context, browser, lost *tab.Context) {
	ctx, cancel := context.WithTimeout(ctx, reopenTime)
	defer cancel()
	note := "the browser ended and was restarted; its tabs were loaded again, without what had been typed into them"
	load := !s.crashLoop.tooMany()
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
	s.config.Restarted(note)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.restart = &Restart{Note: note, Expected: s.lossSeen == lost}
	s.lossSeen = nil
}

// TakeRestart returns the last restart, once, or nil.
func (s *Supervisor) TakeRestart() *Restart {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.restart
	s.restart = nil
	return taken
}

// NoticeLoss remembers that a call was using a tab when it crashed or its browser was lost.
func (s *Supervisor) NoticeLoss(held *tab.Tab) {
	lost, crashed := IsLost(held.Context()), held.Crashed()
	s.mu.Lock()
	defer s.mu.Unlock()
	if lost {
		s.lossSeen = held.Context()
	} else if crashed {
		s.crashSeen = held
	}
}

// ReloadIfCrashed loads a crashed tab's page again, once a call has been told of the crash.
func (s *Supervisor) ReloadIfCrashed(ctx context.Context, held *tab.Tab) {
	s.mu.Lock()
	seen := s.crashSeen == held
	if seen {
		s.crashSeen = nil
	}
	s.mu.Unlock()
	if !seen || !held.Crashed() || IsLeaving(ctx) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, reopenTime)
	defer cancel()
	note := "the page had crashed and was loaded again, without what had been typed into it"
	if _, err := held.Navigate(ctx, held.URL(), tab.NavigateOptions{}); err != nil {
		note = "the page had crashed and could not be loaded again: " + fault.From(err).Message
	}
	s.config.Restarted(note)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.restart = &Restart{Note: note, Expected: true}
}

// IsLost reports whether a browser has ended, or its connection has.
func IsLost(browser *tab.Context) bool {
	return wait.IsClosed(browser.Done()) || wait.IsClosed(browser.Browser().Done())
}

// KeepAlive restarts the browser as soon as it is lost, instead of at the next call, until ctx ends.
// A browser that was only attached to is its owner's to restart.
func (s *Supervisor) KeepAlive(ctx context.Context) {
	for pause := restartPause; !s.External && ctx.Err() == nil; pause = min(2*pause, maxRestartPause) {
		began := time.Now()
		// A failure to start is reported to the next call, which tries again too.
		if browser, err := s.Browser(ctx); err == nil {
			pause = restartPause
			select {
			case <-browser.Done():
			case <-ctx.Done():
			}
		}
		_ = wait.Pause(ctx, pause-time.Since(began)) // The loop ends with ctx.
	}
}
