package porthole

import (
	"cmp"
	"context"
	"encoding/json"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/session"
)

// PageToolsRequest lists the WebMCP tools of a page, or calls the one that it names.
type PageToolsRequest struct {
	Name      string          `json:"name,omitempty" help:"The tool to call; without it the tools are listed" tool:"leave out to list"`
	Arguments json.RawMessage `json:"arguments,omitempty" help:"The tool's arguments, as a JSON object" tool:"a JSON object"`
	URL       string          `json:"url,omitempty" help:"A page to open first, unless the tab shows it already" tool:"-"`
	Tab       string          `json:"tab,omitempty" help:"The tab to use instead of the current one"`
}

// PageToolsResult has Tools for a listing, and the other fields for a call.
type PageToolsResult struct {
	OK    bool       `json:"ok"`
	URL   string     `json:"url"`
	Tools []PageTool `json:"tools,omitzero"`
	// Result is what the tool returned, and Error how it failed once it had been called.
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`
	// Changes is what is different on the page, as in an [ActResult].
	Changes string   `json:"changes,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// PageTools lists or calls the tools that a page offers through WebMCP. Arguments are checked against
// the tool's schema first. A tool that fails is no error of PageTools: the result says what had changed.
func (c *Client) PageTools(ctx context.Context, request PageToolsRequest) (*PageToolsResult, error) {
	result, err := perform(ctx, c, request, c.pageTools)
	if request.Name != "" {
		err = c.afterLeaving(ctx, err)
	}
	return result, err
}

func (c *Client) pageTools(ctx context.Context, request PageToolsRequest) (*PageToolsResult, error) {
	if request.Name == "" && len(request.Arguments) > 0 && string(request.Arguments) != "{}" {
		return nil, fault.New(fault.BadRequest, "there are arguments, but no tool is named")
	}
	page, err := c.session().OpenLive(ctx, session.Source{URL: request.URL, Tab: request.Tab}, true)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	if request.Name == "" {
		tools, err := page.Tools(ctx)
		return &PageToolsResult{OK: true, URL: page.URL(), Tools: tools, Notes: page.Notes}, err
	}
	arguments := json.RawMessage(cmp.Or(string(request.Arguments), "{}"))
	outcome, changes, err := c.session().CallTool(ctx, page, request.Name, arguments, pagemap.DefaultDiffBudget)
	if err != nil {
		return nil, err
	}
	return &PageToolsResult{
		OK: outcome.Failure == nil, URL: page.URL(), Result: outcome.Output, Error: fault.From(outcome.Failure),
		Changes: changes, Notes: append(page.Notes, outcome.Notes...),
	}, nil
}
