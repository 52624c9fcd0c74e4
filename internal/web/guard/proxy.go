package guard

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
	"example.com/porthole/internal/wait"
)

// Proxy is a forward proxy on loopback, for one browser or browser context.
//
// It never writes an error page. A plain request that fails has its connection closed and a CONNECT
// is declined, so the browser reports a network error, and Explain then gives the true one. Because
// the reason never travels in a response, a site cannot forge it.
type Proxy struct {
	// guard is nil when everything is refused.
	guard    *Guard
	listener net.Listener
	cancel   context.CancelFunc
	running  sync.WaitGroup
	failures failureLog
	checked  atomic.Bool
}

// Listen starts a Proxy that applies g's policy.
func (g *Guard) Listen() (*Proxy, error) { return listen(g) }

// ListenDenyAll starts a Proxy that refuses everything: for a browser's own background calls, and
// for pages that must have no network.
func ListenDenyAll() (*Proxy, error) { return listen(nil) }

func listen(g *Guard) (*Proxy, error) {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if sandbox.Denied(err) {
		return nil, sandbox.Refusal("listen on loopback for the browser's proxy", err)
	}
	if err != nil {
		return nil, fault.New(fault.Internal, "cannot listen on loopback for the browser's proxy: %w", err).
			WithHint("Check that the loopback interface is up, and the limit on open files.")
	}
	ctx, cancel := context.WithCancel(context.Background())
	p := &Proxy{guard: g, listener: listener, cancel: cancel}
	p.running.Go(func() { p.accept(ctx) })
	return p, nil
}

// URL is the proxy's address, as Chromium's proxy settings take it.
func (p *Proxy) URL() string { return "http://" + p.listener.Addr().String() }

// Close ends every connection and waits for them. It may be called more than once.
func (p *Proxy) Close() error {
	p.cancel()
	err := p.listener.Close()
	p.running.Wait()
	if errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

// acceptPause lets a passing shortage, such as of file descriptors, clear.
const acceptPause = 50 * time.Millisecond

func (p *Proxy) accept(ctx context.Context) {
	for ctx.Err() == nil {
		conn, err := p.listener.Accept()
		if err == nil {
			p.running.Go(func() { p.serve(ctx, conn) })
			continue
		}
		_ = wait.Pause(ctx, acceptPause) // The loop ends with ctx.
	}
}

func (p *Proxy) route(ctx context.Context, head *requestHead) (route, error) {
	if p.guard == nil {
		return route{}, fault.New(fault.BlockedURL, "%s was not contacted, because this page has no network access", head.authority).
			WithHint("Open the page by its URL to let it load from the network.").
			WithDetails(fault.Details{Reason: "offline"})
	}
	r, err := p.guard.route(ctx, head.scheme, head.authority)
	// What follows an upgrade is not read here, so an upstream must not take it for more requests.
	r.whole = r.whole && !head.upgrade
	return r, err
}
