// Package supervisor keeps a session's Chromium running. It starts the browser at first use, gives it the
// session's logins, and brings its tabs back after a crash.
package supervisor

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/wait"
)

// saveEvery is how often logins that a person or a page changed between calls are stored.
const saveEvery = 2 * time.Second

// Config is fixed for a Supervisor's life. All of it is needed.
type Config struct {
	Provider provider.Provider
	Tabs     tab.Options
	// Downloads returns the folder for the browser that the caller in ctx starts.
	Downloads func(context.Context) (string, error)
	Logins    *profile.Keeper
	Holder    profile.Holder
	// Allowed returns an error while the session may not use Chromium.
	Allowed func() error
	// Restarted is told the note of each Restart as it happens.
	Restarted func(note string)
	// NoPage is the answer to a call that relies on an open page before there is one.
	NoPage error
}

// Supervisor is safe for concurrent use.
type Supervisor struct {
	provider.Traits
	config Config

	// starting is held while the browser starts or closes. It guards crashLoop.
	starting  wait.Lock
	crashLoop crashLoop
	// hasTabs is false while the browser runs only for other sessions' contexts.
	hasTabs atomic.Bool

	mu      sync.Mutex
	browser *tab.Context
	closed  bool
	restart *Restart
	// lossSeen is the lost browser, and crashSeen the crashed tab, that made a call fail.
	lossSeen  *tab.Context
	crashSeen *tab.Tab
}

// New starts nothing.
func New(config Config) *Supervisor {
	return &Supervisor{Traits: config.Provider.Traits(), config: config, starting: wait.NewLock()}
}

// Browser returns the session's tabs, starting the browser at first use and again after it was lost.
func (s *Supervisor) Browser(ctx context.Context) (*tab.Context, error) {
	browser, err := s.Ensure(ctx)
	if err == nil {
		s.hasTabs.Store(true)
	}
	return browser, err
}

// Started returns the browser that was started last, which may since have been lost, or nil.
func (s *Supervisor) Started() *tab.Context {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.browser
}

// Ensure is Browser for a caller who will open no tab in it, so the session still counts as having no page.
func (s *Supervisor) Ensure(ctx context.Context) (*tab.Context, error) {
	if err := s.config.Allowed(); err != nil {
		return nil, err
	}
	if err := s.starting.Take(ctx); err != nil {
		return nil, err
	}
	defer s.starting.Unlock()
	s.mu.Lock()
	last, closed := s.browser, s.closed
	s.mu.Unlock()
	if closed {
		return nil, ErrClosed()
	}
	if last != nil && !IsLost(last) {
		return last, nil
	}
	if last != nil {
		_ = last.Close() // The new browser does not depend on what is left of the lost one.
		s.config.Logins.Report(s.config.Logins.Release(last))
	}
	go warmUp()
	browser, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if last != nil && !s.External && s.hasTabs.Load() {
		s.reopen(ctx, browser, last)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.browser = browser
	return browser, nil
}

func (s *Supervisor) start(ctx context.Context) (_ *tab.Context, err error) {
	if _, err := s.config.Logins.Open(s.config.Holder, ""); err != nil {
		return nil, err
	}
	options := s.config.Tabs
	if options.DownloadDir, err = s.config.Downloads(ctx); err != nil {
		return nil, err
	}
	browser, err := s.config.Provider.Open(ctx, options)
	if err != nil || s.OwnLogins {
		return browser, err
	}
	if err := s.config.Logins.Restore(ctx, browser); err != nil {
		return nil, errors.Join(err, browser.Close())
	}
	go s.saveWhileOpen(browser)
	return browser, nil
}

// saveWhileOpen also serves a named session without a profile, which needs its logins again after a crash.
func (s *Supervisor) saveWhileOpen(browser *tab.Context) {
	logins, tick := s.config.Logins, time.NewTicker(saveEvery)
	defer tick.Stop()
	for {
		select {
		case <-browser.Done():
			return
		case <-tick.C:
			if s.config.Holder.Session != "" || logins.Lasts() {
				// Reading it all may open unseen pages, which would slow a step or a load that is being waited for.
				var from profile.Reader = browser
				if watched := browser.Watched(); watched != nil {
					from = watched
				}
				_ = profile.Read(from) // What could not be read is asked for again at the next tick.
				logins.Report(logins.Collect(browser, false))
			}
		}
	}
}

// SaveLogins stores what a call changed in a tab. It must precede the answer, so that no kill can lose a login.
func (s *Supervisor) SaveLogins(held *tab.Tab) {
	// Reading fails only with the browser, whose loss the next call reports.
	if logins := s.config.Logins; !s.OwnLogins && profile.Read(held) == nil && logins.Lasts() {
		logins.Report(logins.Collect(held.Context(), false))
	}
}

// LockTab returns the tab with that id, or the current one for "", held for the caller alone until unlock.
func (s *Supervisor) LockTab(ctx context.Context, id string) (held *tab.Tab, unlock func(), err error) {
	browser, err := s.Browser(ctx)
	if err != nil {
		return nil, nil, err
	}
	if id == "" {
		held, err = browser.Current(ctx)
	} else {
		held, err = browser.Tab(id)
	}
	if err != nil {
		return nil, nil, err
	}
	unlock, err = held.Lock(ctx)
	return held, unlock, err
}

// NeedOpenPage is the error, if any, for a call that names no page and so relies on a tab being open.
func (s *Supervisor) NeedOpenPage() error {
	if err := s.config.Allowed(); err != nil {
		return err
	}
	if unused := s.Started() == nil || !s.hasTabs.Load(); unused && !s.External {
		return s.config.NoPage
	}
	return nil
}

// Close stores the logins for the last time and ends the browser, or leaves one that is external.
func (s *Supervisor) Close() (err error) {
	s.starting.Lock()
	defer s.starting.Unlock()
	s.mu.Lock()
	browser := s.browser
	s.browser, s.closed = nil, true
	s.mu.Unlock()
	if browser == nil {
		return nil
	}
	if s.config.Logins.Lasts() {
		err = s.config.Logins.Save(browser, false)
	}
	if failure := browser.Close(); failure != nil {
		return errors.Join(fmt.Errorf("closing the browser: %w", failure), err)
	}
	return err
}

// ErrClosed is the error of a call that needs a browser after its session was closed.
func ErrClosed() error {
	return fault.New(fault.BrowserGone, "the client is closed").WithHint("Make a new one.").WithRetryable(false)
}
