package porthole

import "context"

// ActRequest asks for steps to be done in a tab.
type ActRequest struct {
	Steps  []Step `json:"steps" required:"true" help:"The steps, as a JSON list"`
	Tab    string `json:"tab,omitempty" help:"The tab to use instead of the current one"`
	Budget int    `json:"budget,omitempty" help:"The most tokens that the answer may cost (default 3000)" tool:"-"`
}

// Act does the steps in order with real input events, and stops at the first that fails. A failed
// step is no error of Act: the result still says what had changed by then.
func (c *Client) Act(ctx context.Context, request ActRequest) (*ActResult, error) {
	result, err := perform(ctx, c, request, c.act)
	return result, c.afterLeaving(ctx, err)
}

func (c *Client) act(ctx context.Context, request ActRequest) (*ActResult, error) {
	return c.session().Act(ctx, request.Tab, request.Steps, request.Budget)
}
