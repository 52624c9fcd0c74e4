package e2e

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// sameCall is one call, as JSON and as a command line. SHOP stands for the example shop's URL.
type sameCall struct {
	arguments string
	words     []string
}

// sameCalls has the calls by which the surfaces are compared, for each operation.
var sameCalls = map[string][]sameCall{
	"map":     {{`{"url":"SHOP","budget":400}`, []string{"SHOP", "--budget", "400"}}},
	"find":    {{`{"url":"SHOP","query":"in:footer"}`, []string{"in:footer", "SHOP"}}},
	"read":    {{`{"url":"SHOP"}`, []string{"SHOP"}}},
	"extract": {{`{"url":"SHOP","kind":"all"}`, []string{"all", "SHOP"}}},
	"inspect": {{`{"url":"SHOP","field":"price"}`, []string{"SHOP", "--field", "price"}}},
	"batch":   {{`{"op":"read","urls":["SHOP"]}`, []string{"--op", "read", "SHOP"}}},
	"search":  {{`{"query":"silt"}`, []string{"silt"}}},
	"act": {{
		`{"steps":[{"do":"goto","value":"SHOP"},{"do":"type","target":"Search","value":"socks"}]}`,
		[]string{`[{"do":"goto","value":"SHOP"},{"do":"type","target":"Search","value":"socks"}]`},
	}},
}

// varying matches what differs between two right answers: timings, and refs with the digests and counts that follow from them.
var varying = regexp.MustCompile(`("\w+_seconds"|"ref"|"tokens"):[\d.]+|\d+\.\d+s\b|@\d+|page [0-9a-f]{8}|Tokens: \d+`)

func TestEverySurfaceGivesTheSameResult(t *testing.T) {
	shop := serve(t, exampleshop.New())
	engine := searxngStandIn(t)
	t.Setenv("PORTHOLE_SEARXNG_URL", engine)
	client := newClient(t, porthole.Options{SearxngURL: engine})
	api := serve(t, httpapi.Operations(client))
	id := newSession(t).ID
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))

	for _, operation := range op.All() {
		if _, ok := callsOnState[operation.Name]; ok {
			continue
		}
		if operation.Name == op.Handoff {
			continue // Its answer depends on a person, so handoff_test.go takes it through the surfaces.
		}
		t.Run(operation.Name, func(t *testing.T) {
			if len(sameCalls[operation.Name]) == 0 {
				t.Fatal("add a call of this operation to sameCalls")
			}
			for _, call := range sameCalls[operation.Name] {
				arguments := strings.ReplaceAll(call.arguments, "SHOP", shop)
				words := []string{strings.ReplaceAll(operation.Name, "_", "-")}
				for _, word := range call.words {
					words = append(words, strings.ReplaceAll(word, "SHOP", shop))
				}
				inGo := callInGo(t, client, operation, arguments, op.Program)
				var asJSON strings.Builder
				if err := plainjson.Write(&asJSON, inGo.Value); err != nil {
					t.Fatal(err)
				}
				_, posted := callPort(t, api+"/v1/"+operation.Name, "", arguments)
				wantSame(t, "HTTP", posted, asJSON.String())
				if operation.Name == op.Batch { // Its command writes JSON Lines, as they come.
					asJSON.Reset()
					asJSON.WriteString(inGo.Text())
				}
				wantSame(t, "the command", mustRun(t, slices.Concat(words, []string{"--json", "--allow-local"})...), asJSON.String())
				wantSame(t, "a session", mustRun(t, slices.Concat(words, []string{"--json", "-t", id})...), asJSON.String())
				wantSame(t, "a session's text", mustRun(t, slices.Concat(words, []string{"-t", id})...), inGo.Text())
				wantSame(t, "MCP", mustCallTool(t, agent, operation.Name, decode[map[string]any](t, arguments)),
					callInGo(t, client, operation, arguments, op.Model).Text())
			}
		})
	}
}

func callInGo(t *testing.T, client *porthole.Client, operation *op.Op, arguments string, reader op.Reader) *op.Outcome {
	t.Helper()
	request := reflect.New(operation.Request)
	if err := json.Unmarshal([]byte(arguments), request.Interface()); err != nil {
		t.Fatal(err)
	}
	outcome, err := operation.Call(t.Context(), client, request.Elem(), reader)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func wantSame(t *testing.T, surface, got, want string) {
	t.Helper()
	if varying.ReplaceAllString(strings.TrimSpace(got), "_") != varying.ReplaceAllString(strings.TrimSpace(want), "_") {
		t.Errorf("%s gave:\n%s\nbut Go gave:\n%s", surface, got, want)
	}
}
