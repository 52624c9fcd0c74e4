package journal

import (
	"context"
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
	// RequestBody and ResponseBody are given when they are asked for. One that is cut ends in "…", and one that
	// cannot be given has the reason in brackets.
	RequestBody  string `json:"request_body,omitempty"`
	ResponseBody string `json:"response_body,omitempty"`

	// more is the way to the rest of a body that was cut.
	line, more string
	logged     tab.Event
}

const (
	// maxBody is how many bytes of a body are shown, and maxOnlyBody that for a log of one line.
	maxBody, maxOnlyBody = 1500, 32 << 10
	// bodiesTime is how long a tab that is busy may hold up its bodies.
	bodiesTime = 10 * time.Second
)

// ReportEvents answers a valid query for the console or the network of a tab, which is nil if none is open.
func ReportEvents(ctx context.Context, t *tab.Tab, query Query, mask func(string) string) *Report {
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
				Text: e.Text, Method: e.Method, URL: e.URL, Status: e.Status, Resource: e.Resource, line: e.String(), logged: e,
			})
		}
	}
	report := &Report{Kind: query.Kind}
	if !query.Bodies {
		report.Events = choose(report, events, query, nil)
		return report
	}
	ctx, cancel := context.WithTimeout(ctx, bodiesTime)
	defer cancel()
	limit := maxBody
	if query.Limit == 1 {
		limit = maxOnlyBody
	}
	report.Events = choose(report, events, query, func(e Event) Event {
		request, response := t.Bodies(ctx, e.logged)
		e.RequestBody, e.ResponseBody = shownBody(request, limit), shownBody(response, limit)
		if query.Limit != 1 && max(len(request.Text), len(response.Text)) > limit {
			e.more = fmt.Sprintf("(more: log network bodies=true before=%d limit=1)", e.Seq+1)
		}
		return e
	})
	return report
}

func shownBody(body tab.Body, limit int) string {
	if body.Missing != "" {
		return "(not shown: " + body.Missing + ")"
	}
	return untrusted.Shorten(body.Text, limit)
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
	if e.RequestBody != "" {
		line += "\n  request: " + untrusted.Inline(e.RequestBody)
	}
	if e.ResponseBody != "" {
		line += "\n  response: " + untrusted.Inline(e.ResponseBody)
	}
	if e.more != "" {
		line += "\n  " + e.more
	}
	return line
}
