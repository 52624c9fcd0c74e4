package porthole_test

import (
	"context"
	"fmt"
	"log"

	"example.com/porthole"
)

func ExampleClient_Inspect() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	report, err := client.Inspect(context.Background(), porthole.InspectRequest{Field: "price", Source: porthole.Source{
		HTML: `<script type="application/ld+json">{"@type":"Product","offers":{"price":"99.00","priceCurrency":"USD"}}</script>
			<h1>Kettle</h1><p class=price>$89<sup>99</sup>`,
	}})
	if err != nil {
		log.Fatal(err)
	}
	for _, seen := range report.Observations {
		fmt.Println(seen.Channel, seen.Value, seen.Provenance)
	}
	// Output:
	// RAW_DOM 89.99 USD p.price
	// STRUCTURED_DATA 99.00 USD script[0]/offers/price
}
