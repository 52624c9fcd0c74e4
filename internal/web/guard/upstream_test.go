package guard

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
)

// httpUpstream wants the credentials me:p@ss, answers plain requests itself and tunnels to site.
func httpUpstream(site string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Proxy-Authorization") != "Basic bWU6cEBzcw==" || r.URL.Path == "/407":
			http.Error(w, "proxy login", http.StatusProxyAuthRequired)
		case strings.HasPrefix(r.Host, "down."):
			w.Header().Set("Proxy-Status", "upstream; error=connection_refused")
			http.Error(w, "proxy error page", http.StatusBadGateway)
		case strings.HasPrefix(r.Host, "unlisted."):
			w.Header().Set("X-Proxy-Error", "blocked-by-allowlist")
			http.Error(w, "proxy error page", http.StatusForbidden)
		case r.Method != http.MethodConnect:
			_, _ = io.WriteString(w, "via upstream "+r.RequestURI)
		default:
			conn, _, _ := http.NewResponseController(w).Hijack()
			defer conn.Close()
			_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\n\r\n")
			splice(conn, site)
		}
	}
}

func splice(conn net.Conn, address string) {
	site, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer site.Close()
	go func() { _, _ = io.Copy(conn, site) }()
	_, _ = io.Copy(site, conn)
}

// viaUpstream returns a guard whose only reachable address is its upstream, which is a private one.
func viaUpstream(t *testing.T, scheme, userinfo string) (*Guard, *network) {
	g, n := newGuard(t, Policy{Proxy: scheme + "://" + userinfo + "127.0.0.1:3128"})
	handler := httpUpstream(serveTLS(t, g, echo))
	if scheme == "https" {
		n.place("127.0.0.1:3128", serveTLS(t, g, handler))
	} else {
		n.place("127.0.0.1:3128", serve(t, handler))
	}
	return g, n
}

func TestHTTPAndHTTPSUpstreamsCarryBothRoutes(t *testing.T) {
	for _, scheme := range []string{"http", "https"} {
		g, _ := viaUpstream(t, scheme, "me:p%40ss@")
		_, browser := startProxy(t, g)
		for _, transport := range []http.RoundTripper{g.Transport(), browser} {
			wantBody(t, transport, "http://example.com/a", "via upstream http://example.com/a")
			wantBody(t, transport, "http://only-upstream-knows.example/", "via upstream http://only-upstream-knows.example/")
			wantBody(t, transport, "https://example.com/a", "HTTP/2.0 example.com/a")
		}
	}
}

func TestTargetIsCheckedBeforeTheUpstreamHearsOfIt(t *testing.T) {
	g, n := viaUpstream(t, "http", "me:p%40ss@")
	n.names["inside.example"] = []string{"10.0.0.1"}
	for _, host := range []string{"127.0.0.1:3128", "inside.example", "intranet", "db.internal", "metadata.google.internal"} {
		if _, err := get(g.Transport(), "http://"+host); !strings.HasPrefix(outcome(err), "blocked_url") || len(n.dials()) > 0 {
			t.Errorf("%s: %v, dialled %v", host, err, n.dials())
		}
	}
}

func TestUpstreamsOwnErrorPageIsNeverTakenForTheSite(t *testing.T) {
	for host, userinfo := range map[string]string{"example.com": "me:wrong@", "down.example": "me:p%40ss@", "unlisted.example": "me:p%40ss@"} {
		g, _ := viaUpstream(t, "http", userinfo)
		p, browser := startProxy(t, g)
		for _, url := range []string{"http://" + host, "https://" + host} {
			if _, err := get(g.Transport(), url); outcome(err) != "nav_failed/proxy" || strings.Contains(err.Error(), "wrong") {
				t.Errorf("%s: %v", url, err)
			}
			if body, err := get(browser, url); err == nil || outcome(p.Explain(url)) != "nav_failed/proxy" {
				t.Errorf("%s: browser got %q, explained as %v", url, body, p.Explain(url))
			}
			_, err := get(g.Transport(), url)
			if want := host == "example.com"; IsDown(err) != want || IsDown(p.Explain(url)) != want {
				t.Errorf("%s: only wrong credentials are a fault for every site: %v", url, err)
			}
		}
	}
}

