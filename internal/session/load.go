package session

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
)

// maxNamedEvents keeps a page that is refused hundreds of requests from filling its map with them.
const maxNamedEvents = 3

// load opens an address in the page's tab. It notes what is missing from the page, and what the page did unasked.
func (p *Page) load(ctx context.Context, address string) error {
	cursor, start := p.Tab.Cursor(), time.Now()
	blocked := func() []string { return eventNotes(p.Tab.Since(cursor), tab.RequestBlocked) }
	if proxy := p.Tab.Context().Proxy(); proxy != nil {
		// Unlike the tab's log, the proxy also knows of workers.
		mark := proxy.Mark()
		blocked = func() []string {
			return slices.DeleteFunc([]string{proxy.BlockedNote(mark)}, func(note string) bool { return note == "" })
		}
	}
	settled, err := p.session.Loader.navigate(ctx, p.Tab, address)
	if err != nil {
		return err
	}
	events := p.Tab.Since(cursor)
	p.Pending, p.AnsweredIn = settled.Pending, answerTime(start, events)
	if len(p.Pending) > 0 {
		p.Notes = append(p.Notes, "the page never went quiet and was read as it stood; still pending: "+strings.Join(p.Pending, ", "))
	}
	shown, _, _ := strings.Cut(p.Tab.URL(), "#")
	p.Notes = slices.Concat(p.Notes, p.session.Logins.TakeGaps(shown), blocked(), eventNotes(events, tab.DialogOpened, tab.Download, tab.TabOpened, tab.AuthRequired))
	return nil
}

func eventNotes(events []tab.Event, kinds ...tab.Kind) []string {
	var notes []string
	for _, kind := range kinds {
		var lines []string
		for _, event := range events {
			if event.Kind == kind && !slices.Contains(lines, event.String()) {
				lines = append(lines, event.String())
			}
		}
		if more := len(lines) - maxNamedEvents; more > 0 {
			lines = append(lines[:maxNamedEvents], fmt.Sprintf("%d more like this (log)", more))
		}
		notes = append(notes, lines...)
	}
	return notes
}

// answerTime returns how long after start the server answered with the page.
func answerTime(start time.Time, events []tab.Event) time.Duration {
	for _, event := range events {
		if event.Kind == tab.Request && event.Resource == "Document" {
			return event.Time.Sub(start)
		}
	}
	return 0
}
