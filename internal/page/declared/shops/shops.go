// Package shops holds what general signals cannot know about the large shops: the locale and
// currency of each domain, and the shape of its product and search addresses.
package shops

import (
	"net/url"
	"regexp"
	"strings"
	"sync"
)

// Site is one domain of a shop. The zero value is a site that is not in the table.
type Site struct {
	Name string
	// Language, Region and Currency are empty where one domain serves several.
	Language, Region, Currency string
	// PriceIDs are ids of the element that holds the price, each seen in a saved page.
	PriceIDs []string

	shop    *shop
	address *url.URL
}

// shop is a row of the table.
type shop struct {
	name string
	// domains lists "domain=language-REGION/CUR", apart by spaces; each part after the domain may be absent.
	domains string
	// product and search match an address's host, path and query. product's first group is the shop's id for the product.
	product, search string
	priceIDs        []string
}

var sites = sync.OnceValue(func() map[string]Site {
	byDomain := map[string]Site{}
	for i := range table {
		for _, entry := range strings.Fields(table[i].domains) {
			site := Site{Name: table[i].name, PriceIDs: table[i].priceIDs, shop: &table[i]}
			domain, facts, _ := strings.Cut(entry, "=")
			facts, site.Currency, _ = strings.Cut(facts, "/")
			site.Language, site.Region, _ = strings.Cut(facts, "-")
			byDomain[domain] = site
		}
	}
	return byDomain
})

// For returns the site that serves an address.
func For(address string) Site {
	parsed, err := url.Parse(address)
	if err != nil {
		return Site{}
	}
	for host := strings.ToLower(parsed.Hostname()); host != ""; _, host, _ = strings.Cut(host, ".") {
		if site, ok := sites()[host]; ok {
			site.address = parsed
			return site
		}
	}
	return Site{}
}

// ProductID returns the shop's id for the product when the address has the shape of a product page, else "".
func (s Site) ProductID() string {
	if s.shop == nil {
		return ""
	}
	if groups := s.match(s.shop.product); groups != nil {
		return groups[1]
	}
	return ""
}

// IsSearch reports whether the address has the shape of the shop's search results, and not of a product's page.
func (s Site) IsSearch() bool {
	return s.shop != nil && s.match(s.shop.search) != nil && s.ProductID() == ""
}

func (s Site) match(pattern string) []string {
	if pattern == "" {
		return nil
	}
	return regexp.MustCompile(pattern).FindStringSubmatch(s.address.Host + s.address.RequestURI())
}
