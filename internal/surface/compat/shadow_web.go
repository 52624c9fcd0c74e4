package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/web/search"
)

type searchRequest struct {
	Query string `json:"query" required:"true"`
}

type searchAnswer struct {
	Query        string       `json:"query"`
	Engine       string       `json:"engine,omitempty"`
	Results      []searchHit  `json:"results"`
	ResultsCount int          `json:"results_count"`
	EnginesTried []string     `json:"engines_tried,omitempty"`
	Error        *fault.Error `json:"error,omitempty"`
	Notes        []string     `json:"notes,omitempty"`
}

type searchHit struct {
	porthole.SearchHit
	// SID is that of the result's link in the current tab.
	SID string `json:"sid,omitempty"`
}

func webSearch(ctx context.Context, client *porthole.Client, r searchRequest) (*op.Outcome, error) {
	terms := caller.From(ctx)
	terms.SearchInTab = true
	found, err := client.Search(caller.With(ctx, terms), porthole.SearchRequest{Query: r.Query})
	if err == nil {
		return answerSearch(ctx, client, found)
	}
	tried, ok := errors.AsType[*search.Failure](err)
	if !ok {
		return nil, err
	}
	failure := fault.From(err)
	return failing(failure)(asCleanJSON(searchAnswer{Query: r.Query, Results: []searchHit{}, EnginesTried: tried.Engines, Error: failure}))
}

func answerSearch(ctx context.Context, client *porthole.Client, found *porthole.SearchResult) (*op.Outcome, error) {
	answer := searchAnswer{Query: found.Query, Engine: found.Engine, Results: []searchHit{}, ResultsCount: len(found.Results), Notes: found.Notes}
	var sids map[string]string
	if settings := (*engine.Engine)(client).Settings(); settings.SearxngURL == "" && settings.BraveKey == "" {
		links, err := withSession(ctx, client, func(ctx context.Context, s *session.Session) (*map[string]string, error) {
			return onPage(ctx, s, "", false, func(page *session.Page, now *pagemap.Page) (*map[string]string, error) {
				track.MarkMapped(s, page, now)
				return new(sidsByDestination(now)), nil
			})
		})
		if err != nil {
			return nil, err
		}
		sids = *links
	}
	for _, hit := range found.Results {
		answer.Results = append(answer.Results, searchHit{hit, sids[hit.URL]})
	}
	if slices.ContainsFunc(answer.Results, func(hit searchHit) bool { return hit.SID == "" }) {
		answer.Notes = append(answer.Notes, "a result without a sid is not on the current page: navigate to its url")
	}
	return asCleanJSON(answer)
}

// sidsByDestination gives the first link of an engine's page to each address.
func sidsByDestination(page *pagemap.Page) map[string]string {
	sids := map[string]string{}
	for _, element := range slices.Backward(page.Elements()) {
		sids[search.LeadsTo(element.Href, page.Doc)] = element.ID
	}
	return sids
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
