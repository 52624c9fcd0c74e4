package porthole_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/porthole"
)

// A step that fails is part of the result, and its error says what to do instead.
func ExampleClient_Act() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><label>Note <input></label>
			<table><tr><td>Ada<td><button>Ship</button><tr><td>Bob<td><button>Ship</button></table>`)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	result, err := client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{
		{Do: "goto", Value: site.URL},
		{Do: "type", Target: "Note", Value: "fragile"},
		{Do: "click", Target: "Ship"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	failure := result.Steps[len(result.Steps)-1].Error
	if result.OK || failure.Code != porthole.CodeAmbiguous {
		log.Fatal(result.Text)
	}
	for _, candidate := range failure.Details.Candidates {
		fmt.Println(candidate.Name, "beside", candidate.Context)
	}

	result, err = client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Ref: failure.Details.Candidates[1].Ref}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.OK)
	// Output:
	// Ship beside Ada
	// Ship beside Bob
	// true
}

func ExampleClient_Log() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><button>Save</button>`)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	steps := []porthole.Step{{Do: "goto", Value: site.URL}, {Do: "click", Target: "Save"}, {Do: "click", Target: "Publish"}}
	if _, err := client.Act(ctx, porthole.ActRequest{Steps: steps}); err != nil {
		log.Fatal(err)
	}
	journal, err := client.Log(ctx, porthole.LogRequest{})
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range journal.Entries {
		fmt.Println(entry.Step, entry.Outcome)
	}
	// Output:
	// goto ok
	// click ok
	// click not_found
}
