// Package search gets web results from an engine's JSON API, or reads them from its result page.
package search

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/web/guard"
)

// Hit is one result. Its title and snippet are a stranger's text.
type Hit struct {
	Title   string `json:"title"`
	URL     string `json:"url"`
	Snippet string `json:"snippet"`
}

// maxWrappers is how many redirects may stand around a link.
const maxWrappers = 3

// Address returns an engine's address with the query added to its parameters.
func Address(base string, parameters url.Values) (*url.URL, error) {
	address, err := guard.ParseURL(base)
	if err != nil {
		return nil, err
	}
	all := address.Query()
	maps.Copy(all, parameters)
	address.RawQuery = all.Encode()
	return address, nil
}

// tidy gives each page once, by its own address, and leaves out adverts. engine is the host that answered.
func tidy(found []Hit, engine string) []Hit {
	hits := []Hit{}
	for _, hit := range found {
		target := destination(hit.URL, engine)
		if target == "" || slices.ContainsFunc(hits, func(earlier Hit) bool { return earlier.URL == target }) {
			continue
		}
		hits = append(hits, Hit{Title: plain(hit.Title), URL: target, Snippet: plain(hit.Snippet)})
	}
	return hits
}

func plain(text string) string { return dom.Collapse(untrusted.Visible(text)) }

// destination returns where a link leads in the end, or "" for an advert and for what is no web page.
func destination(link, engine string) string {
	for range maxWrappers + 1 {
		address, err := guard.ParseURL(link)
		if err != nil {
			return ""
		}
		at := slices.IndexFunc(redirects, func(r redirect) bool {
			return strings.HasPrefix(address.Path, r.path) && (address.Host == engine || isUnder(address.Hostname(), r.domain))
		})
		if at < 0 {
			address.RawQuery = withoutTracking(address.RawQuery)
			return guard.WithoutCredentials(address)
		}
		link = address.Query().Get(redirects[at].target)
	}
	return ""
}

func isUnder(host, domain string) bool { return host == domain || strings.HasSuffix(host, "."+domain) }

// withoutTracking keeps the order and the spelling of the other parameters, on which a site may depend.
func withoutTracking(query string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		return slices.ContainsFunc(trackingParameters, func(start string) bool { return strings.HasPrefix(pair, start) })
	}), "&")
}

// Failure is the cause of a search that no engine answered.
type Failure struct {
	// Engines were tried in this order, and Reasons say why each failed.
	Engines, Reasons []string
}

func (f *Failure) Error() string { return strings.Join(f.Reasons, "; ") }
