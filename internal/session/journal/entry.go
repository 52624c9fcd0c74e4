package journal

import (
	"strings"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/page/text/untrusted"
)

// formatVersion is raised when a field of Entry changes its meaning.
const formatVersion = 1

// The most bytes that an entry keeps of a short text, and of what changed.
const (
	maxField   = 500
	maxChanges = 2000
)

// The kinds of Actor.
const (
	Agent  = "agent"
	Person = "person"
	// Porthole acts unasked when it answers a cookie banner or restarts the browser.
	Porthole = "porthole"
)

// The steps that are not those of act.
const (
	OpenTab   = "open_tab"
	SwitchTab = "switch_tab"
	CloseTab  = "close_tab"
	PageTool  = "page_tool"
	Dismiss   = "dismiss"
	Restart   = "restart"
)

// OK is the outcome of a step that succeeded. Any other outcome is an error's code.
const OK = "ok"

// Actor is who did a step.
type Actor struct {
	// Kind is "agent", "person", or "porthole" when it answered a cookie banner.
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
}

func (a Actor) String() string { return strings.TrimSpace(a.Kind + " " + a.Name) }

// Entry is one step. Target, Error and Changes hold a page's words, which are untrusted.
type Entry struct {
	// Version is that of the journal's format. Seq counts from 1, across restarts.
	Version int       `json:"v"`
	Seq     int       `json:"seq"`
	Time    time.Time `json:"time"`
	Actor   Actor     `json:"actor"`
	Tab     string    `json:"tab,omitempty"`
	Step    string    `json:"step"`
	// Target is the element, the address or the tool that the step was about.
	Target string `json:"target,omitempty"`
	// Value is what an agent typed or chose. A person's is never kept.
	Value string `json:"value,omitempty"`
	// Outcome is "ok" or the code of the error.
	Outcome string `json:"outcome"`
	Error   string `json:"error,omitempty"`
	// Verdict, Delivered and Sent are the outcome, delivered and sent of a step of act. Older entries lack them.
	Verdict   string         `json:"verdict,omitempty"`
	Delivered bool           `json:"delivered,omitempty"`
	Sent      []action.Write `json:"sent,omitempty"`
	// URL is the tab's address after the step.
	URL string `json:"url,omitempty"`
	// Changes is in the map's notation, and so has been cleaned. Of several steps in one call, the last has those of all.
	Changes string `json:"changes,omitempty"`
}

// fit masks and then cuts, since a secret that was cut in two would no longer be recognised.
func (e Entry) fit(mask func(string) string) Entry {
	if e.Actor.Kind == Person {
		e.Value = ""
	}
	texts := []*string{&e.Actor.Name, &e.Tab, &e.Target, &e.Value, &e.Error, &e.URL}
	e.Sent = append([]action.Write(nil), e.Sent...)
	for i := range e.Sent {
		texts = append(texts, &e.Sent[i].Method, &e.Sent[i].URL)
	}
	for _, text := range texts {
		*text = untrusted.Shorten(withoutLogins(mask(*text)), maxField)
	}
	e.Changes = untrusted.Shorten(withoutLogins(mask(e.Changes)), maxChanges)
	return e
}

// withoutLogins takes USER:PASSWORD@ out of the addresses in text, whether or not they parse.
func withoutLogins(text string) string {
	pieces := strings.Split(text, "://")
	for i, piece := range pieces[1:] {
		authority := piece
		if end := strings.IndexAny(piece, "/ \n"); end >= 0 {
			authority = piece[:end]
		}
		pieces[i+1] = piece[strings.LastIndex(authority, "@")+1:]
	}
	return strings.Join(pieces, "://")
}
