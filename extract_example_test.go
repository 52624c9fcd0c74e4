package porthole_test

import (
	"context"
	"fmt"
	"log"

	"example.com/porthole"
)

func ExampleClient_Extract() {
	client, err := porthole.New(porthole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	result, err := client.Extract(context.Background(), porthole.ExtractRequest{
		Kind: "tables", Format: "records",
		Source: porthole.Source{HTML: `<html lang="de"><table><tr><th>Ware<th>Preis<tr><td>Tee<td>1.234,50 €</table>`},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Tables[0].Types, result.Tables[0].Units[1])
	fmt.Println(string(result.Records[0]))
	// Output:
	// [string currency] EUR
	// {"Ware":"Tee","Preis":1234.50}
}
