package compat

import (
	"context"
	"slices"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
)

const statusOK = "ok"

// tabTable is the session's tabs, oldest first. A tab's index is its place in it.
type tabTable []track.Tab

func (t tabTable) active() (active track.Tab) {
	if at := slices.IndexFunc(t, func(row track.Tab) bool { return row.Current }); at >= 0 {
		return t[at]
	}
	return active
}

// activeName is nil when no tab is open.
func (t tabTable) activeName() *string {
	if name := t.active().Name; name != "" {
		return &name
	}
	return nil
}

// answerTabs changes the tabs, unless change is nil, and answers with what it makes of the table afterwards.
func answerTabs[Answer any](ctx context.Context, client *porthole.Client, change func(context.Context, *session.Session) error, answer func(tabTable) Answer) (*op.Outcome, error) {
	return asJSON(withSession(ctx, client, func(ctx context.Context, s *session.Session) (*Answer, error) {
		if change != nil {
			if err := change(ctx, s); err != nil {
				return nil, err
			}
		}
		rows, err := track.Tabs(ctx, s)
		for i := range rows {
			rows[i].URL, rows[i].Title = untrusted.Inline(rows[i].URL), brief(rows[i].Title)
		}
		return new(answer(rows)), err
	}))
}

type stateAnswer struct {
	URL           string `json:"url"`
	Title         string `json:"title"`
	HasPageMap    bool   `json:"has_page_map"`
	Interactables int    `json:"page_map_interactables"`
}

func pageState(ctx context.Context, client *porthole.Client, _ none) (*op.Outcome, error) {
	return answerTabs(ctx, client, nil, func(tabs tabTable) stateAnswer {
		active := tabs.active()
		state := stateAnswer{URL: active.URL, Title: active.Title, HasPageMap: active.Mapped != nil}
		if state.HasPageMap {
			state.Interactables = len(active.Mapped.Actions)
		}
		return state
	})
}

type tabList struct {
	Status    string   `json:"status"`
	ActiveTab *string  `json:"active_tab"`
	TabCount  int      `json:"tab_count"`
	Tabs      []tabRow `json:"tabs"`
}

type tabRow struct {
	Index    int    `json:"index"`
	Name     string `json:"name"`
	URL      string `json:"url"`
	Title    string `json:"title"`
	IsActive bool   `json:"is_active"`
}

func listTabs(ctx context.Context, client *porthole.Client, _ none) (*op.Outcome, error) {
	return answerTabs(ctx, client, nil, func(tabs tabTable) tabList {
		list := tabList{statusOK, tabs.activeName(), len(tabs), []tabRow{}}
		for i, t := range tabs {
			list.Tabs = append(list.Tabs, tabRow{i, t.Name, t.URL, t.Title, t.Current})
		}
		return list
	})
}

type openRequest struct {
	URL     string         `json:"url" required:"true"`
	Name    string         `json:"name"`
	Cookies []track.Cookie `json:"cookies" tool:"set before the page is asked for; all tabs share them"`
}

type tabAnswer struct {
	Status   string   `json:"status"`
	TabName  string   `json:"tab_name"`
	URL      string   `json:"url"`
	TabCount int      `json:"tab_count"`
	Notes    []string `json:"notes,omitempty"`
}

func openTab(ctx context.Context, client *porthole.Client, r openRequest) (*op.Outcome, error) {
	var id string
	var notes []string
	return answerTabs(ctx, client, func(ctx context.Context, s *session.Session) (err error) {
		id, notes, err = track.OpenTab(ctx, s, r.URL, r.Name, r.Cookies)
		return err
	}, func(tabs tabTable) tabAnswer { return tabs.describe(id, notes) })
}

func (t tabTable) describe(id string, notes []string) tabAnswer {
	answer := tabAnswer{Status: statusOK, TabCount: len(t)}
	for _, row := range t {
		if row.ID == id {
			answer.TabName, answer.URL = row.Name, row.URL
		}
	}
	for _, note := range notes {
		answer.Notes = append(answer.Notes, untrusted.Inline(note))
	}
	return answer
}

type whichTab struct {
	Name  string `json:"name"`
	Index *int   `json:"index" tool:"as in list_tabs, from 0"`
}

func (w whichTab) in(ctx context.Context, s *session.Session) (none track.Tab, err error) {
	if w.Name == "" && w.Index == nil {
		return none, fault.New(fault.BadRequest, "give the tab's name or its index")
	}
	rows, err := track.Tabs(ctx, s)
	if err != nil {
		return none, err
	}
	var names []string
	for i, row := range rows {
		if (w.Name == "" || w.Name == row.Name) && (w.Index == nil || *w.Index == i) {
			return row, nil
		}
		names = append(names, row.Name)
	}
	failure := fault.New(fault.NotFound, "there is no such tab")
	if len(rows) == 0 {
		return none, failure.WithHint("None is open; open one with open_tab.")
	}
	return none, failure.WithHint("The tabs, from index 0, are: %s.", strings.Join(names, ", "))
}

func switchTab(ctx context.Context, client *porthole.Client, r whichTab) (*op.Outcome, error) {
	var chosen track.Tab
	return answerTabs(ctx, client, func(ctx context.Context, s *session.Session) (err error) {
		if chosen, err = r.in(ctx, s); err != nil {
			return err
		}
		return s.SwitchTab(ctx, chosen.ID)
	}, func(tabs tabTable) tabAnswer { return tabs.describe(chosen.ID, nil) })
}

type closeAnswer struct {
	Status    string  `json:"status"`
	ClosedTab string  `json:"closed_tab"`
	TabCount  int     `json:"tab_count"`
	ActiveTab *string `json:"active_tab"`
}

func closeTab(ctx context.Context, client *porthole.Client, r whichTab) (*op.Outcome, error) {
	var chosen track.Tab
	return answerTabs(ctx, client, func(ctx context.Context, s *session.Session) (err error) {
		if chosen, err = r.in(ctx, s); err != nil {
			return err
		}
		return s.CloseTab(ctx, chosen.ID)
	}, func(tabs tabTable) closeAnswer {
		return closeAnswer{statusOK, chosen.Name, len(tabs), tabs.activeName()}
	})
}
