// Package access decides who may reach a session's port: it makes links, and checks their tokens.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"net/url"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
)

const (
	// DefaultTTL is how long a shared link lasts.
	DefaultTTL = time.Hour
	// idLength is how much of a token's start names its grant. That part is no secret.
	idLength = 8
	// tokenParameter carries the token in a link.
	tokenParameter = "token"
)

// Link opens the viewer.
type Link struct {
	URL string `json:"url"`
	// ExpiresAt is zero for the owner's link, which lasts as long as the session.
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	Writable  bool      `json:"writable"`
	// Hint says how to reach a loopback link from the other end of an SSH connection.
	Hint string `json:"hint,omitempty"`
}

// Grant is what a token allows.
type Grant struct {
	Writable  bool
	ExpiresAt time.Time

	owners bool
	life   context.Context
	end    context.CancelCauseFunc
}

// Ended says why a grant has expired or was revoked, or is nil while it lasts.
func (g *Grant) Ended() error { return context.Cause(g.life) }

// Gate holds a session's grants, in memory only. It is safe for concurrent use.
type Gate struct {
	mu      sync.Mutex
	address *Address
	// grants are found by their token's digest, so that a look-up's time says nothing about a token.
	grants map[[sha256.Size]byte]*Grant
}

// NewGate returns a Gate that admits nobody.
func NewGate() *Gate { return &Gate{grants: map[[sha256.Size]byte]*Grant{}} }

// Publish says where the viewer is served. It must come before any link is made.
func (g *Gate) Publish(address Address) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.address = &address
}

// Published returns what Publish was given, or nil.
func (g *Gate) Published() *Address {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.address
}

// Share makes a link that lasts for ttl.
func (g *Gate) Share(writable bool, ttl time.Duration) Link {
	grant := &Grant{Writable: writable, ExpiresAt: time.Now().Add(ttl).UTC()}
	life, stop := context.WithTimeoutCause(context.Background(), ttl, refusal("this link has expired"))
	link := g.add(life, grant)
	context.AfterFunc(grant.life, stop)
	return link
}

// Own makes a writable link that never expires, and that RevokeAll spares.
func (g *Gate) Own() Link { return g.add(context.Background(), &Grant{Writable: true, owners: true}) }

func (g *Gate) add(life context.Context, grant *Grant) Link {
	token := rand.Text()[:idLength] + rand.Text()
	digest := sha256.Sum256([]byte(token))
	grant.life, grant.end = context.WithCancelCause(life)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.grants[digest] = grant
	context.AfterFunc(grant.life, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		delete(g.grants, digest)
	})
	return Link{
		URL: g.address.URL + "?" + tokenParameter + "=" + token, Hint: g.address.SSHHint(),
		ExpiresAt: grant.ExpiresAt.Truncate(time.Second), Writable: grant.Writable,
	}
}

func (g *Gate) find(token string) *Grant {
	g.mu.Lock()
	defer g.mu.Unlock()
	if grant := g.grants[sha256.Sum256([]byte(token))]; grant != nil && grant.Ended() == nil {
		return grant
	}
	return nil
}

// Revoke ends a link, given whole or as its token, and closes its connections, telling them why.
// It reports whether the link was still good.
func (g *Gate) Revoke(link, why string) bool {
	token := strings.TrimSpace(link)
	if parsed, err := url.Parse(token); err == nil && parsed.Query().Has(tokenParameter) {
		token = parsed.Query().Get(tokenParameter)
	}
	grant := g.find(token)
	if grant != nil {
		grant.end(refusal(why))
	}
	return grant != nil
}

// RevokeAll ends every link but the owner's, and counts them.
func (g *Gate) RevokeAll(why string) int {
	return g.endWhere(why, func(grant *Grant) bool { return !grant.owners })
}

// Close ends every link.
func (g *Gate) Close() { g.endWhere("the session has ended", func(*Grant) bool { return true }) }

func (g *Gate) endWhere(why string, matches func(*Grant) bool) (count int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, grant := range g.grants {
		if grant.Ended() == nil && matches(grant) {
			grant.end(refusal(why))
			count++
		}
	}
	return count
}

// Lasts reports whether a link that this Gate made is still good.
func (g *Gate) Lasts(link Link) bool {
	_, token, _ := strings.Cut(link.URL, "?"+tokenParameter+"=")
	return g.find(token) != nil
}

func refusal(why string) error {
	return fault.New(fault.Unauthorized, "%s", why).
		WithHint("Open the whole link, or send its token as `Authorization: Bearer TOKEN`. `porthole share` makes a new one.")
}
