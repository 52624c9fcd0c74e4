package porthole

import (
	"cmp"
	"context"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/gather"
)

// InspectRequest asks for every place where a page states a field.
type InspectRequest struct {
	Source
	Field           string `json:"field,omitempty" help:"What to look for (default price)" enum:"price,availability"`
	MaxObservations int    `json:"max_observations,omitempty" help:"The most observations to report (default 200)" tool:"default 200"`
	Budget          int    `json:"budget,omitempty" help:"The most tokens that the report's text may cost (default: no limit, and 3000 over MCP)" tool:"tokens, default 3000"`
}

// Inspect reports every statement of a price or of availability in a page's HTML, structured data,
// embedded state, rendered text and JSON responses. It judges none of them; [Client.Extract] does.
//
// A saved page has the first three channels. The current tab is read as it stands, and nothing is fetched
// again. When a URL cannot be rendered, the report says why and still has the first three channels.
func (c *Client) Inspect(ctx context.Context, request InspectRequest) (*InspectResult, error) {
	report, err := perform(ctx, c, request, c.inspect)
	if fault.Is(err, fault.NoBrowser) && request.URL != "" {
		noBrowser := err
		report, err = perform(ctx, c, request, func(ctx context.Context, request InspectRequest) (*InspectResult, error) {
			material, err := gather.Gatherer{Session: c.session()}.WithoutBrowser(ctx, request.URL, noBrowser)
			return request.report(material), err
		})
	}
	if err != nil {
		return nil, withRefusalKind(fault.From(err))
	}
	return report, nil
}

func (c *Client) inspect(ctx context.Context, request InspectRequest) (*InspectResult, error) {
	if field := request.field(); field != evidence.Price && field != evidence.Availability {
		failure := fault.New(fault.BadRequest, "the field %q is not supported", request.Field).WithHint("Use price or availability.")
		failure.Kind = "unsupported_field"
		return nil, failure
	}
	if request.MaxObservations < 0 || request.Budget < 0 || request.Budget > 0 && request.Budget < evidence.MinBudget {
		return nil, fault.New(fault.BadRequest, "max_observations or budget is too small").
			WithHint("Give at least 1 observation and %d tokens, or leave them out.", evidence.MinBudget)
	}
	material, err := gather.Gatherer{Session: c.session()}.Gather(ctx, session.Source(request.Source))
	if err != nil {
		return nil, err
	}
	return request.report(material), nil
}

func (r InspectRequest) field() evidence.Field {
	return cmp.Or(evidence.Field(r.Field), evidence.Price)
}

func (r InspectRequest) report(material evidence.Material) *InspectResult {
	return evidence.Inspect(material, r.field(), evidence.Limits{Observations: r.MaxObservations, Tokens: r.Budget})
}

// withRefusalKind adds the keys by which Scavenge's clients know a refusal.
func withRefusalKind(failure *Error) *Error {
	switch failure.Code {
	case fault.BlockedURL:
		failure.Kind = "unsafe_target"
	case fault.RobotsRefused:
		failure.Kind = "robots_refused"
	}
	if failure.Kind != "" {
		failure.Detail = failure.Message
	}
	return failure
}
