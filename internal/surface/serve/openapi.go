package serve

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

// These are the parts of OpenAPI 3.1 that the server's description uses.
type (
	apiDocument struct {
		OpenAPI    string                             `json:"openapi"`
		Info       map[string]string                  `json:"info"`
		Paths      map[string]map[string]apiOperation `json:"paths"`
		Components apiComponents                      `json:"components"`
	}
	apiComponents struct {
		Schemas         map[string]*jsonschema.Schema `json:"schemas"`
		SecuritySchemes map[string]map[string]string  `json:"securitySchemes"`
	}
	apiOperation struct {
		ID          string                `json:"operationId"`
		Summary     string                `json:"summary"`
		Description string                `json:"description,omitempty"`
		Parameters  []apiParameter        `json:"parameters,omitempty"`
		RequestBody *apiBody              `json:"requestBody,omitempty"`
		Responses   map[string]apiBody    `json:"responses"`
		Security    []map[string][]string `json:"security,omitempty"`
	}
	apiParameter struct {
		Name     string             `json:"name"`
		In       string             `json:"in"`
		Required bool               `json:"required"`
		Schema   *jsonschema.Schema `json:"schema"`
	}
	apiBody struct {
		Description string              `json:"description,omitempty"`
		Content     map[string]apiMedia `json:"content"`
	}
	apiMedia struct {
		Schema  *jsonschema.Schema `json:"schema,omitempty"`
		Example json.RawMessage    `json:"example,omitempty"`
	}
)

func (s *server) openAPI() ([]byte, error) {
	refusal, err := op.ResultSchema(reflect.TypeFor[op.Refusal]())
	if err != nil {
		return nil, err
	}
	api := apiDocument{
		OpenAPI: "3.1.0", Paths: map[string]map[string]apiOperation{},
		Info: map[string]string{"title": "porthole", "version": version.Number, "description": "A real browser for an AI agent. MCP is at /mcp."},
		Components: apiComponents{
			Schemas:         map[string]*jsonschema.Schema{"Error": refusal},
			SecuritySchemes: map[string]map[string]string{"key": {"type": "http", "scheme": "bearer"}},
		},
	}
	for _, e := range s.endpoints() {
		described, err := e.describe()
		if err != nil {
			return nil, err
		}
		if e.keyed != nil && s.settings.Keys != "" {
			described.Security = []map[string][]string{{"key": {}}}
		}
		if api.Paths[e.Path] == nil {
			api.Paths[e.Path] = map[string]apiOperation{}
		}
		api.Paths[e.Path][strings.ToLower(e.Method)] = described
	}
	return json.MarshalIndent(api, "", " ")
}

func (e endpoint) describe() (apiOperation, error) {
	asJSON := func(schema *jsonschema.Schema, example string) map[string]apiMedia {
		return map[string]apiMedia{"application/json": {schema, json.RawMessage(example)}}
	}
	described := apiOperation{ID: e.Name, Summary: e.Summary, Description: e.Help, Responses: map[string]apiBody{
		"200":     {"The result", map[string]apiMedia{e.media: {}}},
		"default": {"An error. With 429 and 503, Retry-After says when to try again.", asJSON(&jsonschema.Schema{Ref: "#/components/schemas/Error"}, "")},
	}}
	for part := range strings.SplitSeq(e.Path, "/") {
		if strings.HasPrefix(part, "{") {
			described.Parameters = append(described.Parameters, apiParameter{strings.Trim(part, "{}"), "path", true, &jsonschema.Schema{Type: "string"}})
		}
	}
	if e.arguments != nil {
		described.RequestBody = &apiBody{Content: asJSON(e.arguments, e.Example)}
	} else if e.Method == http.MethodPut {
		described.RequestBody = &apiBody{Content: map[string]apiMedia{e.media: {}}}
	}
	if e.result == nil {
		return described, nil
	}
	result, err := op.ResultSchema(e.result)
	described.Responses["200"] = apiBody{"The result", asJSON(result, "")}
	return described, err
}
