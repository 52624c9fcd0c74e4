// Command porthole gives an AI agent a real browser.
package main

import (
	"os"

	"example.com/porthole/internal/surface/cli"
)

func main() { os.Exit(cli.Main()) }
