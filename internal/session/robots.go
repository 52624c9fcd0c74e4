package session

import (
	"context"
	"time"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/web/robots"
)

// RobotsScope says which of the addresses that a caller names are held to robots.txt.
type RobotsScope int

// The scopes, in the order in which one outranks another.
const (
	// RobotsOfOthers spares the user's own things, for work in a browser: local hosts, their accounts and their own browser.
	RobotsOfOthers RobotsScope = iota
	// RobotsAlways spares only an origin at which a person signed in during the session.
	RobotsAlways
	RobotsNever
)

type robotsScopeKey struct{}

// WithRobots gives one call another scope than its session's. It does not undo a session's RobotsNever.
func WithRobots(ctx context.Context, scope RobotsScope) context.Context {
	return context.WithValue(ctx, robotsScopeKey{}, scope)
}

func (l *Loader) robotsScopeOf(ctx context.Context) RobotsScope {
	if scope, given := ctx.Value(robotsScopeKey{}).(RobotsScope); given && l.robotsScope != RobotsNever {
		return scope
	}
	return l.robotsScope
}

// checkFor returns the check of the addresses that a call names for a browser, and of their redirects.
// browser is asked for a robots.txt that plain HTTP cannot get, and may be nil.
func (l *Loader) checkFor(ctx context.Context, browser robots.Browser) func(context.Context, string) error {
	return l.check(l.robotsScopeOf(ctx), browser)
}

// checkWithoutBrowser is checkFor for plain HTTP.
func (l *Loader) checkWithoutBrowser() func(context.Context, string) error {
	return l.check(max(l.robotsScope, RobotsAlways), nil)
}

func (l *Loader) check(scope RobotsScope, browser robots.Browser) func(context.Context, string) error {
	return func(ctx context.Context, url string) error {
		_, personSignedIn := l.signedIn.Load(state.OriginOf(url))
		if personSignedIn || scope == RobotsNever || scope == RobotsOfOthers && l.isUsersOwn(ctx, url) {
			return l.Guard.Check(ctx, url)
		}
		// robots.txt is fetched through the guard, so this checks the address too.
		return l.robots.With(browser).Check(ctx, url)
	}
}

func (l *Loader) isUsersOwn(ctx context.Context, url string) bool {
	return l.attached || l.logins.IsSignedIn(url) || l.Guard.IsLocal(ctx, url)
}

// CheckForBrowser decides whether a tab may be led to an address, as if the caller had named it.
func (s *Session) CheckForBrowser(ctx context.Context, url string) error {
	return s.Loader.checkFor(ctx, s.fetchInChromium)(ctx, url)
}

// CrawlDelay returns the pause that a URL's site asks for between requests, unless robots.txt is ignored.
// rendered says that the page will be loaded in a browser, which may then be asked for robots.txt too.
func (s *Session) CrawlDelay(ctx context.Context, url string, rendered bool) (time.Duration, error) {
	if s.Config.RobotsScope == RobotsNever {
		return 0, nil
	}
	var browser robots.Browser
	if rendered {
		browser = s.fetchInChromium
	}
	return s.Loader.robots.With(browser).CrawlDelay(ctx, url)
}

func (s *Session) fetchInChromium(ctx context.Context, url string, maxBytes int64) (robots.Answer, error) {
	browser, err := s.Chromium.Ensure(ctx)
	if err != nil {
		return robots.Answer{}, err
	}
	return fetchIn(browser)(ctx, url, maxBytes)
}

func fetchIn(browser *tab.Context) robots.Browser {
	return func(ctx context.Context, url string, maxBytes int64) (robots.Answer, error) {
		fetched, err := browser.Fetch(ctx, url, maxBytes)
		return robots.Answer(fetched), err
	}
}
