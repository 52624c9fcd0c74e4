// Package flow is the file that a job is saved in: how steps become one, how it is read and filled in, and what it is exported as.
// It runs nothing: a run is act with the steps that Fill gives.
package flow

import (
	"encoding/json"
	"slices"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/session/journal"
)

// Version is that of the file's format.
const Version = 1

// Flow is a job. Its texts may hold ${NAME} for a parameter, and ${*} for any text.
type Flow struct {
	Params []Param
	Steps  []Step
}

// Param is a value that each run may give.
type Param struct {
	Name string
	// Default is nil for one that must be given.
	Default *string
	// Secret keeps its value out of all output.
	Secret bool
}

// The kinds of Step that are none of act's.
const (
	Handoff = journal.Handoff
	// Tab goes to the flow's Nth tab, which a step has opened, and OpenTab to a new one.
	Tab     = "tab"
	OpenTab = journal.OpenTab
	// Read and Extract give the flow's result.
	Read    = "read"
	Extract = "extract"
)

// Step is one step of a flow.
type Step struct {
	Act action.Step
	// Element and To, where set, stand for the element and the to of Act.
	Element, To *locator.Locator
	Caused      action.Effect
	// Options are those of a read or an extract.
	Options json.RawMessage
	// Line is where it stands in its file.
	Line int
}

// IsAct reports whether act does the step.
func (s Step) IsAct() bool { return action.KindOf(s.Act).Name != "" }

func (s Step) isReading() bool { return s.Act.Do == Read || s.Act.Do == Extract }

// Title names a step for a report.
func (s Step) Title() string {
	what := s.Act.Target + s.Act.CSS
	switch {
	case s.Element != nil:
		what = s.Element.Name
	case what == "":
		what = s.Act.Value + s.Act.URL
	}
	if what == "" {
		return s.Act.Do
	}
	return s.Act.Do + " " + what
}

// Names returns those of the parameters.
func (f *Flow) Names() []string {
	names := make([]string, len(f.Params))
	for i, param := range f.Params {
		names[i] = param.Name
	}
	return names
}

func (f *Flow) param(name string) *Param {
	if at := slices.IndexFunc(f.Params, func(p Param) bool { return sameName(p.Name, name) }); at >= 0 {
		return &f.Params[at]
	}
	return nil
}

// use says what a text of a step is for, and so how a value is written into it.
type use uint8

const (
	asText use = iota
	asPattern
	asAddress
	asSelector
)

// rewrite returns a copy of a step in which each text that may hold a parameter has been through change.
// A script is left alone: a value in it would be code.
func (s Step) rewrite(change func(text string, as use) string) Step {
	all := func(texts []string, as use) []string {
		texts = slices.Clone(texts)
		for i := range texts {
			texts[i] = change(texts[i], as)
		}
		return texts
	}
	located := func(l *locator.Locator) *locator.Locator {
		if l == nil {
			return nil
		}
		copied := *l
		copied.Name, copied.Under, copied.Within = change(l.Name, asPattern), change(l.Under, asPattern), all(l.Within, asPattern)
		return &copied
	}
	a := &s.Act
	switch a.Do {
	case "goto":
		a.Value = change(a.Value, asAddress)
	case "eval":
	default:
		a.Value = change(a.Value, asText)
	}
	if a.Text != nil {
		a.Text = new(change(*a.Text, asText))
	}
	a.Target, a.Within, a.To, a.Values = change(a.Target, asText), change(a.Within, asText), change(a.To, asText), all(a.Values, asText)
	a.CSS, a.URL = change(a.CSS, asSelector), change(a.URL, asAddress)
	s.Element, s.To = located(s.Element), located(s.To)
	s.Caused.URL, s.Caused.Sent, s.Caused.Shows = change(s.Caused.URL, asPattern), all(s.Caused.Sent, asPattern), all(s.Caused.Shows, asPattern)
	s.Caused.Notice, s.Caused.Asks = all(s.Caused.Notice, asPattern), change(s.Caused.Asks, asPattern)
	return s
}
