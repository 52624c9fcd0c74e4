package session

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
	"example.com/porthole/internal/session/signin"
)

// window is a second browser, which a person can see, for the time of a sign-in.
type window struct {
	browser interface {
		stateful
		Close() error
	}
	// show begins to load an address. It does not wait, since the page may first ask the person something.
	show func(ctx context.Context, address string) error
	tabs func(context.Context) ([]signin.Tab, error)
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

func (in *signingIn) openWindow(ctx context.Context) (*window, error) {
	ctx, cancel := context.WithTimeout(ctx, in.Timeout)
	defer cancel()
	open := in.chromiumWindow
	if in.usesFirefox() {
		open = in.firefoxWindow
	}
	if err := in.eachBrowser(func(b stateful) error { return in.logins.Collect(b, false) }); err != nil {
		return nil, err
	}
	w, err := open(ctx)
	if err != nil {
		return nil, err
	}
	if err = in.logins.Lend(ctx, w.browser); err == nil {
		err = w.show(ctx, in.Source.URL)
	}
	if err != nil {
		return nil, errors.Join(err, in.logins.Return(w.browser), w.browser.Close())
	}
	return w, nil
}

func (in *signingIn) chromiumWindow(ctx context.Context) (*window, error) {
	found, err := install.Find(in.config.Browser)
	if err == nil && found.Shell {
		found, err = install.Find(install.Options{Headed: true})
	}
	if err != nil {
		return nil, err
	}
	options := in.config.Tabs
	options.PersonAnswers = true
	browser, err := tab.Start(ctx, launch.Options{Path: found.Path, Headed: true, NoSandbox: in.config.NoSandbox}, options)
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
			text, _, err := (&Page{Tab: t}).PlainText(ctx)
			return text, err
		},
	}, nil
}

// inWindow takes the page from the window itself, since not every login can be carried to another browser.
func (in *signingIn) inWindow(ctx context.Context, w *window) (*Page, error) {
	in.Tell(fmt.Sprintf("The page wants a sign-in. Sign in within %s, in the window that has opened.", in.patience()))
	var text string
	arrival, ended := in.wait(ctx, signin.Browser{Tabs: w.tabs, State: w.browser.State})
	if ended == nil {
		limited, cancel := context.WithTimeout(ctx, in.Timeout)
		defer cancel()
		text, ended = w.text(limited, arrival.Tab)
	}
	kept := in.keep(w.browser, arrival != nil || fault.Is(ended, fault.LoginRequired))
	if err := errors.Join(kept, in.logins.Return(w.browser)); err != nil {
		in.Tell("Logins were not saved: " + fault.From(err).Message)
	}
	if err := errors.Join(w.browser.Close(), ctx.Err()); err != nil {
		return nil, err
	}
	if err := in.passOn(ctx); err != nil {
		return nil, err
	}
	if ended != nil {
		return in.lastTry(ctx, ended)
	}
	page := &Page{saved: stillPage(arrival.Doc, text)}
	if in.usesFirefox() {
		in.setSaved(page.saved)
		return page, nil
	}
	// The session's own tab follows, so that later calls find the page there.
	if followed, _ := in.try(ctx, Source{URL: arrival.Doc.URL, Tab: in.Source.Tab}); followed != nil {
		followed.Close()
	} else {
		page.Notes = []string{"The page did not load again without the window, so the next read may ask for a sign-in too."}
	}
	return page, nil
}

func (in *signingIn) firefoxWindow(ctx context.Context) (*window, error) {
	browser, err := in.startFirefox(ctx, true)
	if err != nil {
		return nil, err
	}
	return &window{
		browser: browser, show: browser.Show,
		tabs: func(ctx context.Context) (tabs []signin.Tab, err error) {
			open, err := browser.Tabs(ctx)
			for _, t := range open {
				tabs = append(tabs, signin.Tab{ID: t.ID, URL: t.URL, Busy: t.Busy, Document: func(ctx context.Context) (*dom.Document, error) {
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
