package session

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/signin"
)

// inViewer has the person sign in in the session's own browser, where the wall is showing.
func (in *signingIn) inViewer(ctx context.Context) (*Page, error) {
	arrival, err := in.waitInViewer(ctx)
	if err != nil {
		return in.lastTry(ctx, err)
	}
	ctx, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	page, err := in.holdTab(ctx, arrival.Tab)
	if err != nil {
		return nil, err
	}
	if _, err := page.Tab.Context().Switch(ctx, arrival.Tab); err != nil {
		page.Close()
		return nil, err
	}
	return page, nil
}

func (in *signingIn) waitInViewer(ctx context.Context) (*signin.Arrival, error) {
	browser, err := in.Browser(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := browser.Switch(ctx, in.Source.Tab); err != nil {
		return nil, err
	}
	// What was open before is not what the sign-in leads to.
	others := slices.DeleteFunc(browser.All(), func(t *tab.Tab) bool { return t.ID == in.Source.Tab })
	asked, err := in.beginHandoff(fmt.Sprintf("Sign in, so that %s can be read", in.target))
	if err != nil {
		return nil, err
	}
	defer asked.Cancel()
	where := "at this link"
	if in.config.Browser.Headed || in.config.CDP != "" {
		where = "in the browser's window or at this link"
	}
	in.Tell(fmt.Sprintf("The page wants a sign-in. Sign in within %s, %s:\n%s", in.patience(), where, asked.Link.URL))
	if asked.Link.Hint != "" {
		in.Tell(asked.Link.Hint)
	}
	arrival, err := in.wait(ctx, signin.Browser{Tabs: tabsOf(browser, others), State: browser.State, Done: asked.Done()})
	if in.config.CDP == "" {
		if failure := in.keep(browser, err == nil || fault.Is(err, fault.LoginRequired)); failure != nil {
			in.Tell("Logins were not saved: " + failure.Error())
		}
	}
	return arrival, err
}

// tabsOf lists a browser's tabs for the wait, but for those in except.
func tabsOf(browser *tab.Context, except []*tab.Tab) func(context.Context) ([]signin.Tab, error) {
	return func(ctx context.Context) (tabs []signin.Tab, err error) {
		for _, t := range browser.All() {
			if slices.Contains(except, t) {
				continue
			}
			if err := t.ReadState(ctx); err != nil {
				return nil, err
			}
			tabs = append(tabs, signin.Tab{ID: t.ID, URL: t.URL(), Busy: t.Busy(), Document: t.Capture})
		}
		return tabs, nil
	}
}

// forFirefox has the person sign in in Chromium, which the viewer can show, and gives Firefox the login.
func (in *signingIn) forFirefox(ctx context.Context) (*Page, error) {
	in.firefox.standIns.Add(1)
	defer in.firefox.standIns.Add(-1)
	if err := in.Install(ctx); err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	if err := errors.Join(in.eachBrowser(func(b stateful) error { return in.keep(b, false) }), in.lendAgain(limited)); err != nil {
		return nil, err
	}
	page, err := in.Open(limited, in.Source)
	if err != nil {
		return nil, err
	}
	in.Source.Tab = page.Tab.ID
	page.Close()
	arrival, ended := in.waitInViewer(ctx)
	in.Source.Tab = ""
	if err := in.passOn(ctx); err != nil {
		return nil, err
	}
	if ended != nil {
		return in.lastTry(ctx, ended)
	}
	if page, err = in.try(ctx, Source{URL: arrival.Doc.URL}); page == nil && err == nil {
		return nil, in.refusal("%s does not accept in Firefox the sign-in that was made in Chromium", in.target).
			WithHint("Use a machine with a display, or leave out --browser firefox.")
	}
	return page, err
}

// passOn gives the session's browsers the logins that a person has just made.
func (in *signingIn) passOn(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	return in.lendAgain(ctx)
}
