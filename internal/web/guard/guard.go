// Package guard is the one way out. It resolves a name once, checks the addresses against a policy
// and dials those addresses, for the HTTP client and, through a forward proxy, for the browser.
package guard

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/porthole/internal/fault"
)

// Policy says where requests may go. The zero Policy allows public addresses only.
// Nothing opens link-local or cloud metadata addresses.
type Policy struct {
	// AllowLocal opens loopback and private ranges.
	AllowLocal bool
	// AllowHosts opens each HOST[:PORT], whatever its address, and each range of addresses, whatever the name.
	AllowHosts []string
	// OnlyHosts, when not empty, refuses every host that matches none of its patterns. It opens nothing.
	OnlyHosts []string
	// Proxy is an http, https, socks5 or socks5h upstream. The usual variables apply when it is empty.
	Proxy string
	// TrustCerts are files of certificates to trust beside the system's, and InsecureHosts each a HOST[:PORT] from which any will do.
	TrustCerts, InsecureHosts []string
	// Headers are each "ORIGIN Name: value".
	Headers []string
}

// Guard applies one Policy. It is safe for concurrent use.
type Guard struct {
	allowLocal bool
	allowHosts patterns
	onlyHosts  patterns
	upstreams  upstreams

	names     resolver
	dial      func(ctx context.Context, network, address string) (net.Conn, error)
	tlsConfig *tls.Config
	pool      *http.Transport

	trust   trust
	headers []Header
	// probed says of each target whether its certificate comes from one of the user's.
	probed      sync.Map
	probedCount atomic.Int64
}

// New returns a Guard, or bad_request if the policy is malformed.
func New(policy Policy) (*Guard, error) {
	g := &Guard{
		allowLocal: policy.AllowLocal,
		names:      resolver{lookup: net.DefaultResolver.LookupNetIP},
		dial:       new(net.Dialer).DialContext,
		tlsConfig:  &tls.Config{},
	}
	for _, text := range splitLists(policy.AllowHosts...) {
		p, err := parsePattern(text)
		if err == nil && !p.oneHost() && !p.prefix.IsValid() {
			err = errors.New("it names more than one host")
		}
		if err != nil {
			return nil, invalidPattern("--allow-host", text, err).WithHint("Give HOST, HOST:PORT or a range, such as localhost:3000 or 10.1.0.0/16.")
		}
		g.allowHosts = append(g.allowHosts, p)
	}
	for _, text := range splitLists(policy.OnlyHosts...) {
		p, err := parsePattern(text)
		if err != nil {
			return nil, invalidPattern("--only-host", text, err).WithHint(onlyHostForms)
		}
		g.onlyHosts = append(g.onlyHosts, p)
	}
	if len(policy.OnlyHosts) > 0 && len(g.onlyHosts) == 0 {
		// An unset shell variable must not turn an allow-list into no list.
		return nil, fault.New(fault.BadRequest, "--only-host is empty").WithHint(onlyHostForms)
	}
	var err error
	if g.upstreams, err = readUpstreams(policy.Proxy); err != nil {
		return nil, err
	}
	if g.trust, err = readTrust(policy); err != nil {
		return nil, err
	}
	if g.headers, err = readHeaders(policy.Headers); err != nil {
		return nil, err
	}
	g.tlsConfig.RootCAs = g.trust.roots()
	if g.pool = g.newPool(); g.trust.isSet() {
		g.pool.DialTLSContext = g.dialSecure
	}
	return g, nil
}

// ForEndpoint returns a Guard for an API that the user chose. That may be local, so it must not be opened in the guard that pages use.
func ForEndpoint(endpoint *url.URL, proxy string) (*Guard, error) {
	return New(Policy{AllowHosts: []string{endpoint.Host}, Proxy: proxy})
}

const onlyHostForms = "Give a host or a pattern, such as example.com, *.example.com or example.com:8443."

