package session

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
)

// maxNamedEvents keeps a page that is refused hundreds of requests from filling its map with them.
const maxNamedEvents = 3

// watchLoad is called before a tab loads a page. What it returns tells what the page's reader should
// know: what is missing from it, and what it did unasked.
func watchLoad(held *tab.Tab) func(tab.Settled) []string {
	start, proxy := held.Cursor(), held.Context().Proxy()
	blocked := func() []string { return eventNotes(held.Since(start), tab.RequestBlocked) }
	if proxy != nil {
		// Unlike the tab's log, the proxy also knows of workers.
		mark := proxy.Mark()
		blocked = func() []string {
			return slices.DeleteFunc([]string{proxy.BlockedNote(mark)}, func(note string) bool { return note == "" })
		}
	}
	return func(settled tab.Settled) []string {
		var notes []string
		if len(settled.Pending) > 0 {
			notes = append(notes, "the page never went quiet and was read as it stood; still pending: "+strings.Join(settled.Pending, ", "))
		}
		for _, event := range held.Since(start) {
			if address, _, _ := strings.Cut(held.URL(), "#"); event.Kind == tab.RequestFailed && event.Resource == "Document" && event.URL == address {
				notes = append(notes, "only a part of the page arrived: "+event.Text)
				break
			}
		}
		return slices.Concat(notes, blocked(), eventNotes(held.Since(start), tab.DialogOpened, tab.Download, tab.TabOpened, tab.AuthRequired))
	}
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
