package viewer

import (
	"context"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/session/viewer/page"
)

func (v *Viewer) askDialog(t *tab.Tab, dialog *tab.Dialog) {
	mask := v.session.Secrets.Mask
	v.ask(t, &question{
		Kind: dialog.Type, Text: mask(dialog.Message), Default: mask(dialog.Default), dialog: dialog,
		settle: func(ctx context.Context, given command) error {
			if page.LooksSecret(dialog.Message, given.Text) {
				v.session.Secrets.Remember(given.Text)
			}
			v.session.Journal.Withhold(given.Text)
			// Not AnswerDialog, to which an emptied prompt means its default.
			err := t.Session().Call(ctx, "Page.handleJavaScriptDialog", cdp.Params{"accept": given.Accept, "promptText": given.Text}, nil)
			v.record(t, "dialog", verdict(given.Accept), err)
			return err
		},
	})
}

func (v *Viewer) askChoice(t *tab.Tab, report page.Report) {
	v.ask(t, &question{Kind: "select", Text: report.Label, Options: report.Options, settle: func(_ context.Context, given command) error {
		if given.Accept {
			report.Reply(given.Index)
			v.record(t, "select", v.label(report), nil)
		}
		return nil
	}})
}

func (v *Viewer) askFiles(t *tab.Tab) {
	if chooser := t.FileChooser(); chooser != nil {
		v.ask(t, &question{Kind: "files", Multiple: chooser.Multiple, chooser: chooser})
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
