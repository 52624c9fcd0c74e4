package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
)

// patience is how long a test waits for a condition on a loaded machine.
const patience = 60 * time.Second

// serve starts a loopback server for the test and returns its URL.
func serve(t *testing.T, handler http.Handler) string {
	return browsertest.Serve(t, handler)
}

// site answers each path with its HTML, and any other with 404.
type site map[string]string

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, ok := s[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write([]byte(page))
}

// newClient returns a client with its own browser. Loopback is open to it unless options allow hosts by name.
func newClient(t *testing.T, options porthole.Options) *porthole.Client {
	t.Helper()
	if options.Browser == "" {
		options.Browser = browserPath
	}
	options.BraveURL, options.DuckDuckGoURL = cmp.Or(options.BraveURL, noEngine()), cmp.Or(options.DuckDuckGoURL, noEngine())
	options.AllowLocal = len(options.AllowHost) == 0
	client, err := porthole.New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := client.Close(); err != nil {
			t.Error(err)
		}
	})
	return client
}

func mustMap(t *testing.T, client *porthole.Client, request porthole.MapRequest) *porthole.MapResult {
	t.Helper()
	result, err := client.Map(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func mapURL(t *testing.T, client *porthole.Client, url string) *porthole.MapResult {
	t.Helper()
	return mustMap(t, client, porthole.MapRequest{Source: porthole.Source{URL: url}})
}

// connectMCP starts cmd, a `porthole mcp`, and connects the official Go client to it.
func connectMCP(t *testing.T, cmd *exec.Cmd) *sdk.ClientSession {
	t.Helper()
	client := sdk.NewClient(&sdk.Implementation{Name: "test-agent", Version: "1"}, nil)
	session, err := client.Connect(t.Context(), &sdk.CommandTransport{Command: cmd}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return session
}

// callTool returns a tool's text, and whether it reported an error.
func callTool(t *testing.T, session *sdk.ClientSession, name string, arguments map[string]any) (text string, failed bool) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: name, Arguments: arguments})
	if err != nil {
		t.Fatal(err)
	}
	for _, content := range result.Content {
		if written, ok := content.(*sdk.TextContent); ok {
			text += written.Text
		}
	}
	return text, result.IsError
}

func mustCallTool(t *testing.T, session *sdk.ClientSession, name string, arguments map[string]any) string {
	t.Helper()
	text, failed := callTool(t, session, name, arguments)
	if failed {
		t.Fatalf("%s %v failed: %s", name, arguments, text)
	}
	return text
}

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, part := range wanted {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func wantNoText(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q should not be in:\n%s", part, text)
		}
	}
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	_ = errorWithCode(t, err, code)
}

// errorWithCode returns err as porthole's error, after checking its code.
func errorWithCode(t *testing.T, err error, code string) *porthole.Error {
	t.Helper()
	failure, ok := errors.AsType[*porthole.Error](err)
	if !ok || string(failure.Code) != code {
		t.Fatalf("got %v, want an error with the code %s", err, code)
	}
	return failure
}

// eventually waits for a condition that nothing announces.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	tick := time.NewTicker(20 * time.Millisecond)
	defer tick.Stop()
	for deadline := time.After(patience); !holds(); {
		select {
		case <-tick.C:
		case <-deadline:
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}
