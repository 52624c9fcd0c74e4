package serve

import (
	"bytes"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// endpoint is a route with its description, from which it is served and documented alike.
type endpoint struct {
	Name, Method, Path, Summary, Help string
	// Example is the JSON of a right request.
	Example string
	// arguments and result are nil unless the request or the answer is JSON. media is the type of one that is not.
	arguments *jsonschema.Schema
	result    reflect.Type
	media     string

	// open needs no key.
	open  http.HandlerFunc
	keyed keyedHandler
}

// jsonEndpoint makes a route of a function. An empty body is the zero request.
func jsonEndpoint[Request, Result any](s *server, e endpoint, do func(*http.Request, *account, Request) (Result, error)) endpoint {
	e.result = reflect.TypeFor[Result]()
	if e.Method == http.MethodPost {
		e.arguments = op.SchemaOf(reflect.TypeFor[Request]())
	}
	e.keyed = func(w http.ResponseWriter, r *http.Request, a *account) error {
		body, err := httpapi.ReadBody(w, r, s.settings.MaxBody)
		if err != nil {
			return err
		}
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil && len(bytes.TrimSpace(body)) > 0 {
			return fault.New(fault.BadRequest, "the body cannot be read: %s", strings.TrimPrefix(err.Error(), "json: ")).WithHint("Its fields are listed at /docs.")
		}
		result, err := do(r, a, request)
		if failure := fault.From(err); failure != nil && failure.Details.Reason == unverified {
			httpapi.WriteJSON(w, http.StatusUnprocessableEntity, op.Refusal{Error: failure})
			return nil
		}
		if err == nil {
			httpapi.WriteJSON(w, http.StatusOK, result)
		}
		return err
	}
	return e
}

func (s *server) endpoints() (all []endpoint) {
	for _, operation := range op.All() {
		arguments := op.WithSession(operation.Schema(op.Program), "The isolated browser context to use, which starts at first use; without one the call starts afresh")
		all = append(all, endpoint{
			Name: operation.Name, Method: http.MethodPost, Path: "/v1/" + operation.Name, Summary: operation.Summary, Help: operation.Tool,
			Example: operation.ExampleCall, arguments: op.WithTimeout(arguments), result: operation.Result, keyed: s.serveOperation,
		})
	}
	const session, file, anyBytes = "/v1/sessions/{session}", "/v1/sessions/{session}/files/{file}", "application/octet-stream"
	return append(all,
		jsonEndpoint(s, endpoint{
			Name: "compress", Method: http.MethodPost, Path: "/v1/compress", Example: `{"html":"<button>Buy</button>"}`,
			Summary: "Give the visible skeleton and the actions of some HTML, in shadow-web's shape",
		}, s.compress),
		jsonEndpoint(s, endpoint{
			Name: "heal", Method: http.MethodPost, Path: "/v1/heal", Summary: "Propose a selector in place of a broken one",
			Help:    "422 if nothing verifies, 502 if the model fails.",
			Example: `{"broken_selector":"#buy","context_html":"<button id=add>Buy</button>","action_type":"click","action_label":"Buy"}`,
		}, s.heal),
		jsonEndpoint(s, endpoint{Name: "list_sessions", Method: http.MethodGet, Path: "/v1/sessions", Summary: "List this key's sessions"}, s.listSessions),
		jsonEndpoint(s, endpoint{Name: "end_session", Method: http.MethodDelete, Path: session, Summary: "End a session, with its cookies, files and links"}, s.deleteSession),
		jsonEndpoint(s, endpoint{
			Name: "share", Method: http.MethodPost, Path: session + "/share", Summary: "Make a link at which a person can watch a session", Example: `{"ttl":600}`,
		}, s.share),
		jsonEndpoint(s, endpoint{Name: "revoke", Method: http.MethodDelete, Path: session + "/share", Summary: "End every link to a session"}, s.revoke),
		endpoint{Name: "get_file", Method: http.MethodGet, Path: file, Summary: "Fetch a session's download or PDF", media: anyBytes, keyed: s.getFile},
		endpoint{
			Name: "put_file", Method: http.MethodPut, Path: file, Summary: "Store the body as a file that an upload step can name",
			media: anyBytes, result: reflect.TypeFor[acknowledgement](), keyed: s.putFile,
		},
		jsonEndpoint(s, endpoint{Name: "usage", Method: http.MethodGet, Path: "/v1/usage", Summary: "Give this key's counts and limits"}, s.usage),
		endpoint{Name: "health", Method: http.MethodGet, Path: "/health", Summary: "Say that the process is alive", result: reflect.TypeFor[health](), open: serveHealth},
		endpoint{
			Name: "ready", Method: http.MethodGet, Path: "/ready", Summary: "Say that there is a browser and the server is not stopping, else 503",
			result: reflect.TypeFor[health](), open: s.serveReady,
		},
		endpoint{Name: "metrics", Method: http.MethodGet, Path: "/metrics", Summary: "Give metrics for Prometheus", media: "text/plain", open: s.metrics.handler.ServeHTTP},
	)
}

// acknowledgement is the answer of a route that has no more to tell.
type acknowledgement struct {
	OK bool `json:"ok"`
}
