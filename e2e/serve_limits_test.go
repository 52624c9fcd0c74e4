package e2e

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

func TestEachKeyHasItsOwnLimits(t *testing.T) {
	server := startServer(t, "serve", "--max-sessions", "1", "--keys",
		keysFile(t, "\uFEFF# the team\r", "", "hasty rate_limit=2\r", "rationed daily_quota=2 name=ci # nightly", "plain"))
	const page = `{"html":"<h1>Hi</h1>"}`
	for _, key := range []string{"", "plai", "plainer", "#"} {
		wantText(t, server.as(key).want(401, "POST /v1/map", page), "unauthorized")
		server.as(key).want(401, "POST /mcp", "{}")
	}
	wantText(t, server.want(200, "GET /health", ""), `"status":"ok"`, `"version"`)

	for key, limit := range map[string]string{"hasty": "rate_limit", "rationed": "daily_quota"} {
		server.as(key).want(200, "POST /v1/map", page)
		server.as(key).want(200, "POST /v1/compress", page)
		wantText(t, server.as(key).want(429, "POST /v1/map", page), limit)
		server.as(key).want(429, "POST /mcp", `[{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"map"}}]`)
	}
	wantText(t, server.as("rationed").want(200, "GET /v1/usage", ""), `"key":"ci","calls":2,"calls_today":2`, `"compress":1`, `"refused":2`)

	plain := server.as("plain")
	plain.mapIn(404, "mistyped", "")
	plain.want(200, "POST /v1/map", `{"session":"one","html":"<h1>Hi</h1>"}`)
	wantText(t, plain.want(429, "POST /v1/map", `{"session":"two","html":"<p>x"}`), "max_sessions")
	plain.want(200, "POST /v1/map", page)
	wantText(t, plain.mapIn(200, "one", ""), "# Hi")
	plain.want(200, "DELETE /v1/sessions/one", "")
	plain.want(200, "POST /v1/map", `{"session":"two","html":"<p>x"}`)
}

func TestServerWithoutKeysAnswersOnlyThisMachinesPrograms(t *testing.T) {
	server := startServer(t, "serve")
	for _, route := range []string{"POST /v1/map", "POST /mcp", "GET /metrics"} {
		server.want(403, route, "{}", "Host", "rebound.example")
		server.want(403, route, "{}", "Origin", "https://elsewhere.example")
		server.want(403, route, "{}", "Origin", "null")
	}
	server.want(200, "POST /v1/map", `{"html":"<p>x"}`, "Origin", server.url)
	wantText(t, server.want(400, "POST /v1/map", `{"file":"main_test.go"}`), "no argument")
	wantText(t, server.want(404, "POST /v1/nothing", "{}"), "There are: map")
}

func TestServerRefusesToStartUnsafely(t *testing.T) {
	for wanted, args := range map[string][]string{
		"only to loopback": {"--host", "0.0.0.0"},
		"holds no key":     {"--keys", keysFile(t, "# none yet")},
		"line 2":           {"--keys", keysFile(t, "fine", "a secret with spaces")},
		"--cdp would":      {"--cdp", serve(t, site{})},
		"--files would":    {"--keys", keysFile(t, "key"), "--files", t.TempDir()},
		"--profile would":  {"--profile", "work"},
		"is negative":      {"--max-calls", "-1"},
	} {
		result := run(t, append([]string{"serve", "--port", "0"}, args...)...)
		if result.status != 2 {
			t.Errorf("%v ended with %d", args, result.status)
		}
		wantText(t, result.stderr, wanted)
		wantNoText(t, result.stderr, "secret")
	}
}

func TestLargeAndSlowRequestsAreCutOffButSlowCallsAreNot(t *testing.T) {
	url, arrived, release := heldSite(t)
	server := startServer(t, "serve", "--max-body", "1000", "--client-timeout", "3s")
	large := `{"html":"` + strings.Repeat("x", 1000) + `"}`
	wantText(t, server.want(413, "POST /v1/map", large), "max_body")
	server.want(413, "POST /mcp", large)
	slowCall := make(chan reply)
	go func() { slowCall <- server.send("POST /v1/map", `{"no_render":true,"url":"`+url+`/held"}`) }()
	<-arrived

	stalled := map[string]net.Conn{}
	for _, start := range []string{"POST /v1/map HTTP/1.1\r\n", "POST /v1/map HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(server.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(conn, start)
		stalled[start] = conn
	}
	for start, conn := range stalled {
		_ = conn.SetDeadline(time.Now().Add(patience))
		if _, err := io.ReadAll(conn); err != nil {
			t.Errorf("after %q the connection was not closed: %v", start, err)
		}
		conn.Close()
	}

	release()
	wantText(t, (<-slowCall).body, "At last")
}
