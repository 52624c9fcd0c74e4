// Command consumer is built in a module of its own. It maps the shop at the given address, and buys.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"example.com/porthole"
)

func main() {
	if err := buy(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func buy(ctx context.Context, address string) error {
	client, err := porthole.New(porthole.Options{AllowLocal: true, Timeout: 3 * time.Minute})
	if err != nil {
		return err
	}
	defer client.Close()
	page, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: address}})
	if err != nil {
		return err
	}
	clicked, err := client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Target: "Add to cart"}}})
	if err != nil {
		return err
	}
	fmt.Println(page.Text, clicked.Changes)
	return clicked.Err()
}
