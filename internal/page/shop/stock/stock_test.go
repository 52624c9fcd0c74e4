package stock_test

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/shop/stock"
)

func TestAvailabilityIsUnderstoodInTenLanguages(t *testing.T) {
	for want, texts := range map[stock.State]string{
		stock.InStock: "In stock|有货|재고 있음|在庫あり|En stock|Auf Lager|Disponible|Disponibilità: Disponibile|Em estoque|Op voorraad",
		stock.OutOfStock: "Not in stock|暂时缺货|일시품절|売り切れました|Rupture de stock|Nicht auf Lager|No disponible|Non disponibile|Esgotado|Niet op voorraad|" +
			"Sold out. Tell me when it is back|Currently unavailable.",
		stock.Limited:  "Only 3 left|Only 2 left in stock - order soon|Fast ausverkauft|残りわずか",
		stock.PreOrder: "Pre-order now|Vorbestellen",
		"":             "Email me when back in stock|Is it sold out?|Available in five colours|Sold by Acme|4 days left|Exclude out of stock|{{ sold out }}",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got := stock.Read(text); got != want {
				t.Errorf("Read(%q) = %q, want %q", text, got, want)
			}
		}
	}
}

func TestTermsAreUnderstoodInAnySpelling(t *testing.T) {
	for text, want := range map[string]stock.State{
		"https://schema.org/InStock": stock.InStock, "OUT_OF_STOCK": stock.OutOfStock, "oos": stock.OutOfStock,
		"schema:LimitedAvailability": stock.Limited, "BackOrder": stock.PreOrder, "soon": "",
	} {
		if got := stock.ReadData(text); got != want {
			t.Errorf("ReadData(%q) = %q, want %q", text, got, want)
		}
	}
}
