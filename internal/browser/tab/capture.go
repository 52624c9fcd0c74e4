package tab

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/porthole/internal/browser/capture"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

const (
	// captureTries is how often a capture is begun again because the page navigated under it.
	captureTries = 5
	// markupPatience is how long a document that has only just replaced another is given to show anything.
	markupPatience = 500 * time.Millisecond
)

// Capture returns the page as it is now, frames included. It does not wait for the page to settle.
// While nothing has changed it returns the same Document, and with it every analysis made of that.
func (t *Tab) Capture(ctx context.Context) (*dom.Document, error) {
	t.prepare()
	var glimpse *dom.Document // the last capture that showed something, though a navigation cut into it
	for try := 1; ; try++ {
		t.awaitBulk(ctx)
		t.awaitMarkup(ctx)
		if _, err := t.obstacle(); err != nil {
			return nil, err
		}
		t.mu.Lock()
		before, remote := t.page, slices.Clone(t.frames.remote)
		response := t.response()
		var refusal error
		if before.document != nil {
			refusal = before.document.refusal
		}
		t.mu.Unlock()
		origin := dom.Origin{
			URL: response.URL, Status: response.Status,
			ContentType: response.Header.Get("Content-Type"), ContentLanguage: response.Header.Get("Content-Language"),
		}
		if before.errorPage || refusal != nil {
			return errorPage(origin, cmp.Or(refusal, before.failure))
		}
		stood := t.askRevisions()
		stood.metrics = t.askMetrics()
		doc, err := capture.Take(ctx, capture.Page{
			Session: t.session, Remote: remote, Origin: origin, MaxNodes: t.context.options.MaxNodes,
			Passwords: &t.passwords, Mask: t.context.options.Mask, Indeterminate: t.askIndeterminate(), Await: t.Await,
		})
		if err == nil {
			doc.SecretsFor, doc.Notes = t.context.options.SecretsFor, append(t.Flaws().Notes(), doc.Notes...)
			t.addModels(ctx, doc)
		}
		t.mu.Lock()
		same := t.page.commits == before.commits
		if same && before.document != nil {
			refusal = before.document.refusal // It may have grown past its limit meanwhile.
		}
		t.mu.Unlock()
		switch {
		case refusal != nil:
			return nil, refusal
		case same && !cdp.Refused(err), err != nil && !cdp.Refused(err):
			return t.reuse(doc, stood), err
		case err == nil && doc.Root.VisibleText() != "":
			glimpse = doc
		}
		switch {
		case try < captureTries:
		case glimpse != nil:
			return t.reuse(glimpse, stamp{}), nil
		default:
			return nil, fault.New(fault.NavFailed, "the page could not be read, as it keeps navigating").
				WithHint("Try again, or go to another address.").WithRetryable(true)
		}
	}
}

// awaitMarkup keeps a page from being called empty in the moment between two documents.
func (t *Tab) awaitMarkup(ctx context.Context) {
	for began := time.Now(); ctx.Err() == nil && time.Since(began) < markupPatience; {
		t.mu.Lock()
		changed, left := t.changed, markupPatience-time.Since(t.page.committedAt)
		arriving := !t.page.parsed && t.page.incoming == nil
		t.mu.Unlock()
		if !arriving || left <= 0 {
			return
		}
		select {
		case <-changed:
		case <-time.After(left):
		}
	}
}

// reuse returns the last capture if doc is equal to it. The finished trees are compared, and not
// the browser's replies, since a secret learnt in between changes only the tree.
func (t *Tab) reuse(doc *dom.Document, stood stamp) *dom.Document {
	if doc == nil {
		t.captured.Store(nil)
		return nil
	}
	if last := t.captured.Load(); last != nil && last.doc.Equal(doc) {
		doc = last.doc
	}
	t.captured.Store(&captured{doc, stood})
	return doc
}

// Conceal keeps a field's value out of captures, as a password's is, for as long as the page lasts.
func (t *Tab) Conceal(session *cdp.Session, backendID int32) {
	t.passwords.Conceal(session.ID, backendID)
	t.captured.Store(nil)
}

// errorPage stands for the page that the browser makes up, whose words are not the site's.
func errorPage(origin dom.Origin, failure error) (*dom.Document, error) {
	if failure != nil {
		return nil, failure
	}
	origin.Live = true
	return dom.NewBuilder(origin, &dom.Frame{URL: origin.URL}).Document(), nil
}

// HoldsPassword reports whether a field is a password's, even if the page now shows its text.
func (t *Tab) HoldsPassword(n *dom.Node) bool { return t.passwords.Holds(n) }

// HadPasswordNamed reports whether a capture of this page has shown a password field with this name or id.
func (t *Tab) HadPasswordNamed(name string) bool { return t.passwords.HadName(name) }
