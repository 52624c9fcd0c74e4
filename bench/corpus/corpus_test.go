package corpus

import (
	"math"
	"testing"
)

func TestContentF1CountsRepeatedWords(t *testing.T) {
	got := ContentF1("The the THE cat_1!", "the cat_1 sat")
	if got.Precision != 0.5 || math.Abs(got.Recall-2.0/3) > 1e-9 || math.Abs(got.F1-4.0/7) > 1e-9 {
		t.Errorf("got %+v", got)
	}
	if ContentF1("", "").F1 != 1 || ContentF1("word", "").F1 != 0 || ContentF1("", "word").F1 != 0 {
		t.Error("an empty text agrees only with an empty text")
	}
}

func TestSnippetsMustKeepTheirOrder(t *testing.T) {
	share, ok := SnippetsKept("Add [@3 to] **cart** now", []string{"add to cart", "cart to add"})
	if !ok || share != 0.5 {
		t.Errorf("got %v, %v", share, ok)
	}
}

func TestSubdomainsAndCountriesAreOneSite(t *testing.T) {
	a, b := &Page{URL: "https://docs.example.com/a"}, &Page{URL: "https://www.example.co.uk/b"}
	if a.Site() != "example" || b.Site() != "example" || a.Fold(5) != b.Fold(5) {
		t.Errorf("got %q and %q", a.Site(), b.Site())
	}
}

func TestCollectionCountsAsListing(t *testing.T) {
	if !TypeMatches("search_results", "collection") || TypeMatches("landing", "article") {
		t.Error("wrong mapping of types")
	}
}
