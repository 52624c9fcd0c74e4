package porthole

import (
	"cmp"
	"context"

	"example.com/porthole/internal/fault"
)

// TabsRequest asks for the tab table, after a change to it if Action names one.
type TabsRequest struct {
	// Action is "list" when empty, or "open" if there is a URL.
	Action string `json:"action,omitempty" enum:"list,open,switch,close" help:"What to do; list by default"`
	URL    string `json:"url,omitempty" help:"The page to open; without one the tab is empty" tool:"to open"`
	Tab    string `json:"tab,omitempty" help:"The tab to switch to or to close; close takes the current one by default" tool:"id, such as t2"`
}

// TabsResult is the browser's own table of tabs, oldest first.
type TabsResult struct {
	Tabs []Tab `json:"tabs"`
	// Notes say what happened while a new tab's page loaded.
	Notes []string `json:"notes,omitempty"`
}

// Tabs lists, opens, switches and closes tabs. A tab that it opens becomes the current one, which is
// the one that other operations use unless they name another.
func (c *Client) Tabs(ctx context.Context, request TabsRequest) (*TabsResult, error) {
	return perform(ctx, c, request, c.tabs)
}

func (c *Client) tabs(ctx context.Context, request TabsRequest) (*TabsResult, error) {
	notes, err := c.changeTabs(ctx, request)
	if err != nil {
		return nil, err
	}
	rows, err := c.session().Tabs(ctx)
	return &TabsResult{Tabs: rows, Notes: notes}, err
}

func (c *Client) changeTabs(ctx context.Context, request TabsRequest) (notes []string, err error) {
	action, id := request.Action, request.Tab
	switch {
	case (action == "open" || action == "" && request.URL != "") && request.Tab == "":
		_, notes, err = c.session().OpenTab(ctx, request.URL)
		return notes, err
	case action == "switch" && request.URL == "" && id != "":
		return nil, c.session().SwitchTab(ctx, id)
	case action == "close" && request.URL == "":
		return nil, c.session().CloseTab(ctx, id)
	case (action == "" || action == "list") && request.URL == "" && id == "":
		return nil, nil
	}
	return nil, fault.New(fault.BadRequest, "tabs cannot do %q with these arguments", cmp.Or(action, "list")).
		WithHint("The actions are list, open with a url, and switch and close with a tab's id, such as t2.")
}
