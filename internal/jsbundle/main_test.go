package main

import (
	"bytes"
	"os"
	"testing"
)

func TestEmbeddedScriptsAreMadeFromTodaysModules(t *testing.T) {
	for _, b := range bundles {
		want, err := b.build("../..")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile("../../" + b.output()); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v): run `go generate .` at the top of the repository", b.output(), err)
		}
	}
}
