package main

import (
	"bytes"
	"os"
	"testing"
)

func TestPublicTypesAreDocumentedAsTheyAreDeclared(t *testing.T) {
	want, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../" + outputFile); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (%v): run `go generate .` at the top of the repository", outputFile, err)
	}
}
