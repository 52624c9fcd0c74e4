package signin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/profile"
)

// window is a second browser, which a person can see, for the time of a sign-in.
type window struct {
	browser interface {
		profile.LiveBrowser
		Close() error
	}
	// show begins to load an address. It does not wait, since the page may first ask the person something.
	show func(ctx context.Context, address string) error
	tabs func(context.Context) ([]Tab, error)
	// text returns the body of a tab's document, if that is not HTML.
	text func(ctx context.Context, tab string) (string, error)
}

// hasDisplay reports whether a window would open in front of the person who runs the command.
func hasDisplay() bool {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.Getenv("SSH_CONNECTION") == ""
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

func (f *flow) openWindow(ctx context.Context) (*window, error) {
	ctx, cancel := context.WithTimeout(ctx, f.Timeout)
	defer cancel()
	open := f.chromiumWindow
	if f.firefox != nil {
		open = f.firefoxWindow
	}
	if err := f.eachBrowser(func(b profile.LiveBrowser) error { return f.logins.Collect(b, false) }); err != nil {
		return nil, err
	}
	w, err := open(ctx)
	if err != nil {
		return nil, err
	}
	if err = f.logins.Restore(ctx, w.browser); err == nil {
		err = w.show(ctx, f.Source.URL)
	}
	if err != nil {
		return nil, errors.Join(err, f.logins.Release(w.browser), w.browser.Close())
	}
	return w, nil
}

func (f *flow) chromiumWindow(ctx context.Context) (*window, error) {
	wanted := f.config.Browser
	if found, err := install.Find(wanted); err == nil && found.Shell {
		wanted.Browser = ""
	}
	wanted.Headed = true
	options := f.config.Tabs
	options.PersonAnswers = true
	browser, err := install.StartFirst(ctx, wanted, func(ctx context.Context, found install.Browser) (*tab.Context, error) {
		return tab.Start(ctx, launch.Options{Path: found.Path, Headed: true, NoSandbox: f.config.NoSandbox}, options)
	})
	if err != nil {
		return nil, err
	}
	return &window{
		browser: browser, tabs: tabsOf(browser, nil),
		show: func(ctx context.Context, address string) error {
			t, err := browser.NewTab(ctx)
			if err == nil {
				t.Session().Send("Page.navigate", cdp.Params{"url": address})
			}
			return err
		},
		text: func(ctx context.Context, id string) (string, error) {
			t, err := browser.Tab(id)
			if err != nil {
				return "", err
			}
			text, _, err := (&session.Page{Tab: t}).PlainText(ctx)
			return text, err
		},
	}, nil
}

// inWindow takes the page from the window itself, since not every login can be carried to another browser.
func (f *flow) inWindow(ctx context.Context, w *window) (*session.Page, error) {
	f.Tell(fmt.Sprintf("The page wants a sign-in. Sign in within %s, in the window that has opened.", f.patience()))
	var text string
	arrival, ended := f.wait(ctx, Browser{Tabs: w.tabs, State: w.browser.State})
	if ended == nil {
		limited, cancel := context.WithTimeout(ctx, f.Timeout)
		defer cancel()
		text, ended = w.text(limited, arrival.Tab)
	}
	kept := f.logins.Save(w.browser, arrival != nil || fault.Is(ended, fault.LoginRequired))
	if err := errors.Join(kept, f.logins.Release(w.browser)); err != nil {
		f.Tell("Logins were not saved: " + fault.From(err).Message)
	}
	if err := errors.Join(w.browser.Close(), ctx.Err()); err != nil {
		return nil, err
	}
	if err := f.shareLogins(ctx); err != nil {
		return nil, err
	}
	if ended != nil {
		return f.lastTry(ctx, ended)
	}
	page := &session.Page{Saved: session.SavedFrom(arrival.Doc, text)}
	if f.firefox != nil {
		f.pages.Remember(page.Saved)
		return page, nil
	}
	// The session's own tab follows, so that later calls find the page there.
	if followed, _ := f.try(ctx, session.Source{URL: arrival.Doc.URL, Tab: f.Source.Tab}); followed != nil {
		followed.Close()
	} else {
		page.Notes = []string{"The page did not load again without the window, so the next read may ask for a sign-in too."}
	}
	return page, nil
}

func (f *flow) firefoxWindow(ctx context.Context) (*window, error) {
	browser, err := f.firefox.Start(ctx, true)
	if err != nil {
		return nil, err
	}
	return &window{
		browser: browser, show: browser.Show,
		tabs: func(ctx context.Context) (tabs []Tab, err error) {
			open, err := browser.Tabs(ctx)
			for _, t := range open {
				tabs = append(tabs, Tab{ID: t.ID, URL: t.URL, Busy: t.Busy, Document: func(ctx context.Context) (*dom.Document, error) {
					shown, err := browser.Capture(ctx, t.ID)
					return shown.Doc, err
				}})
			}
			return tabs, err
		},
		text: func(ctx context.Context, id string) (string, error) {
			shown, err := browser.Capture(ctx, id)
			return shown.Text, err
		},
	}, nil
}
