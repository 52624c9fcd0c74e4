package action

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/text/untrusted"
)

// Result says how each step went, and what is different now.
type Result struct {
	OK bool `json:"ok"`
	// URL and Tab are those of the tab that the last step ran in.
	URL string `json:"url"`
	Tab string `json:"tab"`
	// Steps has an entry for each step up to the first that failed.
	Steps []StepResult `json:"steps"`
	// Changes is in the map's notation, inside its boundary, and empty if nothing changed.
	// After a navigation it is the new map.
	Changes string `json:"changes"`
	// Navigated is true when Changes is a new map.
	Navigated bool    `json:"navigated,omitempty"`
	Events    []Event `json:"events"`
	// Text is the whole answer as an agent reads it, within the budget.
	Text string `json:"text"`

	planned int
	changes Changes
}

// StepResult is the outcome of one step.
type StepResult struct {
	// OK is false only when Outcome is "failed". The others are "confirmed" and "unconfirmed".
	OK      bool         `json:"ok"`
	Outcome string       `json:"outcome"`
	Error   *fault.Error `json:"error,omitempty"`
	Do      string       `json:"do"`
	// Delivered is true when any input reached the page. No error of that call is then retryable.
	Delivered bool `json:"delivered"`
	// Sent lists the writes that the step caused. It is never nil.
	Sent []Write `json:"sent"`
	// Ref and Element name what the step acted on.
	Ref     int    `json:"ref,omitempty"`
	Element string `json:"element,omitempty"`
	// Healed is true when the element was the successor of the one that was named.
	Healed bool   `json:"healed,omitempty"`
	Note   string `json:"note,omitempty"`
	// Result is what eval gave. One that is over the budget is cut, and then is a string.
	Result json.RawMessage `json:"result,omitempty"`
	// Scroll is where scroll left its pane.
	Scroll *element.Scroll `json:"scroll,omitempty"`
	// Path is the file that pdf wrote.
	Path string `json:"path,omitempty"`

	password bool
	trace    *Trace
	// described is Element without its ref.
	described string
	// sent is Sent in a line.
	sent string
	// silent is true when no evidence showed anything, and belowMap when Note tells of what a map does not show.
	silent, belowMap bool
	// passing is true when all was silent but for a beacon, or what may follow the pointer or the focus.
	passing bool
}

// RemarksOf returns a step's note, and its writes in a line. They hold the page's words.
func RemarksOf(step StepResult) (lines []string) {
	if step.Note != "" {
		lines = append(lines, step.Note)
	}
	if step.sent != "" && step.OK { // An error says it itself.
		lines = append(lines, "sent "+step.sent)
	}
	return lines
}

// ChangedBelowMap reports whether a step was seen to change something that a map does not show.
func ChangedBelowMap(r *Result) bool {
	return slices.ContainsFunc(r.Steps, func(s StepResult) bool { return s.belowMap })
}

// ElementOf names what a step acted on by its role and name alone.
func ElementOf(step StepResult) string { return step.described }

// Err returns the error of the step that failed, or nil.
func (r *Result) Err() error {
	if r.OK || len(r.Steps) == 0 {
		return nil
	}
	return r.Steps[len(r.Steps)-1].Error
}

func (r *Result) String() string { return r.Text }

// maxNamedSteps separates a few steps, which are named, from a form's worth, which are counted.
const maxNamedSteps = 6

// headline says what was done. It holds none of the page's words, and so stands outside the boundary.
func (r *Result) headline() string {
	done := r.Steps
	if !r.OK {
		done = done[:len(done)-1]
	}
	var named []string
	for _, step := range done {
		named = append(named, step.brief())
	}
	line := "ok: " + strings.Join(named, ", ")
	if len(done) > maxNamedSteps {
		line = fmt.Sprintf("ok: %d steps", len(done))
		var doubtful []string
		for i, step := range done {
			if step.Outcome == Unconfirmed {
				doubtful = append(doubtful, strconv.Itoa(i+1))
			}
		}
		if len(doubtful) > 0 {
			line += " (unconfirmed: " + refs.JoinSome(doubtful[:min(len(doubtful), maxNamedSteps)], len(doubtful)) + ")"
		}
	}
	if r.OK {
		return line
	}
	failed := r.Steps[len(done)]
	failure := fmt.Sprintf("failed: step %d of %d, %s", len(r.Steps), r.planned, failed.brief())
	if len(r.Steps) < r.planned {
		failure += "; the rest were not run"
	}
	if len(done) == 0 {
		return failure
	}
	return line + "\n" + failure
}

func (s StepResult) brief() string {
	text := s.Do
	if s.Ref != 0 {
		text += " " + refText(s.Ref)
	}
	if s.Outcome == Unconfirmed {
		text += " (unconfirmed)"
	}
	return text
}

// remarks returns the lines on steps and events, which hold the page's words.
func (r *Result) remarks() (earlier, lines []string) {
	for i, step := range r.Steps {
		lead := ""
		if r.planned > 1 {
			lead = fmt.Sprintf("step %d: ", i+1)
		}
		for _, remark := range RemarksOf(step) {
			lines = append(lines, lead+remark)
		}
		if step.Result != nil {
			lines = append(lines, lead+"result: "+untrusted.Inline(string(step.Result)))
		}
	}
	for _, e := range r.Events {
		told := []string{"! " + e.Text}
		if strings.EqualFold(filepath.Ext(e.Path), ".pdf") {
			told = append(told, hint.Wording{}.Say(hint.SavedPDF, untrusted.Inline(e.Path)))
		}
		if e.Earlier {
			earlier = append(earlier, told...)
		} else {
			lines = append(lines, told...)
		}
	}
	return earlier, lines
}
