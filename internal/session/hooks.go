package session

import (
	"context"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/viewer"
)

// viewerHook holds an agent's step while a person is using the tab, and shows the person its target.
type viewerHook struct {
	action.NoHook
	viewer *viewer.Viewer
}

func (h viewerHook) BeforeStep(ctx context.Context, t *tab.Tab, step action.Step, target *dom.Node) (waited bool, err error) {
	if action.KindOf(step).Observes {
		return false, nil
	}
	return h.viewer.BeforeStep(ctx, t, step.Do, target)
}

// consentHook answers cookie banners and closes pop-ups, except those that the steps themselves open.
type consentHook struct {
	action.NoHook
	keeper  *consent.Keeper
	journal *journal.Journal
	touched map[*tab.Tab]bool
}

func (h consentHook) AfterCapture(ctx context.Context, t *tab.Tab, doc *dom.Document) (notes []string, err error) {
	told, err := h.keeper.Clear(ctx, t, doc)
	for _, note := range told {
		entry := journal.Entry{Actor: journal.Actor{Kind: journal.Porthole}, Tab: t.ID, Step: journal.Dismiss, URL: t.URL(), Changes: note.Text}
		if !note.Gone {
			entry.Outcome, entry.Error, entry.Changes = string(fault.NotActionable), note.Text, ""
		}
		h.journal.Append(entry)
		notes = append(notes, note.Text)
	}
	return notes, err
}

func (h consentHook) BeforeStep(_ context.Context, t *tab.Tab, step action.Step, target *dom.Node) (waited bool, err error) {
	if !action.KindOf(step).Passive {
		h.touched[t] = true
		h.keeper.Touched(t, wordsOf(target))
	}
	return false, nil
}

func (h consentHook) AfterRun(context.Context, *tab.Tab, *action.Result) {
	for t := range h.touched {
		h.keeper.Rest(t)
	}
}

func wordsOf(target *dom.Node) string {
	if target == nil {
		return ""
	}
	return target.VisibleText() + " " + target.Attr("aria-label") + " " + target.Attr("value")
}

// loginsHook notices a sign-in, stores the logins that the steps changed, and adds to the answer if it could not.
type loginsHook struct {
	action.NoHook
	page *Page
}

func (h loginsHook) BeforeStep(_ context.Context, t *tab.Tab, step action.Step, target *dom.Node) (waited bool, err error) {
	h.page.session.followSignIn(t, step, target)
	return false, nil
}

func (h loginsHook) AfterCapture(_ context.Context, t *tab.Tab, doc *dom.Document) (notes []string, err error) {
	h.page.session.noticeSignIn(t, doc)
	return nil, nil
}

func (h loginsHook) AfterRun(_ context.Context, _ *tab.Tab, result *action.Result) {
	h.page.saveLogins()
	for _, note := range h.page.session.Logins.Warnings() {
		result.Events, result.Text = append(result.Events, action.Event{Kind: action.Noted, Text: note}), result.Text+"\n"+note
	}
}
