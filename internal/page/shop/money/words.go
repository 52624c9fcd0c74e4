package money

// isRangeLink reports whether text joins the two ends of a range.
func isRangeLink(text string) bool {
	switch text {
	case "-", "–", "—", "~", "～", "〜", "－", "to", "bis", "à", "a", "tot", "до", "至", "到", "から":
		return true
	}
	return false
}

// namingAttributes hold the names that a shop gives to an element.
var namingAttributes = []string{"class", "id", "itemprop", "data-testid", "data-test", "data-qa", "data-auto"}

// priceNames are parts of the class names and ids that shops give to a price.
var priceNames = [...]string{"price", "preis", "prix", "precio", "prezzo", "preco", "prijs", "cena", "fiyat"}

// centsNames are parts of the class names that shops give to the cents of a split price.
var centsNames = [...]string{"cent", "decimal", "fraction", "mantissa", "minor", "penny", "pence", "sup"}

// currencyKeys are the names under which a script declares the page's currency, most trusted first.
var currencyKeys = [...]string{`"priceCurrency"`, `Shopify.currency = {"active"`}
