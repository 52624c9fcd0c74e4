package session

import (
	"context"
	"maps"
	"sync"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/wait"
)

// marks hold what a caller has attached to each open tab.
type marks struct {
	mu    sync.Mutex
	byTab map[*tab.Tab]*mark
}

type mark struct {
	name string
	// mapped is the page as it was last mapped. Unlike the page as last seen, no step or query moves it.
	mapped *pagemap.Page
	// waited is true when the last step since then was a wait that was met.
	waited bool
}

// with calls use with a tab's mark, under the lock.
func (m *marks) with(t *tab.Tab, use func(*mark)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.byTab, func(other *tab.Tab, _ *mark) bool { return wait.IsClosed(other.Done()) })
	if m.byTab == nil {
		m.byTab = map[*tab.Tab]*mark{}
	}
	if m.byTab[t] == nil {
		m.byTab[t] = &mark{}
	}
	use(m.byTab[t])
}

// MarkMapped records a page from Look as its tab's last map, and returns the one before, or nil.
func (p *Page) MarkMapped(now *pagemap.Page) (before *pagemap.Page) {
	if p.Tab != nil {
		p.session.marks.with(p.Tab, func(m *mark) { before, m.mapped, m.waited = m.mapped, now, false })
	}
	return before
}

// JustWaited reports whether the current tab's last step from ActGraded was a wait that was met, with no map since.
func (s *Session) JustWaited(ctx context.Context) (waited bool) {
	if t, err := s.findTab(ctx, ""); err == nil {
		s.marks.with(t, func(m *mark) { waited = m.waited })
	}
	return waited
}

// MarkedTab is a row of the tab table with what was attached to its tab.
type MarkedTab struct {
	tab.Info
	// Name is the tab's id unless it was given another.
	Name string
	// Mapped is the tab's last map, or nil if the tab has since left that page.
	Mapped *pagemap.Page
}

// MarkedTabs is Tabs with each tab's name and last map. It captures nothing.
func (s *Session) MarkedTabs(ctx context.Context) ([]MarkedTab, error) {
	rows, err := s.Tabs(ctx)
	browser := s.running()
	if err != nil || browser == nil {
		return nil, err
	}
	var marked []MarkedTab
	for _, row := range rows {
		t, err := browser.Tab(row.ID)
		if err != nil {
			continue // It has just closed.
		}
		one := MarkedTab{Info: row, Name: row.ID}
		s.marks.with(t, func(m *mark) {
			if one.Mapped = m.mapped; m.name != "" {
				one.Name = m.name
			}
		})
		if seen := s.refs.View(t).Last(); one.Mapped != nil && (seen == nil || seen.Doc.URL != t.URL() || !dom.SameLoad(seen.Doc, one.Mapped.Doc)) {
			one.Mapped = nil
		}
		marked = append(marked, one)
	}
	return marked, nil
}

// OpenNamedTab is OpenTab for a tab that gets a name, if one is given, and whose first request has the cookies.
func (s *Session) OpenNamedTab(ctx context.Context, address, name string, cookies []Cookie) (id string, notes []string, err error) {
	others, err := s.MarkedTabs(ctx)
	if err != nil {
		return "", nil, err
	}
	for _, other := range others {
		if other.Name == name {
			return "", nil, fault.New(fault.BadRequest, "a tab is already named %q", name).WithHint("Choose another name, or switch to that tab.")
		}
	}
	if err := s.setCookies(ctx, address, cookies); err != nil {
		return "", nil, err
	}
	t, notes, err := s.openRecordedTab(ctx, address)
	if err != nil {
		return "", nil, err
	}
	s.marks.with(t, func(m *mark) { m.name = name })
	return t.ID, notes, nil
}
