package commerce_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/structure/control"
)

const (
	head  = `<title>Steel Kettle</title><header><a href=/cart>Cart €0.00</a> Free shipping over €50</header><main><h1>Steel Kettle</h1>`
	buy   = `<button>Add to cart</button>`
	sheet = `<link rel=stylesheet href=/missing.css>`
	cards = `<ul><li><a href=/a><img>Mug</a> <b class=price>€9.00</b> <i>Sold out</i><li><a href=/b><img>Pot</a> <b class=price>€8.00</b></ul>`
)

func offer(properties string) string {
	return `<script type=application/ld+json>{"@type":"Product","name":"Steel Kettle","offers":` + properties + `}</script>`
}

func TestTheCurrentPriceIsToldFromTheAmountsAroundIt(t *testing.T) {
	for markup, want := range map[string]string{
		`<p><del>€129.00</del> <ins>€89.99</ins></p>`:                                                    "89.99 EUR (was 129.00)",
		`<p>UVP 129,00 €</p><p>89,99 €</p><p>Sie sparen 39,01 €</p>`:                                     "89.99 EUR (was 129.00)",
		`<p>Regular price €20.00</p><p>Shipping: €4.95</p>`:                                              "20.00 EUR",
		`<p>Regular price €20.00</p><p>Sale price €15.00</p>`:                                            "15.00 EUR (was 20.00)",
		`<p>12x de R$ 25,00 sem juros</p><p>R$ 300,00</p>`:                                               "300.00 BRL",
		`<p>or €10.00/month</p><p>(€7.98 / kg)</p><p>€3.99</p>`:                                          "3.99 EUR",
		`<p>10 € offerts dès 60 € d'achat</p><p>129,00 €</p>`:                                            "129.00 EUR",
		`<p>Save 20% €80.00</p>`:                                                                         "80.00 EUR",
		`<p>€100.00 ex VAT</p><p>€120.00 inc VAT</p>`:                                                    "120.00 EUR",
		`<p>정가 39,000원</p><p>29,000원</p><p>배송비 3,000원</p>`:                                               "29000 KRW (was 39000)",
		`<p>送料 500円</p><p>１，９８０円（税込）</p>`:                                                                "1980 JPY",
		`<p class=price>€10.00 – €20.00</p>`:                                                             "10.00 to 20.00 EUR",
		`<p class=price>$79.00</p>` + offer(`{"price":"99.00","priceCurrency":"CAD"}`):                   "79.00 CAD (sources disagree)",
		`<p class=price>$24.990</p>` + offer(`{"price":"24.990","priceCurrency":"CLP"}`):                 "24990 CLP",
		`<script>window.__STATE__={product:{price:"19.90",currency:"CHF"}}</script>`:                     "19.90 CHF",
		`<script>window.__STATE__={product:{price:2950},settings:{minPrice:"5"}}</script>`:               "",
		`<dl><dt>할인가<dd><em>30%</em><b>41,300</b><span>원</span><dt>적립금<dd>413원<dt>배송비<dd>3,000원</dl>`:    "41300 KRW",
		`<p>€89.00</p><p>Add a spare lid for €29.00</p>`:                                                 "89.00 EUR",
		`<p>Collect €9.00 on your card</p><p>€89.00</p><p>Total repayable €95.00</p>`:                    "89.00 EUR",
		`<p>建议零售价 399元</p><p>售价 299元</p>`:                                                                "299 CNY (was 399)",
		`<p>Sign in to see the price</p><p>Extended warranty €19.00</p>`:                                 "",
		`<p>Price on request</p><p>Share capital: €50,000</p>`:                                           "",
		`<label><input type=radio checked>1 l €49.00</label><label><input type=radio>2 l €59.00</label>`: "49.00 EUR",
		`<label><input type=radio>1 l €49.00</label><label><input type=radio checked>2 l €59.00</label>`: "59.00 EUR",
		`<p>Price on request</p>`: "",
	} {
		line := commerce.Summary(domtest.Parse(t, head+markup+buy+cards)).Line()
		if got := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSuffix(line, "in stock"), "Price: "), " | "); got != want {
			t.Errorf("%s: got %q, want %q", markup, got, want)
		}
	}
}

