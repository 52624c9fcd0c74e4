package guard

import (
	"context"
	"net/netip"
	"slices"
)

// IsLocal reports whether rawURL may be requested, and leads only to this machine or a private network.
func (g *Guard) IsLocal(ctx context.Context, rawURL string) bool {
	u, err := ParseURL(rawURL)
	if err != nil {
		return false
	}
	r, err := g.route(ctx, u.Scheme, u.Host)
	if err != nil {
		return false
	}
	if len(r.addrs) == 0 {
		return classifyName(r.target.host).local()
	}
	return !slices.ContainsFunc(r.addrs, func(addr netip.Addr) bool { return !classify(addr).local() })
}
