package e2e

import (
	"slices"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// callsOnState are the operations that tell of a browser's state, and so agree only on one browser.
var callsOnState = map[string]sameCall{
	"tabs":       {`{}`, nil},
	"log":        {`{"kind":"actions"}`, []string{"actions"}},
	"page_tools": {`{}`, nil},
	"flow":       {`{"action":"list"}`, []string{"list"}},
	"screenshot": {`{"max_side":300}`, []string{"--max-side", "300"}},
}

func TestEverySurfaceTellsTheSameOfOneSession(t *testing.T) {
	id := newSession(t).ID
	mustRun(t, "goto", "-t", id, serve(t, exampleshop.New()))
	client := newClient(t, porthole.Options{Session: id})
	api := serve(t, httpapi.Operations(client))
	agent := connectMCP(t, command(t, "mcp", "-t", id))

	for name, call := range callsOnState {
		t.Run(name, func(t *testing.T) {
			operation := op.Named(name)
			var asJSON strings.Builder
			if err := plainjson.Write(&asJSON, callInGo(t, client, operation, call.arguments, op.Program).Value); err != nil {
				t.Fatal(err)
			}
			words := slices.Concat([]string{strings.ReplaceAll(name, "_", "-"), "--json", "-t", id}, call.words)
			_, posted := callPort(t, api+"/v1/"+name, "", call.arguments)
			wantSame(t, "HTTP", posted, asJSON.String())
			wantSame(t, "the command", mustRun(t, words...), asJSON.String())
			wantSame(t, "MCP", mustCallTool(t, agent, name, decode[map[string]any](t, call.arguments)),
				callInGo(t, client, operation, call.arguments, op.Model).Text())
		})
	}
}
