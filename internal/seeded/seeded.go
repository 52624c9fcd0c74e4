// Package seeded runs property tests on the same cases every time, so that a failure is never a flake.
package seeded

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// Check is rapid.Check with a fixed seed. RAPID_SEED chooses another, or a random one if it is 0.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && os.Getenv("RAPID_SEED") == "" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
