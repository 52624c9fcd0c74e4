package guard

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"time"
)

const (
	// answerLifetime lets the check, robots.txt and the page itself share one lookup.
	answerLifetime = 30 * time.Second
	maxAnswers     = 1024
	lookupTimeout  = 8 * time.Second
	// optionalLookupTimeout is short because a network behind a proxy may drop DNS queries unanswered.
	optionalLookupTimeout = 3 * time.Second
)

// resolver looks names up and remembers the answers briefly.
type resolver struct {
	lookup func(ctx context.Context, network, host string) ([]netip.Addr, error)

	mu      sync.Mutex
	answers map[string]answer
}

type answer struct {
	addrs   []netip.Addr
	err     error
	expires time.Time
}

// addresses returns at least one address of t, which the caller must not change. When optional,
// the request goes ahead without them, so a failure is remembered too and costs its wait only once.
func (r *resolver) addresses(ctx context.Context, t target, optional bool) ([]netip.Addr, error) {
	switch {
	case t.addr.IsValid():
		return []netip.Addr{t.addr}, nil
	case classifyName(t.host) == loopback:
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}, nil
	}
	r.mu.Lock()
	known := r.answers[t.host]
	r.mu.Unlock()
	if time.Now().Before(known.expires) && (known.err == nil || optional) {
		return known.addrs, known.err
	}
	timeout := lookupTimeout
	if optional {
		timeout = optionalLookupTimeout
	}
	addrs, err := r.ask(ctx, t.host, timeout)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.answers == nil || len(r.answers) >= maxAnswers {
		r.answers = map[string]answer{}
	}
	r.answers[t.host] = answer{addrs, err, time.Now().Add(answerLifetime)}
	return addrs, err
}

func (r *resolver) ask(ctx context.Context, name string, timeout time.Duration) ([]netip.Addr, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	found, err := r.lookup(ctx, "ip", name)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, &net.DNSError{Err: "no such host", Name: name, IsNotFound: true}
	}
	addrs := make([]netip.Addr, len(found))
	for i, addr := range found {
		addrs[i] = addressTarget(addr).addr
	}
	return addrs, nil
}
