package guard

import (
	"bufio"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"io"
	"net"
	"slices"
	"sync"
	"time"
)

// Chromium cannot be told to trust a certificate for one run or to waive its checks for one host, and the headers that
// it can be told to add miss workers and WebSockets. So for the hosts that those settings concern, and no others,
// the proxy opens the tunnel: it checks the site itself, and shows the browser a key that only this process has.

const (
	http1 = "http/1.1"
	// handshakeRecord is the first byte of TLS. A WebSocket without TLS comes through a tunnel too.
	handshakeRecord = 0x16
	// maxProbed bounds how many hosts' issuers are remembered.
	maxProbed = 10_000
)

var ownCertificate = sync.OnceValue(func() tls.Certificate {
	// Neither call can fail with these arguments.
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{Subject: pkix.Name{CommonName: "porthole"}, NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(1, 0, 0)}
	der, _ := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	leaf, _ := x509.ParseCertificate(der)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}
})

// BrowserKey returns the digest of the public key that a browser behind g's proxy must accept, or "" if no TLS is ever opened.
func (g *Guard) BrowserKey() string {
	if g == nil || !g.trust.isSet() && !slices.ContainsFunc(g.headers, func(h Header) bool { return h.scheme == "https" }) {
		return ""
	}
	digest := sha256.Sum256(ownCertificate().Leaf.RawSubjectPublicKeyInfo)
	return base64.StdEncoding.EncodeToString(digest[:])
}

// mayOpen reports whether any setting could concern a tunnel.
func (g *Guard) mayOpen() bool { return g != nil && (g.trust.isSet() || len(g.headers) > 0) }

// serveTunnel serves a CONNECT to its end, and opens it if a setting concerns its host.
func (r *relay) serveTunnel(ctx context.Context, head *requestHead) {
	g, failures := r.proxy.guard, &r.proxy.failures
	route, err := r.proxy.route(ctx, head)
	var site net.Conn
	if err == nil {
		site, err = g.open(ctx, route)
	}
	if err != nil {
		failures.record(head, err)
		_, _ = io.WriteString(r.browser, tunnelDeclined) // The connection ends either way.
		return
	}
	raw := site
	defer raw.Close()
	defer context.AfterFunc(ctx, func() { raw.Close() })()
	if _, err := io.WriteString(r.browser, tunnelMade); err != nil {
		return
	}
	first, err := r.reader.Peek(1)
	if err != nil {
		return
	}
	var browser net.Conn = &bufferedConn{r.browser, r.reader}
	headers := g.headersFor("http", route.target)
	if first[0] == handshakeRecord {
		headers = g.headersFor("https", route.target)
		if len(headers) > 0 || g.trust.insecure.match(route.target) || g.hasUsersIssuer(ctx, route) {
			refused := func(err error) { failures.record(head, NetworkError(route.target.String(), err)) }
			if browser, site, err = g.openTLS(ctx, browser, site, route.target, len(headers) > 0, refused); err != nil {
				return
			}
		}
	}
	failures.forget(route.target)
	var answers sync.WaitGroup
	defer answers.Wait()
	defer raw.Close()
	answers.Go(func() {
		if _, err := io.Copy(browser, site); err != nil {
			r.browser.Close() // Without the notice that ends TLS, or a body that was cut short could look complete.
		}
		browser.Close()
	})
	passRequests(site, bufio.NewReader(browser), headers)
}

// openTLS stands between the browser and a site, and has them speak the same protocol: HTTP/1.1 if requests must be read.
// refused is called before the browser can learn that the site has failed.
func (g *Guard) openTLS(ctx context.Context, browser, site net.Conn, t target, readsRequests bool, refused func(error)) (toBrowser, toSite *tls.Conn, err error) {
	toBrowser = tls.Server(browser, &tls.Config{GetConfigForClient: func(hello *tls.ClientHelloInfo) (_ *tls.Config, err error) {
		protocols := hello.SupportedProtos
		if readsRequests {
			protocols = []string{http1}
		}
		if toSite, err = g.secure(ctx, site, t, protocols); err != nil {
			refused(err)
			return nil, err
		}
		config := &tls.Config{Certificates: []tls.Certificate{ownCertificate()}, SessionTicketsDisabled: true}
		if agreed := toSite.ConnectionState().NegotiatedProtocol; agreed != "" {
			config.NextProtos = []string{agreed}
		}
		return config, nil
	}})
	err = toBrowser.HandshakeContext(ctx)
	return toBrowser, toSite, err
}

// hasUsersIssuer asks a site, on a connection of its own, whether its certificate comes from one that the user trusts.
// Any other site is the browser's to judge.
func (g *Guard) hasUsersIssuer(ctx context.Context, r route) bool {
	if len(g.trust.certificates) == 0 {
		return false
	}
	if known, ok := g.probed.Load(r.target); ok {
		return known.(bool)
	}
	conn, err := g.open(ctx, r)
	if err != nil {
		return false
	}
	defer conn.Close()
	var chain []*x509.Certificate
	// Its chain is all that is wanted.
	_, _ = handshake(ctx, conn, r.target, []string{"h2", http1}, func(shown []*x509.Certificate) error {
		chain = shown
		return nil
	})
	if chain == nil {
		return false
	}
	vouched := g.trust.vouchesFor(chain)
	// A certificate that nobody trusts may be about to be replaced.
	if (vouched || g.verify(r.target, chain) == nil) && g.probedCount.Add(1) <= maxProbed {
		g.probed.Store(r.target, vouched)
	}
	return vouched
}

// passRequests copies what the browser sends in a tunnel, with headers set in each request. However that ends, so does the tunnel.
func passRequests(site io.Writer, browser *bufio.Reader, headers []Header) {
	for len(headers) > 0 {
		head, err := (&requestHead{inTunnel: true}).read(browser)
		if err != nil {
			return
		}
		head.setHeaders(headers)
		if head.writeTo(site, route{}, browser) != nil {
			// A site may answer and hang up before it has read an upload. The browser closes once it has that answer.
			_, _ = io.Copy(io.Discard, browser)
			return
		}
		if head.upgrade {
			break
		}
	}
	_, _ = browser.WriteTo(site)
}
