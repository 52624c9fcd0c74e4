package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/porthole/bench/tool"
)

// debuggingPort is where the audit reaches porthole's browser. It is free, since the network namespace is new.
const debuggingPort = "9222"

// agent uses porthole's command line, and knows only its JSON, so that any release can be audited.
type agent struct {
	home    tool.Home
	program string
}

type step struct {
	Do    string  `json:"do"`
	Ref   int     `json:"ref,omitempty"`
	CSS   string  `json:"css,omitempty"`
	X     float64 `json:"x,omitempty"`
	Y     float64 `json:"y,omitempty"`
	Value string  `json:"value,omitempty"`
}

type stepResult struct {
	OK, Delivered, Healed bool
	Outcome               string
	Ref                   int
	Result                json.RawMessage
	Error                 struct{ Code string }
}

type event struct{ Kind, Tab string }

// answer is that of a call with one step.
type answer struct {
	stepResult
	Navigated bool
	Events    []event
	Text      string
}

func (a *answer) has(kind string) bool {
	return slices.ContainsFunc(a.Events, func(e event) bool { return e.Kind == kind })
}

func startAgent(ctx context.Context, setup tool.Setup) (*agent, error) {
	home, err := setup.NewHome()
	if err != nil {
		return nil, err
	}
	a := &agent{home, setup.Porthole}
	output, err := home.Command(ctx, a.program, "new", "--id", "audit", "--ignore-robots", "--cdp-port", debuggingPort).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("porthole new: %w\n%s", err, output)
	}
	return a, nil
}

// call decodes a command's result. A failed step has one too, so the exit status does not decide.
func (a *agent) call(ctx context.Context, result any, args ...string) error {
	output, err := a.home.Command(ctx, a.program, append(args, "-t", "audit", "--json")...).Output()
	if json.Unmarshal(output, result) != nil {
		return fmt.Errorf("porthole %s: %w: %.300s", args[0], err, output)
	}
	return nil
}

func (a *agent) act(ctx context.Context, s step) (*answer, error) {
	steps, err := json.Marshal([]step{s})
	if err != nil {
		return nil, err
	}
	var result struct {
		answer
		Steps []stepResult
	}
	if err := a.call(ctx, &result, "act", string(steps)); err != nil {
		return nil, err
	}
	if len(result.Steps) == 0 {
		return nil, fmt.Errorf("%s was refused: %s", steps, result.Error.Code)
	}
	result.stepResult = result.Steps[0]
	return &result.answer, nil
}

// names returns the name of each ref in the map.
func (a *agent) names(ctx context.Context) (map[int]string, error) {
	var result struct {
		Actions []struct {
			Ref  int
			Name string
		}
	}
	names := map[int]string{}
	err := a.call(ctx, &result, "map")
	for _, action := range result.Actions {
		names[action.Ref] = action.Name
	}
	return names, err
}

func (a *agent) close() error {
	return a.home.Command(context.Background(), a.program, "kill", "audit").Run()
}
