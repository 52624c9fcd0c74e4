package signin

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/web/fetch"
)

// Request says how a page that may need a sign-in is read.
type Request struct {
	Source session.Source
	// LaterPart is true for a later part of a result.
	LaterPart bool
	// Timeout limits each load, and AuthTimeout the wait for the person.
	Timeout, AuthTimeout time.Duration
	// Tell shows the person a line.
	Tell func(string)
}

// pages is what a sign-in asks of the session itself.
type pages interface {
	Open(ctx context.Context, source session.Source, keepIfShown bool) (*session.Page, error)
	OpenToRead(ctx context.Context, source session.Source, laterPart bool) (*session.Page, error)
	Remember(saved *session.Saved)
	Install(ctx context.Context) error
}

// flow is one call of Open.
type flow struct {
	Request
	pages    pages
	config   *session.Config
	logins   *profile.Keeper
	viewer   *viewer.Viewer
	chromium *supervisor.Supervisor
	// firefox is nil unless the session reads with it.
	firefox *session.FirefoxReader

	target Target
	// wall is the address of the page that asks for the sign-in.
	wall string
	// mayBeSignedIn is set when the wait ended without a page, but the person did something.
	mayBeSignedIn bool
}

// Open is Session.OpenToRead, but has a person sign in if the page asks for it. ctx should carry no deadline.
func Open(ctx context.Context, s *session.Session, request Request) (*session.Page, error) {
	if !request.Source.IsLiveURL() {
		return nil, fault.New(fault.BadRequest, "login needs a URL to open in a browser").WithHint("Name one, and leave out no_render.")
	}
	var err error
	f := &flow{Request: request, pages: s, config: &s.Config, logins: s.Logins, viewer: s.Viewer, chromium: s.Chromium, firefox: s.Firefox}
	if f.Source.URL, err = fetch.ParseAddress(request.Source.URL); err != nil {
		return nil, err
	}
	if f.target, err = NewTarget(f.Source.URL); err != nil {
		return nil, err
	}
	confined := caller.From(ctx).Confined
	if !confined {
		// A person reads their own account.
		ctx = session.WithRobots(ctx, session.RobotsNever)
		if err := f.openProfile(ctx); err != nil {
			return nil, err
		}
	}
	page, err := f.try(ctx, f.Source)
	switch {
	case page != nil || err != nil:
		return page, err
	case confined:
		return nil, fault.Hinted(f.refusal("%s wants a sign-in", f.target), hint.SignInFirst)
	}
	f.LaterPart = false
	if page, err = f.askPerson(ctx); err == nil {
		f.logins.MarkSignedIn(state.OriginOf(page.URL()))
	}
	return page, err
}

func (f *flow) refusal(format string, args ...any) *fault.Error {
	return fault.New(fault.LoginRequired, format, args...).WithDetails(fault.Details{URL: f.target.String()})
}

