package tasks

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/porthole/bench/tool"
)

type verb string

const (
	click  verb = "click"
	fill   verb = "type"
	choose verb = "select"
	check  verb = "check"
	upload verb = "upload"
	// submit types and presses Enter.
	submit verb = "submit"
	// accept answers the open dialog, and names no control.
	accept verb = "dialog"
)

// step is something to do to the control with a name, which comes after the text within.
type step struct {
	do                  verb
	name, within, value string
	// ref is filled in from what the tool has shown.
	ref string
}

type place int

const (
	samePage place = iota
	inDialog
	inPopup
	inOpener
)

// goal is what a script looks for after its steps. Every tool is told the same.
type goal struct {
	where place
	// cue is text that shows once the page is ready. Without controls, the script wants the code that follows it.
	cue string
	// controls are names, of which the script wants one.
	controls []string
}

// player is one tool's way to do things. All that it learns goes through its tool's transcript.
type player interface {
	// open gives the tool's usual first view of a page.
	open(ctx context.Context, url string) error
	// openRow gives the row of a page's table that holds key, as cheaply as the tool can.
	openRow(ctx context.Context, url, key string) error
	// perform does the steps, and looks further until reached says that the goal was shown.
	perform(ctx context.Context, steps []step, g goal, reached func() bool) error
	// search looks for a control that has not been shown.
	search(ctx context.Context, s step) error

	Ref(shown, name, within string) string
	TakeCalls() []tool.Call
	Close() error
}

var errNotShown = errors.New("the tool did not show it")

// agent is all that a script has: it learns refs and codes only from the answers of its tool.
// After an error it does nothing more, so that a script reads as a list of steps.
type agent struct {
	ctx    context.Context
	player player
	site   *site
	calls  []tool.Call
	// recent is the first of the calls since the last steps began.
	recent int
	err    error
}

// answers returns what the tool has said from a call onwards, the latest first.
func (a *agent) answers(from int) (answers []string) {
	a.calls = append(a.calls, a.player.TakeCalls()...)
	for _, call := range slices.Backward(a.calls[from:]) {
		answers = append(answers, call.Answer)
	}
	return answers
}

func (a *agent) ref(from int, name, within string) string {
	for _, shown := range a.answers(from) {
		if ref := a.player.Ref(shown, name, within); ref != "" {
			return ref
		}
	}
	return ""
}

// shows reports whether a control was shown since the last steps.
func (a *agent) shows(name string) bool { return a.ref(a.recent, name, "") != "" }

// siteCode is a word such as REF12345. A ref such as e12 or f1e12 is none.
var siteCode = regexp.MustCompile(`\b[A-Za-z]{3,}\d{3,}\b`)

// code returns the code that follows cue, in the answers since the last steps. An answer may begin by
// echoing the cue, so its last place counts.
func (a *agent) code(cue string) string {
	for _, shown := range a.answers(a.recent) {
		if at := strings.LastIndex(shown, cue); at >= 0 && siteCode.MatchString(shown[at:]) {
			return siteCode.FindString(shown[at:])
		}
	}
	return ""
}

func (a *agent) reached(g goal) bool {
	switch {
	case g.where == inDialog:
		return strings.Contains(strings.Join(a.answers(a.recent), "\n"), g.cue)
	case len(g.controls) > 0:
		return slices.ContainsFunc(g.controls, a.shows)
	}
	return a.code(g.cue) != ""
}

func (a *agent) open(path string) {
	if a.err == nil {
		a.err = a.player.open(a.ctx, a.site.URL+path)
	}
}

// do carries out steps, and sees to it that the goal is shown.
func (a *agent) do(g goal, steps ...step) {
	for i := range steps {
		if a.err == nil && steps[i].do != accept {
			steps[i].ref, a.err = a.locate(steps[i])
		}
	}
	if a.err != nil {
		return
	}
	a.recent = len(a.answers(0))
	if a.err = a.player.perform(a.ctx, steps, g, func() bool { return a.reached(g) }); a.err == nil && !a.reached(g) {
		a.err = fmt.Errorf("%q: %w", g.cue, errNotShown)
	}
}

func (a *agent) locate(s step) (string, error) {
	if ref := a.ref(0, s.name, s.within); ref != "" {
		return ref, nil
	}
	if err := a.player.search(a.ctx, s); err != nil {
		return "", err
	}
	if ref := a.ref(0, s.name, s.within); ref != "" {
		return ref, nil
	}
	return "", fmt.Errorf("%q: %w", s.name, errNotShown)
}

// refused reports whether the tool turned the last steps down, and if so lets the script go on.
func (a *agent) refused() bool {
	if !errors.Is(a.err, tool.ErrRefused) {
		return false
	}
	a.err = nil
	return true
}

// finish does the last steps, and returns the reference with which the site confirms them.
func (a *agent) finish(steps ...step) string {
	a.do(goal{cue: referenceCue}, steps...)
	return a.code(referenceCue)
}
