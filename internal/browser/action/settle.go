package action

import (
	"context"
	"errors"
	"slices"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

// settled sends input, and waits for all that it sets off.
func (r *run) settled(ctx context.Context, p *place, send func() error) error {
	return r.settledUnless(ctx, p, send, nil)
}

// sendAndAwaitResponse waits longer than settled does, because a click or Enter that shows nothing is usually
// still working: while the page shows nothing new, all that the input began is waited for.
func (r *run) sendAndAwaitResponse(ctx context.Context, p *place, send func() error) error {
	before, cursor := p.shown, p.tab.Cursor()
	if before == nil {
		return r.settled(ctx, p, send)
	}
	var after *dom.Document
	err := r.settledUnless(ctx, p, send, func(ctx context.Context) bool {
		if slices.ContainsFunc(p.tab.Since(cursor), func(e tab.Event) bool { return e.Notable() && !e.Background() }) {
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
		len(pagemap.Changes(p.mapOf(before), pagemap.Build(now, r.Refs.Peek(p.tab.ID, now)))) == 0
}

// settledUnless waits longer while unanswered holds.
func (r *run) settledUnless(ctx context.Context, p *place, send func() error, unanswered func(context.Context) bool) error {
	watch, err := p.tab.Watch(ctx)
	if err != nil {
		return err
	}
	watch.Unanswered = unanswered
	defer watch.Stop()
	defer func() { r.sent = append(r.sent, watch.Sent()...) }()
	if err := r.deliver(p, send); err != nil && !tab.IsDialogOpen(err) {
		return r.unlessClosed(ctx, p, err)
	}
	settled, err := watch.Settle(ctx)
	if err != nil {
		return r.unlessClosed(ctx, p, err)
	}
	r.keepSettled(p, settled)
	if err := r.reportInvalid(ctx, p); err != nil {
		return err
	}
	return settled.Failure
}

// markInput notes that input is going to a tab, which may change the others too.
func (r *run) markInput(p *place) {
	p.used = true
	for _, other := range r.places {
		other.shown = nil
	}
}

// unlessClosed ignores the errors of a tab that closed itself, as a sign-in popup does when it is done.
func (r *run) unlessClosed(ctx context.Context, p *place, err error) error {
	if fault.Is(err, fault.TabGone) && p.closed() {
		return r.settleOpener(ctx)
	}
	return err
}

// settleOpener waits for what a popup, as it closed, set off in its opener.
func (r *run) settleOpener(ctx context.Context) error {
	closed := r.here
	if r.leaveClosed(ctx); r.here == closed {
		return nil
	}
	return r.settled(ctx, r.here, func() error { return nil })
}

// keepSettled keeps for the answer what a wait has found.
func (r *run) keepSettled(p *place, settled tab.Settled) {
	p.inputs++
	p.transient, p.pending = append(p.transient, settled.Transient...), settled.Pending
	if settled.Navigated {
		p.focus, p.validating = nil, nil
	}
}

func (r *run) reportInvalid(ctx context.Context, p *place) error {
	near := p.validating
	if near == nil || p.tab.Dialog() != nil {
		return nil
	}
	p.validating = nil
	fields, err := near.Invalid(ctx)
	if err != nil && !errors.Is(err, element.ErrGone) {
		return r.unlessClosed(ctx, p, err)
	}
	for _, field := range fields {
		r.events = append(r.events, Event{Kind: Invalid, Text: quote(field.Label) + ": " + field.Message})
	}
	return nil
}