// openProfile adds the profile's logins. A named session and an attached browser have only their own.
func (f *flow) openProfile(ctx context.Context) error {
	if f.config.Name != "" || f.chromium.OwnLogins {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	if err := f.config.Tabs.Guard.Check(ctx, f.Source.URL); err != nil {
		return err
	}
	if err := f.saveLogins(); err != nil {
		return err
	}
	if added, err := f.logins.Open(profile.Holder{Shares: true}, profile.Default); !added {
		return err
	}
	return f.shareLogins(ctx)
}

// eachBrowser calls do with those of the session's own browsers that are running.
func (f *flow) eachBrowser(do func(profile.LiveBrowser) error) (err error) {
	if browser := f.chromium.Started(); browser != nil && !supervisor.IsLost(browser) {
		err = do(browser)
	}
	if f.firefox == nil {
		return err
	}
	if browser := f.firefox.Running(); browser != nil {
		err = errors.Join(err, do(browser))
	}
	return err
}

func (f *flow) saveLogins() error {
	return f.eachBrowser(func(b profile.LiveBrowser) error { return f.logins.Save(b, false) })
}

// shareLogins gives the session's browsers the logins as they are now.
func (f *flow) shareLogins(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	return f.eachBrowser(func(b profile.LiveBrowser) error { return f.logins.Restore(ctx, b) })
}

// try loads a source. It returns no page and no error at a wall.
func (f *flow) try(ctx context.Context, source session.Source) (*session.Page, error) {
	ctx, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	page, err := f.pages.OpenToRead(ctx, source, f.LaterPart)
	if err != nil {
		return nil, err
	}
	doc, err := page.Document(ctx)
	// After a sign-in that was left half done, a page of the identity provider is no answer.
	if err == nil && !f.wasTurnedAway(page, doc) && !f.target.IsWall(doc) && (!f.mayBeSignedIn || f.target.IsReached(doc)) {
		return page, nil
	}
	if f.wall = page.URL(); page.Tab != nil {
		f.Source.Tab = page.Tab.ID
	}
	page.Close()
	return nil, err
}

// wasTurnedAway reports whether the load met a wall that forwarded itself to another page.
func (f *flow) wasTurnedAway(page *session.Page, doc *dom.Document) bool {
	return page.Tab != nil && !f.LaterPart && slices.ContainsFunc(page.Tab.Passed(), func(stop tab.Stop) bool {
		return f.target.TurnedAway(stop.URL, stop.Status, doc)
	})
}

func (f *flow) askPerson(ctx context.Context) (*session.Page, error) {
	// A named session has its own viewer, where the person expects to be asked.
	isVisible := f.config.Name != "" || f.chromium.Window
	if !isVisible && hasDisplay() {
		window, err := f.openWindow(ctx)
		if err == nil {
			return f.inWindow(ctx, window)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		f.Tell("No window could be opened: " + fault.From(err).Message)
	}
	if f.firefox != nil {
		return f.forFirefox(ctx)
	}
	return f.inViewer(ctx)
}

// wait gives the person their time.
func (f *flow) wait(ctx context.Context, browser Browser) (*Arrival, error) {
	limited, cancel := context.WithTimeout(ctx, f.AuthTimeout)
	defer cancel()
	before := f.target.Stored(browser.State())
	arrival, err := f.target.Wait(limited, browser, f.wall)
	switch {
	case err == nil:
		if !f.target.Is(arrival.Doc.URL) {
			f.Tell("The sign-in ended on another page than the one asked for: " + state.OriginOf(arrival.Doc.URL) + pathOf(arrival.Doc.URL))
		}
	case errors.Is(err, ErrClosed), errors.Is(err, ErrDone):
		f.mayBeSignedIn = true
		err = f.refusal("%v, but %s still wants a sign-in", err, f.target).WithHint("Run it again, and sign in until the page shows.")
	case ctx.Err() == nil && limited.Err() != nil:
		f.mayBeSignedIn = errors.Is(err, ErrUnproven) || !state.Change{Before: before, After: f.target.Stored(browser.State())}.IsEmpty()
		err = fault.New(fault.Timeout, "the sign-in for %s was not finished within %s", f.target, f.patience()).
			WithHint("Run it again; --auth-timeout gives more time.").WithDetails(fault.Details{Limit: "auth_timeout"})
	}
	return arrival, err
}

// pathOf leaves out the query, in which a sign-in may have left a token.
func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.EscapedPath()
}

func (f *flow) patience() string { return fmt.Sprintf("%.0f s", f.AuthTimeout.Seconds()) }

// lastTry loads the target once more after a wait that failed, if the person may have signed in all the same.
func (f *flow) lastTry(ctx context.Context, failure error) (*session.Page, error) {
	if !f.mayBeSignedIn {
		return nil, failure
	}
	if browser := f.chromium.Started(); browser != nil {
		if _, err := browser.Tab(f.Source.Tab); err != nil {
			f.Source.Tab = ""
		}
	}
	page, err := f.try(ctx, f.Source)
	if page == nil && err == nil {
		return nil, failure
	}
	return page, err
}
