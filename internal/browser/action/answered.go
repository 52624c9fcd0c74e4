package action

import (
	"context"
	"slices"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

// answered is settled for input that a page is expected to answer. While the page shows nothing new,
// all that the input began is waited for, so that "no change" is not said of an answer that is on its way.
func (r *run) answered(ctx context.Context, p *place, send func() error) error {
	before, cursor := p.shown, p.tab.Cursor()
	if before == nil {
		return r.settled(ctx, p, send)
	}
	var after *dom.Document
	err := r.settledUnless(ctx, p, send, func(ctx context.Context) bool {
		if slices.ContainsFunc(p.tab.Since(cursor), tab.Event.Notable) {
			return false
		}
		doc, err := p.tab.Capture(ctx)
		if err != nil {
			return false // The capture for the answer says what is wrong.
		}
		if doc == before.doc || r.showsSame(p, *before, doc) {
			return true
		}
		after = doc
		return false
	})
	if err == nil && after != nil {
		// The wait ended with this capture, so another would only repeat it. Should it not do, the next look says why.
		_, _ = r.look(ctx, p, func(context.Context) (*dom.Document, error) { return after, nil })
	}
	return err
}

// showsSame makes the cheap comparisons first, which most answers fail.
func (r *run) showsSame(p *place, before page, now *dom.Document) bool {
	sameState := func(a, b *control.Control) bool { return stateOf(a) == stateOf(b) || a.Node.Key() != b.Node.Key() }
	if was, is := control.All(before.doc), control.All(now); len(was) == len(is) && !slices.EqualFunc(was, is, sameState) {
		return false
	}
	return before.doc.Root.VisibleText() == now.Root.VisibleText() &&
		pagemap.Diff(pagemap.Build(before.doc, before.refs), pagemap.Build(now, r.Refs.Peek(p.tab.ID, now)), 0) == ""
}
