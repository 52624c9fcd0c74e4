package porthole_test

import (
	"context"
	"fmt"
	"log"

	"example.com/porthole"
)

func ExampleClient_Read() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	page, err := client.Read(context.Background(), porthole.ReadRequest{Source: porthole.Source{
		URL: "https://example.com/tides",
		HTML: `<nav><a href=/>Home</a></nav>
			<h1>Tides</h1><p>High water is at <b>noon</b>: see the <a href=/table>table</a>.
			<footer>© Harbour Office</footer>`,
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(page.Content)
	// Output:
	// # Tides
	//
	// High water is at **noon**: see the [table](https://example.com/table).
}
