package action

import (
	"context"
	"errors"
	"slices"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/wait"
)

// place is a tab that a run works in: the one it was given, or a popup of it.
type place struct {
	tab  *tab.Tab
	view *refs.View
	// shown is the latest capture. It is nil once there has been input.
	shown *page
	// before is the page that the answer is compared with.
	before *pagemap.Page
	// used is true when the answer must tell of this tab.
	used bool
	// Of the step in hand: strict is its replay if that names an element by role, and tookPart is true once it has chosen an option by a part of its label.
	strict   *Replay
	tookPart bool
	// joined is where the tab's log stood when the run came to it.
	joined tab.Cursor

	transient, pending []string
	// inputs counts those that have been waited for.
	inputs int
	// sessions have handles to release.
	sessions []*cdp.Session
	// focus is the field that was last entered, and validating where a form may have been stopped.
	focus, validating *element.Element
	// answeredChooser is true when a step has dealt with the file chooser that it opened.
	answeredChooser bool
	// Of the input in hand: aiming is true once it has begun to look for where to press, and delivered once any has gone out.
	aiming, delivered bool

	// built and compared spare the answer the work that judging a step has done.
	built    *pagemap.Page
	compared comparison
}

type comparison struct {
	before, after *pagemap.Page
	changes       []pagemap.Change
}

func (p *place) mapOf(shown page) *pagemap.Page {
	if p.before != nil && p.before.Doc == shown.doc {
		return p.before
	}
	if p.built == nil || p.built.Doc != shown.doc {
		p.built = pagemap.Build(shown.doc, shown.refs)
	}
	return p.built
}

func (p *place) diff(before, after *pagemap.Page, tickers []*dom.Node) []pagemap.Change {
	if p.compared.before != before || p.compared.after != after {
		p.compared = comparison{before, after, pagemap.Cause{Used: p.view.Used(), Tickers: tickers}.Changes(before, after)}
	}
	return p.compared.changes
}

func (p *place) closed() bool { return wait.IsClosed(p.tab.Done()) }

func (p *place) open(ctx context.Context, nodes ...*dom.Node) ([]*element.Element, error) {
	handles, err := element.Open(ctx, p.tab, nodes...)
	if err == nil && !slices.Contains(p.sessions, handles[0].Session) {
		p.sessions = append(p.sessions, handles[0].Session)
	}
	return handles, err
}

func (p *place) await(ctx context.Context, sent ...*cdp.Pending) error {
	p.delivered = true
	for _, pending := range sent {
		if err := p.tab.Await(ctx, pending, nil); err != nil {
			return err
		}
	}
	return nil
}

func (p *place) watchValidity(ctx context.Context, near *element.Element) error {
	p.validating = near
	if err := near.WatchValidity(ctx); !errors.Is(err, element.ErrGone) {
		return err
	}
	p.validating = nil
	return nil
}

// join adds a tab to the run, and takes its lock unless the caller holds it.
func (r *run) join(ctx context.Context, t *tab.Tab) (*place, error) {
	if at := slices.IndexFunc(r.places, func(p *place) bool { return p.tab == t }); at >= 0 {
		return r.places[at], nil
	}
	if len(r.places) > 0 {
		unlock, err := t.Lock(ctx)
		if err != nil {
			return nil, err
		}
		r.unlocks = append(r.unlocks, unlock)
	}
	view := r.Refs.View(t)
	p := &place{tab: t, view: view, before: view.Last(), joined: t.Cursor()}
	r.places = append(r.places, p)
	return p, nil
}

func (r *run) release() {
	for _, p := range r.places {
		r.Refs.EndCall(p.tab.ID)
		for _, session := range p.sessions {
			element.Release(session)
		}
	}
	for _, unlock := range r.unlocks {
		unlock()
	}
}

func (r *run) openPlaces() []*place {
	return slices.DeleteFunc(slices.Clone(r.places), func(p *place) bool { return p != r.here && (p.closed() || p.tab.Dialog() != nil) })
}

// leaveClosed goes back to the opener of a popup that has closed itself.
func (r *run) leaveClosed(ctx context.Context) {
	if !r.here.closed() {
		return
	}
	next := r.places[0]
	if next.closed() {
		// Without any tab left, the step that needs one says so.
		tabs, err := r.here.tab.Context().Tabs(ctx)
		at := slices.IndexFunc(tabs, func(info tab.Info) bool { return info.Current })
		if err != nil || at < 0 {
			return
		}
		t, err := r.here.tab.Context().Tab(tabs[at].ID)
		if err != nil {
			return
		}
		if next, err = r.join(ctx, t); err != nil {
			return
		}
	}
	r.here, next.used, next.shown = next, true, nil
}

// current returns a capture that no input has come after.
func (r *run) current(ctx context.Context, p *place) (page, error) {
	if p.shown != nil {
		return *p.shown, nil
	}
	return r.look(ctx, p, p.tab.Capture)
}

// look takes a capture and has it cleared of what is in the way.
func (r *run) look(ctx context.Context, p *place, capture func(context.Context) (*dom.Document, error)) (page, error) {
	doc, err := capture(ctx)
	for _, hook := range r.Hooks {
		if err != nil {
			break
		}
		var notes []string
		notes, err = hook.AfterCapture(ctx, p.tab, doc)
		for _, note := range notes {
			r.events = append(r.events, Event{Kind: Noted, Text: note})
		}
		if err == nil && len(notes) > 0 {
			doc, err = p.tab.Capture(ctx)
		}
	}
	if err != nil {
		return page{}, err
	}
	p.shown = &page{doc, r.Refs.For(p.tab.ID, doc)}
	return *p.shown, nil
}
