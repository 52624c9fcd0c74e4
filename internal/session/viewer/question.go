package viewer

import (
	"context"
	"net/url"
	"slices"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/viewer/page"
)

// maxQuestions keeps a page that asks without end from filling memory.
const maxQuestions = 20

// question is what a browser would draw outside the page, and so the viewer draws.
type question struct {
	ID int `json:"id"`
	// Kind is alert, confirm, prompt, beforeunload, select, picker, files, auth, permission, resend or stuck.
	Kind string `json:"kind"`
	// Site is the host that asks.
	Site string `json:"site"`
	Text string `json:"text"`
	// Default is a prompt's suggested answer.
	Default string `json:"default,omitempty"`
	// Multiple allows several files, Folder asks for a whole one, and Rejected says that the last password was wrong.
	Folder   bool          `json:"folder,omitempty"`
	Multiple bool          `json:"multiple,omitempty"`
	Rejected bool          `json:"rejected,omitempty"`
	Options  []page.Option `json:"options,omitempty"`
	Picker   *page.Picker  `json:"picker,omitempty"`

	tab     *tab.Tab
	address string
	dialog  *tab.Dialog
	chooser *tab.FileChooser
	// settle acts on the answer, which may be a refusal. It is nil if there is nothing to do.
	settle func(context.Context, command) error
}

func hostOf(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		return parsed.Host
	}
	return ""
}

