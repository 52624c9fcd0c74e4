package compat

import (
	"context"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

type clickRequest struct {
	SID string `json:"sid" required:"true" tool:"the action's id"`
	answering
}

type fillRequest struct {
	clickRequest
	Value *string `json:"value" required:"true"`
}

type stepAnswer struct {
	OK    bool         `json:"ok"`
	SID   string       `json:"sid"`
	URL   string       `json:"url"`
	Error *fault.Error `json:"error,omitempty"`
	aftermath
}

func click(ctx context.Context, client *porthole.Client, r clickRequest) (*op.Outcome, error) {
	return stepOnSID(ctx, client, r, porthole.Step{Do: "click"})
}

func fill(ctx context.Context, client *porthole.Client, r fillRequest) (*op.Outcome, error) {
	return stepOnSID(ctx, client, r.clickRequest, porthole.Step{Do: "type", Value: *r.Value})
}

func stepOnSID(ctx context.Context, client *porthole.Client, r clickRequest, step porthole.Step) (*op.Outcome, error) {
	sid, err := parseRef(r.SID)
	if err != nil {
		return nil, err
	}
	if step.Ref = int(sid); sid == 0 {
		return nil, fault.New(fault.NotFound, "ids start at 1").WithHint("Get the page's actions, and use an id from them.")
	}
	// These sets have no tool that could come back from another tab. A note gives its address.
	effect, err := do(r.on(ctx), client, false, step)
	if err != nil {
		return nil, err
	}
	answer := stepAnswer{OK: effect.OK, SID: r.SID, URL: effect.URL, Error: sidAdvice.on(effect.Err()), aftermath: aftermathOf(effect)}
	return failing(answer.Error)(asJSON(answer, nil))
}
