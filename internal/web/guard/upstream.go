package guard

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
)

// upstream is a proxy that the user chose. Its own address is exempt from the policy.
type upstream struct {
	url    *url.URL
	target target
}

// upstreams says which requests go through which upstream.
type upstreams struct {
	byScheme map[string]*upstream
	bypass   patterns
	// ambient is true when the proxies come from variables, which by custom leave loopback alone.
	ambient bool
}

func readUpstreams(explicit string) (upstreams, error) {
	all := upstreams{byScheme: map[string]*upstream{}, ambient: explicit == ""}
	for _, scheme := range []string{"http", "https"} {
		source, raw := "--proxy", explicit
		if all.ambient {
			source, raw = firstVariable(scheme+"_proxy", "all_proxy")
		}
		if raw == "" {
			continue
		}
		via, err := parseUpstream(raw)
		if err != nil {
			// The value is left out: it may hold a password.
			return all, fault.New(fault.BadRequest, "%s is not a valid proxy: %w", source, err).
				WithHint("Give SCHEME://[USER:PASSWORD@]HOST:PORT, with the scheme http, https, socks5 or socks5h.")
		}
		all.byScheme[scheme] = via
	}
	_, noProxy := firstVariable("no_proxy")
	all.bypass = parseNoProxy(noProxy)
	return all, nil
}

func firstVariable(names ...string) (name, value string) {
	for _, lower := range names {
		for _, name := range []string{lower, strings.ToUpper(lower)} {
			if value := strings.TrimSpace(os.Getenv(name)); value != "" {
				return name, value
			}
		}
	}
	return "", ""
}

func parseUpstream(raw string) (*upstream, error) {
	scheme, rest, ok := strings.Cut(raw, "://")
	if !ok {
		scheme, rest = "http", raw
	}
	if scheme = strings.ToLower(scheme); scheme == "socks" {
		scheme = "socks5" // as desktop proxy settings spell it
	}
	if !slices.Contains([]string{"http", "https", "socks5", "socks5h"}, scheme) {
		return nil, errors.New("its scheme is not supported")
	}
	at := strings.LastIndexByte(rest, '@')
	t, err := parseTarget(strings.TrimSuffix(rest[at+1:], "/"), defaultPorts[scheme])
	if err != nil {
		return nil, err
	}
	via := &upstream{url: &url.URL{Scheme: scheme, Host: t.String()}, target: t}
	if at > 0 {
		via.url.User = parseUserinfo(rest[:at])
	}
	return via, nil
}

// parseNoProxy follows curl: a name covers its subdomains, and an entry that makes no sense is passed over.
func parseNoProxy(list string) patterns {
	var bypass patterns
	for _, entry := range splitLists(list) {
		p, err := parsePattern(strings.TrimPrefix(entry, "."))
		if err != nil {
			continue
		}
		bypass = append(bypass, p)
		if p.oneHost() {
			bypass = append(bypass, pattern{glob: "*." + p.glob, port: p.port})
		}
	}
	return bypass
}

func (all upstreams) choose(scheme string, t target) *upstream {
	if all.bypass.match(t) || all.ambient && (t.addr.IsLoopback() || classifyName(t.host) == loopback) {
		return nil
	}
	return all.byScheme[scheme]
}

// Upstreams lists the upstream proxies in use, without their credentials.
func (g *Guard) Upstreams() []string {
	var shown []string
	for _, via := range g.upstreams.byScheme {
		shown = append(shown, WithoutCredentials(via.url))
	}
	slices.Sort(shown)
	return slices.Compact(shown)
}

// speaksHTTP reports whether u takes plain HTTP requests whole, rather than through a tunnel.
func (u *upstream) speaksHTTP() bool {
	return u != nil && strings.HasPrefix(u.url.Scheme, "http")
}

// authorization is the header line that carries u's credentials, or "".
func (u *upstream) authorization() string {
	if u.url.User == nil {
		return ""
	}
	password, _ := u.url.User.Password()
	return "Proxy-Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte(u.url.User.Username()+":"+password)) + "\r\n"
}

func (u *upstream) failed(err error) error {
	return sandbox.Suspect(navFailed(reasonProxy, "the proxy %s failed: %w", u.target, rootCause(err)).
		WithHint("Check --proxy or the proxy variables, and that the proxy is running.").WithRetryable(true))
}

// down is failed for a failure that comes before a site is named. The caller's time running out is not the upstream's fault.
func (u *upstream) down(ctx context.Context, err error) error {
	if ctx.Err() != nil && !errors.Is(context.Cause(ctx), errSlowConnect) {
		return u.failed(err)
	}
	return markDown(u.failed(err))
}

// declined reports an answer that is the upstream's own and not the site's.
func (u *upstream) declined(t target, status int) error {
	if status == http.StatusProxyAuthRequired {
		return markDown(navFailed(reasonProxy, "the proxy %s wants valid credentials (HTTP 407)", u.target).
			WithHint("Give them in the proxy's URL: http://USER:PASSWORD@%s.", u.target))
	}
	return sandbox.Suspect(navFailed(reasonProxy, "the proxy %s did not connect to %s (HTTP %d %s)", u.target, t, status, cmp.Or(http.StatusText(status), "error")).
		WithHint("Check the address, and that the proxy allows it.").WithRetryable(status >= http.StatusInternalServerError))
}

// declinedWhole is declined for a plain HTTP request. A site can answer that with 407 too, and must not pass
// for a broken proxy: an upstream that opens a tunnel has taken the credentials.
func (g *Guard) declinedWhole(ctx context.Context, r route, status int) error {
	if status == http.StatusProxyAuthRequired {
		r.whole = false
		if conn, err := g.open(ctx, r); err == nil {
			conn.Close()
			return navFailed(reasonProxy, "%s answered with HTTP 407, as only a proxy should", r.target).WithHint("Check the address.")
		}
	}
	return r.via.declined(r.target, status)
}

// ownAnswer reports whether a response to a plain HTTP request says that the upstream wrote it.
// X-Proxy-Error is what the proxies of Codex's and Claude Code's sandboxes send.
func ownAnswer(response *http.Response) bool {
	header := response.Header
	isMarked := cmp.Or(header.Get("X-Squid-Error"), header.Get("X-Proxy-Error")) != "" || strings.Contains(header.Get("Proxy-Status"), "error=")
	return response.StatusCode == http.StatusProxyAuthRequired || response.StatusCode >= http.StatusBadRequest && isMarked
}
