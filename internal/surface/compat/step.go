package compat

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/compat/track"
)

const (
	// stepBudget is for what a step changed. These systems' agents ask for the page again themselves.
	stepBudget = 1200
	// maxMessage bounds a dialog's message, in bytes.
	maxMessage = 400
)

// ref is an element's number, written 12, "12" or "@12". 0 is no element.
type ref int

func (r *ref) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		*r, err = parseRef(strings.Trim(string(data), `"`))
	}
	return err
}

func parseRef(text string) (ref, error) {
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "@"), ".0"))
	if err != nil || number < 0 {
		return 0, fault.New(fault.BadRequest, "%.40q is not the number of one of the page's actions", text)
	}
	return ref(number), nil
}

// answering is the argument by which a step's confirm or prompt is accepted.
type answering struct {
	Dialog string `json:"dialog" enum:"accept,dismiss" tool:"-"`
}

func (a answering) on(ctx context.Context) context.Context {
	terms := caller.From(ctx)
	terms.Dialogs = cmp.Or(caller.DialogAnswer(a.Dialog), terms.Dialogs)
	return caller.With(ctx, terms)
}

// follow does steps, and moves to a tab that they open.
func follow(ctx context.Context, client *porthole.Client, steps ...porthole.Step) (*track.Effect, error) {
	return do(ctx, client, true, steps...)
}

func do(ctx context.Context, client *porthole.Client, follow bool, steps ...porthole.Step) (*track.Effect, error) {
	return withSession(ctx, client, func(ctx context.Context, s *session.Session) (*track.Effect, error) {
		return track.Act(ctx, s, steps, stepBudget, follow)
	})
}

// aftermath is what a step's answer has beyond its contract's keys, and its dialogs.
type aftermath struct {
	Dialogs []dialog `json:"dialogs,omitempty"`
	// Changes is left out after a navigation, when it would be a second map of the page.
	Changes string   `json:"changes,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	// bare is Changes without its boundary.
	bare string
}

type dialog struct {
	Type    string `json:"type"`
	Message string `json:"message"`
	Action  string `json:"action"`
}

func aftermathOf(effect *track.Effect) (a aftermath) {
	if !effect.Navigated && effect.Own != "" {
		a.Changes, a.bare = untrusted.Wrap(effect.Own), effect.Own
	}
	a.Notes = effect.Remarks
	for _, event := range effect.Events {
		if event.Kind != "dialog" || event.Earlier {
			a.Notes = append(a.Notes, event.Text)
		}
	}
	const mostDialogs = 5
	dismissed := false
	for _, d := range effect.Dialogs[:min(len(effect.Dialogs), mostDialogs)] {
		action := "accepted"
		if !d.Accepted {
			action, dismissed = "dismissed", true
		}
		a.Dialogs = append(a.Dialogs, dialog{d.Type, untrusted.Shorten(untrusted.Inline(d.Message), maxMessage), action})
	}
	if dismissed {
		a.Notes = append(a.Notes, `the page's question was dismissed; to agree to it, repeat the call with dialog="accept"`)
	}
	return a
}
