package daemon

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/named"
)

// Sharing holds the flags of `porthole share`.
type Sharing struct {
	Writable bool          `json:"writable" help:"Let the link's holder drive the browser"`
	TTL      time.Duration `json:"ttl" help:"How long the link lasts (default 1h)"`
	Revoke   bool          `json:"revoke" help:"End the given link, or else every link but the one that porthole new printed"`
}

// Revocation counts the links that were ended.
type Revocation struct {
	Revoked int `json:"revoked"`
}

// Share makes a link to a session's viewer.
func Share(ctx context.Context, id string, sharing Sharing) (*access.Link, error) {
	var link access.Link
	return &link, named.Connect(id).Call(ctx, "share", sharing, &link)
}

// Revoke ends links of a session: those given, or else all that were shared.
func Revoke(ctx context.Context, id string, links []string) (*Revocation, error) {
	var revocation Revocation
	return &revocation, named.Connect(id).Call(ctx, "revoke", links, &revocation)
}

func (h *host) share(sharing Sharing) (access.Link, error) {
	return h.gate().Share(sharing.Writable, cmp.Or(sharing.TTL, access.DefaultTTL)), nil
}

func (h *host) revoke(links []string) (Revocation, error) {
	const why = "this link was revoked"
	if len(links) == 0 {
		return Revocation{h.gate().RevokeAll(why)}, nil
	}
	for _, link := range links {
		if !h.gate().Revoke(link, why) {
			return Revocation{}, fault.New(fault.NotFound, "that is no link of this session, or it has ended already").
				WithHint("Leave the link out to revoke all that were shared.")
		}
	}
	return Revocation{len(links)}, nil
}

func (h *host) gate() *access.Gate { return h.session.Viewer.Gate }

// viewURL returns the owner's link: the same each time, unless it has been revoked by name.
func (h *host) viewURL() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.gate().Lasts(h.ownLink) {
		h.ownLink = h.gate().Own()
	}
	return h.ownLink.URL
}
