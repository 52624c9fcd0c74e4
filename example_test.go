package porthole_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
)

// Open a page, read its map, click, and learn what the click did.
func Example() {
	shop := httptest.NewServer(exampleshop.New())
	defer shop.Close()

	client, err := porthole.New(porthole.Options{AllowLocal: true})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	page, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: shop.URL}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(page.Title)

	result, err := client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Target: "Add to cart"}}})
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(result.Changes) {
		if strings.HasPrefix(line, "+ ") {
			fmt.Print(line)
		}
	}
	// Output:
	// Trail Runner 3
	// + Trail Runner 3, size 42, is in your cart.
}

// A saved page is mapped without a browser.
func ExampleClient_Map() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	page, err := client.Map(context.Background(), porthole.MapRequest{Source: porthole.Source{
		HTML: `<form><label>Email <input type=email></label><input type=password aria-label=Password><button>Sign in</button></form>`,
	}})
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range page.Actions {
		fmt.Printf("@%d %s (%s)\n", action.Ref, action.Name, action.Group)
	}
	// Output:
	// @1 Email (Login Form)
	// @2 Password (Login Form)
	// @3 Sign in (Login Form)
}

func ExampleClient_Find() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	found, err := client.Find(context.Background(), porthole.FindRequest{
		Query:  "type:link in:footer -jobs",
		Source: porthole.Source{HTML: `<a href=/>Home</a><footer><a href=/jobs>Jobs</a> <a href=/terms>Terms</a></footer>`},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, match := range found.Matches {
		fmt.Println(match.Text)
	}
	// Output: [@3 Terms] (Footer)
}

// Addresses on this machine are refused unless the options allow them.
func ExampleError() {
	shop := httptest.NewServer(exampleshop.New())
	defer shop.Close()

	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	_, err = client.Map(context.Background(), porthole.MapRequest{Source: porthole.Source{URL: shop.URL}})
	if failure, ok := errors.AsType[*porthole.Error](err); ok && failure.Code == porthole.CodeBlockedURL {
		fmt.Println(failure.Code, failure.Retryable)
	}
	// Output: blocked_url false
}
