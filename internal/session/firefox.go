package session

import (
	"context"
	"errors"
	"sync/atomic"

	"example.com/porthole/internal/browser/firefox"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/web/fetch"
)

// firefoxSide is the Firefox of a session that was told to read with one.
type firefoxSide struct {
	// turn is held for a whole read, since they share one tab.
	turn    turn
	browser atomic.Pointer[firefox.Browser]
	// standIns counts the sign-ins for which Chromium may run after all.
	standIns atomic.Int32
}

func (f *firefoxSide) running() *firefox.Browser {
	if browser := f.browser.Load(); browser != nil && !browser.Gone() {
		return browser
	}
	return nil
}

func (s *Session) usesFirefox() bool {
	return s.config.CDP == "" && install.IsFirefox(s.config.Browser.Browser)
}

// chromiumOptions say which Chromium the session runs.
func (s *Session) chromiumOptions() install.Options {
	options := s.config.Browser
	if s.usesFirefox() {
		options.Browser, options.Headed = "", false
	}
	return options
}

func (s *Session) needChromium() error {
	if s.usesFirefox() && s.firefox.standIns.Load() == 0 {
		return install.ErrNeedsChromium()
	}
	return nil
}

// OpenToRead is Open, or Continue for a later part, for the one operation that Firefox can do too.
func (s *Session) OpenToRead(ctx context.Context, source Source, laterPart bool) (*Page, error) {
	if !s.usesFirefox() || source.URL == "" || source.IsSaved() || source.Tab != "" {
		return s.open(ctx, source, laterPart)
	}
	address, err := fetch.ParseAddress(source.URL)
	if err != nil {
		return nil, err
	}
	if last := s.lastSaved(); laterPart && last != nil && last.doc.URL == address {
		return &Page{saved: last}, nil
	}
	// A refused address must not cost a browser's start.
	check := s.checkFor(ctx)
	if err := check(ctx, address); err != nil {
		return nil, err
	}
	if err := s.firefox.turn.take(ctx); err != nil {
		return nil, err
	}
	defer s.firefox.turn.release()
	browser, err := s.ownFirefox(ctx)
	if err != nil {
		return nil, err
	}
	shown, err := browser.Visit(ctx, address, check)
	if err != nil {
		return nil, err
	}
	s.noteKeeping(s.keep(browser, false))
	saved := stillPage(shown.Doc, shown.Text)
	s.setSaved(saved)
	return &Page{saved: saved, Notes: s.loginNotes()}, nil
}

func (s *Session) ownFirefox(ctx context.Context) (*firefox.Browser, error) {
	if browser := s.firefox.running(); browser != nil {
		return browser, nil
	}
	if err := s.needUnclosed(); err != nil {
		return nil, err
	}
	if lost := s.firefox.browser.Swap(nil); lost != nil {
		s.noteKeeping(errors.Join(s.logins.Return(lost), lost.Close()))
	}
	if _, err := s.logins.Open(profile.Holder{}, ""); err != nil {
		return nil, err
	}
	browser, err := s.startFirefox(ctx, s.config.Browser.Headed)
	if err != nil {
		return nil, err
	}
	if err := s.logins.Lend(ctx, browser); err != nil {
		return nil, errors.Join(err, browser.Close())
	}
	s.firefox.browser.Store(browser)
	return browser, nil
}

func (s *Session) startFirefox(ctx context.Context, headed bool) (*firefox.Browser, error) {
	path, err := install.FindFirefox(s.config.Browser.Browser)
	if err != nil {
		return nil, err
	}
	return firefox.Start(ctx, firefox.Options{Path: path, Headed: headed, Options: s.config.Tabs})
}

func (s *Session) closeFirefox() error {
	s.firefox.turn.await()
	defer s.firefox.turn.release()
	browser := s.firefox.browser.Swap(nil)
	if browser == nil {
		return nil
	}
	return errors.Join(s.logins.Return(browser), browser.Close())
}
