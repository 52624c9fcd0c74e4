package session

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/profile"
)

const (
	// keepEvery is how often logins that a person or a page changed by itself are stored.
	keepEvery = 2 * time.Second
	// keepTime bounds one reading of a browser's logins.
	keepTime = 10 * time.Second
)

// stateful is a browser whose logins can be read.
type stateful interface {
	profile.Browser
	ReadState(ctx context.Context) error
}

func newKeeper(config Config) (*profile.Keeper, error) {
	if config.CDP != "" && config.Logins != (profile.Options{}) {
		return nil, fault.New(fault.BadRequest, "a browser that is attached to keeps its own logins").
			WithHint("With --cdp, leave out --profile, --storage-state and --save-storage-state.")
	}
	return profile.NewKeeper(config.Logins)
}

// startWithLogins starts the browser and gives it the session's logins, those of a lost browser included.
func (s *Session) startWithLogins(ctx context.Context, lost *tab.Context) (*tab.Context, error) {
	if s.parent != nil {
		return s.parent.lendContext(ctx, s.config.Tabs)
	}
	if s.config.CDP != "" {
		return s.start(ctx)
	}
	if lost != nil {
		s.noteKeeping(s.logins.Return(lost))
	}
	if _, err := s.logins.Open(profile.Holder{Session: s.name}, ""); err != nil {
		return nil, err
	}
	browser, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.logins.Lend(ctx, browser); err != nil {
		return nil, errors.Join(err, browser.Close())
	}
	go s.keepWhileOpen(browser)
	return browser, nil
}

func (s *Session) keepWhileOpen(browser *tab.Context) {
	tick := time.NewTicker(keepEvery)
	defer tick.Stop()
	for {
		select {
		case <-browser.Done():
			return
		case <-tick.C:
			if s.name != "" || s.logins.Lasts() {
				_ = readState(browser) // What could not be read is asked for again at the next tick.
				s.noteKeeping(s.logins.Collect(browser, false))
			}
		}
	}
}

// readState takes no context, since it also follows an interrupt.
func readState(browser stateful) error {
	ctx, cancel := context.WithTimeout(context.Background(), keepTime)
	defer cancel()
	return browser.ReadState(ctx)
}

// keep reads a browser's logins and stores them. Of a browser that has gone, what was last seen is stored.
func (s *Session) keep(browser stateful, signedIn bool) error {
	unread := readState(browser)
	if err := s.logins.Collect(browser, signedIn); err != nil || unread == nil || fault.Is(unread, fault.BrowserGone) {
		return err
	}
	return fault.New(fault.StorageFailed, "some of the browser's logins could not be read: %w", unread).WithHint("A site may ask for a sign-in again.")
}

// keepAfterUse stores what an operation changed before it answers, so that no kill can lose it.
func (s *Session) keepAfterUse(held *tab.Tab) {
	if s.config.CDP != "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), keepTime)
	defer cancel()
	// It fails only with its browser, whose loss the next call reports.
	if held.ReadState(ctx) == nil && s.logins.Lasts() {
		s.noteKeeping(s.logins.Collect(held.Context(), false))
	}
}

// noteKeeping has answers say, for as long as it is so, that the logins are not being stored.
func (s *Session) noteKeeping(err error) { s.keepFailure.Store(fault.From(err)) }

func (s *Session) loginNotes() []string {
	if failure := s.keepFailure.Load(); failure != nil {
		return []string{"logins were not saved: " + failure.Message}
	}
	return nil
}

// closeLogins stores the logins for the last time and lets go of the profile. browser may be nil.
func (s *Session) closeLogins(browser *tab.Context) error {
	err := s.closeFirefox()
	if browser != nil && s.logins.Lasts() {
		err = errors.Join(err, s.keep(browser, false))
	}
	return errors.Join(err, s.logins.Close())
}

// LoginNotes name what was left out of the storage state that the session was given.
func (s *Session) LoginNotes() []string { return s.logins.Notes }
