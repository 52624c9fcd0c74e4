package session

import (
	"context"
	"sync"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/web/fetch"
)

// Open loads a source, or takes the current page if it names none.
func (s *Session) Open(ctx context.Context, source Source) (*Page, error) {
	return s.open(ctx, source, false)
}

// Continue is Open for a later part of a result: a tab that already shows the URL is not loaded again.
func (s *Session) Continue(ctx context.Context, source Source) (*Page, error) {
	return s.open(ctx, source, true)
}

// OpenLive is Open for what only a browser can do. With keepIfShown, a tab that shows the URL is not loaded again.
func (s *Session) OpenLive(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	page, err := s.open(ctx, source, keepIfShown)
	if err == nil && page.Tab == nil {
		return nil, fault.New(fault.BadRequest, "the page was read without a browser, and this needs one").WithHint("Give its url.")
	}
	return page, err
}

func (s *Session) open(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	if err := source.validate(); err != nil {
		return nil, err
	}
	if caller.From(ctx).ReadOnly {
		return s.onlookersPage(ctx, source)
	}
	if source.IsSaved() {
		return s.openSaved(ctx, source)
	}
	if source.URL != "" {
		return s.openURL(ctx, source, keepIfShown)
	}
	if err := s.needOpenPage(); err != nil {
		// With no tab to mean, the call means the page before it, so that its folds can be opened.
		if last := s.lastSaved(); last != nil && source.Tab == "" {
			return &Page{saved: last}, nil
		}
		return nil, err
	}
	return s.holdTab(ctx, source.Tab)
}

func (s *Session) openSaved(ctx context.Context, source Source) (*Page, error) {
	body, err := s.Load(ctx, source)
	if err != nil {
		return nil, err
	}
	doc, err := s.Parse(body)
	if err != nil {
		return nil, err
	}
	saved := &savedPage{doc: doc, body: body}
	if !caller.From(ctx).InPassing {
		s.setSaved(saved)
	}
	return &Page{saved: saved}, nil
}

func (s *Session) openURL(ctx context.Context, source Source, keepIfShown bool) (*Page, error) {
	url, err := fetch.ParseAddress(source.URL)
	if err != nil {
		return nil, err
	}
	// A refused address must not cost a browser's start, let alone its download.
	if err := s.guard.Check(ctx, url); err != nil {
		s.record(ctx, nil, "goto", url, err)
		return nil, err
	}
	if s.running() == nil {
		// robots.txt is read while the browser starts. The load asks again, and acts on the answer.
		early, cancel := context.WithCancel(ctx)
		defer cancel()
		go func() { _ = s.checkFor(early)(early, url) }()
	}
	page, err := s.holdTab(leaving(ctx, source.Tab), source.Tab)
	if err != nil {
		return nil, err
	}
	if keepIfShown && page.Tab.URL() == url {
		return page, nil
	}
	if err := s.yieldToPerson(ctx, page.Tab, action.Step{Do: "goto"}, nil); err != nil {
		page.Close()
		return nil, err
	}
	notes := watchLoad(page.Tab)
	before, start := page.Tab.Cursor(), time.Now()
	settled, err := s.Goto(ctx, page.Tab, url)
	s.record(ctx, page.Tab, "goto", url, err)
	if err != nil {
		page.Close()
		return nil, err
	}
	page.Notes = append(page.Notes, notes(settled)...)
	page.pending, page.answeredIn = settled.Pending, answerTime(start, page.Tab.Since(before))
	return page, nil
}

func (s *Session) holdTab(ctx context.Context, id string) (*Page, error) {
	held, unlock, err := s.LockTab(ctx, id)
	if err != nil {
		return nil, err
	}
	s.setSaved(nil)
	s.revive(ctx, held)
	page := &Page{Tab: held, Notes: append(held.Context().Notes(), s.loginNotes()...), session: s, refs: s.refs, restart: s.takeRestart()}
	if page.restart != nil {
		page.Notes = append(page.Notes, page.restart.note)
	}
	if page.news = s.newsOfPerson(); page.news != "" {
		page.Notes = append([]string{page.news}, page.Notes...)
	}
	stopAnswering := func() {}
	if answer := caller.From(ctx).Dialogs; answer != "" {
		stopAnswering = held.AnswerDialogs(answer == caller.AcceptDialogs)
	}
	page.unlock = sync.OnceFunc(func() {
		stopAnswering()
		s.keepAfterUse(held)
		s.noticeLoss(held)
		unlock()
	})
	return page, nil
}

// onlookersPage is the page in a tab for a read-only caller, who leaves no trace on what the agent is told.
func (s *Session) onlookersPage(ctx context.Context, source Source) (*Page, error) {
	if source.URL != "" || source.IsSaved() {
		return nil, access.ErrReadOnly("open another page")
	}
	t, err := s.findTab(ctx, source.Tab)
	if err != nil {
		return nil, err
	}
	s.ConcealTyping()
	return &Page{Tab: t, session: s, refs: s.refs, onlooker: true}, nil
}

func (s *Session) lastSaved() *savedPage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saved
}

func (s *Session) setSaved(saved *savedPage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.saved = saved
}
