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

func ExampleClient_BatchEach() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "<!DOCTYPE html><title>Page %s</title><p>Some text.", r.URL.Path)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	request := porthole.BatchRequest{Op: "read", URLs: []string{site.URL + "/a", site.URL + "/b"}}
	_, err = client.BatchEach(context.Background(), request, func(line porthole.BatchLine) error {
		if !line.OK {
			return line.Error
		}
		var page porthole.ReadResult
		err := json.Unmarshal(line.Result, &page)
		fmt.Println(page.Title, "via", line.Via)
		return err
	})
	if err != nil {
		fmt.Println(err)
	}
	// Unordered output:
	// Page /a via http
	// Page /b via http
}

// One page's failure is a line, not an error.
func ExampleClient_Batch() {
	routes := http.NewServeMux()
	routes.HandleFunc("/tea", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!DOCTYPE html><h1>Tea</h1>") })
	site := httptest.NewServer(routes)
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	request := porthole.BatchRequest{Op: "read", Render: "never", URLs: []string{site.URL + "/tea", site.URL + "/coffee"}}
	result, err := client.Batch(context.Background(), request)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range result.Results {
		fmt.Println(line.Status, line.OK)
	}
	// Output:
	// 200 true
	// 404 false
}
