package porthole

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/packet"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
)

// MapRequest asks for the map of a page.
type MapRequest struct {
	Source
	Budget  int    `json:"budget,omitempty" help:"The most tokens that the map may cost (default 3000)" tool:"tokens, default 3000"`
	Part    int    `json:"part,omitempty" help:"The part to give, when the page does not fit in one" tool:"from 1"`
	Diff    bool   `json:"diff,omitempty" help:"Give only what changed since the last map" tool:"only what changed since the last map"`
	Format  string `json:"format,omitempty" help:"The map's form" enum:"text,xml,sections,packet" tool:"-"`
	Section string `json:"section,omitempty" help:"Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen" tool:"heading, #id, region or screen"`
	CSS     string `json:"css,omitempty" help:"Give only what a CSS selector matches" tool:"selector"`
	Outline bool   `json:"outline,omitempty" help:"Give only the headings, each with its size in tokens" tool:"headings only"`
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
	only := narrowing{request.Section, request.CSS, request.Outline}
	if err := only.check(); err != nil {
		return nil, err
	}
	isText := !request.Diff && cmp.Or(request.Format, "text") == "text"
	if only.isSet() && !isText {
		return nil, fault.New(fault.BadRequest, "section, css and outline give the map as text, with no diff").WithHint("Leave out format and diff.")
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
	if isText && !only.isSet() {
		if only.section = fragmentSection(now.Doc, request.URL); only.section != "" && now.PartsOfLines(options) == nil {
			only.section = ""
		} else if only.section != "" {
			options.Notes = append(slices.Clip(options.Notes), "the address names this section; leave out url for the whole page")
		}
	}
	if options.Section, err = only.find(now.Doc); err != nil {
		return nil, err
	}
	options.Outline, options.Arguments = only.outline, only.arguments()
	return now.Render(options)
}

// mapPacket gives a map whose Text is the evidence packet. It is whole unless the request has a budget.
func (c *Client) mapPacket(request MapRequest, page *session.Page, now *pagemap.Page) (*MapResult, error) {
	whole := *packet.Of(now.Doc)
	whole.Notes = slices.Concat(page.Notes, whole.Notes)
	evidence, err := packetFor(request, &whole, c.session().LastPacket.Load())
	if err != nil {
		return nil, err
	}
	result, err := now.Render(pagemap.Options{Notes: page.Notes})
	if err != nil {
		return nil, err
	}
	c.session().LastPacket.Store(&whole)
	for i := range result.Actions {
		result.Actions[i].Shown = false
	}
	result.Text, result.Part, result.Parts = evidence.JSON(), evidence.Part, evidence.Parts
	result.Tokens, result.Packet = tokens.Count(result.Text), json.RawMessage(result.Text)
	return result, nil
}

func packetFor(request MapRequest, whole, before *packet.Packet) (*packet.Packet, error) {
	switch {
	case request.Diff && before == nil:
		whole.Notes = append(whole.Notes, "there is no earlier packet to compare with, so this is the whole page")
	case request.Diff && request.Part <= 1:
		// The next call compares with this one, so a diff cannot come in parts.
		diff := whole.Since(before)
		if request.Budget == 0 || tokens.Fits(diff.JSON(), request.Budget) {
			return diff, nil
		}
		whole.Notes = append(whole.Notes, "the changes are over the budget, so this is the whole page")
	}
	if request.Budget == 0 && request.Part <= 1 {
		return whole, nil
	}
	return whole.Cut(cmp.Or(request.Budget, pagemap.DefaultBudget), cmp.Or(request.Part, 1))
}
