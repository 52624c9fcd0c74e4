package tab

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sort"
	"strings"
	"time"

	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// LogSize is how many events of each kind are kept, so that a flood of one buries no other.
	LogSize = 500
	// maxText and maxAddress bound, in bytes, what a page can put into an event and into a line about one.
	maxText    = 2000
	maxAddress = 160
)

// Kind says what an Event is about.
type Kind string

// The kinds of Event.
const (
	Console   Kind = "console"
	PageError Kind = "page_error"
	// Request is one that got an answer, whatever its status.
	Request           Kind = "request"
	RequestFailed     Kind = "request_failed"
	RequestBlocked    Kind = "request_blocked"
	DialogOpened      Kind = "dialog"
	Download          Kind = "download"
	TabOpened         Kind = "tab_opened"
	TabClosed         Kind = "tab_closed"
	FileChooserOpened Kind = "file_chooser"
	AuthRequired      Kind = "auth_required"
	// Copied is what an action put on the clipboard. It has no text if that was a picture.
	Copied Kind = "copied"
)

// Event is something that happened in a tab. Its text comes from the page, and is untrusted.
type Event struct {
	Kind Kind      `json:"kind"`
	Time time.Time `json:"-"`
	Text string    `json:"text,omitempty"`
	// Level is a console message's level or a dialog's type.
	Level  string `json:"level,omitempty"`
	Method string `json:"method,omitempty"`
	URL    string `json:"url,omitempty"`
	Status int    `json:"status,omitempty"`
	// Resource is what a request was for, as the browser names it: Document, Fetch, Image and so on.
	Resource string `json:"resource,omitempty"`
	// Path is where a download was saved. It is empty for one that was not, and Text says why.
	Path string `json:"path,omitempty"`
	// Tab is the id of the tab that opened or closed.
	Tab string `json:"tab,omitempty"`

	cursor     Cursor
	background bool
	exchange   *exchange
}

// Background reports whether the event is of a request that the page makes anyway or keeps repeating, or a beacon to another site.
// It is no effect of a step.
func (e Event) Background() bool { return e.background }

// Notable reports whether the answer to an action should mention the event.
func (e Event) Notable() bool {
	switch e.Kind {
	case Console:
		return false
	case Request, RequestFailed:
		// A missing icon or font says nothing about what an action did.
		matters := e.Resource != "Other" && !slices.Contains(mediaKinds, e.Resource)
		return matters && (e.Kind == RequestFailed || e.Status >= http.StatusBadRequest)
	default:
		return true
	}
}

// String is the event in one line.
func (e Event) String() string {
	address, text := untrusted.Shorten(e.URL, maxAddress), strings.Join(strings.Fields(e.Text), " ")
	switch e.Kind {
	case Console:
		return fmt.Sprintf("console.%s: %s", e.Level, text)
	case PageError:
		return "page error: " + text
	case Request:
		return strings.TrimSpace(fmt.Sprintf("%s %s: HTTP %d %s", e.Method, address, e.Status, text))
	case Copied:
		if e.Text == "" {
			return "the clipboard was written, with no text"
		}
		return fmt.Sprintf("copied to the clipboard: %q", e.Text)
	case RequestFailed:
		return fmt.Sprintf("%s %s failed: %s", e.Method, address, strings.TrimPrefix(text, e.URL+" "))
	case RequestBlocked:
		return fmt.Sprintf("blocked %s: %s", address, text)
	case DialogOpened:
		return fmt.Sprintf("%s dialog: %q", e.Level, text)
	case Download:
		if e.Path == "" {
			return fmt.Sprintf("download of %s: %s", address, text)
		}
		return "downloaded " + e.Path
	case TabOpened:
		return strings.TrimSpace(fmt.Sprintf("new tab %s (%s) %s", e.Tab, text, address))
	case TabClosed:
		return cmp.Or(text, "tab "+e.Tab+" closed")
	case FileChooserOpened:
		return cmp.Or(text, "a file chooser opened: use an upload step")
	case AuthRequired:
		if e.Level != "" {
			return address + " rejected the user name and password"
		}
		return fmt.Sprintf("%s asks for a user name and password (%q): open it as scheme://USER:PASSWORD@host/", address, text)
	}
	return text
}

// Cursor is a moment in a tab's log. The zero Cursor is its start.
type Cursor uint64

type log struct {
	last    Cursor
	shelves map[shelf][]Event
}

type shelf struct {
	kind    Kind
	notable bool
}

func (l *log) add(event Event) {
	if l.shelves == nil {
		l.shelves = map[shelf][]Event{}
	}
	l.last++
	event.cursor, event.Time = l.last, time.Now()
	event.Text, event.URL = untrusted.Shorten(event.Text, maxText), untrusted.Shorten(event.URL, maxText)
	at := shelf{event.Kind, event.Notable()}
	kept := append(l.shelves[at], event)
	l.shelves[at] = kept[max(0, len(kept)-LogSize):]
}

// Cursor returns the present moment, to pass to Since later.
func (t *Tab) Cursor() Cursor {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.log.last
}

// Since returns the events after a moment, oldest first: at most the latest 500 of each kind.
func (t *Tab) Since(cursor Cursor) []Event {
	t.mu.Lock()
	defer t.mu.Unlock()
	var events []Event
	for _, kept := range t.log.shelves {
		first := sort.Search(len(kept), func(i int) bool { return kept[i].cursor > cursor })
		events = append(events, kept[first:]...)
	}
	slices.SortFunc(events, func(a, b Event) int { return cmp.Compare(a.cursor, b.cursor) })
	return events
}

// Cursor returns the moment just after the event, so that a reader of the log misses nothing.
func (e Event) Cursor() Cursor { return e.cursor }
