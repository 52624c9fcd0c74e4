package compat

import (
	"context"

	"example.com/porthole"
	"example.com/porthole/internal/surface/op"
)

// reportBudget is in tokens of the report's text, whose JSON costs up to three times as much.
const reportBudget = mostTokens / 3

type fieldRequest struct {
	URL string `json:"url" required:"true"`
	// Field has no enum, since the refusal of another field has a kind of its own.
	Field string `json:"field" default:"price" tool:"price or availability"`
}

func scavenge() []*op.Op {
	return []*op.Op{tool(reads("inspect_web_field",
		"Report every place where a page states a field (HTML, structured data, embedded state, rendered page, API responses), with its provenance.",
		`{"url":"https://shop.example/p/123","field":"price"}`), advice{}, inspectField)}
}

func inspectField(ctx context.Context, client *porthole.Client, r fieldRequest) (*op.Outcome, error) {
	report, err := client.Inspect(ctx, porthole.InspectRequest{Source: porthole.Source{URL: r.URL}, Field: r.Field, Budget: reportBudget})
	if err != nil {
		return nil, err
	}
	return asCleanJSON(report)
}
