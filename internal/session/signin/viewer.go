package signin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
)

// inViewer has the person sign in in the session's own browser, where the wall is showing.
func (f *flow) inViewer(ctx context.Context) (*session.Page, error) {
	arrival, err := f.waitInViewer(ctx)
	if err != nil {
		return f.lastTry(ctx, err)
	}
	ctx, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	page, err := f.pages.Open(ctx, session.Source{Tab: arrival.Tab}, false)
	if err != nil {
		return nil, err
	}
	if _, err := page.Tab.Context().Switch(ctx, arrival.Tab); err != nil {
		page.Close()
		return nil, err
	}
	return page, nil
}

func (f *flow) waitInViewer(ctx context.Context) (*Arrival, error) {
	browser, err := f.chromium.Browser(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := browser.Switch(ctx, f.Source.Tab); err != nil {
		return nil, err
	}
	// What was open before is not what the sign-in leads to.
	others := slices.DeleteFunc(browser.All(), func(t *tab.Tab) bool { return t.ID == f.Source.Tab })
	asked, err := f.viewer.Ask(fmt.Sprintf("Sign in, so that %s can be read", f.target))
	if err != nil {
		return nil, err
	}
	defer asked.Cancel()
	where := "at this link"
	if f.chromium.Window {
		where = "in the browser's window or at this link"
	}
	f.Tell(fmt.Sprintf("The page wants a sign-in. Sign in within %s, %s:\n%s", f.patience(), where, asked.Link.URL))
	if asked.Link.Hint != "" {
		f.Tell(asked.Link.Hint)
	}
	arrival, err := f.wait(ctx, Browser{Tabs: tabsOf(browser, others), State: browser.State, Done: asked.Done()})
	if !f.chromium.OwnLogins {
		if failure := f.logins.Save(browser, err == nil || fault.Is(err, fault.LoginRequired)); failure != nil {
			f.Tell("Logins were not saved: " + failure.Error())
		}
	}
	return arrival, err
}

// tabsOf lists a browser's tabs for the wait, but for those in except.
func tabsOf(browser *tab.Context, except []*tab.Tab) func(context.Context) ([]Tab, error) {
	return func(ctx context.Context) (tabs []Tab, err error) {
		for _, t := range browser.All() {
			if slices.Contains(except, t) {
				continue
			}
			if err := t.ReadState(ctx); err != nil {
				return nil, err
			}
			tabs = append(tabs, Tab{ID: t.ID, URL: t.URL(), Busy: t.Busy(), Document: t.Capture})
		}
		return tabs, nil
	}
}

// forFirefox has the person sign in in Chromium, which the viewer can show, and gives Firefox the login.
func (f *flow) forFirefox(ctx context.Context) (*session.Page, error) {
	defer f.firefox.AllowChromium()()
	if err := f.pages.Install(ctx); err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	if err := errors.Join(f.saveLogins(), f.shareLogins(limited)); err != nil {
		return nil, err
	}
	page, err := f.pages.Open(limited, f.Source, false)
	if err != nil {
		return nil, err
	}
	f.Source.Tab = page.Tab.ID
	page.Close()
	arrival, ended := f.waitInViewer(ctx)
	f.Source.Tab = ""
	if err := f.shareLogins(ctx); err != nil {
		return nil, err
	}
	if ended != nil {
		return f.lastTry(ctx, ended)
	}
	if page, err = f.try(ctx, session.Source{URL: arrival.Doc.URL}); page == nil && err == nil {
		return nil, f.refusal("%s does not accept in Firefox the sign-in that was made in Chromium", f.target).
			WithHint("Use a machine with a display, or leave out --browser firefox.")
	}
	return page, err
}
