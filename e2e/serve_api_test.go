package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/surface/op"
)

func TestRealCallsAndAnswersFitTheOpenAPIDocument(t *testing.T) {
	type body struct {
		Content map[string]struct{ Schema *jsonschema.Schema }
	}
	shop, server := serve(t, exampleshop.New()), startServer(t, "serve", "--searxng-url", searxngStandIn(t))
	api := decode[struct {
		Paths map[string]map[string]struct {
			RequestBody body
			Responses   map[string]body
		}
	}](t, server.want(200, "GET /openapi.json", ""))
	wantFit := func(name string, described body, text string) {
		resolved, err := described.Content["application/json"].Schema.Resolve(nil)
		if err == nil {
			err = resolved.Validate(decode[any](t, text))
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	reference := server.want(200, "GET /docs", "")
	server.mapIn(200, "work", shop)

	for _, operation := range op.All() {
		path := "/v1/" + operation.Name
		wantText(t, reference, "POST "+path)
		described := api.Paths[path]["post"]
		if result := described.Responses["200"].Content["application/json"].Schema; result == nil || len(result.Properties) == 0 {
			t.Fatalf("%s has no result schema", path)
		}
		for _, call := range sameCalls[operation.Name] {
			arguments := strings.ReplaceAll(call.arguments, "SHOP", shop)
			wantFit(path, described.RequestBody, arguments)
			wantFit(path, described.Responses["200"], server.want(200, "POST "+path+"?session=work", arguments))
		}
	}
	wantText(t, reference, "steps[].do", "actions[].ref", "One of: <code>")
}

func TestCompressAndHealAnswerInShadowWebsShapes(t *testing.T) {
	model := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked, _ := io.ReadAll(r.Body)
		proposal := "#gone"
		if strings.Contains(string(asked), "#fail") {
			w.WriteHeader(http.StatusInternalServerError)
		} else if strings.Contains(string(asked), "#old") {
			proposal = ".add"
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"content":%q}}]}`, proposal)
	}))
	server, modelless := startServer(t, "serve", "--heal-url", model, "--heal-model", "stand-in"), startServer(t, "serve")
	heal := func(broken, more string) string {
		return `{"broken_selector":"` + broken + `","action_type":"click","context_html":"<button class=add id=new>Buy</button><a href=/>Home</a>"` + more + `}`
	}

	wantText(t, server.want(200, "POST /v1/compress", `{"html":"<nav><a class=x href=/cart>Cart</a></nav><script>1</script>"}`),
		`data-sid=\"1\"`, `"action_map":[{"id":"1","type":"a","label":"Cart"`, `"groups":[{"name":"Navigation"`)
	server.want(400, "POST /v1/compress", `{}`)
	wantText(t, server.want(200, "POST /v1/heal", heal("#old", "")), `{"selector":".add","verified":true,"source":"llm"}`)
	wantText(t, server.want(422, "POST /v1/heal", heal("#other", "")), "matches nothing")
	wantText(t, server.want(200, "POST /v1/heal", heal("#other", `,"verify":false`)), `"selector":"#gone","verified":false`)
	server.want(502, "POST /v1/heal", heal("#fail", ""))
	wantText(t, modelless.want(200, "POST /v1/heal", heal("#old", `,"action_label":"Buy"`)), `#new","verified":true,"source":"local"`)
	modelless.want(422, "POST /v1/heal", heal("#old", ""))
	wantText(t, modelless.want(200, "POST /v1/heal", heal("div.gone > #new", "")), `#new","verified":true`)
}
