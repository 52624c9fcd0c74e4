package guard

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"sync/atomic"
)

// The answers to a CONNECT.
const (
	tunnelMade     = "HTTP/1.1 200 OK\r\n\r\n"
	tunnelDeclined = "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
)

// relay serves one connection from the browser. Requests are read, to check where each goes;
// responses are copied unread, so streams, upgrades and odd servers behave as without a proxy.
type relay struct {
	proxy   *Proxy
	browser net.Conn
	reader  *bufio.Reader
	// site is where the last request went.
	site *link
}

// link is an open connection to a site, whose bytes are being copied to the browser.
type link struct {
	conn  net.Conn
	route route
	// key is what a request must share with the first to reuse the link.
	key     string
	dropped atomic.Bool
	done    chan struct{}
}

func (p *Proxy) serve(ctx context.Context, browser net.Conn) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { browser.Close() })
	r := &relay{proxy: p, browser: browser, reader: bufio.NewReader(browser)}
	defer r.dropLink()
	defer browser.Close()
	for {
		head, err := readRequestHead(r.reader)
		if err != nil || !r.pass(ctx, head) {
			return
		}
	}
}

// pass sends one request on, and reports whether another may follow it.
func (r *relay) pass(ctx context.Context, head *requestHead) bool {
	if r.proxy.isCheck(head) {
		r.proxy.checked.Store(true)
		return false
	}
	tunnel := head.method == http.MethodConnect
	if tunnel && r.proxy.guard.mayOpen() {
		r.dropLink()
		r.serveTunnel(ctx, head)
		return false
	}
	// An upstream gets a connection for each request, so that each answer is a first answer and is checked.
	if r.site == nil || tunnel || head.upgrade || r.site.route.whole || r.site.key != head.authority {
		r.dropLink()
		if err := r.openLink(ctx, head); err != nil {
			r.proxy.failures.record(head, err)
			if tunnel {
				// Browsers show no page the answer to a CONNECT, and the connection ends either way.
				_, _ = io.WriteString(r.browser, tunnelDeclined)
			}
			return false
		}
	}
	head.setHeaders(r.proxy.guard.headersFor(head.scheme, r.site.route.target))
	if !tunnel && head.writeTo(r.site.conn, r.site.route, r.reader) != nil {
		// A site may answer and hang up before it has read an upload. The browser closes once it has that answer.
		_, _ = io.Copy(io.Discard, r.reader)
		return false
	}
	if tunnel || head.upgrade {
		// However the copy ends, both connections close, which is how each side learns of it.
		_, _ = r.reader.WriteTo(r.site.conn)
		return false
	}
	return true
}

func (r *relay) openLink(ctx context.Context, head *requestHead) error {
	route, err := r.proxy.route(ctx, head)
	if err != nil {
		return err
	}
	conn, err := r.proxy.guard.open(ctx, route)
	if err != nil {
		return err
	}
	r.proxy.failures.forget(route.target)
	if head.method == http.MethodConnect {
		if _, err := io.WriteString(r.browser, tunnelMade); err != nil {
			conn.Close()
			return err
		}
	}
	site := &link{conn: conn, route: route, key: head.authority, done: make(chan struct{})}
	r.site = site
	go func() {
		defer close(site.done)
		defer context.AfterFunc(ctx, func() { conn.Close() })()
		err := r.copyToBrowser(ctx, site, head)
		if site.dropped.Load() {
			return
		}
		if tcp, ok := r.browser.(*net.TCPConn); ok && err != nil {
			// Pass a reset on as a reset, or a body that was cut short could look complete.
			_ = tcp.SetLinger(0)
		}
		r.browser.Close()
		conn.Close()
	}()
	return nil
}

func (r *relay) copyToBrowser(ctx context.Context, site *link, first *requestHead) error {
	var from io.Reader = site.conn
	if site.route.whole {
		buffered := bufio.NewReaderSize(site.conn, maxUpstreamHead)
		if err := r.proxy.guard.checkFirstAnswer(ctx, buffered, site.route); err != nil {
			r.proxy.failures.record(first, err)
			return err
		}
		from = buffered
	}
	_, err := io.Copy(r.browser, from)
	return err
}

// checkFirstAnswer keeps an upstream's own error page from the browser.
// What cannot be parsed here is the browser's to judge.
func (g *Guard) checkFirstAnswer(ctx context.Context, reader *bufio.Reader, r route) error {
	if response, _, err := peekResponse(reader); err == nil {
		defer response.Body.Close()
		if ownAnswer(response) {
			return g.declinedWhole(ctx, r, response.StatusCode)
		}
	}
	return nil
}

func (r *relay) dropLink() {
	if r.site == nil {
		return
	}
	r.site.dropped.Store(true)
	r.site.conn.Close()
	<-r.site.done
	r.site = nil
}
