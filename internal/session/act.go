package session

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
)

// Act runs steps in a tab, on the terms of the caller in ctx.
func (s *Session) Act(ctx context.Context, tabID string, steps []action.Step, budget int) (*action.Result, error) {
	return s.act(ctx, tabID, steps, budget, nil)
}

// act tells watch, unless it is nil, of the steps' start and of their result, both while it holds the tab.
func (s *Session) act(ctx context.Context, tabID string, steps []action.Step, budget int, watch *effectWatch) (*action.Result, error) {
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
		holding = leaving(ctx, tabID)
	}
	page, err := s.holdTab(holding, tabID)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	if restarted := page.restart; restarted != nil && !restarted.expected && steps[0].Do != "goto" {
		// The steps were chosen for a page that has since been reset.
		return nil, fault.Hinted(fault.New(fault.BrowserGone, "%s", restarted.note), "No step was done. <Map the page>, then act.").WithRetryable(false)
	}
	defer s.clearForSteps(runner)()
	finish := s.recordSteps(ctx, runner, len(steps))
	if runner.News = page.news; page.restart != nil {
		runner.News = strings.TrimSuffix(page.restart.note+"; "+page.news, "; ")
	}
	if watch != nil {
		watch.start(page, runner)
	}
	result, err := runner.Run(ctx, page.Tab, steps, budget)
	finish(result)
	if watch != nil && err == nil {
		watch.finish(ctx, page, result)
	}
	if err == nil {
		page.Close() // That stores the logins.
		for _, note := range s.loginNotes() {
			result.Events, result.Text = append(result.Events, action.Event{Kind: action.Noted, Text: note}), result.Text+"\n"+note
		}
	}
	return result, err
}

func (s *Session) checkStartingPoint(steps []action.Step) error {
	// A saved page numbers its controls from 1, so its refs would name unrelated controls in a tab.
	if s.lastSaved() != nil && slices.ContainsFunc(steps, func(step action.Step) bool { return step.Ref != 0 }) {
		return fault.Hinted(fault.New(fault.StaleRef, "the last page was read without a browser, so its refs cannot be acted on"),
			"<Map the page> in the browser, and use the refs of that map.")
	}
	if steps[0].Do == "goto" {
		return nil
	}
	return s.needOpenPage()
}

func (s *Session) runner(ctx context.Context) (*action.Runner, error) {
	healed, err := s.healFolder()
	if err != nil {
		return nil, err
	}
	terms := caller.From(ctx)
	runner := &action.Runner{
		Refs: s.refs, Secrets: s.secrets, AllowEval: terms.AllowEval || !terms.Confined,
		Cache: heal.NewCache(healed), Model: s.config.HealModel, Goto: s.Goto, BeforeStep: s.yieldToPerson,
	}
	if terms.Confined {
		runner.Files, err = s.filesFolder(ctx)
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
		if step.Do != "upload" && step.Do != "pdf" {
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
