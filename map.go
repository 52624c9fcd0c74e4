package porthole

import (
	"context"

	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/session/caller"
)

// MapRequest asks for the map of a page.
type MapRequest struct {
	Source
	Budget int    `json:"budget,omitempty" help:"The most tokens that the map may cost (default 3000)" tool:"tokens, default 3000"`
	Part   int    `json:"part,omitempty" help:"The part to give, when the page does not fit in one" tool:"from 1"`
	Diff   bool   `json:"diff,omitempty" help:"Give only what changed since the last map" tool:"only what changed since the last map"`
	Format string `json:"format,omitempty" help:"The map's form" enum:"text,xml,sections,packet" tool:"-"`
}

// Map gives a page's content and controls in reading order, within a budget of tokens. What does not
// fit is folded, and each fold says how to open it. A server's error page is mapped like any other.
func (c *Client) Map(ctx context.Context, request MapRequest) (*MapResult, error) {
	return perform(ctx, c, request, c.mapPage)
}

func (c *Client) mapPage(ctx context.Context, request MapRequest) (*MapResult, error) {
	options := pagemap.Options{Budget: request.Budget, Part: request.Part, Wording: caller.From(ctx).Wording}
	if request.Format != "packet" {
		options.Format = request.Format
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	page, err := c.open(ctx, request.Source, request.Part)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	now, before, err := page.LookToMap(ctx)
	if err != nil {
		return nil, err
	}
	if request.Format == "packet" {
		return c.mapPacket(request, page, now)
	}
	tools, err := page.Tools(ctx)
	if err != nil {
		return nil, err
	}
	options.Notes, options.Tools = page.Notes, len(tools)
	if request.Diff {
		return now.RenderDiff(before, options)
	}
	return now.Render(options)
}
