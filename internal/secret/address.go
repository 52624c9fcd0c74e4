package secret

import (
	"net/url"
	"strings"
)

// OfAddresses returns a Store that masks what may be a credential in the address of a service: its login and the values of its query.
func OfAddresses(addresses ...string) *Store {
	s := New()
	remember := func(written string) {
		s.Remember(written)
		if plain, err := url.QueryUnescape(written); err == nil {
			s.Remember(plain)
		}
	}
	for _, address := range addresses {
		address, query, _ := strings.Cut(address, "?")
		for pair := range strings.SplitSeq(query, "&") {
			remember(pair[strings.IndexByte(pair, '=')+1:])
		}
		if at := strings.LastIndexByte(address, '@'); at >= 0 {
			for part := range strings.SplitSeq(address[strings.Index(address[:at], "//")+1:at], ":") {
				remember(strings.TrimPrefix(part, "/"))
			}
		}
	}
	return s
}
