package session

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/supervisor"
)

// Act runs steps in a tab, on the terms of the caller in ctx. The caller's hooks come before the session's own.
func (s *Session) Act(ctx context.Context, tabID string, steps []action.Step, budget int, hooks ...action.Hook) (*action.Result, error) {
	if err := action.Validate(steps); err != nil {
		return nil, err
	}
	if err := s.checkStartingPoint(steps); err != nil {
		return nil, err
	}
	steps = withPathsFrom(caller.From(ctx), steps)
	runner, err := s.runner(ctx)
	if err != nil {
		return nil, err
	}
	holding := ctx
	if steps[0].Do == "goto" {
		holding = supervisor.Leaving(ctx, tabID)
	}
	page, err := s.holdTab(holding, tabID)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	if restarted := page.restart; restarted != nil && !restarted.Expected && steps[0].Do != "goto" {
		// The steps were chosen for a page that has since been reset.
		return nil, fault.Hinted(fault.New(fault.BrowserGone, "%s", restarted.Note), "No step was done. <Map the page>, then act.").WithRetryable(false)
	}
	if runner.News = page.news; page.restart != nil {
		runner.News = strings.TrimSuffix(page.restart.Note+"; "+page.news, "; ")
	}
	runner.Hooks = slices.Concat(hooks, []action.Hook{
		viewerHook{viewer: s.Viewer},
		consentHook{keeper: s.consent, journal: s.journal, touched: map[*tab.Tab]bool{}},
		&journalHook{session: s, planned: len(steps)},
		loginsHook{page: page},
	})
	return runner.Run(ctx, page.Tab, steps, budget)
}

func (s *Session) checkStartingPoint(steps []action.Step) error {
	// A saved page numbers its controls from 1, so its refs would name unrelated controls in a tab.
	if s.saved.Load() != nil && slices.ContainsFunc(steps, func(step action.Step) bool { return step.Ref != 0 }) {
		return fault.Hinted(fault.New(fault.StaleRef, "the last page was read without a browser, so its refs cannot be acted on"),
			"<Map the page> in the browser, and use the refs of that map.")
	}
	// A device is best chosen before the first page.
	if steps[0].Do == "goto" || steps[0].Do == "emulate" {
		return nil
	}
	return s.Chromium.NeedOpenPage()
}

func (s *Session) runner(ctx context.Context) (*action.Runner, error) {
	healed, err := s.Config.healFolder()
	if err != nil {
		return nil, err
	}
	terms := caller.From(ctx)
	runner := &action.Runner{
		Refs: s.Refs, Secrets: s.Secrets, AllowEval: terms.AllowEval || !terms.Confined,
		Cache: heal.NewCache(healed), Model: s.Config.HealModel, Goto: s.Loader.navigate,
	}
	if terms.Confined {
		runner.Files, err = s.Config.filesFolder(ctx)
	}
	return runner, err
}

// withPathsFrom makes the relative paths in steps mean what they meant in the caller's own process.
func withPathsFrom(terms caller.Terms, steps []action.Step) []action.Step {
	if terms.Folder == "" || terms.Confined {
		return steps
	}
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(terms.Folder, path)
	}
	steps = slices.Clone(steps)
	for i := range steps {
		step := &steps[i]
		if !action.KindOf(*step).TakesPaths {
			continue
		}
		if step.Value != "" {
			step.Value = absolute(step.Value)
		}
		step.Values = slices.Clone(step.Values)
		for j, path := range step.Values {
			step.Values[j] = absolute(path)
		}
	}
	return steps
}