func TestSiteThatAnswers407DoesNotPassForABrokenProxy(t *testing.T) {
	g, _ := viaUpstream(t, "http", "me:p%40ss@")
	if _, err := get(g.Transport(), "http://example.com/407"); err == nil || IsDown(err) {
		t.Errorf("got %v", err)
	}
}

// socksUpstream speaks enough of RFC 1928 and 1929 to check a password and report what was asked for.
func socksUpstream(site string, asked chan<- string) func(net.Conn) {
	return func(conn net.Conn) {
		read := func(n int) []byte {
			data := make([]byte, n)
			_, _ = io.ReadFull(conn, data)
			return data
		}
		field := func() string { return string(read(int(read(1)[0]))) }
		read(1)
		field()
		_, _ = conn.Write([]byte{5, 2})
		if read(1); field()+":"+field() != "me:secret" {
			_, _ = conn.Write([]byte{1, 1})
			return
		}
		_, _ = conn.Write([]byte{1, 0})
		if read(4)[3] == 3 {
			asked <- field()
		} else {
			asked <- netip.AddrFrom4([4]byte(read(4))).String()
		}
		read(2)
		_, _ = conn.Write([]byte{5, 0, 0, 1, 0, 0, 0, 0, 0, 0})
		splice(conn, site)
	}
}

func TestSOCKSUpstreamIsGivenTheCheckedAddressUnlessItResolves(t *testing.T) {
	for proxy, want := range map[string]string{"socks5://me:secret@": publicIP, "socks5h://me:secret@": "example.com", "socks5://me:wrong@": ""} {
		g, n := newGuard(t, Policy{Proxy: proxy + "127.0.0.1"})
		asked := make(chan string, 1)
		n.place("127.0.0.1:1080", serveRaw(t, socksUpstream(serve(t, echo), asked)))
		body, err := get(g.Transport(), "http://example.com/")
		if want == "" {
			if outcome(err) != "nav_failed/proxy" || !IsDown(err) {
				t.Errorf("%s: %v", proxy, err)
			}
		} else if err != nil || body != "HTTP/1.1 example.com/" || <-asked != want {
			t.Errorf("%s: %q, %v", proxy, body, err)
		}
	}
}

func TestProxyVariablesChooseTheUpstream(t *testing.T) {
	t.Setenv("HTTPS_PROXY", "me:secret@secure.example:8080")
	t.Setenv("all_proxy", "socks://any.example")
	t.Setenv("NO_PROXY", ".corp.example, 10.0.0.0/8,direct.example:8443,<local>")
	ambient, _ := newGuard(t, Policy{})
	explicit, _ := newGuard(t, Policy{Proxy: "http://flag.example:1"})
	for _, trial := range []struct {
		g                  *Guard
		scheme, host, want string
	}{
		{ambient, "https", "example.com", "secure.example"},
		{ambient, "http", "example.com", "any.example"},
		{ambient, "https", "a.corp.example", ""},
		{ambient, "https", "corp.example", ""},
		{ambient, "https", "notcorp.example", "secure.example"},
		{ambient, "https", "10.1.2.3", ""},
		{ambient, "https", "direct.example:8443", ""},
		{ambient, "https", "direct.example", "secure.example"},
		{ambient, "http", "localhost", ""},
		{explicit, "http", "localhost", "flag.example"},
		{explicit, "https", "corp.example", ""},
	} {
		destination, _ := parseTarget(trial.host, defaultPorts[trial.scheme])
		got := ""
		if via := trial.g.upstreams.choose(trial.scheme, destination); via != nil {
			got = via.target.host
		}
		if got != trial.want {
			t.Errorf("%s://%s goes via %q; want %q", trial.scheme, trial.host, got, trial.want)
		}
	}
	if got := strings.Join(ambient.Upstreams(), " "); got != "http://secure.example:8080 socks5://any.example:1080" {
		t.Errorf("shown as %q", got)
	}
}
