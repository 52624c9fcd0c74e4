package journal

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/untrusted"
)

// Event is a console message or a request. Its text is the page's, and untrusted.
type Event struct {
	Seq  int       `json:"seq"`
	Time time.Time `json:"time"`
	Tab  string    `json:"tab"`
	// Kind is console, page_error, request, request_failed or request_blocked.
	Kind     string `json:"kind"`
	Level    string `json:"level,omitempty"`
	Text     string `json:"text,omitempty"`
	Method   string `json:"method,omitempty"`
	URL      string `json:"url,omitempty"`
	Status   int    `json:"status,omitempty"`
	Resource string `json:"resource,omitempty"`

	line string
}

// ReportEvents answers a valid query for the console or the network of a tab, which is nil if none is open.
func ReportEvents(t *tab.Tab, query Query, mask func(string) string) *Report {
	kinds := []tab.Kind{tab.Console, tab.PageError}
	if query.Kind == Network {
		kinds = []tab.Kind{tab.Request, tab.RequestFailed, tab.RequestBlocked}
	}
	var events []Event
	if t != nil {
		for _, e := range t.Since(0) {
			if !slices.Contains(kinds, e.Kind) {
				continue
			}
			// Masked before the filter sees it, or a filter could spell out a secret by trial.
			e.Text, e.URL = mask(e.Text), mask(e.URL)
			events = append(events, Event{
				Seq: int(e.Cursor()), Time: e.Time.UTC().Truncate(time.Millisecond), Tab: t.ID, Kind: string(e.Kind), Level: e.Level,
				Text: e.Text, Method: e.Method, URL: e.URL, Status: e.Status, Resource: e.Resource, line: e.String(),
			})
		}
	}
	report := &Report{Kind: query.Kind}
	report.Events = choose(report, events, query)
	return report
}

func (e Event) number() int { return e.Seq }

func (e Event) failed() bool {
	switch tab.Kind(e.Kind) {
	case tab.Console:
		return e.Level == "error" || e.Level == "warning" || e.Level == "assert"
	case tab.Request:
		return e.Status >= http.StatusBadRequest
	default:
		return true
	}
}

func (e Event) lines() string {
	line := fmt.Sprintf("%d %s", e.Seq, untrusted.Inline(e.line))
	if e.Resource != "" {
		line += " (" + strings.ToLower(e.Resource) + ")"
	}
	return line
}
