package session

import (
	"context"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/control"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/pagemap"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/web/fetch"
)

// Page is a source that has been opened, live or saved. Close it to let other calls use its tab.
type Page struct {
	// Tab is nil for a page that was read without a browser.
	Tab *tab.Tab
	// Notes say what happened while the page was opened, and what could not be seen.
	Notes []string

	saved   *savedPage
	session *Session
	refs    *action.Refs
	unlock  func()
	restart *restart
	// news is what people did in the viewer since the last answer.
	news string
	// onlooker is true for a read-only caller.
	onlooker bool
	// pending is what had not finished when the page was loaded, and answeredIn how long its server took.
	pending    []string
	answeredIn time.Duration
}

// Open loads a source, or takes the current page if it names none.
func (s *Session) Open(ctx context.Context, source Source) (*Page, error) {
	return s.open(ctx, source, false)
}

// Continue is Open for a later part of a result: a tab that already shows the URL is not loaded again.
func (s *Session) Continue(ctx context.Context, source Source) (*Page, error) {
	return s.open(ctx, source, true)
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

// Close releases the page's tab.
func (p *Page) Close() {
	if p.unlock != nil {
		p.unlock()
	}
}

// Document returns the page's tree. A live page is captured afresh, with its cookie banner answered.
func (p *Page) Document(ctx context.Context) (*dom.Document, error) {
	if p.Tab == nil {
		return p.saved.doc, nil
	}
	doc, err := p.Tab.Capture(ctx)
	if err != nil {
		return nil, err
	}
	if again, err := p.cleared(ctx, doc); !again || err != nil {
		return doc, err
	}
	return p.Tab.Capture(ctx)
}

// Refs returns the refs of the controls of a tree from Document.
func (p *Page) Refs(doc *dom.Document) control.Refs {
	if p.Tab == nil {
		return control.Numbered(doc)
	}
	if p.onlooker {
		return p.refs.Peek(p.Tab.ID, doc)
	}
	return p.refs.For(p.Tab.ID, doc)
}

// Look returns the page's lines, which become what the agent last saw, and those that it saw before, if any.
func (p *Page) Look(ctx context.Context) (now, before *pagemap.Page, err error) {
	return p.look(ctx, false)
}

// LookToMap is Look for a caller that will render the map.
func (p *Page) LookToMap(ctx context.Context) (now, before *pagemap.Page, err error) {
	return p.look(ctx, true)
}

func (p *Page) look(ctx context.Context, toMap bool) (now, before *pagemap.Page, err error) {
	if p.Tab == nil {
		if toMap {
			pagemap.Prepare(p.saved.doc)
		}
		return pagemap.Build(p.saved.doc, p.Refs(p.saved.doc)), nil, nil
	}
	view := p.refs.View(p.Tab)
	before = view.Last()
	if p.onlooker {
		doc, err := p.Document(ctx)
		if err != nil {
			return nil, nil, err
		}
		return pagemap.Build(doc, p.Refs(doc)), before, nil
	}
	if now, err = view.Look(ctx, toMap); err != nil {
		return nil, nil, err
	}
	if again, err := p.cleared(ctx, now.Doc); !again || err != nil {
		return now, before, err
	}
	now, err = view.Look(ctx, toMap)
	return now, before, err
}

// StatusError returns http_error if the page is a server's error page, which must not be stored as content.
func (p *Page) StatusError() error {
	if p.Tab == nil {
		return p.saved.body.StatusError()
	}
	response := p.Tab.Response()
	return fetch.StatusError(response.URL, response.Status, fetch.RetryAfter(response.Header, time.Now()))
}

// PlainText returns a JSON, Markdown or text document as it is. ok is false for an HTML page.
func (p *Page) PlainText(ctx context.Context) (text string, ok bool, err error) {
	if p.Tab == nil {
		body := p.saved.body
		if body.Kind.IsPage() {
			return "", false, nil
		}
		return string(dom.Decode(body.Body, body.ContentType)), true, nil
	}
	contentType := p.Tab.Response().Header.Get("Content-Type")
	if kind, _ := fetch.KindOfType(contentType); kind == "" || kind.IsPage() {
		return "", false, nil
	}
	body, err := p.Tab.Body(ctx)
	return strings.TrimPrefix(string(body), "\uFEFF"), true, err
}
