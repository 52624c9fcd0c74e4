package viewer

import (
	"context"
	"maps"
	"net/http"
	"slices"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/viewer/page"
)

// maxLabel is how much of a control's name, in bytes, stands in the journal.
const maxLabel = 80

// probe returns the tab's probe, which is made when a person could first drive the tab.
func (v *Viewer) probe(t *tab.Tab) *page.Probe {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.probes[t] == nil {
		for other, probe := range v.probes {
			if other.Session().Err() != nil {
				probe.Flush()
				delete(v.probes, other)
			}
		}
		t.AskBeforeResending(func() bool { return v.mayResend(t) })
		v.probes[t] = page.New(t, page.Listener{
			ByPerson: func() bool { return v.person.leads(t) },
			Secrets:  v.session.Secrets, Withhold: v.session.Journal.Withhold,
			Typed: v.session.Journal.Typed,
			Heard: func(report page.Report) { v.heard(t, report) },
		})
	}
	return v.probes[t]
}

func (v *Viewer) allProbes() []*page.Probe {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Collect(maps.Values(v.probes))
}

// heard takes what a probe has seen in a page.
func (v *Viewer) heard(t *tab.Tab, report page.Report) {
	if report.Kind == page.Permission {
		v.askPermission(t, report)
		return
	}
	if report.Kind == page.Cursor && t == v.shownTab() {
		v.tellDrivers(message{Cursor: report.Text})
	}
	if !v.person.leads(t) {
		return
	}
	switch report.Kind {
	case page.Step:
		v.record(t, report.Text, v.label(report), nil)
		if !report.Implied {
			v.teach(t, action.Step{Do: report.Text}, &report)
		}
	case page.Entered:
		v.teach(t, action.Step{Do: "press", Value: "Enter"}, &report)
	case page.Editing:
		v.tellDrivers(message{Editing: true})
	case page.Secret:
		v.signingIn(t)
	case page.Selection:
		v.tellDrivers(message{Selection: &report.Text})
	case page.Copied:
		v.tellDrivers(message{Copied: report.Text})
	case page.List:
		v.askChoice(t, report)
	case page.Pick:
		v.askValue(t, report)
	case page.Chosen:
		v.noteChoice(t, report)
	}
}

// noteChoice takes a choice that was made in the select itself. A run of arrow keys is one entry of the journal.
func (v *Viewer) noteChoice(t *tab.Tab, report page.Report) {
	if !report.Implied {
		v.record(t, "select", v.label(report), nil)
	}
	step := action.Step{Do: "select"}
	for _, option := range report.Options {
		step.Values = append(step.Values, option.Label)
	}
	if len(step.Values) > 0 {
		v.teach(t, step, &report)
	}
}

// label is for the agent's notes too, which stand outside the boundary of page text.
func (v *Viewer) label(report page.Report) string {
	if untrusted.ReadsAsInstruction(report.Label) {
		return "a control"
	}
	return untrusted.Shorten(v.session.Secrets.Mask(report.Label), maxLabel)
}

// resume returns where a tab's log is read from: its end, unless the page on screen still wants a password.
func (v *Viewer) resume(t *tab.Tab) tab.Cursor {
	cursor := t.Cursor()
	if t.Response().Status == http.StatusUnauthorized {
		for _, event := range slices.Backward(t.Since(0)) {
			if event.Kind == tab.AuthRequired && event.URL == t.URL() {
				v.askCredentials(t, event)
				break
			}
		}
	}
	return cursor
}

// notice shows what happened in the tab on screen and is in none of its frames.
func (v *Viewer) notice(ctx context.Context, t *tab.Tab, event tab.Event) {
	theirs, mask := v.person.leads(t), v.session.Secrets.Mask
	switch {
	case event.Kind == tab.DialogOpened && event.Level == "alert" && theirs:
		v.ask(t, &question{Kind: "alert", Text: mask(event.Text)})
	case event.Kind == tab.DialogOpened && event.Level == "alert":
		v.tell(message{Notice: "The page said: " + mask(event.Text)})
	case event.Kind == tab.AuthRequired:
		v.askCredentials(t, event)
	case event.Kind == tab.FileChooserOpened && theirs && event.Text != "":
		v.tell(message{Notice: "The page asked for direct access to a file or folder, which is not supported here. Look for an ordinary upload or download."})
	case event.Kind == tab.FileChooserOpened && theirs:
		v.askFiles(ctx, t)
	case event.Kind == tab.RequestBlocked && theirs && event.Resource == "Document":
		// The refusal of the page itself is told as its failure.
		if _, failure := t.Failure(); failure == nil {
			v.tell(message{Notice: mask(event.String())})
		}
	case event.Kind == tab.TabOpened && theirs:
		// As in any browser, a tab that a person's click opens comes to the front, unless it has closed again.
		if opened, err := t.Context().Switch(ctx, event.Tab); err == nil {
			v.person.acted(opened)
			v.refresh()
		}
	}
}
