package porthole

import (
	"context"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/session"
)

const (
	// handoffWait is how long one call waits for a person: well within the minute that MCP clients allow.
	handoffWait = 25 * time.Second
	// maxReason is in bytes.
	maxReason = 500
)

// HandoffRequest asks a person to do something in the browser, or waits until they have.
type HandoffRequest struct {
	// Reason is shown to the person. Without one, or with the same one again, the call waits for them.
	Reason string `json:"reason,omitempty" help:"What the person should do; leave it out to wait for them" tool:"what the user should do"`
	// Cancel withdraws the request instead of waiting.
	Cancel bool `json:"cancel,omitempty" help:"Withdraw the hand-off that is under way, and end its link" tool:"withdraw it"`
}

// HandoffResult is how a hand-off stands.
type HandoffResult struct {
	// Status is "waiting", "done" or "canceled".
	Status string `json:"status"`
	Reason string `json:"reason"`
	// URL opens the browser for a person to drive, until they are done or until ExpiresAt.
	URL       string    `json:"url,omitempty"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// Hint says how to reach the link from the other end of an SSH connection.
	Hint string `json:"hint,omitempty"`
	// PageURL is where the person left the browser. Changes says what they did and what is different
	// now, in the map's notation; after a navigation it is the new map.
	PageURL string `json:"page_url,omitempty"`
	Changes string `json:"changes,omitempty"`
}

// Waiting reports whether the person has yet to finish.
func (r *HandoffResult) Waiting() bool { return r.Status == "waiting" }

// Handoff lets a person take over the browser, for a sign-in, a second factor or a captcha. A call
// with a new reason returns a link at once. A further call waits up to 25 seconds for the person to
// press Done, and then says what changed; repeat it while the result is [HandoffResult.Waiting].
func (c *Client) Handoff(ctx context.Context, request HandoffRequest) (*HandoffResult, error) {
	return perform(ctx, c, request, c.handoff)
}

func (c *Client) handoff(ctx context.Context, request HandoffRequest) (*HandoffResult, error) {
	reason := strings.TrimSpace(request.Reason)
	if len(reason) > maxReason {
		return nil, fault.New(fault.BadRequest, "the reason is longer than %d bytes", maxReason).WithHint("Say in a sentence what the person should do.")
	}
	if request.Cancel {
		reason = ""
	}
	h, isNew, err := c.session().Handoffs.For(ctx, reason)
	if err != nil {
		return nil, err
	}
	if request.Cancel {
		c.session().Handoffs.End(h)
		return &HandoffResult{Status: "canceled", Reason: h.Reason()}, nil
	}
	done := false
	if !isNew {
		// The rest of the call's time is for reading the page.
		if done, err = c.session().Handoffs.Await(ctx, h, min(handoffWait, c.engine().TimeLimit(ctx)*5/6)); err != nil {
			return nil, err
		}
	}
	if !done {
		return &HandoffResult{Status: "waiting", Reason: h.Reason(), URL: h.Link.URL, ExpiresAt: h.Link.ExpiresAt, Hint: h.Link.Hint}, nil
	}
	result, err := c.afterHandoff(ctx)
	if err != nil {
		return nil, err
	}
	c.session().Handoffs.End(h)
	result.Reason = h.Reason()
	return result, nil
}

func (c *Client) afterHandoff(ctx context.Context) (*HandoffResult, error) {
	page, err := c.session().OpenShown(ctx, session.Source{}, false)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	result := &HandoffResult{Status: "done"}
	if err := page.Settle(ctx); err != nil {
		return nil, err
	}
	result.PageURL = page.URL()
	now, before, err := page.Look(ctx)
	if err != nil {
		// The hand-off is over even if it left an error page, or a dialog open.
		result.Changes = "the page could not be read: " + fault.From(err).Error()
		return result, ctx.Err()
	}
	changes, err := now.RenderDiff(before, pagemap.Options{Notes: page.Notes})
	if err != nil {
		return nil, err
	}
	result.Changes = changes.Text
	return result, nil
}
