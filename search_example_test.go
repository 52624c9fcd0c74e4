package porthole_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/porthole"
)

// The engine here stands in for a SearXNG instance. With no option, Search opens a public engine's page.
func ExampleClient_Search() {
	engine := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"results":[{"title":"Tides","url":"https://example.com/tides","content":"High water is at noon."}]}`)
	}))
	defer engine.Close()
	client, err := porthole.New(porthole.Options{SearxngURL: engine.URL})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	found, err := client.Search(context.Background(), porthole.SearchRequest{Query: "tide table"})
	if err != nil {
		log.Fatal(err)
	}
	for _, hit := range found.Results {
		fmt.Println(hit.Title, hit.URL)
	}
	// Output: Tides https://example.com/tides
}
