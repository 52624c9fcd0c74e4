package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
)

// restTime lets one browser finish drawing before another is timed.
const restTime = 60 * time.Millisecond

// driver is a tool that can open a page and click on it. Open and Click return all that the agent reads.
type driver interface {
	Open(ctx context.Context, url string) (string, error)
	Await(ctx context.Context, text string) (string, error)
	Locate(ctx context.Context, shown, name string) (ref string, err error)
	Click(ctx context.Context, ref, await string) (string, error)
	Manual(ctx context.Context) (string, error)
	TakeCalls() []tool.Call
	Close() error
}

// The places of the tools in a field.
const (
	ours = iota
	playwright
	playwrightHasty
	agentBrowser
	agentBrowserControls
)

var toolNames = []string{"porthole", "Playwright MCP", "Playwright MCP, `--timeout-settle 0`", "agent-browser", "agent-browser, `snapshot -i`"}

// field has each tool, with a browser of its own that is already running.
type field []driver

func (b *bench) startField(ctx context.Context) (f field, err error) {
	for i, start := range []func() (driver, error){
		func() (driver, error) { return tool.StartPorthole(ctx, b.setup) },
		func() (driver, error) { return tool.StartPlaywright(ctx, b.setup) },
		func() (driver, error) { return tool.StartPlaywright(ctx, b.setup, "--timeout-settle", "0") },
		func() (driver, error) { return tool.StartAgentBrowser(b.setup, "snapshot") },
		func() (driver, error) { return tool.StartAgentBrowser(b.setup, "snapshot -i") },
	} {
		d, err := start()
		if err == nil {
			f = append(f, d)
			_, err = d.Open(ctx, b.site.URL+"/shop")
		}
		if err != nil {
			return nil, errors.Join(fmt.Errorf("starting %s: %w", toolNames[i], err), f.close())
		}
	}
	return f, nil
}

func (f field) close() (err error) {
	for _, d := range f {
		err = errors.Join(err, d.Close())
	}
	return err
}

// look is one timed answer.
type look struct {
	millis, tokens float64
	shown          string
}

func timeLook(see func() (string, error)) (look, error) {
	time.Sleep(restTime)
	start := time.Now()
	shown, err := see()
	millis := millisSince(start)
	tokens, countErr := tool.Tokens(shown)
	return look{millis, float64(tokens), shown}, errors.Join(err, countErr)
}

// series holds the looks of one tool at one kind of thing.
type series struct{ millis, tokens []float64 }

func (s *series) add(l look) {
	s.millis, s.tokens = append(s.millis, l.millis), append(s.tokens, l.tokens)
}

func (s series) median() float64 { return report.Median(s.millis) }
