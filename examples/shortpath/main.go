// Command shortpath buys the lightest shoe in three calls, map, table and click, and prints what each costs a model.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"slices"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/page/text/tokens"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	shop := exampleshop.New()
	site := httptest.NewServer(shop)
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowHost: []string{site.Listener.Addr().String()}, Log: log.Writer()})
	if err != nil {
		return err
	}
	defer client.Close()

	page, err := client.Map(ctx, porthole.MapRequest{Source: porthole.Source{URL: site.URL}})
	if err != nil {
		return err
	}
	total := show("map", page.Text)

	// With no source, a call is about the current tab.
	table, err := client.Extract(ctx, porthole.ExtractRequest{Kind: "tables", Format: "records"})
	if err != nil {
		return err
	}
	total += show("extract", table.Text())
	size, err := lightest(table.Records)
	if err != nil {
		return err
	}

	bought, err := client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{
		{Do: "check", Target: size},
		{Do: "click", Target: "Add to cart"},
	}})
	if err != nil {
		return err
	}
	total += show("act", bought.Text)
	fmt.Printf("Three calls cost %d tokens. The shop received %+v.\n", total, shop.Cart())
	return bought.Err()
}

func show(step, answer string) int {
	cost := tokens.Count(answer)
	fmt.Printf("> %s: %d tokens\n%s\n\n", step, cost, answer)
	return cost
}

func lightest(records []json.RawMessage) (size string, err error) {
	type shoe struct {
		Size   json.Number `json:"Size"`
		Weight float64     `json:"Weight (g)"`
	}
	if len(records) == 0 {
		return "", errors.New("the table has no rows")
	}
	shoes := make([]shoe, len(records))
	for i, record := range records {
		if err := json.Unmarshal(record, &shoes[i]); err != nil {
			return "", err
		}
	}
	return slices.MinFunc(shoes, func(a, b shoe) int { return cmp.Compare(a.Weight, b.Weight) }).Size.String(), nil
}
