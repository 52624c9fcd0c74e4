package porthole

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/web/search"
)

// SearchRequest asks for web results.
type SearchRequest struct {
	Query      string `json:"query" required:"true" help:"What to search for"`
	MaxResults int    `json:"max_results,omitempty" help:"The most results, up to 20 (default 10)" tool:"default 10, up to 20"`
}

// SearchResult is one page of web results. It is empty only if the engine said that there are none.
type SearchResult struct {
	Query string `json:"query"`
	// Engine is the one that answered: "brave", "duckduckgo", "brave_api" or "searxng".
	Engine  string      `json:"engine"`
	Results []SearchHit `json:"results"`
	// Notes name the engines that were tried first, and why they failed.
	Notes []string `json:"notes,omitempty"`
}

const defaultSearchResults = 10

// Search gives web results without adverts or tracking redirects. It uses the APIs that [Options] name. With
// none, it opens one result page of Brave, then of DuckDuckGo, whatever their robots.txt says, and leaves
// the current tab alone. An engine's challenge is the error "bot_blocked".
func (c *Client) Search(ctx context.Context, request SearchRequest) (*SearchResult, error) {
	return perform(ctx, c, request, c.search)
}

type searchEngine struct {
	name string
	ask  func(context.Context) ([]SearchHit, error)
}

func (c *Client) search(ctx context.Context, request SearchRequest) (*SearchResult, error) {
	query, count := strings.TrimSpace(request.Query), cmp.Or(request.MaxResults, defaultSearchResults)
	if query == "" {
		return nil, fault.New(fault.BadRequest, "the query is empty")
	}
	if count < 0 || count > search.MaxResults {
		return nil, fault.New(fault.BadRequest, "max_results must be from 1 to %d", search.MaxResults)
	}
	var tried, notes []string
	var worst *Error
	engines := c.searchEngines(query, count)
	for i, engine := range engines {
		// An engine that hangs must leave time for the next.
		deadline, _ := ctx.Deadline()
		share, cancel := context.WithTimeout(ctx, time.Until(deadline)/time.Duration(len(engines)-i))
		hits, err := engine.ask(share)
		cancel()
		if err == nil {
			return &SearchResult{Query: query, Engine: engine.name, Results: hits[:min(count, len(hits))], Notes: notes}, nil
		}
		if errors.Is(err, provider.ErrNeedsInstall) || fault.Is(err, fault.Canceled) {
			return nil, err
		}
		failure, o := *fault.From(err), c.engine().Settings()
		secret.OfAddresses(o.SearxngURL, o.BraveAPIURL, o.BraveURL, o.DuckDuckGoURL).MaskFields(&failure)
		tried, notes = append(tried, engine.name), append(notes, engine.name+": "+failure.Message)
		if worst == nil || failure.Code == fault.BotBlocked {
			worst = &failure
		}
	}
	return nil, fault.Restated(*worst, &search.Failure{Engines: tried, Reasons: notes})
}

// searchEngines are in the order that they are tried. Whoever names an API has their queries sent nowhere else.
func (c *Client) searchEngines(query string, count int) (engines []searchEngine) {
	o, proxy := c.engine().Settings(), c.session().Config.Policy.Proxy
	if o.SearxngURL != "" {
		api := search.API{URL: o.SearxngURL, Proxy: proxy}
		engines = append(engines, searchEngine{"searxng", func(ctx context.Context) ([]SearchHit, error) { return api.SearXNG(ctx, query) }})
	}
	if o.BraveKey != "" {
		api := search.API{URL: cmp.Or(o.BraveAPIURL, search.BraveEndpoint), Key: strings.TrimSpace(o.BraveKey), Proxy: proxy}
		engines = append(engines, searchEngine{"brave_api", func(ctx context.Context) ([]SearchHit, error) { return api.Brave(ctx, query, count) }})
	}
	if len(engines) > 0 {
		return engines
	}
	page := func(name, base string) searchEngine {
		return searchEngine{name, func(ctx context.Context) ([]SearchHit, error) { return c.searchPage(ctx, base, query) }}
	}
	return []searchEngine{page("brave", cmp.Or(o.BraveURL, search.BravePage)), page("duckduckgo", cmp.Or(o.DuckDuckGoURL, search.DuckDuckGoPage))}
}

func (c *Client) searchPage(ctx context.Context, base, query string) (hits []SearchHit, err error) {
	address, err := search.Address(base, url.Values{"q": {query}})
	if err != nil {
		return nil, err
	}
	ctx = session.WithRobots(ctx, session.RobotsNever)
	read := func(client *Client) error {
		page, err := client.session().OpenToRead(ctx, session.Source{URL: address.String()}, false)
		if err != nil {
			return err
		}
		defer page.Close()
		doc, err := page.Document(ctx)
		if err == nil {
			hits, err = search.OnPage(doc, query)
		}
		return err
	}
	if caller.From(ctx).SearchInTab {
		err = read(c)
	} else {
		err = c.aside(session.AsideOptions{SkipMedia: true}, read)
	}
	return hits, err
}
