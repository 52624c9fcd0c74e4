package porthole

import (
	"context"

	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/output/query"
	"example.com/porthole/internal/session/caller"
)

// FindRequest asks for the parts of a page that match a query.
type FindRequest struct {
	Query string `json:"query" required:"true" help:"Free words and clauses, all of which must hold" tool:"words, and clauses such as type:button, in:footer, href:/cart, intent:login; -clause negates"`
	Source
	Budget int    `json:"budget,omitempty" help:"The most tokens that the answer may cost (default 1500)" tool:"tokens, default 1500"`
	Part   int    `json:"part,omitempty" help:"The part to give, when the matches do not fit in one" tool:"from 1"`
	Format string `json:"format,omitempty" help:"The answer's form" enum:"text,terse,xml" tool:"-"`
}

// Find searches all of a page's text and controls, those that a map folds included.
func (c *Client) Find(ctx context.Context, request FindRequest) (*FindResult, error) {
	return perform(ctx, c, request, c.find)
}

func (c *Client) find(ctx context.Context, request FindRequest) (*FindResult, error) {
	options := query.Options{Budget: request.Budget, Part: request.Part, Format: request.Format, Wording: caller.From(ctx).Wording}
	if err := query.Check(request.Query, options); err != nil {
		return nil, err
	}
	page, err := c.open(ctx, request.Source, request.Part)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	now, _, err := page.Look(ctx)
	if err != nil {
		return nil, err
	}
	tools, err := page.Tools(ctx)
	if err != nil {
		return nil, err
	}
	options.Map = pagemap.Options{Notes: page.Notes, Tools: len(tools)}
	return query.Find(now, request.Query, options)
}
