package session

import (
	"context"
	"slices"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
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

// ActGraded is Act in the current tab, with a grade for what changed. With follow, a tab that the steps open
// becomes the current one.
func (s *Session) ActGraded(ctx context.Context, steps []action.Step, budget int, follow bool) (*Effect, error) {
	w := &effectWatch{}
	if _, err := s.act(ctx, "", steps, budget, w); err != nil {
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

type effectWatch struct {
	Effect
	// before and after are the captures on each side of the steps, and from the tab's address before them.
	before, after *dom.Document
	from          string
	// held is the page whose refs the agent had.
	held   *pagemap.Page
	cursor tab.Cursor
	opened *tab.Tab
}

func (w *effectWatch) start(page *Page, runner *action.Runner) {
	w.held, w.cursor, w.from = page.refs.View(page.Tab).Last(), page.Tab.Cursor(), page.Tab.URL()
	begun := false
	afterCapture, beforeStep := runner.AfterCapture, runner.BeforeStep
	runner.AfterCapture = func(ctx context.Context, t *tab.Tab, doc *dom.Document) ([]string, error) {
		if t == page.Tab && begun {
			w.after = doc
		} else if t == page.Tab {
			w.before = doc
		}
		return afterCapture(ctx, t, doc)
	}
	runner.BeforeStep = func(ctx context.Context, t *tab.Tab, step action.Step, target *dom.Node) error {
		begun = true
		return beforeStep(ctx, t, step, target)
	}
}

func (w *effectWatch) finish(ctx context.Context, page *Page, result *action.Result) {
	w.Result, w.Own = result, action.ChangesOf(result).Text(caller.From(ctx).Wording)
	page.session.marks.with(page.Tab, func(m *mark) { m.waited = result.OK && result.Steps[len(result.Steps)-1].Do == "wait" })
	for _, e := range page.Tab.Since(w.cursor) {
		switch e.Kind {
		case tab.DialogOpened:
			w.Dialogs = append(w.Dialogs, Dialog{e.Level, e.Text, tab.Accepts(e.Level, caller.From(ctx).Dialogs == caller.AcceptDialogs)})
		case tab.TabOpened:
			if popup, err := page.Tab.Context().Tab(e.Tab); err == nil {
				w.opened = popup
			}
		default:
		}
	}
	w.Change = w.grade(page.Tab, page.session.secrets.Mask(w.from))
	w.RefsExpired = result.Tab != page.Tab.ID ||
		w.held != nil && len(pagemap.Compare(w.held, page.refs.View(page.Tab).Last()).Disappeared) > 0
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
	case !seen, w.Own == "" && !w.Navigated:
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