// Check reports whether rawURL may be requested: bad_request if it is malformed, blocked_url if the
// policy refuses it, nav_failed if its name does not resolve. It opens no connection to the host.
func (g *Guard) Check(ctx context.Context, rawURL string) error {
	u, err := ParseURL(rawURL)
	if err != nil {
		return err
	}
	_, err = g.route(ctx, u.Scheme, u.Host)
	return withURL(err, WithoutCredentials(u))
}

// Close drops the connections that Transport keeps for reuse.
func (g *Guard) Close() { g.pool.CloseIdleConnections() }

// route is a permitted way to a target.
type route struct {
	target target
	// addrs have been checked. There are none when only the upstream can resolve the name.
	addrs []netip.Addr
	// via is nil for a direct connection.
	via *upstream
	// whole is true when requests are handed to the upstream as they are, without a tunnel.
	whole bool
}

// route makes the one decision that every request needs.
func (g *Guard) route(ctx context.Context, scheme, authority string) (route, error) {
	if scheme != "http" && scheme != "https" {
		return route{}, schemeRefused(scheme)
	}
	t, err := parseTarget(authority, defaultPorts[scheme])
	if err != nil {
		return route{}, badURL(scheme+"://"+authority, err.Error())
	}
	if len(g.onlyHosts) > 0 && !g.onlyHosts.match(t) {
		return route{}, notListed(t)
	}
	if classifyName(t.host) == metadata {
		return route{}, addressRefused(t, netip.Addr{}, metadata)
	}
	r := route{target: t, via: g.upstreams.choose(scheme, t)}
	r.whole = scheme == "http" && r.via.speaksHTTP()
	if r.addrs, err = g.names.addresses(ctx, t, r.via != nil); err != nil {
		if r.via == nil || ctx.Err() != nil {
			return route{}, NetworkError(t.host, err)
		}
		// Networks that require a proxy often have no outside DNS, so the name is all there is to judge.
		if c := classifyName(t.host); !g.permits(t, c) {
			return route{}, addressRefused(t, netip.Addr{}, c)
		}
		return r, nil
	}
	if r.via == nil && g.permits(t, private) {
		r.addrs = withoutSpareLinkLocal(r.addrs)
	}
	r.addrs = withoutFakeIPv6(r.addrs)
	for _, addr := range r.addrs {
		if c := classify(addr); !g.permits(t, c) && !g.opensRange(t, addr, c) {
			return route{}, addressRefused(t, addr, c)
		}
	}
	return r, nil
}

func (g *Guard) permits(t target, c class) bool {
	return !c.neverOpened() && (c == public || g.allowLocal && c.local() || g.allowHosts.match(t))
}

// opensRange reports whether an allowed range holds the address that t's name resolved to.
func (g *Guard) opensRange(t target, addr netip.Addr, c class) bool {
	// A VPN's address stands for whatever the name means, so it must not open the user's own network.
	if c.neverOpened() || isFakeIP(t, addr) && !g.permits(t, classifyName(t.host)) {
		return false
	}
	return slices.ContainsFunc(g.allowHosts, func(p pattern) bool { return p.prefix.Contains(addr) })
}

// withoutFakeIPv6 drops the private IPv6 address that some VPNs give beside one in fakeIPs, so that one setting opens the name.
func withoutFakeIPv6(addrs []netip.Addr) []netip.Addr {
	if !slices.ContainsFunc(addrs, fakeIPs.Contains) {
		return addrs
	}
	return slices.DeleteFunc(slices.Clone(addrs), func(a netip.Addr) bool { return a.Is6() && !classify(a).neverOpened() })
}

// withoutSpareLinkLocal drops the fe80:: address that machines on a LAN announce beside their usable ones.
func withoutSpareLinkLocal(addrs []netip.Addr) []netip.Addr {
	usable := slices.DeleteFunc(slices.Clone(addrs), func(a netip.Addr) bool { return a.Is6() && a.IsLinkLocalUnicast() })
	if len(usable) == 0 {
		return addrs
	}
	return usable
}
