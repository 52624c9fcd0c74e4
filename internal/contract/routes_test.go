package contract

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/serve"
)

// undescribed are the routes that the OpenAPI document leaves out.
var undescribed = []string{"GET /", "GET /docs", "GET /openapi.json", "POST /mcp"}

func TestRoutesOnlyGrow(t *testing.T) {
	type body struct {
		Content map[string]struct{ Schema *jsonschema.Schema }
	}
	var api struct {
		Paths map[string]map[string]struct {
			OperationID string
			RequestBody body
			Responses   map[string]body
		}
	}
	origin := startServer(t)
	if _, document := request(t, origin, "GET /openapi.json"); json.Unmarshal(document, &api) != nil {
		t.Fatalf("the server describes itself as %s", document)
	}
	var routes facts
	for path, methods := range api.Paths {
		for method, route := range methods {
			name := strings.ToUpper(method) + " " + path
			routes.add("%s is %s", name, route.OperationID)
			routes.addArguments(name+" request", route.RequestBody.Content["application/json"].Schema)
			if op.Named(route.OperationID) == nil { // An operation's result is in results.golden.
				routes.addResult(name+" result", route.Responses["200"].Content["application/json"].Schema)
			}
		}
	}
	for _, route := range undescribed {
		if status, _ := request(t, origin, route); status != http.StatusNotFound {
			routes.add("%s answers", route)
		}
	}
	routes.compare(t, "routes")
}

// startServer returns the address of a server that can neither find a browser nor download one.
func startServer(t *testing.T) string {
	mirror := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(mirror.Close)
	t.Setenv("PORTHOLE_BROWSER_MIRROR", mirror.URL)
	t.Setenv(home.Variable, t.TempDir())
	options := porthole.Options{Browser: filepath.Join(t.TempDir(), "no-browser")}

	logged, log := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		log.CloseWithError(serve.Run(ctx, serve.Settings{Port: new(0)}, mcp.Permissions{}, options, log))
	}()
	var listening struct{ URL string }
	if err := json.NewDecoder(logged).Decode(&listening); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() {
		_, err := io.Copy(io.Discard, logged)
		ended <- err
	}()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return strings.TrimSuffix(listening.URL, "/")
}

func request(t *testing.T, origin, route string) (status int, body []byte) {
	method, path, _ := strings.Cut(route, " ")
	call, err := http.NewRequestWithContext(t.Context(), method, origin+path, nil)
	if err != nil {
		t.Fatal(err)
	}
	call.Close = true
	response, err := http.DefaultClient.Do(call)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, body
}
