package session

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/provider"
)

// discardTime is how long a tab whose first page failed may take to close.
const discardTime = 5 * time.Second

// Tabs returns the browser's own table. With no browser it is empty, and none is started.
func (s *Session) Tabs(ctx context.Context) ([]tab.Info, error) {
	rows := []tab.Info{}
	if s.Chromium.NeedOpenPage() != nil {
		return rows, nil //nolint:nilerr // Having no tab is an answer here.
	}
	browser, err := s.Chromium.Browser(ctx)
	if err != nil {
		return nil, err
	}
	infos, err := browser.Tabs(ctx)
	for _, row := range infos {
		row.OpenedBy = journal.Agent
		if row.Opener != "" {
			row.OpenedBy = "page"
		} else if row.Reason == "user" {
			row.OpenedBy = journal.Person
		} else if opener, known := s.journal.OpenerOf(row.ID); known {
			row.OpenedBy = opener.String()
		}
		rows = append(rows, row)
	}
	return rows, err
}

// CurrentTab returns the id of the current tab, or "", and how many are open. It asks the browser nothing.
func (s *Session) CurrentTab() (id string, open int) {
	if browser := s.Chromium.Started(); browser != nil {
		return browser.CurrentID(), len(browser.All())
	}
	return "", 0
}

// OpenTab opens a tab, empty if address is "", and makes it the current one. If its page is refused
// or cannot be reached, no tab is left. The notes say what happened while the page loaded.
func (s *Session) OpenTab(ctx context.Context, address string) (*tab.Tab, []string, error) {
	t, notes, err := s.openTab(ctx, address)
	if !errors.Is(err, provider.ErrNeedsInstall) {
		s.record(ctx, t, journal.OpenTab, address, err)
	}
	return t, notes, err
}

func (s *Session) openTab(ctx context.Context, address string) (t *tab.Tab, notes []string, err error) {
	if address != "" {
		if address, err = s.Loader.Admit(ctx, address); err != nil {
			return nil, nil, err
		}
	}
	browser, err := s.Chromium.Browser(ctx)
	if err != nil {
		return nil, nil, err
	}
	if t, err = browser.NewBackgroundTab(ctx); err != nil {
		return nil, nil, err
	}
	if notes, err = s.fillTab(ctx, t, address); err != nil {
		patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), discardTime)
		defer cancel()
		return nil, nil, errors.Join(err, t.Close(patient))
	}
	_, err = browser.Switch(ctx, t.ID)
	return t, notes, err
}

func (s *Session) fillTab(ctx context.Context, t *tab.Tab, address string) ([]string, error) {
	page, err := s.holdTab(ctx, t.ID)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	if address == "" {
		return page.Notes, nil
	}
	if err := page.load(ctx, address); err != nil {
		return nil, err
	}
	// Reading the page answers its cookie banner. The tab is of use even if it cannot be read yet.
	if _, err := page.Document(ctx); err != nil {
		page.Notes = append(page.Notes, fault.From(err).Message)
	}
	if err := page.StatusError(); err != nil {
		page.Notes = append(page.Notes, fault.From(err).Message)
	}
	return page.Notes, nil
}

// SwitchTab makes a tab the current one.
func (s *Session) SwitchTab(ctx context.Context, id string) error {
	t, err := s.findTab(ctx, id)
	if err == nil {
		if _, err = t.Context().Switch(ctx, t.ID); err == nil {
			s.saved.Store(nil)
		}
	}
	s.record(ctx, t, journal.SwitchTab, id, err)
	return err
}

// CloseTab closes a tab, or the current one for "". It does not wait its turn, so it can end a tab that is stuck.
func (s *Session) CloseTab(ctx context.Context, id string) error {
	t, err := s.findTab(ctx, id)
	if err == nil {
		err = t.Close(ctx)
	}
	s.record(ctx, t, journal.CloseTab, id, err)
	return err
}

// findTab returns an open tab, or the current one for "", without holding it.
func (s *Session) findTab(ctx context.Context, id string) (*tab.Tab, error) {
	rows, err := s.Tabs(ctx)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		if id == "" && row.Current {
			id = row.ID
		}
	}
	if id == "" || s.Chromium.NeedOpenPage() != nil {
		return nil, fault.New(fault.NotFound, "no tab is open").WithHint("Open one with tabs open, or with map and a url.")
	}
	browser, err := s.Chromium.Browser(ctx)
	if err != nil {
		return nil, err
	}
	return browser.Tab(id)
}
