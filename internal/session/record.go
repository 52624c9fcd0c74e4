package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/journal"
)

// Log answers a query. It waits for no tab, and starts no browser.
func (s *Session) Log(ctx context.Context, query journal.Query) (*journal.Report, error) {
	if err := query.Validate(); err != nil {
		return nil, err
	}
	if query.OfActions() {
		return s.journal.Report(query), nil
	}
	if query.Tab == "" && s.Chromium.NeedOpenPage() != nil {
		return journal.ReportEvents(ctx, nil, query, s.Secrets.Mask), nil //nolint:nilerr // With no tab, the log is empty.
	}
	t, err := s.findTab(ctx, query.Tab)
	if err != nil {
		return nil, err
	}
	return journal.ReportEvents(ctx, t, query, s.Secrets.Mask), nil
}

// entry begins the record of a step by the caller in ctx. The tab may be nil.
func (s *Session) entry(ctx context.Context, t *tab.Tab, step, target string, err error) journal.Entry {
	actor := journal.Actor{Kind: journal.Agent, Name: cmp.Or(s.Config.User, caller.From(ctx).Name)}
	if s.Config.Name != "" {
		// Several agents may share a named session, and each call brings its own name.
		actor.Name = cmp.Or(caller.From(ctx).Name, s.Config.User)
	}
	entry := journal.Entry{Actor: actor, Step: step, Target: target}
	if t != nil {
		entry.Tab, entry.URL = t.ID, t.URL()
	}
	if err != nil {
		failure := fault.From(err)
		entry.Outcome, entry.Error = string(failure.Code), failure.Message
	}
	return entry
}

// record writes a step that has no more to tell than its outcome.
func (s *Session) record(ctx context.Context, t *tab.Tab, step, target string, err error) {
	s.journal.Append(s.entry(ctx, t, step, target, err))
	if opensPage := step == "goto" || step == journal.OpenTab && target != ""; opensPage && err == nil {
		kept := journal.Plain("goto", target)
		kept.Tab, kept.Root, kept.Status = t.ID, t.Root(), t.Response().Status
		s.journal.Keep(kept)
	}
}

// restarted tells the journal, and whoever is watching, that pages were lost.
func (s *Session) restarted(note string) {
	s.journal.Append(journal.Entry{Actor: journal.Actor{Kind: journal.Porthole}, Step: journal.Restart, Changes: note})
	s.Viewer.Warn(note)
}

// journalHook writes steps as they end. The last one waits for the result, which says what changed.
type journalHook struct {
	action.NoHook
	session *Session
	planned int
	last    *journal.Entry
	// trace is that of the latest step, if it worked.
	trace *action.Trace
}

func (h *journalHook) AfterStep(ctx context.Context, t *tab.Tab, step action.Step, outcome action.StepResult) {
	entry := h.session.entry(ctx, t, step.Do, "", nil)
	if outcome.Error != nil {
		entry = h.session.entry(ctx, t, step.Do, "", outcome.Error)
	}
	entry.Target, entry.Value = targetAndValue(step, outcome)
	entry.Verdict, entry.Delivered, entry.Sent = outcome.Outcome, outcome.Delivered, outcome.Sent
	entry.Changes = strings.Join(action.RemarksOf(outcome), "\n")
	h.trace = action.TraceOf(outcome)
	if h.planned--; h.planned == 0 || !outcome.OK {
		h.last = &entry
		return
	}
	h.write(entry)
}

func (h *journalHook) write(entry journal.Entry) {
	h.session.journal.Append(entry)
	if h.trace != nil {
		h.session.journal.Keep(journal.Step{Trace: *h.trace})
	}
}

func (h *journalHook) AfterRun(_ context.Context, _ *tab.Tab, result *action.Result) {
	if h.last != nil {
		h.last.Changes = strings.TrimSpace(h.last.Changes + "\n" + changesOf(result))
		h.write(*h.last)
	}
}

func targetAndValue(step action.Step, outcome action.StepResult) (target, value string) {
	values := slices.Clone(step.Values)
	if step.Value != "" {
		values = append(values, step.Value)
	}
	if step.To != "" {
		values = append(values, "to "+step.To)
	}
	value = strings.Join(values, ", ")
	switch {
	case step.Do == "goto":
		return value, ""
	case step.Do == "press" && utf8.RuneCountInString(strings.TrimPrefix(value, "Shift+")) == 1:
		value = secret.Hidden // Key by key, a password can be typed too.
	}
	switch {
	case outcome.Element != "":
		return outcome.Element, value
	case step.Ref != 0:
		return fmt.Sprintf("@%d", step.Ref), value
	case step.X != nil && step.Y != nil:
		return fmt.Sprintf("%g,%g", *step.X, *step.Y), value
	}
	return cmp.Or(step.Target, step.CSS, step.URL), value
}

func changesOf(result *action.Result) string {
	var lines []string
	for _, event := range result.Events {
		lines = append(lines, "! "+event.Text)
	}
	if result.Navigated {
		return strings.Join(append(lines, "new page: "+result.URL), "\n")
	}
	return strings.Join(append(lines, action.ChangesOf(result).Text(hint.Wording{})), "\n")
}
