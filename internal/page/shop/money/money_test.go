package money_test

import (
	"regexp"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/shop/money"
)

func TestPricesAreReadAsShopsWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"$1,299.00": "1299.00", "1.299,00 €": "1299.00 EUR", "12.99 €": "12.99 EUR", "1 299 Kč": "1299 CZK", "CHF 1'049.95": "1049.95 CHF",
		"199 kr": "199", "US $5.20": "5.20 USD", "$10 CAD": "10 CAD", "NZD $7": "7 NZD", "$.99": "0.99", "Rs.99": "99", "50,- Kč": "50 CZK",
		"₹1,23,456.50": "123456.50 INR", "₹1.5 lakh": "150000 INR", "12,000원": "12000 KRW", "3만 5천원": "35000 KRW",
		"１，９８０円": "1980 JPY", "1.2万円": "12000 JPY", "3万5000円": "35000 JPY", "1億2000万円": "120000000 JPY", "99元": "99 CNY", "¥500": "500",
		"35€99": "35.99 EUR", "KWD 1.250": "1.250 KWD", "20% off: 8,00 €": "8.00 EUR", "2 for $5": "5", "26 to 50 €": "26 EUR", "٢٥٠ ر.س": "250 SAR",
		"Free!": "0", "40% OFF": "", "1.2.2020": "", "": "",
	} {
		if got, _ := money.Parse(text, money.Hints{}); got.String() != want {
			t.Errorf("Parse(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestASharedSignTakesOnlyADeclaredCurrencyThatUsesIt(t *testing.T) {
	for _, c := range []struct {
		text  string
		hints money.Hints
		want  string
	}{
		{"$5", money.Hints{Currency: "CAD"}, "CAD"},
		{"$5", money.Hints{Currency: "EUR"}, ""},
		{"$5", money.Hints{Language: "en", Region: "US"}, ""},
		{"5 kr", money.Hints{Currency: "NOK"}, "NOK"},
		{"¥5", money.Hints{Language: "ja"}, "JPY"},
		{"5元", money.Hints{Language: "zh", Region: "TW"}, "TWD"},
	} {
		if got, _ := money.Parse(c.text, c.hints); got.Currency != c.want {
			t.Errorf("Parse(%q, %+v) has currency %q, want %q", c.text, c.hints, got.Currency, c.want)
		}
	}
}

func TestOnlyAmountsOfMoneyAreFoundInProse(t *testing.T) {
	for text, want := range map[string]string{
		"Model 123 $45.00, was $50":        "45.00|50",
		"12 € 15 €":                        "12 EUR|15 EUR",
		"€ 12 € 15":                        "12 EUR|15 EUR",
		"$10-20":                           "10|20",
		"1,000～2,000円":                     "1000 JPY|2000 JPY",
		"Size 42 - 50 €":                   "50 EUR",
		"It is $119. 20 people bought it.": "119",
		"6 Ft cable, AMD 5600, 4 colours":  "",
	} {
		var got []string
		for _, match := range money.FindAll(text, money.Hints{}) {
			got = append(got, match.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("FindAll(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestSplitPricesAreReadWholeAndNeighboursApart(t *testing.T) {
	for markup, want := range map[string]string{
		`<p>$89<sup>99</sup></p>`: "89.99",
		`<p><span>$</span><span>1,089<span>.</span></span><span>99</span></p>`: "1089.99",
		`<div><div>89</div><div class=cents>99</div><div>€</div></div>`:        "89.99 EUR",
		`<p>89<sup>€99</sup></p>`:                                              "89.99 EUR",
		`<p><del>100</del> <ins>800 ₽</ins></p>`:                               "800 RUB",
		`<p><del>$129.00</del><b>$89.00</b></p>`:                               "~129.00|89.00",
		`<p>1<span> </span>299 ₽</p>`:                                          "1299 RUB",
		`<table><tr><td>2<td>$<td>30<td>$40<td>15</table>`:                     "40",
		`<p class=price>12.50</p><p>13.50</p><p hidden>$9</p>`:                 "12.50",
	} {
		doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, price := range money.InTree(doc) {
			if !strings.Contains(dom.Collapse(price.Node.RawText()), price.Raw) {
				t.Errorf("%s: the element does not hold %q", markup, price.Raw)
			}
			got = append(got, map[bool]string{true: "~"}[price.Struck]+price.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, want %q", markup, got, want)
		}
	}
}

func TestOneLongTextFullOfNumbersIsRead(t *testing.T) {
	doc, err := htmlfile.Parse([]byte("<p class=price>"+strings.Repeat("x9Q", 350_000)+" $5"), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if prices := money.InTree(doc); len(prices) != 1 || prices[0].Amount != "5" {
		t.Errorf("found %d prices, want only 5", len(prices))
	}
}

func FuzzAmountsAreAlwaysDecimals(f *testing.F) {
	for _, seed := range []string{"$1,299.00 - 1.500", "3万5000円", "35€ 99", "50,- Kč", "1.5e3", "<p>US $8<sup>99</sup><b>.</b>１２ €"} {
		f.Add(seed)
	}
	exact := regexp.MustCompile(`^(0|[1-9][0-9]*)(\.[0-9]+)?$`)
	f.Fuzz(func(t *testing.T, text string) {
		var prices []money.Price
		if price, ok := money.ParseData(text, money.Hints{}); ok {
			prices = append(prices, price)
		}
		end := 0
		for _, match := range money.FindAll(text, money.Hints{}) {
			if match.Start < end || match.End <= match.Start || match.End > len(text) {
				t.Fatalf("match %+v overlaps the one before or leaves the text", match)
			}
			prices, end = append(prices, match.Price), match.End
		}
		if doc, err := htmlfile.Parse([]byte(text), htmlfile.Options{}); err == nil {
			for _, shown := range money.InTree(doc) {
				prices = append(prices, shown.Price)
			}
		}
		for _, price := range prices {
			if !exact.MatchString(price.Amount) {
				t.Fatalf("amount %q is not a decimal", price.Amount)
			}
		}
	})
}

func TestATextOfNothingButPricesIsReadUpToALimit(t *testing.T) {
	if found := money.FindAll(strings.Repeat("$1 or ", money.MaxPrices+1), money.Hints{}); len(found) != money.MaxPrices {
		t.Errorf("found %d", len(found))
	}
}
