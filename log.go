package porthole

import (
	"context"

	"example.com/porthole/internal/session/journal"
)

// LogRequest chooses a log and narrows it. The zero LogRequest is every action.
type LogRequest struct {
	Kind   string `json:"kind,omitempty" enum:"actions,console,network" help:"The log to show; actions by default"`
	Filter string `json:"filter,omitempty" help:"Only the lines that hold this text, in any case" tool:"text to match"`
	Errors bool   `json:"errors,omitempty" help:"Only failed steps, errors and warnings, or failed requests" tool:"only failures"`
	Bodies bool   `json:"bodies,omitempty" help:"With network: the bodies of the requests and responses, with credentials masked"`
	Tab    string `json:"tab,omitempty" help:"Only this tab (default: all for actions, else the current one)"`
	Before int    `json:"before,omitempty" help:"Only the lines before the one with this number" tool:"line number, to see older ones"`
	Limit  int    `json:"limit,omitempty" help:"The most lines; the newest are kept" tool:"-"`
	Budget int    `json:"budget,omitempty" help:"The most tokens that the text may cost; the newest lines are kept" tool:"-"`
}

// Log tells what has happened: each step with its actor and outcome, or a tab's console messages or
// requests. It does not wait for a tab that is busy.
func (c *Client) Log(ctx context.Context, request LogRequest) (*LogResult, error) {
	return perform(ctx, c, request, c.log)
}

func (c *Client) log(ctx context.Context, request LogRequest) (*LogResult, error) {
	return c.session().Log(ctx, journal.Query(request))
}