func TestOnlyTheProductItselfCanBeOutOfStock(t *testing.T) {
	for markup, want := range map[string]string{
		`<button name=add disabled>Sold out</button>`:                                                      "out_of_stock",
		`<p class="stock out-of-stock">Nicht vorrätig</p>`:                                                 "out_of_stock",
		`<span id=product-availability>Rupture de stock</span><button disabled>Ajouter au panier</button>`: "out_of_stock",
		`<div class="product outofstock">` + buy + `</div>`:                                                "out_of_stock",
		offer(`{"availability":"https://schema.org/OutOfStock"}`):                                          "out_of_stock",
		`<p>Currently unavailable.</p>` + offer(`{"availability":"InStock"}`):                              "out_of_stock",
		`<select name=size><option>S - Sold out<option>M</select>` + buy:                                   "in_stock",
		offer(`[{"availability":"OutOfStock"},{"availability":"InStock"}]`):                                "in_stock",
		`<p hidden>Sold out</p><span class="badge price__badge-sold-out">Sold out</span>` + buy:            "in_stock",
		`<button>Notify me when available</button>`:                                                        "out_of_stock",
		`<p>Out of stock</p>` + buy:                                                                        "out_of_stock",
		sheet + `<p>Out of stock</p>` + buy:                                                                "in_stock",
		`<p>Only 2 left</p>` + buy:                                                                         "limited",
		`<button name=add>Pre-order</button>`:                                                              "pre_order",
		`<p>Choose a size</p><button disabled>Add to cart</button>`:                                        "",
		`<p>Email me if it is out of stock</p>`:                                                            "",
	} {
		doc := domtest.Parse(t, head+`<p>€20.00</p>`+markup+cards)
		got := ""
		if state := commerce.Product(doc, nil).Availability; state != nil {
			got = string(*state)
		}
		if got != want || commerce.Summary(doc).OutOfStock != (want == "out_of_stock") {
			t.Errorf("%s: got %q, want %q", markup, got, want)
		}
	}
}

func TestAProductHasItsFactsOptionsAndSources(t *testing.T) {
	doc := domtest.ParseAt(t, "https://shop.example/p/1", head+`<img src=/kettle.jpg><img src=/logo.png>
		<div class=rating aria-label="4.5 out of 5 stars"></div><a href=#reviews>1,280 reviews</a>
		<p class=price>€89.99</p><p>Shipping: €4.95</p>
		<div><span>Colour</span><button aria-label=red></button><button aria-label=blue aria-pressed=true></button></div>
		<fieldset><legend>Size</legend><label><input type=radio name=s>41</label><label><input type=radio name=s disabled>42</label></fieldset>
		<label>Quantity <select name=quantity><option>1<option>2</select></label>`+buy+`
		<dl><dt>Brand<dd>Acme<dt>Item no.<dd>K-100<dt>EAN<dd>4006381333931</dl>`+offer(`{"price":89.99,"sku":"77"}`)+cards)
	product := commerce.Product(doc, control.Numbered(doc))
	data, err := json.Marshal(product)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`"name":"Steel Kettle","brand":"Acme","sku":"K-100","gtin":"4006381333931","price":{"amount":"89.99","currency":"EUR"},"list_price":null`,
		`{"kind":"shipping","amount":"4.95"`, `"rating":4.5,"best_rating":5,"review_count":1280`, `"images":["https://shop.example/kettle.jpg"]`,
		`"conflicts":[{"field":"sku","value":"77"`,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("%s is missing from %s", want, data)
		}
	}
	if got, want := fmt.Sprint(product.Options), "[{Colour color 0 [{red true false 3} {blue true true 4}]} {Size size 0 [{41 true false 5} {42 false false 6}]}]"; got != want {
		t.Errorf("options are %s, want %s", got, want)
	}
	if got := fmt.Sprint(product.Sources["price"]); got != "[p.price script[0]/offers/price]" {
		t.Errorf("the price's sources are %s", got)
	}
}

func TestAPageWithNoProductSaysSo(t *testing.T) {
	for _, markup := range []string{"", `<h1>Kettles</h1>` + cards} {
		if product := commerce.Product(domtest.Parse(t, markup), nil); product.Price != nil || product.Availability != nil || len(product.Notes) != 2 {
			t.Errorf("%q: got %+v", markup, product)
		}
	}
}

func BenchmarkSummaryOfALongPage(b *testing.B) {
	markup := head + `<p>€20.00</p>` + buy + strings.Repeat(cards+`<p>Words about kettles, 2 litres, €3.00`, 2000)
	for b.Loop() {
		b.StopTimer()
		doc := domtest.Parse(b, markup)
		b.StartTimer()
		commerce.Summary(doc)
	}
}

func TestAResponseConfirmsOrDisputesThePriceAndNeverSetsIt(t *testing.T) {
	doc := domtest.Parse(t, `<h1>Steel Kettle</h1><p>$20.00</p>`+buy)
	for answer, want := range map[[2]string]string{
		{"/api", `{"product":{"price":"20.00","currency":"CAD"}}`}: "CAD, 2 sources",
		{"/api", `{"product":{"price":2000}}`}:                     ", 2 sources",
		{"/api", `{"product":{"price":"25.00","currency":"CAD"}}`}: ", 1 sources, but 25.00 CAD in GET /api",
		{"/cart", `{"product":{"price":"25.00"}}`}:                 ", 1 sources",
		{"/api", `{"giftWrap":{"price":"3.00"}}`}:                  ", 1 sources",
	} {
		product := commerce.Product(doc, nil, evidence.Response{Method: "GET", URL: answer[0], Body: []byte(answer[1])})
		got := fmt.Sprintf(", %d sources", len(product.Sources["price"]))
		if product.Price.Currency != nil {
			got = *product.Price.Currency + got
		}
		for _, conflict := range product.Conflicts {
			got += ", but " + conflict.Value + " in " + conflict.Source.Request
		}
		if got != want || product.Price.Amount != "20.00" {
			t.Errorf("%s: got %s %q, want %q", answer, product.Price.Amount, got, want)
		}
	}
}

func TestControlsThatChooseNoVariantAreNoOptions(t *testing.T) {
	for _, markup := range []string{
		`<div><span>Text size</span><button>A-</button><button>A+</button></div>`,
		`<div><span>Colour</span><button>Option</button><button>Option</button></div>`,
		`<div><span>Mini size</span><button>Same-day delivery</button><button>Pick up</button></div>`,
	} {
		if options := commerce.Product(domtest.Parse(t, head+`<p>€20.00</p>`+markup+buy), nil).Options; len(options) > 0 {
			t.Errorf("%s: got %v", markup, options)
		}
	}
}

func TestAPageWithNoTitleAndNoBuyButtonHasNoOptions(t *testing.T) {
	doc := domtest.Parse(t, `<button>Red</button><button>Blue</button>`)
	if options := commerce.Product(doc, control.Numbered(doc)).Options; len(options) != 0 {
		t.Errorf("got %v", options)
	}
}

func TestPriceIsNeverAPlaceholderALimitOrPostage(t *testing.T) {
	declaring := func(amount string) string {
		return `<script type="application/ld+json">{"@type":"Product","name":"Kettle","offers":{"price":"` + amount + `","priceCurrency":"ILS"}}</script><h1>Kettle</h1>`
	}
	specs := strings.Repeat("<p>A line about it</p>", 30)
	for markup, want := range map[string]string{
		declaring("1") + specs + `<p class=price>₪249</p>`:                           "249 ILS",
		declaring("5") + specs + `<p class=price>₪249</p>`:                           "249 ILS",
		declaring("1") + `<p>Call for a price</p>`:                                   "",
		declaring("1") + `<p class=price>₪1</p>`:                                     "1 ILS",
		declaring("249") + `<p>Loading</p>`:                                          "249 ILS",
		`<h1>Desk</h1><p>Buy when it falls below €25.00.</p><button>Buy</button>`:    "",
		`<h1>Kettle</h1><p>Livraison : 4,90 €</p><button>Ajouter au panier</button>`: "",
		`<h1>קומקום</h1><p>משלוח: ₪29</p><p>₪249</p><button>הוסף לסל</button>`:       "249 ILS",
	} {
		if got := commerce.Summary(domtest.Parse(t, markup)).Price; !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot %q, want %q", strings.ReplaceAll(markup, specs, "…"), got, want)
		}
	}
}
