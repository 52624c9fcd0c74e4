package guard

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/netip"

	"golang.org/x/net/proxy"
)

// tunnel opens a byte stream to r's target through its upstream.
func (g *Guard) tunnel(ctx context.Context, r route) (net.Conn, error) {
	if !r.via.speaksHTTP() {
		return g.socksTunnel(ctx, r)
	}
	conn, err := g.openUpstream(ctx, r.via)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	reader := bufio.NewReaderSize(conn, maxUpstreamHead)
	status, err := requestTunnel(conn, reader, r)
	switch {
	case !stop():
		err = connectError(r.target, ctx.Err())
	case err != nil:
		err = r.via.failed(err)
	case status/100 != 2:
		err = r.via.declined(r.target, status)
	default:
		return &bufferedConn{conn, reader}, nil
	}
	conn.Close()
	return nil, err
}

func requestTunnel(conn net.Conn, reader *bufio.Reader, r route) (status int, err error) {
	if _, err := fmt.Fprintf(conn, "CONNECT %s HTTP/1.1\r\nHost: %[1]s\r\n%s\r\n", r.target, r.via.authorization()); err != nil {
		return 0, err
	}
	response, size, err := peekResponse(reader)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = reader.Discard(size)
	return response.StatusCode, err
}

// maxUpstreamHead bounds the head of a response that has to be read before it is passed on.
const maxUpstreamHead = 32 << 10

// peekResponse parses the head of the next response without consuming it, and gives its size.
func peekResponse(reader *bufio.Reader) (*http.Response, int, error) {
	for size := 1; ; size++ {
		head, err := reader.Peek(size)
		if err != nil {
			return nil, 0, err
		}
		if bytes.HasSuffix(head, []byte("\n\r\n")) || bytes.HasSuffix(head, []byte("\n\n")) {
			response, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(head)), nil)
			return response, size, err
		}
	}
}

// openUpstream connects to an http or https upstream itself.
func (g *Guard) openUpstream(ctx context.Context, via *upstream) (net.Conn, error) {
	conn, err := g.dialUpstream(ctx, via)
	if err != nil || via.url.Scheme != "https" {
		return conn, err
	}
	secured := tls.Client(conn, &tls.Config{ServerName: via.target.host, RootCAs: g.tlsConfig.RootCAs})
	if err := secured.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, via.down(ctx, err)
	}
	return secured, nil
}

func (g *Guard) dialUpstream(ctx context.Context, via *upstream) (net.Conn, error) {
	addrs, err := g.names.addresses(ctx, via.target, false)
	if err != nil {
		return nil, via.down(ctx, err)
	}
	conn, err := g.dialAny(ctx, addrs, via.target.port)
	if err != nil {
		return nil, via.down(ctx, err)
	}
	return conn, nil
}

// socksTunnel asks a socks5 upstream for the checked addresses in turn, and a socks5h one for the name.
func (g *Guard) socksTunnel(ctx context.Context, r route) (net.Conn, error) {
	destinations := []string{r.target.String()}
	if r.via.url.Scheme == "socks5" && len(r.addrs) > 0 {
		destinations = nil
		for _, addr := range alternateFamilies(r.addrs) {
			destinations = append(destinations, netip.AddrPortFrom(addr, r.target.port).String())
		}
	}
	var lastErr error
	for _, destination := range destinations {
		conn, err := g.dialUpstream(ctx, r.via)
		if err != nil {
			return nil, err
		}
		stop := context.AfterFunc(ctx, func() { conn.Close() })
		handshake := &socksConn{Conn: conn}
		lastErr = socksHandshake(handshake, r.via, destination)
		if !stop() {
			return nil, connectError(r.target, ctx.Err())
		}
		if lastErr == nil {
			return conn, nil
		}
		if conn.Close(); !handshake.named {
			return nil, r.via.down(ctx, lastErr)
		}
	}
	return nil, r.via.failed(lastErr)
}

// socksConn tells a refused login from a refused site, which the SOCKS client's errors do only in words.
type socksConn struct {
	net.Conn
	// The greeting and the request that names the site both begin with the version. The login between them does not.
	greeted, named bool
}

func (c *socksConn) Write(message []byte) (int, error) {
	const version = 5
	c.named, c.greeted = c.greeted && bytes.HasPrefix(message, []byte{version}), true
	return c.Conn.Write(message)
}

func socksHandshake(conn net.Conn, via *upstream, destination string) error {
	dialer, err := proxy.FromURL(via.url, openConn{conn})
	if err == nil {
		_, err = dialer.Dial("tcp", destination)
	}
	return err
}

// openConn is a proxy.Dialer that hands over a connection which is already open.
type openConn struct{ conn net.Conn }

func (o openConn) Dial(_, _ string) (net.Conn, error) { return o.conn, nil }

// bufferedConn is a connection whose first bytes are already in a reader.
type bufferedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c *bufferedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }
