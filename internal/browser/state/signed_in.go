package state

import (
	"slices"
	"strings"
)

// IsSignedIn reports whether an address is at one of the sites in SignedIn, and something of that site is still stored.
func (s State) IsSignedIn(address string) bool {
	origin := OriginOf(address)
	host := hostOf(origin)
	if !slices.ContainsFunc(s.SignedIn, func(site string) bool { return site == origin || covers(site, host) }) {
		return false
	}
	return slices.ContainsFunc(s.Cookies, func(c Cookie) bool { return covers(c.Domain, host) && !c.Expired() }) ||
		slices.ContainsFunc(s.Origins, func(o Origin) bool { return o.Origin == origin })
}

// covers reports whether a cookie with that domain is sent to a host.
func covers(domain, host string) bool {
	return strings.Trim(domain, "[]") == host || strings.HasPrefix(domain, ".") && strings.HasSuffix("."+host, domain)
}

// Sites returns the domains of the cookies and the origins of the storage, as SignedIn lists them.
func (s State) Sites() (sites []string) {
	for _, c := range s.Cookies {
		sites = append(sites, c.Domain)
	}
	for _, o := range s.Origins {
		sites = append(sites, o.Origin)
	}
	slices.Sort(sites)
	return slices.Compact(sites)
}

// ServersOwn returns the cookies that no script can have set.
func (s State) ServersOwn() State {
	return State{Cookies: slices.DeleteFunc(slices.Clone(s.Cookies), func(c Cookie) bool { return !c.HTTPOnly })}
}
