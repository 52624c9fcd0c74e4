package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
)

// shopPage is a page of Zyte's benchmark, with the values that it accepts.
type shopPage struct {
	URL          string
	Price, SKU   []string
	Availability []string

	// corrected is Price, but for a label that takes the point between thousands for a decimal point.
	corrected []string
	id        string
	html      []byte
	doc       *dom.Document
}

func (b benchmark) eachShopPage(visit func(*shopPage) error) error {
	data, err := os.ReadFile(b.path("products", "ground-truth.json"))
	if err != nil {
		return err
	}
	var pages map[string]shopPage
	if err := json.Unmarshal(data, &pages); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(pages)) {
		page := pages[id]
		if held := (&corpus.Page{URL: page.URL}).Fold(3) == 0; b.part != "all" && held != (b.part == "holdout") {
			continue
		}
		if page.html, err = corpus.ReadGzip(b.path("products", "html", id+".html.gz")); err != nil {
			return err
		}
		if page.doc, err = htmlfile.Parse(page.html, htmlfile.Options{Origin: dom.Origin{URL: page.URL}}); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		page.id = id[:4]
		for i, price := range page.Price {
			page.Price[i] = money.Canonical(strings.TrimSpace(price))
			page.corrected = append(page.corrected, correct(page.Price[i], page.html))
		}
		if err := visit(&page); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
	}
	return nil
}

// correct returns a thousand times the label when the page's own data gives that as a price and never the label.
func correct(label string, page []byte) string {
	declares := func(amount string) bool {
		return regexp.MustCompile(`"price"(?::|\s+content=)\s*"?` + regexp.QuoteMeta(amount) + `(\.0+)?["},\s]`).Match(page)
	}
	if thousandfold := money.Shift(label, 3); strings.Contains(label, ".") && declares(thousandfold) && !declares(label) {
		return thousandfold
	}
	return label
}

// tally counts as the benchmark does: a wrong value is a false positive, and a false negative too if a right one exists.
type tally struct{ right, wrong, missed int }

func (t *tally) add(got string, accepted []string) bool {
	if slices.Contains(accepted, got) {
		t.right++
		return true
	}
	if got != "" {
		t.wrong++
	}
	if len(accepted) > 0 {
		t.missed++
	}
	return got == "" && len(accepted) == 0
}

func (t tally) String() string {
	counts := fmt.Sprintf("(%d right, %d wrong, %d missed)", t.right, t.wrong, t.missed)
	if t == (tally{}) {
		return "no cases"
	}
	return fmt.Sprintf("F1 %.3f %s", 2*float64(t.right)/float64(2*t.right+t.wrong+t.missed), counts)
}

func (b benchmark) scoreProducts() error {
	var prices, corrected, skus, soldOut tally
	pages := 0
	err := b.eachShopPage(func(page *shopPage) error {
		pages++
		product := commerce.Product(page.doc, nil)
		var price, sku, state string
		if product.Price != nil {
			price = money.Canonical(product.Price.Amount)
		}
		if product.SKU != nil {
			sku = *product.SKU
		}
		if product.Availability != nil && *product.Availability == stock.OutOfStock {
			state = "OutOfStock"
		}
		score := func(t *tally, field, got string, accepted []string) {
			if !t.add(got, accepted) {
				b.miss("%s %s: got %q, want %q %v", page.id, field, got, accepted, product.Sources[field])
			}
		}
		score(&prices, "price", price, page.Price)
		corrected.add(price, page.corrected)
		score(&skus, "sku", sku, page.SKU)
		score(&soldOut, "availability", state, slices.DeleteFunc(page.Availability, func(s string) bool { return s != "OutOfStock" }))
		return nil
	})
	fmt.Printf("extract product, %d pages (%s)\n  price       %s\n    with misread thousands corrected: %s\n  sku         %s\n  OutOfStock  %s\n", pages, b.part, prices, corrected, skus, soldOut)
	return err
}
