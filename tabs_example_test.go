package porthole_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/porthole"
)

func ExampleClient_Tabs() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "<!DOCTYPE html><title>Page %s</title><p>Some text.", r.URL.Path)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	if _, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: site.URL + "/a"}}); err != nil {
		log.Fatal(err)
	}
	table, err := client.Tabs(ctx, porthole.TabsRequest{Action: "open", URL: site.URL + "/b"})
	if err != nil {
		log.Fatal(err)
	}
	for _, tab := range table.Tabs {
		fmt.Println(tab.ID, tab.Title, tab.Current)
	}
	// Output:
	// t1 Page /a false
	// t2 Page /b true
}
