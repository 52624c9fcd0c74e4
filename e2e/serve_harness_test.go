package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// served is a running `porthole serve`, as the holder of one key sees it.
type served struct {
	t        *testing.T
	url, key string
	cmd      *exec.Cmd
	log      *serverLog
}

type serverLog struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *serverLog) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *serverLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

type logLine struct {
	Msg, URL, Key, Why string
	PID                int
}

func (l *serverLog) lines(message string) (found []logLine) {
	for text := range strings.Lines(l.String()) {
		var line logLine
		if json.Unmarshal([]byte(text), &line) == nil && line.Msg == message {
			found = append(found, line)
		}
	}
	return found
}

func startServer(t *testing.T, args ...string) served {
	t.Helper()
	s := served{t: t, log: &serverLog{}, cmd: command(t, append(args, "--port", "0", "--allow-local")...)}
	s.cmd.Stderr = s.log
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if s.cmd.Process.Signal(os.Interrupt) != nil {
			_ = s.cmd.Process.Kill()
		}
		_ = s.cmd.Wait()
		if t.Failed() {
			t.Log(s.log)
		}
	})
	eventually(t, "the server listens", func() bool { return len(s.log.lines("listening")) > 0 })
	s.url = strings.TrimSuffix(s.log.lines("listening")[0].URL, "/")
	return s
}

func keysFile(t *testing.T, lines ...string) string {
	t.Helper()
	return writeFile(t, "keys", strings.Join(lines, "\n"))
}

func (s served) as(key string) served {
	s.key = key
	return s
}

// RoundTrip adds the key.
func (s served) RoundTrip(r *http.Request) (*http.Response, error) {
	if r = r.Clone(r.Context()); s.key != "" {
		r.Header.Set("Authorization", "Bearer "+s.key)
	}
	return http.DefaultTransport.RoundTrip(r)
}

type reply struct {
	status int
	header http.Header
	body   string
}

// send takes a route such as "POST /v1/map", and headers as pairs. A request that fails has the status 0.
func (s served) send(route, body string, headers ...string) reply {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		return reply{body: err.Error()}
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := s.RoundTrip(request)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(answer)}
}

func (s served) want(status int, route, body string, headers ...string) string {
	s.t.Helper()
	got := s.send(route, body, headers...)
	if got.status != status {
		s.t.Fatalf("%s %.200s gave %d, want %d:\n%s", route, body, got.status, status, got.body)
	}
	if (status == http.StatusTooManyRequests || strings.Contains(got.body, `"overloaded"`)) && got.header.Get("Retry-After") == "" {
		s.t.Errorf("%s gave %d without Retry-After", route, status)
	}
	return got.body
}

// mapIn maps a URL, or the current tab for "", in a session.
func (s served) mapIn(status int, session, url string) string {
	s.t.Helper()
	return s.want(status, "POST /v1/map", `{"session":"`+session+`","url":"`+url+`"}`)
}

// connect returns the official client, speaking one revision of the protocol.
func (s served) connect(revision string) *sdk.ClientSession {
	s.t.Helper()
	transport := &sdk.StreamableClientTransport{Endpoint: s.url + "/mcp", HTTPClient: &http.Client{Transport: s}}
	client := sdk.NewClient(&sdk.Implementation{Name: "test-agent", Version: "1"}, nil)
	session, err := client.Connect(s.t.Context(), transport, &sdk.ClientSessionOptions{ProtocolVersion: revision})
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = session.Close() })
	if got := session.InitializeResult().ProtocolVersion; got != revision {
		s.t.Fatalf("the client speaks %s, want %s", got, revision)
	}
	return session
}

// heldSite answers /held only after release, and says on arrived when that page is asked for.
func heldSite(t *testing.T) (url string, arrived <-chan struct{}, release func()) {
	asked, released := make(chan struct{}, 8), make(chan struct{})
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/held" {
			asked <- struct{}{}
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		site{"/": "<h1>Front</h1>", "/held": "<h1>At last</h1>"}.ServeHTTP(w, r)
	})), asked, func() { close(released) }
}
