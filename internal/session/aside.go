package session

import (
	"time"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/web/fetch"
)

// AsideOptions adjust a session from Aside.
type AsideOptions struct{ SkipMedia bool }

// Aside returns a fresh session for one page, which leaves no trace on this one's tabs, refs or last page.
// It shares the guard and what is known of robots.txt, and renders in a context of its own in the same browser.
func (s *Session) Aside(options AsideOptions) (*Session, error) {
	config := s.Config
	config.Tabs.SkipMedia, config.RobotsScope = options.SkipMedia, max(config.RobotsScope, RobotsAlways)
	config.Logins, config.Name, config.Folder = profile.Options{}, "", ""
	shared := provider.Shared{Parent: s.Chromium.Ensure, CopyLogins: s.Config.HasLogins()}
	return assemble(config, shared, s.Loader.fetcher, s.Secrets, func() {})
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
	if saved := s.saved.Load(); saved != nil {
		return Arrival{Status: saved.Body.Status, RetryAfter: fetch.RetryAfter(saved.Body.Header, time.Now()), Saved: saved.Doc}
	}
	if browser := s.Chromium.Started(); browser != nil {
		if tabs := browser.All(); len(tabs) > 0 {
			response := tabs[0].Response()
			return Arrival{Status: response.Status, RetryAfter: fetch.RetryAfter(response.Header, time.Now())}
		}
	}
	return Arrival{}
}
