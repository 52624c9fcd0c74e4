package journal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// The kinds of log.
const (
	Actions = "actions"
	Console = "console"
	Network = "network"
)

const (
	// frameTokens covers the first line and the line on what was left out.
	frameTokens = 45
	minBudget   = 120
)

// Query says which lines of which log are wanted.
type Query struct {
	Kind, Filter          string
	Errors, Bodies        bool
	Tab                   string
	Before, Limit, Budget int
}

// Report is the newest lines of a log that match, oldest first.
type Report struct {
	Kind string `json:"kind"`
	// Entries are those of the actions, and Events those of the other two logs.
	Entries []Entry `json:"entries,omitzero"`
	Events  []Event `json:"events,omitzero"`
	// Omitted counts the earlier lines that match but did not fit.
	Omitted int      `json:"omitted"`
	Notes   []string `json:"notes,omitempty"`
	Text    string   `json:"text"`
}

// Validate refuses a query that cannot be answered.
func (q Query) Validate() error {
	switch {
	case !slices.Contains([]string{"", Actions, Console, Network}, q.Kind):
		return fault.New(fault.BadRequest, "there is no log %q", q.Kind).WithHint("Choose actions, console or network.")
	case q.Bodies && q.Kind != Network:
		return fault.New(fault.BadRequest, "only requests have bodies").WithHint("Ask for the network log.")
	case min(q.Before, q.Limit, q.Budget) < 0:
		return fault.New(fault.BadRequest, "before, limit and budget cannot be negative").WithHint("Leave it out for its default.")
	case q.Budget != 0 && q.Budget < minBudget:
		return fault.New(fault.BadRequest, "a budget of %d tokens cannot hold a line", q.Budget).WithHint("Give at least %d.", minBudget)
	}
	return nil
}

// OfActions reports whether the query is for the journal itself.
func (q Query) OfActions() bool { return cmp.Or(q.Kind, Actions) == Actions }

// Report answers a valid query for actions.
func (j *Journal) Report(query Query) *Report {
	j.mu.Lock()
	entries := slices.Clone(j.entries)
	var notes []string
	if j.flush(); j.failure != nil {
		notes = append(notes, fmt.Sprintf("the last %d are only in memory: %s", j.unwritten, fault.From(j.failure).Message))
	}
	j.mu.Unlock()
	return reportActions(entries, query, notes)
}

// ErrNone is the error of Recall for a folder that holds no entry.
var ErrNone = errors.New("there is no journal")

// Recall answers a query from the folder of a session that is no longer running.
func Recall(folder string, query Query) (*Report, error) {
	if err := query.Validate(); err != nil {
		return nil, err
	}
	found, err := load(folder)
	switch {
	case err != nil:
		return nil, err
	case len(found.entries) == 0:
		return nil, ErrNone
	case !query.OfActions():
		return nil, fault.New(fault.SessionNotFound, "the session has ended, and its %s log with it", query.Kind).WithHint("Only `log actions` outlasts a session.")
	}
	var notes []string
	if found.damaged > 0 {
		notes = append(notes, fmt.Sprintf("damaged lines left out: %d", found.damaged))
	}
	return reportActions(found.entries, query, notes), nil
}

func reportActions(entries []Entry, query Query, notes []string) *Report {
	if query.Tab != "" {
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Tab != query.Tab && e.Tab != "t"+query.Tab })
	}
	report := &Report{Kind: Actions, Notes: notes}
	report.Entries = choose(report, entries, query, nil)
	return report
}

// row is an Entry or an Event.
type row interface {
	number() int
	failed() bool
	// lines is safe to show inside the boundary.
	lines() string
}

// choose returns the newest rows that match and fit, and writes them into the report.
// complete, unless it is nil, adds to a row that may be shown what is too costly to get for all.
func choose[R row](report *Report, rows []R, query Query, complete func(R) R) []R {
	notes := ""
	for _, note := range report.Notes {
		notes += "\nNote: " + untrusted.Inline(note)
	}
	room := query.Budget - frameTokens - untrusted.WrapTokens - tokens.Count(notes)
	chosen, lines, filter := []R{}, []string(nil), locale.Fold(query.Filter)
	for _, r := range slices.Backward(rows) {
		if query.Errors && !r.failed() || query.Before > 0 && r.number() >= query.Before {
			continue
		}
		line := r.lines()
		if filter != "" && !strings.Contains(locale.Fold(line), filter) {
			continue
		}
		if complete != nil && report.Omitted == 0 {
			r = complete(r)
			line = r.lines()
		}
		if query.Budget > 0 && report.Omitted == 0 {
			if len(chosen) == 0 {
				line = tokens.Truncate(line, max(1, room-1))
			}
			room -= tokens.Count(line) + 1
		}
		if len(chosen) > 0 && (query.Budget > 0 && room < 0 || len(chosen) == query.Limit) {
			report.Omitted++
			continue
		}
		chosen, lines = append(chosen, r), append(lines, line)
	}
	slices.Reverse(chosen)
	slices.Reverse(lines)
	report.Text = fmt.Sprintf("%s: %d of %d%s", report.Kind, len(chosen), len(rows), notes)
	if report.Omitted > 0 {
		report.Text += fmt.Sprintf("\n+%d earlier (log %s before=%d)", report.Omitted, report.Kind, chosen[0].number())
	}
	if len(lines) > 0 {
		report.Text += "\n" + untrusted.Wrap(strings.Join(lines, "\n"))
	}
	return chosen
}

func (e Entry) number() int  { return e.Seq }
func (e Entry) failed() bool { return e.Outcome != OK }

func (e Entry) lines() string {
	line := fmt.Sprintf("%d %s %s %s %s %s", e.Seq, e.Time.Local().Format(time.TimeOnly), untrusted.Inline(e.Actor.String()), e.Tab, e.Step, describe(e.Target))
	if e.Value != "" {
		line += " = " + untrusted.Inline(e.Value)
	}
	line = strings.Join(strings.Fields(line), " ") + ": " + e.Outcome
	if e.Verdict == action.Unconfirmed {
		line += ", " + e.Verdict
	}
	if e.Error != "" {
		line += ", " + strings.Join(strings.Fields(e.Error), " ")
	}
	changes := strings.FieldsFunc(e.Changes, func(r rune) bool { return r == '\n' })
	for _, change := range changes[:min(len(changes), maxChangeLines)] {
		line += "\n  " + untrusted.Shorten(change, maxChangeLine)
	}
	if more := len(changes) - maxChangeLines; more > 0 {
		line += fmt.Sprintf("\n  +%d more lines (--json)", more)
	}
	return line
}

// The text shows only the start of a step's changes, so that a budget holds many steps.
const (
	maxChangeLines = 4
	maxChangeLine  = 160
)

// describe cleans a target but for the ref that leads it, which is ours.
func describe(target string) string {
	var ref int
	if _, err := fmt.Sscanf(target, "@%d", &ref); err != nil {
		return untrusted.Inline(target)
	}
	_, rest, _ := strings.Cut(target, " ")
	return fmt.Sprintf("@%d %s", ref, untrusted.Inline(rest))
}
