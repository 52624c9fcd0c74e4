package e2e

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/session/access"
)

func splitLink(link string) (base, token string) {
	base, token, _ = strings.Cut(link, "?token=")
	return base, token
}

func share(t *testing.T, id string, flags ...string) access.Link {
	t.Helper()
	return decode[access.Link](t, mustRun(t, append([]string{"share", "-t", id, "--json"}, flags...)...))
}

// callPort posts body to a session's port, or gets the address if it is empty. Headers are names and values in turn.
func callPort(t *testing.T, address, token, body string, headers ...string) (status int, answer string) {
	t.Helper()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func dialViewer(t *testing.T, link string) *websocket.Conn {
	t.Helper()
	base, token := splitLink(link)
	socket, _, err := websocket.Dial(t.Context(), base+"api/view?token="+token, nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

// readUntil reads messages until one holds the text, and otherwise returns the error that ended them.
func readUntil(t *testing.T, socket *websocket.Conn, text string) error {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for {
		if _, data, err := socket.Read(ctx); err != nil || strings.Contains(string(data), text) {
			return err
		}
	}
}

func TestEveryRouteNeedsATokenAndItsOwnHostAndOrigin(t *testing.T) {
	t.Parallel()
	base, token := splitLink(newSession(t).ViewURL)
	for path, body := range map[string]string{
		"": "", "web/main.js": "", "api/view": "", "api/view/download/0": "", "api/view/upload/1": "x", "xpra": "", "xpra/index.html": "",
		"v1/tabs": "{}", "api/tabs": "{}", "nothing": "",
	} {
		for _, wrong := range []string{"", token + "A"} {
			if status, _ := callPort(t, base+path, wrong, body); status != http.StatusUnauthorized {
				t.Errorf("/%s with the token %q gave %d", path, wrong, status)
			}
		}
		for _, header := range [][]string{{"Host", "other.test"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", "null"}, {"Sec-Fetch-Site", "same-site"}} {
			if status, _ := callPort(t, base+path, token, body, header...); status != http.StatusForbidden {
				t.Errorf("/%s with %v gave %d", path, header, status)
			}
		}
	}
	for _, path := range []string{"v1/tabs", "api/tabs"} {
		_, answer := callPort(t, base+path, token, "{}")
		wantText(t, answer, `"t1"`)
	}
	_, answer := callPort(t, base+"v1/act", token, `{"steps":[{"do":"eval","value":"1"}]}`)
	wantText(t, answer, "forbidden")
	_, answer = callPort(t, base+"v1/share", token, `{}`)
	wantText(t, answer, "not_found")
}

func TestReadOnlyLinkLooksAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	page := serve(t, site{"/": rows("start", `<button onclick="document.body.innerHTML += '<a href=/x>Fresh</a>'">Go</button>`)})
	status := newSession(t)
	id := status.ID
	mustRun(t, "map", "-t", id, page)
	link := share(t, id)
	base, token := splitLink(link.URL)

	for _, call := range [][2]string{
		{"map", `{"url":"` + page + `/x"}`}, {"map", `{"html":"<p>x"}`}, {"map", `{"format":"packet"}`}, {"read", `{"URL":"` + page + `"}`},
		{"act", `{"steps":[{"do":"reload"}]}`}, {"tabs", `{"action":"open"}`}, {"tabs", `{"action":"close"}`}, {"handoff", `{"reason":"x"}`},
		{"extract", `{"kind":"items","scroll":true}`}, {"page_tools", `{"name":"x"}`}, {"view/upload/1", "x"},
	} {
		if status, answer := callPort(t, base+"api/"+call[0], token, call[1]); status != http.StatusForbidden || !strings.Contains(answer, "read_only") {
			t.Errorf("%s gave %d: %s", call, status, answer)
		}
	}
	socket := dialViewer(t, link.URL)
	for _, command := range []string{"mousePressed", "keyDown", "goto", "open_tab", "answer", "done"} {
		if err := socket.Write(t.Context(), websocket.MessageText, []byte(`{"do":"`+command+`","x":9,"y":9,"button":"left"}`)); err != nil {
			t.Fatal(err)
		}
		if err := readUntil(t, socket, "read_only"); err != nil {
			t.Fatalf("%s was not refused: %v", command, err)
		}
	}

	if _, answer := callPort(t, base+"v1/map", token, `{}`); !strings.Contains(answer, "Go") || strings.Contains(answer, "Fresh") {
		t.Errorf("after the refused commands: %s", answer)
	}
	openViewer(t, status.ViewURL, tab.Options{}).clickRow(0)
	eventually(t, "the onlooker sees the change", func() bool {
		_, answer := callPort(t, base+"v1/map", token, `{}`)
		return strings.Contains(answer, "Fresh")
	})
	diff := mustRun(t, "map", "--diff", "-t", id)
	wantText(t, diff, "Fresh", `a person used the browser: click "Go"`)
	p := openViewer(t, link.URL, tab.Options{})
	p.sees("#status", "read-only")
}

func TestExpiryAndRevocationCloseOpenConnections(t *testing.T) {
	t.Parallel()
	status := newSession(t)
	one, others := share(t, status.ID, "--writable"), share(t, status.ID)
	p, socket := openViewer(t, one.URL, tab.Options{}), dialViewer(t, others.URL)
	address, writable := splitLink(one.URL)
	if code, answer := callPort(t, address+"v1/handoff", writable, `{"reason":"x"}`); code != http.StatusForbidden {
		t.Errorf("a shared link made another: %s", answer)
	}
	mustRun(t, "share", "-t", status.ID, "--revoke", one.URL)
	p.sees("#empty", "This link was revoked")
	base, token := splitLink(others.URL)
	if code, _ := callPort(t, base, token, ""); code != http.StatusOK {
		t.Errorf("another link ended with it: %d", code)
	}
	wantText(t, mustRun(t, "share", "-t", status.ID, "--revoke"), "revoked: 1")
	wantText(t, readUntil(t, socket, "never").Error(), "revoked")
	if code, _ := callPort(t, base, token, ""); code != http.StatusUnauthorized {
		t.Errorf("a revoked link gave %d", code)
	}
	if code, _ := callPort(t, status.ViewURL, "", ""); code != http.StatusOK {
		t.Errorf("the owner's link gave %d", code)
	}
	wantText(t, readUntil(t, dialViewer(t, share(t, status.ID, "--ttl", "8s").URL), "never").Error(), "expired")

	for _, flags := range [][]string{{"--ttl", "0s"}, {"--revoke", "--writable"}, {"work"}} {
		if result := run(t, append([]string{"share", "-t", status.ID}, flags...)...); result.status != 2 {
			t.Errorf("share %v: %+v", flags, result)
		}
	}
	overSSH := command(t, "share", "-t", status.ID)
	overSSH.Env = append(overSSH.Env, "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22", "USER=ann")
	host := strings.Trim(strings.TrimPrefix(base, "http:"), "/")
	wantText(t, finish(t, overSSH).stderr, "ssh -L "+strings.TrimPrefix(host, "127.0.0.1:")+":"+host+" -N ann@192.0.2.2")
}

func TestViewerWorksBehindAReverseProxyAndReconnects(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var port int
	var open []net.Conn
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: "127.0.0.1"}) },
		Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
			mu.Lock()
			defer mu.Unlock()
			conn, err := net.DialTCP("tcp", nil, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
			if err != nil {
				return nil, err
			}
			open = append(open, conn)
			return conn, nil
		}},
	}
	public := serve(t, http.StripPrefix("/browser", proxy)) + "/browser"
	status := newSession(t, "--public-url", public)
	mu.Lock()
	port = status.Port
	mu.Unlock()
	wantText(t, status.ViewURL, public+"/?token=")
	p := openViewer(t, status.ViewURL, tab.Options{})
	mu.Lock()
	for _, conn := range open {
		conn.Close()
	}
	mu.Unlock()
	mustRun(t, "map", "-t", status.ID, serve(t, site{"/": rows("later") + "<body bgcolor=red>"}))
	p.seesTitle("later")
	p.seesColour(0)
}
