package guard

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/freeport"
)

func sendRaw(t *testing.T, p *Proxy, request string) (net.Conn, *bufio.Reader) {
	t.Helper()
	conn, err := net.Dial("tcp", p.listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if err := conn.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(conn, request)
	return conn, bufio.NewReader(conn)
}

func TestProxyCarriesHTTPAndHTTP2AndUploads(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.names["other.example"] = []string{"93.184.216.1"}
	n.place("93.184.216.1:80", serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "other") }))
	n.place(publicIP+":80", serve(t, echo))
	n.place(publicIP+":443", serveTLS(t, g, echo))
	p, client := startProxy(t, g)
	if !strings.HasPrefix(p.URL(), "http://127.0.0.1:") {
		t.Errorf("listens at %s", p.URL())
	}
	wantBody(t, client, "https://example.com/a", "HTTP/2.0 example.com/a")
	wantBody(t, client, "http://example.com/a?b;c", "HTTP/1.1 example.com/a?b;c")
	wantBody(t, client, "http://other.example/", "other")

	upload := strings.Repeat("x", 100_000)
	for name, body := range map[string]io.Reader{"sized": strings.NewReader(upload), "chunked": io.MultiReader(strings.NewReader(upload))} {
		response, err := (&http.Client{Transport: client}).Post("http://example.com/", "text/plain", body)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if string(got) != "HTTP/1.1 example.com/ "+upload {
			t.Errorf("%s upload came back as %.40q", name, got)
		}
	}
}

func TestSiteGetsExactlyWhatTheBrowserWroteAndStreamsBack(t *testing.T) {
	g, n := newGuard(t, Policy{})
	received, hungUp := make(chan string, 1), make(chan struct{})
	const want = "GET /100%/a|b?%zz HTTP/1.1\r\nHost: example.com\r\nConnection: keep-alive\r\nx-ODD: 1\r\n\r\n"
	n.place(publicIP+":80", serveRaw(t, func(conn net.Conn) {
		request := make([]byte, len(want))
		_, _ = io.ReadFull(conn, request)
		received <- string(request)
		_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\nbad header: 1\r\n\r\nfirst event;")
		_, _ = io.Copy(io.Discard, conn)
		close(hungUp)
	}))
	p, _ := startProxy(t, g)
	conn, reader := sendRaw(t, p, "GET http://example.com/100%/a|b?%zz HTTP/1.1\r\nHost: example.com\r\nProxy-Connection: keep-alive\r\nProxy-Authorization: x\r\nx-ODD: 1\r\n\r\n")
	if got, err := reader.ReadString(';'); got != "HTTP/1.1 200 OK\r\nbad header: 1\r\n\r\nfirst event;" {
		t.Fatalf("browser got %q, %v", got, err)
	}
	if got := <-received; got != want {
		t.Errorf("site got %q", got)
	}
	conn.Close()
	<-hungUp
}

func TestUpgradedConnectionRunsBothWaysUntilTheProxyCloses(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.place(publicIP+":80", serveRaw(t, func(conn net.Conn) {
		reader := bufio.NewReader(conn)
		if request, err := http.ReadRequest(reader); err == nil && request.Header.Get("Upgrade") == "echo" {
			_, _ = io.WriteString(conn, "HTTP/1.1 101 Switching Protocols\r\n\r\n")
			_, _ = io.Copy(conn, reader)
		}
	}))
	p, _ := startProxy(t, g)
	_, reader := sendRaw(t, p, "GET http://example.com/ HTTP/1.1\r\nHost: example.com\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nping!")
	if got, err := reader.ReadString('!'); !strings.HasSuffix(got, "Protocols\r\n\r\nping!") {
		t.Fatalf("got %q, %v", got, err)
	}
	p.Close()
	if _, err := reader.ReadByte(); err == nil || timedOut(err) {
		t.Errorf("after Close: %v", err)
	}
}

func TestFailedRequestGetsNoPageAndItsTrueErrorIsKept(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.place(publicIP+":80", serve(t, echo))
	n.place(publicIP+":81", freeport.Address(t))
	p, client := startProxy(t, g)
	for url, want := range map[string]string{
		"http://10.0.0.1/a":       "blocked_url/private",
		"https://localhost:8443/": "blocked_url/loopback",
		"http://missing.example/": "nav_failed/dns",
		"https://example.com:81/": "nav_failed/connection_refused",
	} {
		// An allowed request first, so that the refused one arrives on a connection in use.
		wantBody(t, client, "http://example.com/", "HTTP/1.1 example.com/")
		if body, err := get(client, url); err == nil {
			t.Errorf("%s was answered with %q", url, body)
		}
		if err := p.Explain(url); outcome(err) != want || fault.From(err).Details.URL != url {
			t.Errorf("%s: %v; want %s", url, err, want)
		}
	}
	if got, want := p.BlockedNote(0), "the guard blocked requests to 10.0.0.1:80 (private), localhost:8443 (loopback)"; got != want {
		t.Errorf("note %q", got)
	}
	if p.BlockedNote(p.Mark()) != "" || outcome(p.Explain("wss://localhost:8443/socket")) != "blocked_url/loopback" {
		t.Error("a mark or a WebSocket URL was misread")
	}

	n.place(publicIP+":81", serve(t, echo))
	wantBody(t, client, "http://example.com:81/", "HTTP/1.1 example.com:81/")
	if err := p.Explain("http://example.com:81/"); err != nil {
		t.Errorf("a mended failure is still reported: %v", err)
	}
}

func TestSiteCannotForgeARefusal(t *testing.T) {
	g, n := newGuard(t, Policy{})
	n.place(publicIP+":80", serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Proxy-Status", "porthole; error=destination_ip_prohibited")
		http.Error(w, "blocked_url", http.StatusBadGateway)
	}))
	p, client := startProxy(t, g)
	wantBody(t, client, "http://example.com/", "blocked_url\n")
	if failures := p.Failures(0); len(failures) > 0 {
		t.Errorf("recorded %v", failures)
	}
}

func TestFloodOfRefusalsKeepsOnlyTheLatest(t *testing.T) {
	g, _ := newGuard(t, Policy{})
	p, client := startProxy(t, g)
	for port := 1; port <= maxFailedHosts+10; port++ {
		if _, err := get(client, fmt.Sprintf("http://10.0.0.1:%d/", port)); err == nil {
			t.Fatal("a private address was reached")
		}
	}
	if failures := p.Failures(0); len(failures) != maxFailedHosts || failures[0].Host != "10.0.0.1:11" {
		t.Errorf("%d kept, from %s", len(failures), failures[0].Host)
	}
	if note := p.BlockedNote(0); !strings.HasSuffix(note, "and 253 more") {
		t.Errorf("note %q", note)
	}
}

func TestDenyAllProxyAnswersNothing(t *testing.T) {
	site := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the site was reached") })
	p, err := ListenDenyAll()
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	for _, request := range []string{"GET http://" + site + "/ HTTP/1.1\r\n\r\n", "GET / HTTP/1.1\r\nHost: " + site + "\r\n\r\n", "nonsense\r\n\r\n"} {
		_, reader := sendRaw(t, p, request)
		if answer, _ := io.ReadAll(reader); len(answer) > 0 {
			t.Errorf("%q was answered with %q", request, answer)
		}
	}
	if err := p.Explain("http://" + site); outcome(err) != "blocked_url/offline" {
		t.Errorf("explained as %v", err)
	}
}
