package shops

import (
	"regexp"
	"testing"
)

func TestAnAddressGivesItsShopsCurrencyAndProduct(t *testing.T) {
	for address, want := range map[string][2]string{
		"https://www.amazon.ca/Kettle/dp/B000000001?th=1": {"CAD", "B000000001"},
		"https://www.ebay.de/itm/kettle/123456789012":     {"EUR", "123456789012"},
		"https://item.jd.com/100012043978.html":           {"CNY", "100012043978"},
		"https://www.zara.com/be/en/boots-p11002710.html": {"", "11002710"},
		"https://global.musinsa.com/us":                   {"", ""},
		"https://notamazon.com/dp/B000000001":             {"", ""},
	} {
		if site := For(address); site.Currency != want[0] || site.ProductID() != want[1] {
			t.Errorf("%s: got %q and %q, want %q", address, site.Currency, site.ProductID(), want)
		}
	}
	if !For("https://www.amazon.com/s?k=kettle").IsSearch() || For("https://www.amazon.com/dp/B000000001").IsSearch() {
		t.Error("a search is not told from a product")
	}
}

func TestEveryShopHasPatternsThatCompile(t *testing.T) {
	for _, row := range table {
		if regexp.MustCompile(row.search); regexp.MustCompile(row.product).NumSubexp() != 1 {
			t.Errorf("%s's product pattern must capture just the id", row.name)
		}
	}
}
