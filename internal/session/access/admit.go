package access

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

const (
	// cookiePrefix is followed by the grant's id, so that sessions and links on one host keep apart.
	cookiePrefix = "porthole-"
	// linkParameter says which of a browser's cookies a page was opened with.
	linkParameter = "link"
	// maxCookieAge keeps the cookies of sessions that are long gone from piling up.
	maxCookieAge = 7 * 24 * time.Hour
)

// Admit checks a request's Host, Origin and token. The request that it returns ends when its grant does.
func (g *Gate) Admit(w http.ResponseWriter, r *http.Request) (*http.Request, *Grant, error) {
	address := g.Published()
	if address == nil {
		return nil, nil, refusal("this session has not been shared")
	}
	if err := cmp.Or(address.CheckHost(r), address.CheckOrigin(r)); err != nil {
		return nil, nil, err
	}
	grant := g.grantOf(w, r, address)
	if grant == nil {
		return nil, nil, refusal("the token is missing, has expired or was revoked")
	}
	ctx, cancel := context.WithCancel(r.Context())
	stop := context.AfterFunc(grant.life, cancel)
	context.AfterFunc(ctx, func() { stop() })
	return r.WithContext(ctx), grant, nil
}

// CheckHost refuses a request to a name that is not this port's.
func (a *Address) CheckHost(r *http.Request) error {
	if a.answersTo(r.Host) {
		return nil
	}
	return fault.New(fault.Forbidden, "this port does not answer to the host %q", r.Host).
		WithHint("Use the address that porthole gave, or name this one with --public-url.")
}

// CheckOrigin refuses a request that another site's page made.
func (a *Address) CheckOrigin(r *http.Request) error {
	if !isForeign(a, r) {
		return nil
	}
	return fault.New(fault.Forbidden, "another site's page may not use this port").WithHint("Open the address itself, or call it from a program.")
}

// isForeign is true for whatever another origin's page requests, except that it may link to the viewer.
func isForeign(address *Address, r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return !address.isOwnOrigin(origin, r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "same-site" || site == "cross-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
}

// grantOf believes a token that was given outright over any cookie, so that a link means what it says.
func (g *Gate) grantOf(w http.ResponseWriter, r *http.Request, address *Address) *Grant {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return g.find(strings.TrimSpace(token))
	}
	query := r.URL.Query()
	if query.Has(tokenParameter) {
		token := query.Get(tokenParameter)
		grant := g.find(token)
		if grant != nil {
			http.SetCookie(w, cookieFor(token, grant, address))
		}
		return grant
	}
	var best *Grant
	for _, cookie := range r.Cookies() {
		if id, ours := strings.CutPrefix(cookie.Name, cookiePrefix); ours && (!query.Has(linkParameter) || query.Get(linkParameter) == id) {
			if grant := g.find(cookie.Value); grant != nil && (best == nil || grant.Writable) {
				best = grant
			}
		}
	}
	return best
}

// cookieFor names no path, so the browser takes the link's own, whatever prefix a proxy gave it.
func cookieFor(token string, grant *Grant, address *Address) *http.Cookie {
	age := maxCookieAge
	if !grant.ExpiresAt.IsZero() {
		age = min(age, time.Until(grant.ExpiresAt)+time.Second)
	}
	return &http.Cookie{
		Name: cookiePrefix + token[:idLength], Value: token, MaxAge: int(age.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(address.URL, "https:"),
	}
}

// ErrReadOnly is the answer to whatever a read-only link may not do.
func ErrReadOnly(what string) error {
	return fault.New(fault.ReadOnly, "a read-only link cannot %s", what).WithHint("Ask for a link from `porthole share --writable`.")
}
