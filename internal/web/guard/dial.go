package guard

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"time"
)

const (
	// connectTimeout is under the limit for robots.txt, so that a dead host is reported as one.
	connectTimeout = 9 * time.Second
	// headStart is how long an address has to itself before the next is tried too (RFC 8305).
	headStart = 250 * time.Millisecond
)

// errSlowConnect tells the end of connectTimeout from that of the caller's time.
var errSlowConnect = fmt.Errorf("no connection within %s: %w", connectTimeout, context.DeadlineExceeded)

// open returns the connection that r's requests are written to.
func (g *Guard) open(ctx context.Context, r route) (net.Conn, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, connectTimeout, errSlowConnect)
	defer cancel()
	switch {
	case r.whole:
		return g.openUpstream(ctx, r.via)
	case r.via != nil:
		return g.tunnel(ctx, r)
	}
	conn, err := g.dialAny(ctx, r.addrs, r.target.port)
	if err != nil {
		return nil, connectError(r.target, err)
	}
	return conn, nil
}

// dialAny returns the first connection that any of addrs gives, or else the first error.
func (g *Guard) dialAny(ctx context.Context, addrs []netip.Addr, port uint16) (net.Conn, error) {
	type attempt struct {
		conn net.Conn
		err  error
	}
	finished, returned := make(chan attempt), make(chan struct{})
	defer close(returned)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	try := func(addr netip.Addr) {
		conn, err := g.dial(ctx, "tcp", netip.AddrPortFrom(addr, port).String())
		select {
		case finished <- attempt{conn, err}:
		case <-returned:
			if err == nil {
				conn.Close()
			}
		}
	}

	var firstErr error
	waiting := alternateFamilies(addrs)
	for failed := 0; failed < len(addrs); {
		var next <-chan time.Time
		if len(waiting) > 0 {
			go try(waiting[0])
			waiting, next = waiting[1:], time.After(headStart)
		}
		select {
		case <-next:
		case result := <-finished:
			if result.err == nil {
				return result.conn, nil
			}
			if failed++; firstErr == nil {
				firstErr = result.err
			}
		}
	}
	return nil, firstErr
}

// alternateFamilies keeps a long list of broken IPv6 addresses from delaying IPv4, and the reverse.
func alternateFamilies(addrs []netip.Addr) []netip.Addr {
	var preferred, other, mixed []netip.Addr
	for _, addr := range addrs {
		if addr.Is4() == addrs[0].Is4() {
			preferred = append(preferred, addr)
		} else {
			other = append(other, addr)
		}
	}
	for i := range max(len(preferred), len(other)) {
		for _, family := range [][]netip.Addr{preferred, other} {
			if i < len(family) {
				mixed = append(mixed, family[i])
			}
		}
	}
	return mixed
}
