package guard

import (
	"context"
	"net"
	"net/netip"

	"example.com/porthole/internal/sandbox"
)

// checkPath is requested from the proxy's own address, so a browser that ignores the proxy sends the request nowhere else.
const checkPath = "/porthole-check"

// CheckURL is an address for a browser to request, to show that it uses the proxy even for loopback. It is given no answer.
func (p *Proxy) CheckURL() string { return p.URL() + checkPath }

// Checked reports whether CheckURL has been requested through the proxy, and not directly.
func (p *Proxy) Checked() bool { return p.checked.Load() }

// Port is the one that the proxy listens on.
func (p *Proxy) Port() int { return int(netip.MustParseAddrPort(p.listener.Addr().String()).Port()) }

// Reach fails where porthole may listen on loopback but nothing can connect there, so that no browser could use the proxy.
func (p *Proxy) Reach(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp4", p.listener.Addr().String())
	switch {
	case err == nil:
		return conn.Close()
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		return sandbox.Refusal("connect over loopback to the browser's proxy", err)
	}
}

func (p *Proxy) isCheck(head *requestHead) bool {
	return head.path == checkPath && head.authority == p.listener.Addr().String()
}
