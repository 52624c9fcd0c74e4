package lexicon

import "testing"

func TestConceptIsKnownInEachLanguageAndThroughWhatItIncludes(t *testing.T) {
	for _, text := range []string{"Add to Cart", "Jetzt in den WARENKORB", "加入购物车", "Dodaj do koszyka", "Buy it now", "Vorbestellen"} {
		if !Purchase.In(text) {
			t.Errorf("%q is not known to buy", text)
		}
	}
	if Purchase.In("Add to cartridge list") || AddToCart.In("Buy it now") {
		t.Error("a concept matches what it does not say")
	}
	if !SignInTitle.Is("Connexion !") || SignInTitle.Is("Connexion perdue") {
		t.Error("Is must match a whole text, and no more")
	}
}

func TestEveryPhraseOfAListOfSeveralLinesMatches(t *testing.T) {
	for _, phrase := range AnyStock.All() {
		if phrase == "" || phrase[0] <= ' ' || !AnyStock.Is(phrase) {
			t.Errorf("%q does not match itself", phrase)
		}
	}
	if !OutOfStock.Is("currently not available") {
		t.Error("the first phrase of a second line is lost")
	}
}
