package compat

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/output/query"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
)

const querySyntax = `All clauses must hold: type:button, group:"Login Form", id:1,3, href:cart, label~text or label~/regex/, placeholder~text, ` +
	`intent:login|search|checkout|fill_form|navigate|read|extract|buy, or bare words.`

type queryPageRequest struct {
	Query *string `json:"query" required:"true"`
	Part  int     `json:"part" tool:"-"`
}

type queryRequest struct {
	queryPageRequest
	Format string `json:"format" default:"terse" enum:"json,terse,xml"`
}

type grepRequest struct {
	htmlRequest
	queryRequest
}

type actionMapRequest struct {
	Query  string `json:"query"`
	Format string `json:"format" default:"terse" enum:"terse,xml"`
	URL    string `json:"url" tool:"a page to open first"`
	Part   int    `json:"part" tool:"-"`
}

type queryAnswer struct {
	Query   string            `json:"query"`
	Format  string            `json:"format"`
	Text    string            `json:"text,omitempty"`
	XML     string            `json:"xml,omitempty"`
	Matches []pagemap.Element `json:"matches,omitzero"`
	Count   int               `json:"count"`
	Total   int               `json:"total"`
	Notes   []string          `json:"notes,omitempty"`
}

func shadowQuery(ctx context.Context, client *porthole.Client, r queryRequest) (*op.Outcome, error) {
	return asJSON(r.ask(ctx, client, porthole.Source{}))
}

func queryPage(ctx context.Context, client *porthole.Client, r queryPageRequest) (*op.Outcome, error) {
	return shadowQuery(ctx, client, queryRequest{r, "json"})
}

func grepHTML(ctx context.Context, client *porthole.Client, r grepRequest) (*op.Outcome, error) {
	return asJSON(r.ask(ctx, client, r.source()))
}

func actionMap(ctx context.Context, client *porthole.Client, r actionMapRequest) (*op.Outcome, error) {
	if r.URL == "" {
		join := func(ctx context.Context, s *session.Session) (*none, error) {
			return &none{}, track.JoinNewestTab(ctx, s)
		}
		if _, err := withSession(ctx, client, join); err != nil {
			return nil, err
		}
	}
	answer, err := queryRequest{queryPageRequest{&r.Query, r.Part}, r.Format}.ask(ctx, client, porthole.Source{URL: r.URL})
	if err != nil {
		return nil, err
	}
	return textual(answer.Text + answer.XML), nil
}

func (r queryRequest) ask(ctx context.Context, client *porthole.Client, source porthole.Source) (*queryAnswer, error) {
	answer := &queryAnswer{Query: *r.Query, Format: cmp.Or(r.Format, "terse")}
	request := porthole.FindRequest{
		Source: source, Query: cmp.Or(strings.TrimSpace(*r.Query), query.AllActions), Format: answer.Format, Budget: mostTokens, Part: r.Part,
	}
	if answer.Format == "json" {
		request.Format, request.Part = "terse", 0
	}
	found, err := client.Find(ctx, request)
	if err != nil {
		return nil, err
	}
	answer.Count, answer.Total = found.Count, found.Total
	switch answer.Format {
	case "terse":
		answer.Text = found.Text
	case "xml":
		answer.XML = found.Text
	default:
		err = answer.setMatches(found.Elements, max(r.Part, 1))
	}
	return answer, err
}

func (a *queryAnswer) setMatches(all []pagemap.Element, part int) error {
	for at := 1; at < part; at++ {
		if all = all[within(all, mostTokens):]; len(all) == 0 {
			return pagemap.NoSuchPart(part, at)
		}
	}
	a.Matches = append([]pagemap.Element{}, all[:within(all, mostTokens)]...)
	if left := len(all) - len(a.Matches); left > 0 {
		a.Notes = []string{fmt.Sprintf("+%d more (the same call with part=%d)", left, part+1)}
	}
	return nil
}
