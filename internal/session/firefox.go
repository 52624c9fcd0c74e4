package session

import (
	"context"
	"errors"
	"sync/atomic"

	"example.com/porthole/internal/browser/firefox"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/wait"
)

// FirefoxReader loads pages in Firefox, which it starts at first use. Firefox can do nothing but read.
type FirefoxReader struct {
	which  install.Options
	tabs   tab.Options
	logins *profile.Keeper

	// reading is held for a whole read, since all share one tab. It guards closed.
	reading wait.Lock
	closed  bool
	browser atomic.Pointer[firefox.Browser]
	// chromiumUsers counts the calls of AllowChromium that have not ended.
	chromiumUsers atomic.Int32
}

func newFirefoxReader(which install.Options, tabs tab.Options, logins *profile.Keeper) *FirefoxReader {
	return &FirefoxReader{which: which, tabs: tabs, logins: logins, reading: wait.NewLock()}
}

// Running returns nil unless Firefox is running.
func (f *FirefoxReader) Running() *firefox.Browser {
	if browser := f.browser.Load(); browser != nil && !browser.Gone() {
		return browser
	}
	return nil
}

// AllowChromium lets the session use Chromium until end is called. The viewer cannot show a sign-in in Firefox.
func (f *FirefoxReader) AllowChromium() (end func()) {
	f.chromiumUsers.Add(1)
	return func() { f.chromiumUsers.Add(-1) }
}

func (f *FirefoxReader) refuseChromium() error {
	if f.chromiumUsers.Load() == 0 {
		return install.ErrNeedsChromium()
	}
	return nil
}

// read loads an address, unless check refuses it or a redirect from it.
func (f *FirefoxReader) read(ctx context.Context, address string, check func(context.Context, string) error) (*Saved, error) {
	// A refused address must not cost a browser's start.
	if err := check(ctx, address); err != nil {
		return nil, err
	}
	if err := f.reading.Take(ctx); err != nil {
		return nil, err
	}
	defer f.reading.Unlock()
	browser, err := f.ensure(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := browser.Visit(ctx, address, check)
	if err != nil {
		return nil, err
	}
	f.logins.Report(f.logins.Save(browser, false))
	return SavedFrom(shown.Doc, shown.Text), nil
}

func (f *FirefoxReader) ensure(ctx context.Context) (*firefox.Browser, error) {
	if browser := f.Running(); browser != nil {
		return browser, nil
	}
	if f.closed {
		return nil, supervisor.ErrClosed()
	}
	if f.browser.Load() != nil {
		f.logins.Report(f.stop())
	}
	if _, err := f.logins.Open(profile.Holder{}, ""); err != nil {
		return nil, err
	}
	browser, err := f.Start(ctx, f.which.Headed)
	if err != nil {
		return nil, err
	}
	if err := f.logins.Restore(ctx, browser); err != nil {
		return nil, errors.Join(err, browser.Close())
	}
	f.browser.Store(browser)
	return browser, nil
}

// Start returns a new Firefox, which the caller must close.
func (f *FirefoxReader) Start(ctx context.Context, headed bool) (*firefox.Browser, error) {
	path, err := install.FindFirefox(f.which.Browser)
	if err != nil {
		return nil, err
	}
	return firefox.Start(ctx, firefox.Options{Path: path, Headed: headed, Options: f.tabs})
}

func (f *FirefoxReader) stop() error {
	browser := f.browser.Swap(nil)
	if browser == nil {
		return nil
	}
	return errors.Join(f.logins.Release(browser), browser.Close())
}

func (f *FirefoxReader) close() error {
	f.reading.Lock()
	defer f.reading.Unlock()
	f.closed = true
	return f.stop()
}
