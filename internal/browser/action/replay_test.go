package action

import (
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func TestLineWithARemarkIsAnEffectOnlyBesideANotice(t *testing.T) {
	parse := func(markup string) *dom.Document {
		doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return doc
	}
	want := Effect{Shows: []string{"Report"}, Notice: []string{"Saved"}}
	for after, holds := range map[string]bool{
		"<p>Report":                   true,
		"<p>Report — Draft<p>Saved":   true,
		"<p>Report (private)<p>Saved": true,
		"<p>Report — already taken":   false,
		"<p>Report of 2020<p>Saved":   false,
	} {
		if differs := linesDiffer(want, parse("<p>Form"), parse(after), nil); (differs == "") != holds {
			t.Errorf("%s: got %q", after, differs)
		}
	}
}
