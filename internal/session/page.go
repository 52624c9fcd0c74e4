package session

import (
	"cmp"
	"context"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/web/fetch"
)

// Page is a source that has been opened, live or saved. Close it to let other calls use its tab.
type Page struct {
	// Tab is nil for a page that was read without a browser.
	Tab *tab.Tab
	// Saved is nil for a page in a tab.
	Saved *Saved
	// Notes say what happened while the page was opened, and what could not be seen.
	Notes []string
	// Pending is what had not finished when the page was loaded, and AnsweredIn how long its server took.
	Pending    []string
	AnsweredIn time.Duration

	session *Session
	// saveLogins and unlock do their work once.
	saveLogins, unlock func()
	restart            *supervisor.Restart
	// news is what people did in the viewer since the last answer.
	news string
	// readOnly is true for a caller who must leave no trace on what the agent is told.
	readOnly bool
}

// Saved is a page that has no tab.
type Saved struct {
	Doc  *dom.Document
	Body *fetch.Response
}

// SavedFrom keeps a capture beyond the life of its tab. text is the body of a document that is not HTML.
func SavedFrom(doc *dom.Document, text string) *Saved {
	body := &fetch.Response{URL: doc.URL, Status: doc.Status, Kind: fetch.HTML}
	if kind, _ := fetch.KindOfType(doc.ContentType); kind != "" && !kind.IsPage() {
		body.Kind, body.Body, body.ContentType = kind, []byte(text), "text/plain; charset=utf-8"
	}
	return &Saved{Doc: doc, Body: body}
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
		return p.Saved.Doc, nil
	}
	doc, err := p.Tab.Capture(ctx)
	if err != nil {
		return nil, err
	}
	if again, err := p.dismissPopups(ctx, doc); !again || err != nil {
		return doc, err
	}
	return p.Tab.Capture(ctx)
}

// dismissPopups answers the banner and closes the pop-ups in a fresh capture, and reports whether that is now out of date.
func (p *Page) dismissPopups(ctx context.Context, doc *dom.Document) (again bool, err error) {
	if p.readOnly {
		return false, nil
	}
	p.session.noticeSignIn(p.Tab, doc)
	notes, err := consentHook{keeper: p.session.consent, journal: p.session.journal}.AfterCapture(ctx, p.Tab, doc)
	p.session.consent.Rest(p.Tab)
	p.Notes = append(p.Notes, notes...)
	return len(notes) > 0, err
}

// Refs returns the refs of the controls of a tree from Document.
func (p *Page) Refs(doc *dom.Document) control.Refs {
	if p.Tab == nil {
		return control.Numbered(doc)
	}
	if p.readOnly {
		return p.session.Refs.Peek(p.Tab.ID, doc)
	}
	return p.session.Refs.For(p.Tab.ID, doc)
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
			pagemap.Prepare(p.Saved.Doc)
		}
		return pagemap.Build(p.Saved.Doc, p.Refs(p.Saved.Doc)), nil, nil
	}
	view := p.session.Refs.View(p.Tab)
	before = view.Last()
	if p.readOnly {
		doc, err := p.Document(ctx)
		if err != nil {
			return nil, nil, err
		}
		return pagemap.Build(doc, p.Refs(doc)), before, nil
	}
	if now, err = view.Look(ctx, toMap); err != nil {
		return nil, nil, err
	}
	if again, err := p.dismissPopups(ctx, now.Doc); !again || err != nil {
		return now, before, err
	}
	now, err = view.Look(ctx, toMap)
	return now, before, err
}

// StatusError returns http_error if the page is a server's error page, which must not be stored as content.
func (p *Page) StatusError() error {
	if p.Tab == nil {
		return p.Saved.Body.StatusError()
	}
	response := p.Tab.Response()
	return fetch.StatusError(response.URL, response.Status, fetch.RetryAfter(response.Header, time.Now()))
}

// PlainText returns a JSON, Markdown or text document as it is. ok is false for an HTML page or a PDF.
func (p *Page) PlainText(ctx context.Context) (text string, ok bool, err error) {
	if p.Tab == nil {
		body := p.Saved.Body
		if body.Kind.IsPage() || body.Kind == fetch.PDF {
			return "", false, nil
		}
		return string(htmlfile.Decode(body.Body, body.ContentType)), true, nil
	}
	contentType := p.Tab.Response().Header.Get("Content-Type")
	if kind, _ := fetch.KindOfType(contentType); kind == "" || kind.IsPage() {
		return "", false, nil
	}
	body, err := p.Tab.Body(ctx)
	return strings.TrimPrefix(string(body), "\uFEFF"), true, err
}

// URL returns the page's address after redirects, or "" for a saved page whose address was not given.
func (p *Page) URL() string {
	if p.Tab == nil {
		return p.Saved.Doc.URL
	}
	return cmp.Or(p.Tab.URL(), "about:blank") // The browser gives a tab no address before its first page.
}

// Settle waits for what a person's last click set off. A page that will not settle is read as it stands.
func (p *Page) Settle(ctx context.Context) error {
	const patience = 3 * time.Second
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if watch, err := p.Tab.Watch(limited); err == nil {
		defer watch.Stop()
		_, _ = watch.Settle(limited)
	}
	return ctx.Err()
}
