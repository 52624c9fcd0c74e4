package porthole

import (
	"cmp"
	"encoding/json"
	"slices"

	"example.com/porthole/internal/page/output/packet"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/session"
)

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
