package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/web/search"
)

type searchRequest struct {
	Query string `json:"query" required:"true"`
}

type searchAnswer struct {
	Query        string               `json:"query"`
	Engine       string               `json:"engine,omitempty"`
	Results      []porthole.SearchHit `json:"results"`
	ResultsCount int                  `json:"results_count"`
	EnginesTried []string             `json:"engines_tried,omitempty"`
	Error        *fault.Error         `json:"error,omitempty"`
	Notes        []string             `json:"notes,omitempty"`
}

func webSearch(ctx context.Context, client *porthole.Client, r searchRequest) (*op.Outcome, error) {
	found, err := client.Search(ctx, porthole.SearchRequest{Query: r.Query})
	if err == nil {
		results := append([]porthole.SearchHit{}, found.Results...)
		return asCleanJSON(searchAnswer{Query: found.Query, Engine: found.Engine, Results: results, ResultsCount: len(results), Notes: found.Notes})
	}
	tried, ok := errors.AsType[*search.Failure](err)
	if !ok {
		return nil, err
	}
	failure := fault.From(err)
	return failing(failure)(asCleanJSON(searchAnswer{Query: r.Query, Results: []porthole.SearchHit{}, EnginesTried: tried.Engines, Error: failure}))
}

type pageTool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"inputSchema,omitempty"`
}

type toolList struct {
	Available bool `json:"available"`
	// API and Error are null where they do not apply.
	API             *string    `json:"api"`
	Error           *string    `json:"error"`
	Tools           []pageTool `json:"tools"`
	InteractionMode string     `json:"interaction_mode"`
	Notes           []string   `json:"notes,omitempty"`
}

func listPageTools(ctx context.Context, client *porthole.Client, _ none) (*op.Outcome, error) {
	found, err := client.PageTools(ctx, porthole.PageToolsRequest{})
	if err != nil {
		return nil, err
	}
	list := toolList{Available: len(found.Tools) > 0, Tools: []pageTool{}, InteractionMode: interactionMode(len(found.Tools))}
	if list.Available {
		list.API = new("modelContext")
	}
	for _, t := range found.Tools {
		one := pageTool{t.Name, tokens.Truncate(t.Description, mostTokens/20), t.InputSchema}
		if !tokens.Fits(string(t.InputSchema), mostTokens/4) {
			one.InputSchema, list.Notes = nil, append(list.Notes, "a schema is too large to list; a call with wrong arguments says what is wrong")
		}
		list.Tools = append(list.Tools, one)
	}
	if list.Tools = list.Tools[:within(list.Tools, mostTokens)]; len(list.Tools) < len(found.Tools) {
		list.Notes = append(list.Notes, fmt.Sprintf("%d of %d tools are listed", len(list.Tools), len(found.Tools)))
	}
	return asCleanJSON(list)
}

type toolCall struct {
	Name      string   `json:"name" required:"true"`
	Arguments jsonText `json:"arguments" default:"{}" tool:"a JSON object, as text"`
}

// jsonText is JSON inside a string. The JSON itself is taken too.
type jsonText string

func (t *jsonText) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(t)) != nil {
		*t = jsonText(data)
	}
	return nil
}

type toolAnswer struct {
	OK              bool            `json:"ok"`
	Tool            string          `json:"tool"`
	Result          json.RawMessage `json:"result"`
	InteractionMode string          `json:"interaction_mode"`
	URL             string          `json:"url"`
	Error           *fault.Error    `json:"error,omitempty"`
	Notes           []string        `json:"notes,omitempty"`
}

func callPageTool(ctx context.Context, client *porthole.Client, r toolCall) (*op.Outcome, error) {
	arguments := json.RawMessage(cmp.Or(strings.TrimSpace(string(r.Arguments)), "{}"))
	if !json.Valid(arguments) {
		return nil, fault.New(fault.BadRequest, "arguments is not JSON")
	}
	called, err := client.PageTools(ctx, porthole.PageToolsRequest{Name: r.Name, Arguments: arguments})
	if err != nil {
		return nil, err
	}
	answer := toolAnswer{called.OK, r.Name, called.Result, interactionMode(1), called.URL, nil, called.Notes}
	if called.Error != nil {
		answer.Error = shadowWebAdvice.on(called.Error)
	}
	if !tokens.Fits(string(answer.Result), mostTokens) {
		answer.Result, _ = json.Marshal(tokens.Truncate(string(answer.Result), mostTokens)) // A string always encodes.
		answer.Notes = append(answer.Notes, "the result was cut to fit, and so is a string")
	}
	return failing(called.Error)(asCleanJSON(answer))
}
