package evidence_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

func inspect(t *testing.T, markup string, field evidence.Field) *evidence.Report {
	t.Helper()
	return evidence.Inspect(evidence.Material{Raw: domtest.Parse(t, markup)}, field, evidence.Limits{})
}

func lines(report *evidence.Report) string {
	var all []string
	for _, o := range report.Observations {
		all = append(all, strings.Join(strings.Fields(fmt.Sprintf("%s %s %s %s %s", o.Value, o.Provenance, o.Subject.Scope, o.Subject.Key, o.Note)), " "))
	}
	return strings.Join(all, "\n")
}

func TestEveryStatementOfAPriceIsReportedWithItsPlace(t *testing.T) {
	for name, c := range map[string]struct{ markup, want string }{
		"split, struck and hidden": {
			`<s>$129.00</s><p id=now>$89<sup>99</sup></p><b hidden>9 kr</b>`,
			"129.00 ? s PAGE struck through\n89.99 ? p#now PAGE\n9 ? b PAGE hidden",
		},
		"offers": {
			`<script type=application/ld+json>{"@type":"Product","offers":[{"price":1.50,"priceCurrency":"EUR"},{"price":"ask"}]}</script>`,
			"1.50 EUR script[0]/offers/0/price SIBLING /offers/0\nunreadable script[0]/offers/1/price SIBLING /offers/1",
		},
		"microdata and OpenGraph": {
			`<meta property=product:price:amount content=5.00><meta id=c property=product:price:currency content=CAD><i itemprop=price content=6></i>`,
			"5.00 CAD head > meta:nth-child(1)[content] PAGE product:price:amount\n6 CAD i[content] PAGE",
		},
		"minor units in assigned state": {
			`<script>var meta = {product: {id: 7, price: 2950, priceId: 3}, related: [{price: 100}]}</script>`,
			"2950 ? script[0]:11/product/price PAGE assigned to meta\n100 ? script[0]:11/related/0/price SIBLING /related/0 assigned to meta",
		},
		"Apollo's cache": {
			`<script type=application/json>{"Product:1":{"price":{"amount":"5.0","currencyCode":"GBP"}},"Product:2":{"price":{"amount":"6.0"}}}</script>`,
			"5.0 GBP script[0]/Product:1/price/amount SIBLING /Product:1\n6.0 ? script[0]/Product:2/price/amount SIBLING /Product:2",
		},
		"Nuxt's indexes are not prices": {
			`<script type=application/json id=__NUXT_DATA__>[["Reactive",1],{"product":2},{"price":3},19.9]</script>`,
			"19.9 ? script[0]/3 PAGE Nuxt payload, at /product/price",
		},
		"cards": {
			`<h1>Kettle</h1><ul><li id=a><a href=/a><img></a><b id=p>€5</b><li id=b><a href=/b><img></a><b id=q>€6</b></ul>`,
			"5 EUR b#p SIBLING li#a\n6 EUR b#q SIBLING li#b",
		},
	} {
		if got := lines(inspect(t, c.markup, evidence.Price)); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestAvailabilityIsReadInWordsTermsAndFlags(t *testing.T) {
	got := lines(inspect(t, `<p>在庫切れ</p><link itemprop=availability href=https://schema.org/PreOrder>
		<script>a={product:{available:false,sku:"x"},labels:{soldOut:"Sold out"},chat:{available:true}}</script>`, evidence.Availability))
	if want := "OUT_OF_STOCK p PAGE\nIN_STOCK link[href] PAGE pre-order\nOUT_OF_STOCK script[0]:2/product/available PAGE assigned to a"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnUnknownCurrencyIsNullInJSON(t *testing.T) {
	data, err := json.Marshal(inspect(t, `<p>$5.00`, evidence.Price))
	if want := `"normalized_value":{"kind":"money","amount":"5.00","currency":null}`; err != nil || !strings.Contains(string(data), want) {
		t.Errorf("%s is missing from %s (%v)", want, data, err)
	}
}

func TestSiblingsAreCutFirstAndNoChannelIsStarved(t *testing.T) {
	material := evidence.Material{
		Raw:       domtest.Parse(t, `<h1>Kettle</h1><ul>`+strings.Repeat(`<li><a href=/x><img></a>€1`, 300)+`</ul><p>€70<p>€80`),
		Responses: []evidence.Response{{Method: "GET", URL: "https://shop.example/api", Body: []byte(`[{"price":2},{"price":3}]`)}},
	}
	report := evidence.Inspect(material, evidence.Price, evidence.Limits{Observations: 3})
	var values []string
	for _, o := range report.Observations {
		values = append(values, o.ID+"="+o.Value.Amount)
	}
	if got := strings.Join(values, " "); got != "raw_dom:300=70 raw_dom:301=80 network_json:0=2" || !strings.Contains(report.Warnings[0], "from 304 to 3") {
		t.Errorf("kept %s, with the warnings %q", got, report.Warnings)
	}
	material.Warnings = []string{strings.Repeat("long ", 2000)}
	text := untrusted.Wrap(evidence.Inspect(material, evidence.Price, evidence.Limits{Tokens: evidence.MinBudget}).Text())
	if tokens.Count(text) > evidence.MinBudget || !strings.Contains(text, "70 EUR") {
		t.Errorf("%d tokens:\n%s", tokens.Count(text), text)
	}
}

func TestAChallengePagesNumbersAreNotEvidence(t *testing.T) {
	report := inspect(t, `<title>Just a moment...</title><h1>Checking your browser before accessing the site</h1><p>$5.00</p>
		<script src="/cdn-cgi/challenge-platform/h/b/orchestrate/chl_page/v1"></script>`, evidence.Price)
	if len(report.Observations) > 0 || report.Acquisition.HTTPChallenge == "" {
		t.Errorf("got %s with the acquisition %+v", lines(report), report.Acquisition)
	}
}
