// Command floor starts a headless shell, loads one page and ends: the least that a one-shot command could do.
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"example.com/porthole/bench/bare"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: floor BROWSER URL")
	}
	ctx := context.Background()
	browser, err := bare.Start(ctx, os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(browser.Load(ctx, os.Args[2]), browser.Close()); err != nil {
		log.Fatal(err)
	}
}
