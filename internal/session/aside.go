package session

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/web/fetch"
)

// AsideOptions adjust a session from Aside.
type AsideOptions struct{ SkipMedia, IgnoreRobots bool }

// Aside returns a fresh session for one page, which leaves no trace on this one's tabs, refs or last page.
// It shares the guard and what is known of robots.txt, and renders in a context of its own in the same browser.
func (s *Session) Aside(options AsideOptions) (*Session, error) {
	config := s.config
	config.Tabs.SkipMedia, config.IgnoreRobots = options.SkipMedia, config.IgnoreRobots || options.IgnoreRobots
	keeper, err := consent.New(config.Consent)
	if err != nil {
		return nil, err
	}
	logins, err := profile.NewKeeper(profile.Options{})
	if err != nil {
		return nil, err
	}
	return &Session{
		parent: s, tenancy: s.tenancy, config: config, logins: logins, guard: s.guard, robots: s.robots, fetcher: s.fetcher, secrets: s.secrets,
		refs: refs.New(), journal: journal.New(s.secrets.Mask), consent: keeper,
		starting: newTurn(), firefox: firefoxSide{turn: newTurn()},
	}, nil
}

// HasLogins reports whether the session was given a profile or a storage state, which only a browser can use.
func (s *Session) HasLogins() bool { return s.config.Logins.Name != "" || s.config.Logins.Import != "" }

// lendContext opens the context of a session from Aside.
func (s *Session) lendContext(ctx context.Context, options tab.Options) (*tab.Context, error) {
	own, err := s.ensureBrowser(ctx)
	if err != nil {
		return nil, err
	}
	lent, err := own.Browser().NewContext(ctx, options)
	if err != nil || !s.HasLogins() {
		return lent, err
	}
	if err := lent.Restore(ctx, own.State()); err != nil {
		return nil, errors.Join(err, lent.Close())
	}
	return lent, nil
}

// Arrival says how the last page came.
type Arrival struct {
	// Status is 0 if no server answered.
	Status     int
	RetryAfter time.Duration
	// Saved is the page's tree, if it was read without a browser.
	Saved *dom.Document
}

// LastArrival is for a session from Aside, which has at most one page.
func (s *Session) LastArrival() Arrival {
	if saved := s.lastSaved(); saved != nil {
		return Arrival{Status: saved.body.Status, RetryAfter: fetch.RetryAfter(saved.body.Header, time.Now()), Saved: saved.doc}
	}
	if browser := s.running(); browser != nil {
		if tabs := browser.All(); len(tabs) > 0 {
			response := tabs[0].Response()
			return Arrival{Status: response.Status, RetryAfter: fetch.RetryAfter(response.Header, time.Now())}
		}
	}
	return Arrival{}
}
