package session

import (
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/tab"
)

// maxNamedEvents keeps a page that is refused hundreds of requests from filling its map with them.
const maxNamedEvents = 3

// loadNotes tells what a reader of a freshly loaded page should know: what is missing from it, and what it did unasked.
func loadNotes(settled tab.Settled, events []tab.Event) []string {
	var notes []string
	if len(settled.Pending) > 0 {
		notes = append(notes, "the page never went quiet and was read as it stood; still pending: "+strings.Join(settled.Pending, ", "))
	}
	for _, kind := range []tab.Kind{tab.RequestBlocked, tab.DialogOpened, tab.Download, tab.TabOpened, tab.AuthRequired} {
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