// ask queues a question, unless too many wait. Only permissions and alerts pile up: any other replaces its like.
func (v *Viewer) ask(t *tab.Tab, q *question) (queued bool) {
	q.tab, q.address = t, withoutQuery(t.URL())
	if q.Site == "" {
		q.Site = hostOf(q.address)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if q.Kind != "permission" && q.Kind != "alert" {
		v.questions = slices.DeleteFunc(v.questions, func(other *question) bool { return other.tab == t && other.Kind == q.Kind })
	}
	if len(v.questions) >= maxQuestions && q.dialog == nil {
		return false
	}
	v.asked++
	q.ID, v.questions = v.asked, append(v.questions, q)
	v.refresh()
	return true
}

// questionOf returns the question to show over a tab, after dropping those that no longer stand.
func (v *Viewer) questionOf(t *tab.Tab) *question {
	dialog := t.Dialog()
	if dialog != nil && v.findQuestion(func(q *question) bool { return q.dialog == dialog }) == nil {
		v.askDialog(t, dialog)
	}
	v.mu.Lock()
	v.questions = slices.DeleteFunc(v.questions, func(q *question) bool {
		if q.dialog != nil {
			return q.tab.Dialog() != q.dialog || q.tab.Session().Err() != nil
		}
		// An alert and a challenge come just before the page that follows them.
		outlasts := q.Kind == "alert" || q.Kind == "auth" && hostOf(q.tab.URL()) == q.Site
		return q.tab.Session().Err() != nil || !outlasts && withoutQuery(q.tab.URL()) != q.address
	})
	v.mu.Unlock()
	return v.findQuestion(func(q *question) bool {
		return q.tab == t && (dialog == nil || q.dialog == dialog || q.Kind == "alert")
	})
}

func (v *Viewer) findQuestion(matches func(*question) bool) *question {
	v.mu.Lock()
	defer v.mu.Unlock()
	if at := slices.IndexFunc(v.questions, matches); at >= 0 {
		return v.questions[at]
	}
	return nil
}

func (v *Viewer) takeQuestion(id int) (*question, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	at := slices.IndexFunc(v.questions, func(q *question) bool { return q.ID == id })
	if at < 0 {
		return nil, fault.New(fault.NotFound, "the page no longer asks that")
	}
	taken := v.questions[at]
	v.questions = slices.Delete(v.questions, at, at+1)
	return taken, nil
}

func (v *Viewer) answer(given command) error {
	defer v.refresh()
	q, err := v.takeQuestion(given.Question)
	if err != nil || q.settle == nil {
		return err
	}
	ctx, cancel := context.WithTimeout(v.life, navigationTime)
	defer cancel()
	v.person.acted(q.tab)
	return q.settle(ctx, given)
}

// dismissQuestions lets go of what waits for a person when none is left and the agent goes on. A dialog stays, for the agent to answer.
func (v *Viewer) dismissQuestions() {
	v.mu.Lock()
	dismissed := v.questions
	v.questions = slices.DeleteFunc(slices.Clone(dismissed), func(q *question) bool { return q.dialog == nil && q.Kind != "auth" })
	v.mu.Unlock()
	for _, q := range dismissed {
		if q.Kind == "permission" {
			_ = q.settle(v.life, command{}) // Without an answer it only lets the page go on, which cannot fail.
		}
	}
}

func (v *Viewer) askDialog(t *tab.Tab, dialog *tab.Dialog) {
	mask := v.session.Secrets.Mask
	v.ask(t, &question{
		Kind: dialog.Type, Text: mask(dialog.Message), Default: mask(dialog.Default), dialog: dialog,
		settle: func(ctx context.Context, given command) error {
			if page.LooksSecret(given.Text, dialog.Message) {
				v.session.Secrets.RememberCode(given.Text)
			}
			v.session.Journal.Withhold(given.Text)
			// Not AnswerDialog, to which an emptied prompt means its default.
			err := t.Session().Call(ctx, "Page.handleJavaScriptDialog", cdp.Params{"accept": given.Accept, "promptText": given.Text}, nil)
			if dialog.Type == "beforeunload" && fault.Is(err, fault.TabGone) {
				err = nil // It was asked whether it may close.
			}
			v.record(t, "dialog", verdict(given.Accept), err)
			if step := (action.Step{Do: "dialog", Value: verdict(given.Accept)}); err == nil {
				if dialog.Type == "prompt" && given.Accept {
					step.Text = &given.Text
				}
				v.teach(t, step, nil)
			}
			return err
		},
	})
}

func (v *Viewer) askChoice(t *tab.Tab, report page.Report) {
	v.ask(t, &question{Kind: "select", Text: report.Label, Options: report.Options, settle: func(_ context.Context, given command) error {
		if given.Accept {
			report.Reply(given.Index)
			v.record(t, "select", v.label(report), nil)
			if at := slices.IndexFunc(report.Options, func(o page.Option) bool { return o.Index == given.Index }); at >= 0 {
				v.teach(t, action.Step{Do: "select", Value: report.Options[at].Label}, &report)
			}
		}
		return nil
	}})
}

func (v *Viewer) askValue(t *tab.Tab, report page.Report) {
	report.Picker.Value = v.session.Secrets.Mask(report.Picker.Value)
	v.ask(t, &question{Kind: "picker", Text: v.label(report), Picker: report.Picker, settle: func(_ context.Context, given command) error {
		if given.Accept {
			report.Pick(given.Text)
		}
		return nil
	}})
}

func (v *Viewer) askFiles(ctx context.Context, t *tab.Tab) {
	if chooser := t.FileChooser(); chooser != nil {
		v.ask(t, &question{Kind: "files", Multiple: chooser.Multiple, Folder: wantsFolder(ctx, chooser), chooser: chooser})
	}
}

func (v *Viewer) askCredentials(t *tab.Tab, challenge tab.Event) {
	v.ask(t, &question{
		Kind: "auth", Site: hostOf(challenge.URL), Text: challenge.Text, Rejected: challenge.Level != "",
		settle: func(ctx context.Context, given command) error {
			if !given.Accept {
				return nil
			}
			v.session.Secrets.Remember(given.Password)
			t.Context().SetCredentials(challenge.URL, tab.Credentials{Username: given.User, Password: given.Password})
			v.signingIn(t)
			v.record(t, "sign_in", hostOf(challenge.URL), nil)
			v.consentToResend(t, true) // The server refused the form, so it has not been acted on.
			_, err := t.Reload(ctx)
			return err
		},
	})
}

func (v *Viewer) askPermission(t *tab.Tab, report page.Report) {
	settle := func(ctx context.Context, given command) error {
		defer report.Reply(0)
		if given.Do == "" {
			return nil
		}
		setting := "denied"
		if given.Accept {
			setting = "granted"
		}
		err := t.Context().Call(ctx, "Browser.setPermission", cdp.Params{
			"permission": cdp.Params{"name": report.Text}, "setting": setting, "origin": report.Origin,
		}, nil)
		if err == nil && given.Accept && given.Position != nil {
			err = t.Session().Call(ctx, "Emulation.setGeolocationOverride", given.Position, nil)
		}
		v.record(t, "permission", verdict(given.Accept)+" "+report.Text, err)
		return err
	}
	if !v.driven() || !v.ask(t, &question{Kind: "permission", Site: hostOf(report.Origin), Text: report.Text, settle: settle}) {
		report.Reply(0)
	}
}

func verdict(accepted bool) string {
	if accepted {
		return "accept"
	}
	return "dismiss"
}
