package corpus

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"net/url"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// Site is the page's registered name without its suffix, so that docs.example.com and
// shop.example.de are one site. A page without an address is a site of its own.
func (p *Page) Site() string {
	address, err := url.Parse(p.URL)
	if err != nil || address.Hostname() == "" {
		return cmp.Or(p.site, p.ID)
	}
	host := strings.ToLower(address.Hostname())
	domain, err := publicsuffix.EffectiveTLDPlusOne(host)
	if err != nil {
		return host
	}
	name, _, _ := strings.Cut(domain, ".")
	return name
}

// Fold says which of n parts the page belongs to. All pages of a site share a part.
func (p *Page) Fold(n int) int {
	digest := sha256.Sum256([]byte(p.Site()))
	return int(binary.BigEndian.Uint32(digest[:]) % uint32(n))
}
