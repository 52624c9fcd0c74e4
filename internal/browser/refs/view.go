package refs

import (
	"context"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/wait"
)

// MaxEvents bounds the events that are kept for one answer; the log has them all.
const MaxEvents = 12

// View is a tab's page as the agent last saw it, so that what happens between calls can be told.
type View struct {
	refs *Table
	tab  *tab.Tab
	// Alerted is true when the last step raised an alert, which closes by itself. The tab's lock guards it.
	Alerted bool

	mu   sync.Mutex
	last *pagemap.Page
	// told is how far the tab's log has been reported, and untold what a map passed over.
	told   tab.Cursor
	untold []tab.Event
}

// View returns a tab's View.
func (r *Table) View(t *tab.Tab) *View {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, other := range r.tables {
		// A browser that was started again may give a tab the id of one that has gone.
		if other.view != nil && other.view.tab != t && (id == t.ID || wait.IsClosed(other.view.tab.Done())) {
			for _, e := range other.present {
				e.print = e.print.WithoutPage()
			}
			delete(r.tables, id)
		}
	}
	table := r.table(t.ID)
	if table.view == nil {
		table.view = &View{refs: r, tab: t}
	}
	return table.view
}

// Last returns the page as it was last seen, or nil.
func (v *View) Last() *pagemap.Page {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.last
}

// Used returns the element that the agent last acted on.
func (v *View) Used() dom.Key {
	v.refs.mu.Lock()
	defer v.refs.mu.Unlock()
	return v.refs.table(v.tab.ID).used
}

// Look captures the page for the agent to see. With toMap, the models that a whole map needs are started at once.
func (v *View) Look(ctx context.Context, toMap bool) (*pagemap.Page, error) {
	doc, err := v.tab.Capture(ctx)
	if err != nil {
		return nil, err
	}
	if toMap {
		pagemap.Prepare(doc)
	}
	page := pagemap.Build(doc, v.refs.For(v.tab.ID, doc))
	v.See(page)
	// A map stands for the requests and errors that led to it, but cannot show these.
	untold := slices.DeleteFunc(v.TakeEvents(), func(e tab.Event) bool {
		return e.Kind != tab.Download && e.Kind != tab.TabOpened && (e.Kind != tab.DialogOpened || e.Level != "alert")
	})
	v.mu.Lock()
	defer v.mu.Unlock()
	v.untold = untold[max(0, len(untold)-MaxEvents):]
	return page, nil
}

// See records that the agent has been shown page.
func (v *View) See(page *pagemap.Page) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.last = page
}

// TakeEvents returns the notable events that the agent has not been told of.
func (v *View) TakeEvents() []tab.Event {
	v.mu.Lock()
	defer v.mu.Unlock()
	events := v.untold
	v.untold = nil
	for _, e := range v.tab.Since(v.told) {
		if v.told = e.Cursor(); e.Notable() {
			events = append(events, e)
		}
	}
	return events
}
