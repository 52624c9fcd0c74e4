package session

import (
	"context"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
)

const (
	// reopenTime bounds the loading of a lost browser's tabs, so that a slow one does not use up the call that waits.
	reopenTime = 10 * time.Second
	// restartPause spaces the attempts to restart a browser that will not start.
	restartPause = 2 * time.Second
)

// restart is a restart of the browser that the agent has not yet been told of.
type restart struct {
	note string
	// expected is true if a call failed of the loss, so that the agent knows that its pages are gone.
	expected bool
}

// reopen gives a new browser the tabs of the lost one, and keeps a note of that for the next answer.
func (s *Session) reopen(ctx context.Context, browser, lost *tab.Context) {
	ctx, cancel := context.WithTimeout(ctx, reopenTime)
	defer cancel()
	note := "the browser ended and was restarted; its tabs were loaded again, without what had been typed into them"
	if failed, err := browser.Reopen(ctx, lost); err != nil {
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

// noticeLoss remembers that a call was using a browser when it was lost.
func (s *Session) noticeLoss(browser *tab.Context) {
	if isLost(browser) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lossSeen = browser
	}
}

func isLost(browser *tab.Context) bool {
	select {
	case <-browser.Done():
		return true
	case <-browser.Browser().Done():
		return true
	default:
		return false
	}
}

// KeepAlive restarts the browser as soon as it is lost, instead of at the next call, until ctx ends.
// A browser that was only attached to is its owner's to restart.
func (s *Session) KeepAlive(ctx context.Context) {
	for s.config.CDP == "" && ctx.Err() == nil {
		rested := time.After(restartPause)
		// A failure to start is reported to the next call, which tries again too.
		if browser, err := s.Browser(ctx); err == nil {
			select {
			case <-browser.Done():
			case <-ctx.Done():
			}
		}
		select {
		case <-rested:
		case <-ctx.Done():
		}
	}
}
