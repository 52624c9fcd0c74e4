// Package track follows what other systems' tools report and porthole's do not: a grade for each step, and each tab's name and last map.
package track

import (
	"context"
	"slices"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
)

// Change grades what steps did.
type Change string

// The grades.
const (
	NoChange    Change = "none"
	MinorChange Change = "minor"
	// MajorChange is a dialog that opened or closed, a new title, or many controls that came or went.
	MajorChange Change = "major"
	Navigation  Change = "navigation"
	NewTab      Change = "new_tab"
	// UnknownChange is for a page that could not be read after the steps.
	UnknownChange Change = "unknown"
)

// manyControls separates a new menu, panel or list from a row or a message with its own few controls.
const manyControls = 4

// Effect is the result of steps, graded.
type Effect struct {
	*action.Result
	// Own is what the steps themselves changed, in the caller's wording and without a boundary.
	Own    string
	Change Change
	// Remarks are the steps' notes and writes.
	Remarks []string
	// RefsExpired is true when some of the refs that the agent held name nothing on the current tab.
	RefsExpired bool
	// Dialogs are those of the browser's that opened, and were answered.
	Dialogs []Dialog
}

// Dialog is an alert, confirm, prompt or beforeunload dialog.
type Dialog struct {
	Type, Message string
	Accepted      bool
}

// Act is Session.Act in the current tab, with a grade for what changed. With follow, a tab that the steps open
// becomes the current one.
func Act(ctx context.Context, s *session.Session, steps []action.Step, budget int, follow bool) (*Effect, error) {
	w := &effectWatch{session: s}
	if _, err := s.Act(ctx, "", steps, budget, w); err != nil {
		return nil, err
	}
	if follow && w.opened != nil {
		if err := s.SwitchTab(ctx, w.opened.ID); err != nil {
			return nil, err
		}
		w.URL, w.RefsExpired = w.opened.URL(), true
	}
	return &w.Effect, nil
}

// effectWatch is the hook that grades steps.
type effectWatch struct {
	action.NoHook
	Effect
	session *session.Session
	tab     *tab.Tab
	// begun is true from the first step on.
	begun bool
	// before and after are the captures on each side of the steps, and from the tab's address before them.
	before, after *dom.Document
	from          string
	// held is the page whose refs the agent had.
	held   *pagemap.Page
	cursor tab.Cursor
	opened *tab.Tab
}

func (w *effectWatch) BeforeRun(t *tab.Tab) {
	w.tab, w.held, w.cursor, w.from = t, w.session.Refs.View(t).Last(), t.Cursor(), t.URL()
}

func (w *effectWatch) AfterCapture(_ context.Context, t *tab.Tab, doc *dom.Document) ([]string, error) {
	if t == w.tab && w.begun {
		w.after = doc
	} else if t == w.tab {
		w.before = doc
	}
	return nil, nil
}

func (w *effectWatch) BeforeStep(context.Context, *tab.Tab, action.Step, *dom.Node) (waited bool, err error) {
	w.begun = true
	return false, nil
}

func (w *effectWatch) AfterRun(ctx context.Context, t *tab.Tab, result *action.Result) {
	w.Result, w.Own = result, action.ChangesOf(result).Text(caller.From(ctx).Wording)
	withMark(w.session, t, func(m *mark) { m.waited = result.OK && result.Steps[len(result.Steps)-1].Do == "wait" })
	for _, step := range result.Steps {
		w.Remarks = append(w.Remarks, action.RemarksOf(step)...)
	}
	for _, e := range t.Since(w.cursor) {
		switch e.Kind {
		case tab.DialogOpened:
			w.Dialogs = append(w.Dialogs, Dialog{e.Level, e.Text, tab.Accepts(e.Level, caller.From(ctx).Dialogs == caller.AcceptDialogs)})
		case tab.TabOpened:
			if popup, err := t.Context().Tab(e.Tab); err == nil {
				w.opened = popup
			}
		default:
		}
	}
	w.Change = w.grade(t, w.session.Secrets.Mask(w.from))
	if w.Change != NoChange && slices.ContainsFunc(result.Steps, func(s action.StepResult) bool { return s.Outcome == action.Unconfirmed }) {
		w.Remarks = append(w.Remarks, "unconfirmed: nothing shows whether the step held")
	}
	w.RefsExpired = result.Tab != t.ID ||
		w.held != nil && len(pagemap.Compare(w.held, w.session.Refs.View(t).Last()).Disappeared) > 0
}

func (w *effectWatch) grade(t *tab.Tab, from string) Change {
	seen := w.before != nil && w.after != nil
	switch {
	case w.opened != nil:
		return NewTab
	case w.Tab != t.ID, w.URL != from, seen && !dom.SameLoad(w.before, w.after):
		return Navigation
	case !seen && w.OK:
		return UnknownChange
	case !seen, w.Own == "" && !w.Navigated && !action.ChangedBelowMap(w.Result):
		return NoChange
	case w.before.Title() != w.after.Title(), hasDialog(w.before) != hasDialog(w.after), turnover(w.before, w.after) >= manyControls:
		return MajorChange
	default:
		return MinorChange
	}
}

func hasDialog(doc *dom.Document) bool {
	return slices.ContainsFunc(control.All(doc), func(c *control.Control) bool { return control.InRegion(doc, c.Face(), control.Dialog) })
}

// turnover counts the controls that came, or that went if those are more. One that was drawn again is neither.
func turnover(before, after *dom.Document) int {
	balance := map[[2]string]int{}
	for _, c := range control.All(before) {
		balance[[2]string{c.Role, c.Name}]--
	}
	for _, c := range control.All(after) {
		balance[[2]string{c.Role, c.Name}]++
	}
	came, went := 0, 0
	for _, count := range balance {
		came, went = came+max(count, 0), went+max(-count, 0)
	}
	return max(came, went)
}
