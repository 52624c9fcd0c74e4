package session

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
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/signin"
	"example.com/porthole/internal/web/fetch"
)

// SignIn says how a page that may need a sign-in is read.
type SignIn struct {
	Source Source
	// LaterPart is true for a later part of a result.
	LaterPart bool
	// Timeout limits each load, and AuthTimeout the wait for the person.
	Timeout, AuthTimeout time.Duration
	// Tell shows the person a line.
	Tell func(string)
}

// signingIn is one call of OpenSignedIn.
type signingIn struct {
	SignIn
	*Session
	target signin.Target
	// wall is the address of the page that asks for the sign-in.
	wall string
	// mayBeSignedIn is set when the wait ended without a page, but the person did something.
	mayBeSignedIn bool
}

// OpenSignedIn is OpenToRead, but has a person sign in if the page asks for it. ctx should carry no deadline.
func (s *Session) OpenSignedIn(ctx context.Context, request SignIn) (*Page, error) {
	if request.Source.URL == "" || request.Source.IsSaved() {
		return nil, fault.New(fault.BadRequest, "login needs a URL to open in a browser").WithHint("Name one, and leave out no_render.")
	}
	var err error
	in := &signingIn{SignIn: request, Session: s}
	if in.Source.URL, err = fetch.ParseAddress(request.Source.URL); err != nil {
		return nil, err
	}
	if in.target, err = signin.NewTarget(in.Source.URL); err != nil {
		return nil, err
	}
	confined := caller.From(ctx).Confined
	if !confined {
		ctx = context.WithValue(ctx, ownAccount{}, true)
		if err := in.openProfile(ctx); err != nil {
			return nil, err
		}
	}
	page, err := in.try(ctx, in.Source)
	switch {
	case page != nil || err != nil:
		return page, err
	case confined:
		return nil, fault.Hinted(in.refusal("%s wants a sign-in", in.target), hint.SignInFirst)
	}
	in.LaterPart = false
	return in.askPerson(ctx)
}

func (in *signingIn) refusal(format string, args ...any) *fault.Error {
	return fault.New(fault.LoginRequired, format, args...).WithDetails(fault.Details{URL: in.target.String()})
}

// openProfile adds the profile's logins. A named session and an attached browser have only their own.
func (in *signingIn) openProfile(ctx context.Context) error {
	if in.name != "" || in.config.CDP != "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	if err := in.guard.Check(ctx, in.Source.URL); err != nil {
		return err
	}
	if err := in.eachBrowser(func(b stateful) error { return in.keep(b, false) }); err != nil {
		return err
	}
	if added, err := in.logins.Open(profile.Holder{Shares: true}, profile.Default); !added {
		return err
	}
	return in.lendAgain(ctx)
}

// eachBrowser calls do with those of the session's own browsers that are running.
func (s *Session) eachBrowser(do func(stateful) error) (err error) {
	if browser := s.running(); browser != nil && !isLost(browser) {
		err = do(browser)
	}
	if browser := s.firefox.running(); browser != nil {
		err = errors.Join(err, do(browser))
	}
	return err
}

func (s *Session) lendAgain(ctx context.Context) error {
	return s.eachBrowser(func(b stateful) error { return s.logins.Lend(ctx, b) })
}

// try loads a source. It returns no page and no error at a wall.
func (in *signingIn) try(ctx context.Context, source Source) (*Page, error) {
	ctx, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	page, err := in.OpenToRead(ctx, source, in.LaterPart)
	if err != nil {
		return nil, err
	}
	doc, err := page.Document(ctx)
	// After a sign-in that was left half done, a page of the identity provider is no answer.
	if err == nil && !in.wasTurnedAway(page, doc) && !in.target.IsWall(doc) && (!in.mayBeSignedIn || in.target.IsReached(doc)) {
		return page, nil
	}
	if in.wall = page.URL(); page.Tab != nil {
		in.Source.Tab = page.Tab.ID
	}
	page.Close()
	return nil, err
}

// wasTurnedAway reports whether the load met a wall that forwarded itself to another page.
func (in *signingIn) wasTurnedAway(page *Page, doc *dom.Document) bool {
	return page.Tab != nil && !in.LaterPart && slices.ContainsFunc(page.Tab.Passed(), func(stop tab.Stop) bool {
		return in.target.TurnedAway(stop.URL, stop.Status, doc)
	})
}

func (in *signingIn) askPerson(ctx context.Context) (*Page, error) {
	isOnShow := in.name != "" || in.config.CDP != "" || in.config.Browser.Headed && !in.usesFirefox()
	if !isOnShow && hasDisplay() {
		window, err := in.openWindow(ctx)
		if err == nil {
			return in.inWindow(ctx, window)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		in.Tell("No window could be opened: " + fault.From(err).Message)
	}
	if in.usesFirefox() {
		return in.forFirefox(ctx)
	}
	return in.inViewer(ctx)
}

// wait gives the person their time.
func (in *signingIn) wait(ctx context.Context, browser signin.Browser) (*signin.Arrival, error) {
	limited, cancel := context.WithTimeout(ctx, in.AuthTimeout)
	defer cancel()
	before := in.target.Stored(browser.State())
	arrival, err := in.target.Wait(limited, browser, in.wall)
	switch {
	case err == nil:
		if !in.target.Is(arrival.Doc.URL) {
			in.Tell("The sign-in ended on another page than the one asked for: " + state.OriginOf(arrival.Doc.URL) + pathOf(arrival.Doc.URL))
		}
	case errors.Is(err, signin.ErrClosed), errors.Is(err, signin.ErrDone):
		in.mayBeSignedIn = true
		err = in.refusal("%v, but %s still wants a sign-in", err, in.target).WithHint("Run it again, and sign in until the page shows.")
	case ctx.Err() == nil && limited.Err() != nil:
		in.mayBeSignedIn = errors.Is(err, signin.ErrUnproven) || !state.Change{Before: before, After: in.target.Stored(browser.State())}.IsEmpty()
		err = fault.New(fault.Timeout, "the sign-in for %s was not finished within %s", in.target, in.patience()).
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

func (in *signingIn) patience() string { return fmt.Sprintf("%.0f s", in.AuthTimeout.Seconds()) }

// lastTry loads the target once more after a wait that failed, if the person may have signed in all the same.
func (in *signingIn) lastTry(ctx context.Context, failure error) (*Page, error) {
	if !in.mayBeSignedIn {
		return nil, failure
	}
	if browser := in.running(); browser != nil {
		if _, err := browser.Tab(in.Source.Tab); err != nil {
			in.Source.Tab = ""
		}
	}
	page, err := in.try(ctx, in.Source)
	if page == nil && err == nil {
		return nil, failure
	}
	return page, err
}
