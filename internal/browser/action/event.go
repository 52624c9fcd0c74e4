package action

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxEventText is in bytes. So is maxCopiedText, which is longer, since that text is often what the step was for.
	maxEventText, maxCopiedText = 400, 2000
	// refusalsTime is how long a page that is busy may hold up the bodies of its failed requests.
	refusalsTime = 2 * time.Second
)

// Event is something that happened and that the page does not show.
type Event struct {
	// Kind is dialog, download, tab_opened, tab_closed, file_chooser, auth_required, request,
	// request_failed, request_blocked, page_error, console, copied, invalid, pending or note.
	Kind string `json:"kind"`
	// Text is the whole event in one line. It holds the page's words, which are untrusted.
	Text   string `json:"text"`
	URL    string `json:"url,omitempty"`
	Status int    `json:"status,omitempty"`
	// Path is where a download was saved.
	Path string `json:"path,omitempty"`
	// Tab is the tab that opened or closed.
	Tab string `json:"tab,omitempty"`
	// Earlier is true for what happened between the last call and this one.
	Earlier bool `json:"earlier,omitempty"`

	// logged is the tab's own record of it, from which Text is written when the answer is.
	logged *tab.Event
}

// The kinds of Event that are not the tab's own.
const (
	Invalid = "invalid"
	Pending = "pending"
	Noted   = "note"
)

var eventLeads = map[string]string{Invalid: "validation stopped the form at ", Pending: "still pending: "}

// collectEvents takes what the tabs have logged, and adds the popups that the steps opened to the run.
func (r *run) collectEvents(ctx context.Context, earlier bool) {
	asking, cancel := context.WithTimeout(ctx, refusalsTime)
	defer cancel()
	for _, p := range r.places {
		events := p.view.TakeEvents()
		if !earlier {
			p.view.Alerted = slices.ContainsFunc(events, func(e tab.Event) bool { return e.Kind == tab.DialogOpened && e.Level == "alert" })
		}
		for _, e := range events {
			if e.Kind == tab.FileChooserOpened && p.answeredChooser {
				continue
			}
			if e.Background() {
				// What the page does anyway is no effect of a step. Without their queries, its repeats merge into one line.
				address, _, _ := strings.Cut(e.URL, "?")
				e.URL, e.Text = address, strings.ReplaceAll(e.Text, e.URL, address)
			} else if e.Kind == tab.Request && !earlier {
				e.Text = p.tab.Refusal(asking, e)
			}
			r.events = append(r.events, Event{
				Kind: string(e.Kind), logged: &e, URL: e.URL, Status: e.Status, Path: e.Path, Tab: e.Tab, Earlier: earlier || e.Background(),
			})
			if e.Kind == tab.TabOpened && !earlier {
				r.joinPopup(ctx, p, e.Tab)
			}
		}
		p.answeredChooser = false
	}
}

// joinPopup lets later steps find their elements in a new tab. One that has already gone is no loss.
func (r *run) joinPopup(ctx context.Context, opener *place, id string) {
	if t, err := opener.tab.Context().Tab(id); err == nil {
		if _, err := r.join(ctx, t); err != nil {
			r.events = append(r.events, Event{Kind: Noted, Text: "tab " + id + " is busy, so later steps were not looked for in it"})
		}
	}
}

// finalEvents cleans the events, merges those that repeat, and drops the least important when there are too many.
func (r *run) finalEvents(limit int) []Event {
	events, repeats := []Event{}, map[Event]int{}
	r.mergeAddresses()
	for _, e := range r.events {
		if e.logged != nil {
			e.Text, e.logged = e.logged.String(), nil
		}
		size := maxEventText
		if e.Kind == string(tab.Copied) {
			size = maxCopiedText
		}
		e.Text = untrusted.Shorten(untrusted.Clean(r.Secrets.Mask(eventLeads[e.Kind]+e.Text)), size)
		e.URL = untrusted.Shorten(r.Secrets.Mask(e.URL), maxEventText)
		if repeats[e]++; repeats[e] == 1 {
			events = append(events, e)
		}
	}
	for i, e := range events {
		if repeats[e] >= tab.LogSize {
			events[i].Text += fmt.Sprintf(" (%d times or more)", repeats[e])
		} else if repeats[e] > 1 {
			events[i].Text += fmt.Sprintf(" (%d times)", repeats[e])
		}
	}
	if len(events) <= limit {
		return events
	}
	return append(mostImportant(events, limit), Event{Kind: Noted, Text: fmt.Sprintf("+%d more events (log)", len(events)-limit)})
}

// minAlikeAddresses separates an address with an id in its path from two that merely stand side by side.
const minAlikeAddresses = 3

// mergeAddresses writes * for the parts of a path that vary among the page's own requests that failed alike, so that they repeat.
func (r *run) mergeAddresses() {
	type likeness struct {
		kind, method, start string
		status, parts       int
	}
	groups := map[likeness][]*Event{}
	for i := range r.events {
		e := &r.events[i]
		// The parts are the scheme, "", the host and those of the path, whose first counts unless it is the only one.
		if parts := strings.Split(e.URL, "/"); e.logged != nil && e.Earlier && e.logged.Method != "" && len(parts) > 3 {
			key := likeness{e.Kind, e.logged.Method, strings.Join(parts[:min(4, len(parts)-1)], "/"), e.Status, len(parts)}
			groups[key] = append(groups[key], e)
		}
	}
	for _, group := range groups {
		shared, addresses := strings.Split(group[0].URL, "/"), map[string]bool{}
		for _, e := range group {
			addresses[e.URL] = true
			for i, part := range strings.Split(e.URL, "/") {
				if part != shared[i] {
					shared[i] = "*"
				}
			}
		}
		if len(addresses) < minAlikeAddresses {
			continue
		}
		address := strings.Join(shared, "/")
		for _, e := range group {
			e.logged.Text = strings.ReplaceAll(e.logged.Text, e.URL, address)
			e.URL, e.logged.URL = address, address
		}
	}
}

// mostImportant keeps one event of each kind that matters before a second of any, so that a flood hides no other kind.
func mostImportant(events []Event, limit int) []Event {
	byRank := func(a, b Event) int { return a.rank() - b.rank() }
	slices.SortStableFunc(events, byRank)
	var firsts, others []Event
	for _, e := range events {
		if e.rank() < noise && !slices.ContainsFunc(firsts, func(first Event) bool { return first.Kind == e.Kind && first.Earlier == e.Earlier }) {
			firsts = append(firsts, e)
		} else {
			others = append(others, e)
		}
	}
	kept := slices.Concat(firsts, others)[:limit]
	slices.SortStableFunc(kept, byRank)
	return kept
}

// noise is the rank of what is told only when there is room to spare.
const noise = 3

func (e Event) rank() int {
	switch tab.Kind(e.Kind) {
	case tab.Console, tab.RequestBlocked:
		return noise
	case tab.PageError, tab.RequestFailed, tab.Request:
		if e.Earlier {
			return noise
		}
		return 2
	case Invalid, Noted:
		return 1
	}
	return 0
}
