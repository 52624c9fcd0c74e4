package porthole_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/porthole"
)

func ExampleClient_PageTools() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><p>A calculator.<script>document.modelContext.registerTool({
			name: "double", description: "Doubles n", inputSchema: {type: "object", properties: {n: {type: "number"}}},
			execute: async ({n}) => ({doubled: 2 * n}),
		})</script>`)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	listed, err := client.PageTools(ctx, porthole.PageToolsRequest{URL: site.URL})
	if err != nil {
		log.Fatal(err)
	}
	for _, tool := range listed.Tools {
		fmt.Println(tool.Name+":", tool.Description)
	}
	called, err := client.PageTools(ctx, porthole.PageToolsRequest{Name: "double", Arguments: json.RawMessage(`{"n":21}`)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(called.Result))
	// Output:
	// double: Doubles n
	// {"doubled":42}
}
