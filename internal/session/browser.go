package session

import (
	"context"
	"errors"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
)

// ErrNeedsInstall is in the chain of the error of a call that found no browser and did nothing else.
// The call can be repeated after Install, which may take longer than an operation is given.
var ErrNeedsInstall = errors.New("no browser is installed")

// Install gets a browser if there is none.
func (s *Session) Install(ctx context.Context) error {
	_, err := install.Ensure(ctx, s.chromiumOptions())
	return err
}

// Browser returns the session's tabs, starting the browser at first use and again after it was lost.
func (s *Session) Browser(ctx context.Context) (*tab.Context, error) {
	browser, err := s.ensureBrowser(ctx)
	if err == nil {
		s.hasTabs.Store(true)
	}
	return browser, err
}

func (s *Session) running() *tab.Context {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.browser
}

func (s *Session) ensureBrowser(ctx context.Context) (*tab.Context, error) {
	if err := s.needChromium(); err != nil {
		return nil, err
	}
	if err := s.starting.take(ctx); err != nil {
		return nil, err
	}
	defer s.starting.release()
	s.mu.Lock()
	browser, closed := s.browser, s.closed
	s.mu.Unlock()
	if closed {
		return nil, errClosed()
	}
	if browser != nil && !isLost(browser) {
		return browser, nil
	}
	lost := browser
	if lost != nil {
		// What is left of a lost browser is cleared as far as it can be; the new one does not depend on it.
		_ = lost.Close()
	}
	go rehearse()
	browser, err := s.startWithLogins(ctx, lost)
	if err != nil {
		return nil, err
	}
	if lost != nil && s.config.CDP == "" && s.hasTabs.Load() {
		s.reopen(ctx, browser, lost)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.browser = browser
	return browser, nil
}

func (s *Session) start(ctx context.Context) (*tab.Context, error) {
	options := s.config.Tabs
	downloads, err := s.filesFolder(ctx)
	if err != nil {
		return nil, err
	}
	options.DownloadDir = downloads
	if s.config.CDP != "" {
		return tab.Attach(ctx, s.config.CDP, options)
	}
	found, err := install.Find(s.chromiumOptions())
	if fault.Is(err, fault.NoBrowser) {
		return nil, errors.Join(err, ErrNeedsInstall)
	}
	if err != nil {
		return nil, err
	}
	return s.openContext(ctx, launch.Options{
		Path: found.Path, Shell: found.Shell, Headed: s.chromiumOptions().Headed, NoSandbox: s.config.NoSandbox,
		DebugPort: s.config.CDPPort, Args: s.config.Display.Args, Env: s.config.Display.Env,
	}, options)
}

// LockTab returns the tab with that id, or the current one for "", held for the caller alone until unlock.
func (s *Session) LockTab(ctx context.Context, id string) (held *tab.Tab, unlock func(), err error) {
	browser, err := s.Browser(ctx)
	if err != nil {
		return nil, nil, err
	}
	if id == "" {
		held, err = browser.Current(ctx)
	} else {
		held, err = browser.Tab(id)
	}
	if err != nil {
		return nil, nil, err
	}
	unlock, err = held.Lock(ctx)
	return held, unlock, err
}

// needOpenPage is the error, if any, for a call that names no page and so relies on a tab being open.
func (s *Session) needOpenPage() error {
	if err := s.needChromium(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	unused := s.browser == nil || !s.hasTabs.Load()
	if unused && s.tenancy != nil {
		return s.tenancy.NoPage
	}
	if unused && s.config.CDP == "" {
		return fault.New(fault.BadRequest, "no page is open").WithDetails(fault.Details{Reason: fault.NoPage}).
			WithHint("Name one: map with a url (a SOURCE in the command line), or a goto step. Commands share pages only in a session: see `porthole new`.")
	}
	return nil
}

// Goto opens an address that the caller named in a tab that the caller holds.
func (s *Session) Goto(ctx context.Context, held *tab.Tab, address string) (tab.Settled, error) {
	url, err := fetch.ParseAddress(address)
	if err != nil {
		return tab.Settled{}, err
	}
	return held.Navigate(ctx, url, tab.NavigateOptions{Check: s.checkFor(ctx)})
}

func errClosed() error {
	return fault.New(fault.BrowserGone, "the client is closed").WithHint("Make a new one.").WithRetryable(false)
}

func (s *Session) needUnclosed() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return errClosed()
	}
	return nil
}
