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
