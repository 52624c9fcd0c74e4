package search

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/version"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
)

// MaxResults is the most that Brave's API gives at once.
const MaxResults = 20

// API is an engine's JSON endpoint.
type API struct {
	URL, Key string
	// Proxy is as in guard.Policy.
	Proxy string
}

// Brave asks the Brave Search API.
func (a API) Brave(ctx context.Context, query string, count int) ([]Hit, error) {
	address, err := Address(a.URL, url.Values{"q": {query}, "count": {strconv.Itoa(count)}, "text_decorations": {"false"}})
	if err != nil {
		return nil, err
	}
	response, err := a.get(ctx, address, http.Header{"X-Subscription-Token": {a.Key}})
	if err != nil {
		return nil, err
	}
	var answer struct {
		Type string
		Web  *struct {
			Results []struct{ Title, URL, Description string }
		}
		Error struct{ Code string }
	}
	unread := json.Unmarshal(response.Body, &answer)
	switch status := response.Status; {
	case status == http.StatusUnauthorized, status == http.StatusForbidden, strings.Contains(answer.Error.Code, "TOKEN"):
		return nil, fault.New(fault.Unauthorized, "Brave's API refused the key (HTTP %d)", status).WithHint("Check PORTHOLE_BRAVE_KEY, or unset it to search without one.")
	case status == http.StatusTooManyRequests:
		return nil, fault.New(fault.RateLimited, "Brave's API says that the key's rate or quota is used up").
			WithHint("Try again later.").WithDetails(fault.From(response.StatusError()).Details)
	case response.StatusError() != nil:
		return nil, response.StatusError()
	case unread != nil || answer.Web == nil && answer.Type != "search":
		return nil, notResults(address)
	case answer.Web == nil:
		return []Hit{}, nil
	}
	var found []Hit
	for _, result := range answer.Web.Results {
		found = append(found, Hit{Title: withoutMarkup(result.Title), URL: result.URL, Snippet: withoutMarkup(result.Description)})
	}
	return tidy(found, ""), nil
}

// SearXNG asks an instance of SearXNG.
func (a API) SearXNG(ctx context.Context, query string) ([]Hit, error) {
	address, err := Address(a.URL, url.Values{"q": {query}, "format": {"json"}})
	if err != nil {
		return nil, err
	}
	if address.Path = strings.TrimSuffix(address.Path, "/"); !strings.HasSuffix(address.Path, "/search") {
		address.Path += "/search"
	}
	response, err := a.get(ctx, address, http.Header{})
	if err != nil {
		return nil, err
	}
	var answer struct {
		Results []struct{ Title, URL, Content string }
		// Silent holds pairs of an engine's name and its fault.
		Silent json.RawMessage `json:"unresponsive_engines"`
	}
	switch {
	case response.Status == http.StatusForbidden:
		return nil, fault.From(response.StatusError()).WithHint("Add json to search.formats in the instance's settings.yml.")
	case response.Status == http.StatusTooManyRequests:
		return nil, fault.New(fault.BotBlocked, "the limiter of %s refused the request", address.Host).WithHint("Let this machine pass it, or use your own instance.")
	case response.StatusError() != nil:
		return nil, response.StatusError()
	case json.Unmarshal(response.Body, &answer) != nil || answer.Results == nil:
		return nil, notJSON(response, address)
	case len(answer.Results) == 0 && strings.Contains(string(answer.Silent), `"`):
		return nil, enginesFailed(string(answer.Silent))
	}
	var found []Hit
	for _, result := range answer.Results {
		found = append(found, Hit{Title: result.Title, URL: result.URL, Snippet: result.Content})
	}
	return tidy(found, ""), nil
}

func enginesFailed(faults string) error {
	code := fault.NavFailed
	if refusedWords.In(faults) {
		code = fault.BotBlocked
	}
	return fault.New(code, "SearXNG has no results, and some of its engines failed: %.200s", plain(faults)).WithHint("Try again later.")
}

func (a API) get(ctx context.Context, address *url.URL, header http.Header) (*fetch.Response, error) {
	way, err := guard.ForEndpoint(address, a.Proxy)
	if err != nil {
		return nil, err
	}
	defer way.Close()
	header.Set("Accept", "application/json")
	header.Set("Accept-Encoding", "gzip")
	return fetch.New(way.Transport(), fetch.UserAgent(version.Number)).Get(ctx, address.String(), fetch.Options{Header: header})
}

// notJSON tells a bot check in front of an instance from a wrong address.
func notJSON(response *fetch.Response, address *url.URL) error {
	if response.Kind == fetch.HTML && challengeWords.In(string(response.Body)) {
		return challenged(address.Host, response.Status)
	}
	return notResults(address)
}

func notResults(address *url.URL) error {
	return fault.New(fault.HTTPError, "%s%s did not answer with search results in JSON", address.Host, address.Path).WithHint("Check the engine's address.")
}

// withoutMarkup drops the highlights and decodes the entities that Brave's texts come with.
func withoutMarkup(text string) string {
	return html.UnescapeString(strings.NewReplacer("<strong>", "", "</strong>", "").Replace(text))
}
