// Command demo maps the example shop, clicks its buy button and prints what changed.
// Given a URL, it maps that page instead.
package main

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/page/text/tokens"
)

func main() {
	address := ""
	if len(os.Args) > 1 {
		address = os.Args[1]
	}
	if err := run(context.Background(), address); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, address string) error {
	// The person at the keyboard chose the address, so it may be on their own network.
	client, err := porthole.New(porthole.Options{AllowLocal: true, Log: os.Stderr})
	if err != nil {
		return err
	}
	defer client.Close()

	if address != "" {
		return showMap(ctx, client, address)
	}
	shop := httptest.NewServer(exampleshop.New())
	defer shop.Close()
	if err := showMap(ctx, client, shop.URL); err != nil {
		return err
	}
	fmt.Println("\n> click \"Add to cart\"")
	clicked, err := client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Target: "Add to cart"}}})
	if err != nil {
		return err
	}
	fmt.Println(clicked.Changes)
	return clicked.Err()
}

func showMap(ctx context.Context, client *porthole.Client, address string) error {
	fmt.Printf("\n> map %s\n", address)
	page, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: address}})
	if err != nil {
		return err
	}
	fmt.Println(page.Text)
	raw, err := client.Read(ctx, porthole.ReadRequest{Format: "html"})
	if err != nil {
		return err
	}
	fmt.Printf("\nThe raw HTML costs %d tokens; the map costs %d.\n", tokens.Count(raw.Content), page.Tokens)
	return nil
}
