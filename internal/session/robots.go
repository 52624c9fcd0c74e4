package session

import (
	"context"
	"time"

	"example.com/porthole/internal/browser/state"
)

// ownAccount marks a context in which a person reads their own account, over which robots.txt has no say.
type ownAccount struct{}

// checkFor returns the check of the addresses that a call names.
func (s *Session) checkFor(ctx context.Context) func(context.Context, string) error {
	if ctx.Value(ownAccount{}) != nil {
		return s.guard.Check
	}
	return s.checkNamed
}

// checkNamed decides whether a URL that the caller named, or a redirect from it, may be requested.
func (s *Session) checkNamed(ctx context.Context, url string) error {
	if s.config.IgnoreRobots || s.robotsLifted(url) {
		return s.guard.Check(ctx, url)
	}
	// robots.txt is fetched through the guard, so this checks the address too.
	return s.robots.Check(ctx, url)
}

// liftRobots ends robots.txt's say over an address's origin, because a person has signed in there.
func (s *Session) liftRobots(address string) {
	if origin := state.OriginOf(address); origin != "" {
		s.signedIn.Store(origin, true)
	}
}

func (s *Session) robotsLifted(address string) bool {
	_, lifted := s.signedIn.Load(state.OriginOf(address))
	return lifted
}

// CrawlDelay returns the pause that a URL's site asks for between requests, unless robots.txt is ignored.
func (s *Session) CrawlDelay(ctx context.Context, url string) (time.Duration, error) {
	if s.config.IgnoreRobots {
		return 0, nil
	}
	return s.robots.CrawlDelay(ctx, url)
}
