package guard

import (
	"context"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/leaks"
)

func TestMain(m *testing.M) {
	for _, name := range []string{"http_proxy", "https_proxy", "all_proxy", "no_proxy"} {
		os.Unsetenv(name)
		os.Unsetenv(strings.ToUpper(name))
	}
	leaks.Main(m)
}

// publicIP stands for a public address. The network below never dials it.
const publicIP = "93.184.216.34"

// network stands in for DNS and the internet. It connects only to the loopback servers it was given.
type network struct {
	mu      sync.Mutex
	names   map[string][]string
	servers map[string]string
	lookups int
	dialled []string
}

func newGuard(t *testing.T, policy Policy) (*Guard, *network) {
	t.Helper()
	g, err := New(policy)
	if err != nil {
		t.Fatal(err)
	}
	n := &network{names: map[string][]string{"example.com": {publicIP}}, servers: map[string]string{}}
	g.names.lookup, g.dial, g.tlsConfig.RootCAs = n.lookup, n.dial, x509.NewCertPool()
	t.Cleanup(g.Close)
	return g, n
}

func (n *network) lookup(_ context.Context, _, host string) ([]netip.Addr, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.lookups++
	var addrs []netip.Addr
	for _, text := range n.names[host] {
		addrs = append(addrs, netip.MustParseAddr(text))
	}
	return addrs, nil
}

// silent marks an address that never answers.
const silent = "silent"

func (n *network) dial(ctx context.Context, kind, address string) (net.Conn, error) {
	n.mu.Lock()
	n.dialled = append(n.dialled, address)
	server := n.servers[address]
	n.mu.Unlock()
	switch server {
	case "":
		return nil, errors.New("no route")
	case silent:
		<-ctx.Done()
		return nil, ctx.Err()
	default:
		return new(net.Dialer).DialContext(ctx, kind, server)
	}
}

// place makes server answer at address.
func (n *network) place(address, server string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.servers[address] = server
}

func (n *network) dials() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.dialled)
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// serveTLS serves HTTP/2 with a certificate for example.com and 127.0.0.1 that g trusts.
func serveTLS(t *testing.T, g *Guard, handler http.HandlerFunc) string {
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2 = true
	server.StartTLS()
	t.Cleanup(server.Close)
	g.tlsConfig.RootCAs.AddCert(server.Certificate())
	return server.Listener.Addr().String()
}

// serveRaw hands each connection to handle.
func serveRaw(t *testing.T, handle func(net.Conn)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				handle(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	_, _ = io.WriteString(w, strings.TrimSpace(r.Proto+" "+r.Host+r.RequestURI+" "+string(body)+r.Header.Get("Proxy-Authorization")))
}

func startProxy(t *testing.T, g *Guard) (*Proxy, http.RoundTripper) {
	t.Helper()
	p, err := g.Listen()
	if err != nil {
		t.Fatal(err)
	}
	address, _ := url.Parse(p.URL())
	client := &http.Transport{Proxy: http.ProxyURL(address), TLSClientConfig: g.tlsConfig.Clone(), ForceAttemptHTTP2: true}
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
		client.CloseIdleConnections()
	})
	return p, client
}

func get(transport http.RoundTripper, url string) (string, error) {
	response, err := (&http.Client{Transport: transport}).Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func wantBody(t *testing.T, transport http.RoundTripper, url, want string) {
	t.Helper()
	if body, err := get(transport, url); err != nil || body != want {
		t.Errorf("%s gave %q, %v; want %q", url, body, err, want)
	}
}

// outcome is "" for nil, else CODE/REASON.
func outcome(err error) string {
	if err == nil {
		return ""
	}
	return string(fault.From(err).Code) + "/" + fault.From(err).Details.Reason
}
