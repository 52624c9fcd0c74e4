package track

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/wait"
	"example.com/porthole/internal/web/guard"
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

// withMark calls use with a tab's mark, under the lock.
func withMark(s *session.Session, t *tab.Tab, use func(*mark)) {
	m := session.Value[marks](s)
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
func MarkMapped(s *session.Session, p *session.Page, now *pagemap.Page) (before *pagemap.Page) {
	if p.Tab != nil {
		withMark(s, p.Tab, func(m *mark) { before, m.mapped, m.waited = m.mapped, now, false })
	}
	return before
}

// JustWaited reports whether the current tab's last step from Act was a wait that was met, with no map since.
func JustWaited(ctx context.Context, s *session.Session) bool {
	rows, err := Tabs(ctx, s)
	return err == nil && slices.ContainsFunc(rows, func(row Tab) bool { return row.Current && row.waited })
}

// Tab is a row of the tab table with what was attached to its tab.
type Tab struct {
	tab.Info
	// Name is the tab's id unless it was given another.
	Name string
	// Mapped is the tab's last map, or nil if the tab has since left that page.
	Mapped *pagemap.Page
	waited bool
}

// Tabs is Session.Tabs with each tab's name and last map. It captures nothing.
func Tabs(ctx context.Context, s *session.Session) ([]Tab, error) {
	rows, err := s.Tabs(ctx)
	browser := s.Chromium.Started()
	if err != nil || browser == nil {
		return nil, err
	}
	var marked []Tab
	for _, row := range rows {
		t, err := browser.Tab(row.ID)
		if err != nil {
			continue // It has just closed.
		}
		one := Tab{Info: row, Name: row.ID}
		withMark(s, t, func(m *mark) {
			if one.Mapped, one.waited = m.mapped, m.waited; m.name != "" {
				one.Name = m.name
			}
		})
		if seen := s.Refs.View(t).Last(); one.Mapped != nil && (seen == nil || seen.Doc.URL != t.URL() || !dom.SameLoad(seen.Doc, one.Mapped.Doc)) {
			one.Mapped = nil
		}
		marked = append(marked, one)
	}
	return marked, nil
}

// OpenTab is Session.OpenTab for a tab that gets a name, if one is given, and whose first request has the cookies.
func OpenTab(ctx context.Context, s *session.Session, address, name string, cookies []Cookie) (id string, notes []string, err error) {
	others, err := Tabs(ctx, s)
	if err != nil {
		return "", nil, err
	}
	for _, other := range others {
		if other.Name == name {
			return "", nil, fault.New(fault.BadRequest, "a tab is already named %q", name).WithHint("Choose another name, or switch to that tab.")
		}
	}
	if err := setCookies(ctx, s, address, cookies); err != nil {
		return "", nil, err
	}
	t, notes, err := s.OpenTab(ctx, address)
	if err != nil {
		return "", nil, err
	}
	withMark(s, t, func(m *mark) { m.name = name })
	return t.ID, notes, nil
}

// Cookie is a cookie that a caller gives, as Playwright writes it. With no Domain it belongs to the
// host of URL, or else of the page that is being opened.
type Cookie struct {
	Name     string  `json:"name" required:"true"`
	Value    string  `json:"value" required:"true"`
	URL      string  `json:"url"`
	Domain   string  `json:"domain"`
	Path     string  `json:"path"`
	Expires  float64 `json:"expires"`
	HTTPOnly bool    `json:"httpOnly"`
	Secure   bool    `json:"secure"`
	SameSite string  `json:"sameSite"`
}

// UnmarshalJSON passes over unknown keys, since every tool that exports cookies adds some of its own.
func (c *Cookie) UnmarshalJSON(data []byte) error {
	type plain Cookie
	return json.Unmarshal(data, (*plain)(c))
}

// setCookies gives the browser cookies for the page at address, unless that page would be refused.
func setCookies(ctx context.Context, s *session.Session, address string, cookies []Cookie) error {
	if len(cookies) == 0 {
		return nil
	}
	address, err := s.Loader.Admit(ctx, address)
	if err != nil {
		return err
	}
	complete := make([]state.Cookie, len(cookies))
	for i, c := range cookies {
		home, err := guard.ParseURL(cmp.Or(c.URL, address))
		if err != nil {
			return err
		}
		if c.Name == "" {
			return fault.New(fault.BadRequest, "cookie %d has no name", i+1)
		}
		complete[i] = state.Cookie{
			Name: c.Name, Value: c.Value, Domain: cmp.Or(c.Domain, home.Hostname()), Path: cmp.Or(c.Path, "/"),
			Expires: c.Expires, HTTPOnly: c.HTTPOnly, Secure: c.Secure,
		}
		for _, known := range [...]string{"Strict", "Lax", "None"} {
			if strings.EqualFold(c.SameSite, known) {
				complete[i].SameSite = known
			}
		}
	}
	browser, err := s.Chromium.Browser(ctx)
	if err != nil {
		return err
	}
	return browser.SetCookies(ctx, complete)
}

// JoinNewestTab makes an attached browser's newest page the current tab, if there is none yet. It is for
// a caller who works beside whoever opened that page.
func JoinNewestTab(ctx context.Context, s *session.Session) error {
	rows, err := s.Tabs(ctx)
	if err != nil || slices.ContainsFunc(rows, func(row tab.Info) bool { return row.Current }) {
		return err
	}
	for _, row := range slices.Backward(rows) {
		if state.OriginOf(row.URL) != "" {
			return s.SwitchTab(ctx, row.ID)
		}
	}
	return nil
}
