// Command shop serves the example shop on loopback, for the other examples to buy from.
package main

import (
	"flag"
	"log"
	"net/http"

	"example.com/porthole/internal/exampleshop"
)

func main() {
	address := flag.String("listen", "127.0.0.1:3000", "the address to listen on")
	flag.Parse()
	log.Printf("the shop is at http://%s", *address)
	log.Fatal(http.ListenAndServe(*address, exampleshop.New()))
}
