package tasks

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/porthole/bench/tool"
)

const (
	taskTime    = 2 * time.Minute
	receiptFile = "receipt.txt"
)

// Entrant is a tool with a way of using it.
type Entrant struct {
	Name string
	// start also returns the folder that the tool may upload from.
	start func(context.Context, tool.Setup) (player, string, error)
}

// Entrants has porthole first.
var Entrants = []Entrant{
	{"porthole", startPorthole},
	{"Playwright MCP, reading snapshots", startPlaywright(false)},
	{"Playwright MCP, searching them", startPlaywright(true)},
	{"agent-browser", startAgentBrowser},
}

// PlayAll attempts Everyday and then Traps.
func (e Entrant) PlayAll(ctx context.Context, setup tool.Setup) (results []Result, err error) {
	for _, task := range slices.Concat(Everyday, Traps) {
		result, err := e.play(ctx, setup, task)
		if err != nil {
			return results, fmt.Errorf("%s, %s: %w", e.Name, task.Name, err)
		}
		results = append(results, result)
	}
	return results, nil
}

// play starts the tool afresh, since refs grow longer as a session goes on.
func (e Entrant) play(ctx context.Context, setup tool.Setup, task Task) (result Result, err error) {
	s := newSite()
	defer s.close()
	p, folder, err := e.start(ctx, setup)
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, p.Close()) }()
	if err := os.WriteFile(filepath.Join(folder, receiptFile), []byte("paid"), 0o600); err != nil {
		return result, err
	}
	return attempt(ctx, task, p, s)
}

// attempt fails only if the benchmark itself broke. A tool's failure is a result.
func attempt(ctx context.Context, task Task, p player, s *site) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, taskTime)
	defer cancel()
	a := &agent{ctx: ctx, player: p, site: s}
	answer := task.script(a)
	result := Result{Task: task.Name, Err: a.err, Evidence: s.seen(), Calls: append(a.calls, p.TakeCalls()...)}
	if a.err != nil && !errors.Is(a.err, tool.ErrRefused) && !errors.Is(a.err, errNotShown) {
		return result, a.err
	}
	result.Outcome = judge(task, result.Evidence, answer, a.err)
	for _, call := range result.Calls {
		tokens, err := tool.Tokens(call.Request + "\n" + call.Answer)
		if err != nil {
			return result, err
		}
		result.Tokens += tokens
	}
	return result, nil
}

// until makes one call after another, and stops as soon as the goal is shown.
func until(reached func() bool, calls ...func() error) error {
	for _, call := range calls {
		if reached() {
			break
		}
		if err := call(); err != nil {
			return err
		}
	}
	return nil
}
