package main

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
)

// scoreWithoutData takes what WCXB's product pages declare as the answer, strips every declaration and
// script, and reads the pages again. Declarations can be stale, so this measures agreement and not truth.
func (b benchmark) scoreWithoutData() error {
	pages, err := corpus.Load(b.dir)
	if err != nil {
		return err
	}
	declarations := regexp.MustCompile(`(?is)<script\b.*?</script>|<meta\b[^>]*(?:price|availability)[^>]*>|\bitem(?:prop|type)=`)
	var prices, soldOut tally
	for _, page := range pages {
		if page.Type != "product" {
			continue
		}
		whole, err := page.Document()
		if err != nil {
			return err
		}
		amounts, states := declared(whole)
		markup, err := page.HTML()
		if err != nil {
			return err
		}
		bare, err := htmlfile.Parse(declarations.ReplaceAll(markup, nil), htmlfile.Options{Origin: whole.Origin})
		if err != nil {
			return err
		}
		product := commerce.Product(bare, nil)
		var price, state string
		if product.Price != nil {
			price = money.Canonical(product.Price.Amount)
		}
		if len(amounts) > 0 && !prices.add(price, amounts) {
			b.miss("%s price: got %q, declared %q %v", page.ID, price, amounts, product.Sources["price"])
		}
		if product.Availability != nil && *product.Availability == stock.OutOfStock {
			state = string(stock.OutOfStock)
		}
		if len(states) == 0 {
			continue
		}
		if slices.ContainsFunc(states, func(s string) bool { return s != string(stock.OutOfStock) }) {
			states = nil
		}
		if !soldOut.add(state, states) {
			b.miss("%s availability: got %q, declared %q %v", page.ID, state, states, product.Sources["availability"])
		}
	}
	fmt.Printf("WCXB product pages without their data, against that data\n  price       %s\n  OutOfStock  %s\n", prices, soldOut)
	return nil
}

func declared(doc *dom.Document) (amounts, states []string) {
	page := subject.Of(doc)
	for _, field := range []evidence.Field{evidence.Price, evidence.Availability} {
		for _, f := range evidence.Structured(doc, page, field) {
			switch amount := money.Canonical(f.Price.Amount); {
			case f.Whose > subject.Variant:
			case f.State != "":
				states = append(states, string(f.State))
			case amount != "" && amount != "0":
				amounts = append(amounts, amount)
			}
		}
	}
	return slices.Compact(amounts), slices.Compact(states)
}
