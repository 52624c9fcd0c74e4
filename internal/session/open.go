package session

import (
	"context"
	"sync"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/web/fetch"
)

// OpenLive is Open for what only a browser can do.
func (s *Session) OpenLive(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	page, err := s.OpenShown(ctx, source, keepIfShown)
	if err == nil && page.Tab == nil && page.Saved.Doc.IsPDF() {
		return nil, fault.New(fault.NotHTML, "this is a PDF, which the browser does not show").WithHint("Read it for its text.")
	}
	if err == nil && page.Tab == nil {
		return nil, fault.New(fault.BadRequest, "the page was read without a browser, and this needs one").WithHint("Give its url.")
	}
	return page, err
}

// OpenToRead is Open for the one operation that Firefox can do too.
func (s *Session) OpenToRead(ctx context.Context, source Source, laterPart bool) (*Page, error) {
	if s.Firefox == nil || !source.IsLiveURL() || source.Tab != "" {
		return s.Open(ctx, source, laterPart)
	}
	address, err := fetch.ParseAddress(source.URL)
	if err != nil {
		return nil, err
	}
	if last := s.saved.Load(); laterPart && last != nil && last.Doc.URL == address {
		return savedPage(ctx, last), nil
	}
	saved, err := s.Firefox.read(ctx, address, s.Loader.checkFor(ctx, nil))
	if fault.Is(err, fault.NotHTML) {
		return s.openPDF(ctx, address, nil, err)
	}
	if err != nil {
		return nil, err
	}
	s.Remember(saved)
	return &Page{Saved: saved, Notes: s.Logins.Warnings()}, nil
}

// Open loads a source, or takes the current page if it names none. With keepIfShown, as for a later part of
// a result, a tab that already shows the URL is not loaded again.
func (s *Session) Open(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	if last := s.saved.Load(); last != nil && source.meansPDF(last, keepIfShown) && !caller.From(ctx).ReadOnly {
		return savedPage(ctx, last), nil
	}
	return s.OpenShown(ctx, source, keepIfShown)
}

// OpenShown is Open for a call that means the current tab even after a PDF was read.
func (s *Session) OpenShown(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	if err := source.validate(); err != nil {
		return nil, err
	}
	if caller.From(ctx).ReadOnly {
		return s.openReadOnly(ctx, source)
	}
	if source = s.orDownload(source); source.IsSaved() {
		return s.openSaved(ctx, source)
	}
	if source.URL != "" {
		return s.openURL(ctx, source, keepIfShown)
	}
	if err := s.Chromium.NeedOpenPage(); err != nil {
		// With no tab to mean, the call means the page before it, so that its folds can be opened.
		if last := s.saved.Load(); last != nil && source.Tab == "" {
			return savedPage(ctx, last), nil
		}
		return nil, err
	}
	return s.holdTab(ctx, source.Tab)
}

func (s *Session) openSaved(ctx context.Context, source Source) (*Page, error) {
	body, err := s.Loader.Load(ctx, source)
	if err != nil {
		return nil, err
	}
	return s.openBody(ctx, body)
}

func (s *Session) openBody(ctx context.Context, body *fetch.Response) (*Page, error) {
	doc, err := s.Loader.Parse(ctx, body)
	if err != nil {
		return nil, err
	}
	saved := &Saved{Doc: doc, Body: body}
	if !caller.From(ctx).InPassing {
		s.Remember(saved)
	}
	return &Page{Saved: saved}, nil
}

func (s *Session) openURL(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	url, err := fetch.ParseAddress(source.URL)
	if err != nil {
		return nil, err
	}
	// A refused address must not cost a browser's start, let alone its download.
	if err := s.Loader.Guard.Check(ctx, url); err != nil {
		s.record(ctx, nil, "goto", url, err)
		return nil, err
	}
	if s.Chromium.Started() == nil {
		// robots.txt is read while the browser starts. The load asks again, and acts on the answer.
		early, cancel := context.WithCancel(ctx)
		defer cancel()
		go func() { _ = s.Loader.checkFor(early, nil)(early, url) }()
	}
	page, err := s.holdTab(supervisor.Leaving(ctx, source.Tab), source.Tab)
	if err != nil {
		return nil, err
	}
	if keepIfShown && page.Tab.URL() == url {
		return page, nil
	}
	if _, err := s.Viewer.BeforeStep(ctx, page.Tab, "goto", nil); err != nil {
		page.Close()
		return nil, err
	}
	held, cursor := page.Tab, page.Tab.Cursor()
	if err = page.load(ctx, url); err != nil {
		page.Close()
	}
	if tab.IsDownload(err) {
		page, err = s.openPDF(ctx, url, downloadsSince(held, cursor), err)
	}
	s.record(ctx, held, "goto", url, err)
	if err != nil {
		return nil, err
	}
	return page, nil
}

func (s *Session) holdTab(ctx context.Context, id string) (*Page, error) {
	held, unlock, err := s.Chromium.LockTab(ctx, id)
	if err != nil {
		return nil, err
	}
	s.saved.Store(nil)
	s.Chromium.ReloadIfCrashed(ctx, held)
	woken := false
	if !supervisor.IsLeaving(ctx) {
		if woken, err = held.Wake(ctx); err != nil {
			unlock()
			return nil, err
		}
	}
	page := &Page{Tab: held, Notes: append(held.Context().Notes(), s.Logins.Warnings()...), session: s, restart: s.Chromium.TakeRestart()}
	if woken {
		page.Notes = append(page.Notes, "the browser had unloaded this tab, so its page was loaded again")
	}
	if page.restart != nil {
		page.Notes = append(page.Notes, page.restart.Note)
	}
	s.Viewer.Conceal()
	if page.news = s.Viewer.TakeNews(); page.news != "" {
		page.Notes = append([]string{page.news}, page.Notes...)
	}
	stopAnswering := func() {}
	if answer := caller.From(ctx).Dialogs; answer != "" {
		stopAnswering = held.AnswerDialogs(answer == caller.AcceptDialogs)
	}
	page.saveLogins = sync.OnceFunc(func() { s.Chromium.SaveLogins(held) })
	page.unlock = sync.OnceFunc(func() {
		stopAnswering()
		page.saveLogins()
		s.Chromium.NoticeLoss(held)
		unlock()
	})
	return page, nil
}

// openReadOnly is the page in a tab for a read-only caller, who leaves no trace on what the agent is told.
func (s *Session) openReadOnly(ctx context.Context, source Source) (*Page, error) {
	if source.URL != "" || source.IsSaved() {
		return nil, access.ErrReadOnly("open another page")
	}
	t, err := s.findTab(ctx, source.Tab)
	if err != nil {
		return nil, err
	}
	s.Viewer.Conceal()
	return &Page{Tab: t, session: s, readOnly: true}, nil
}

// savedPage gives a page to a later call, with which its analyses stop.
func savedPage(ctx context.Context, saved *Saved) *Page {
	dom.StopWhen(saved.Doc, caller.From(ctx).Abandoned)
	return &Page{Saved: saved}
}

// Remember makes a page that has no tab the one that later calls mean.
func (s *Session) Remember(saved *Saved) { s.saved.Store(saved) }
