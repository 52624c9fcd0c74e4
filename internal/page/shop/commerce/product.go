// Package commerce gives a best reading of the product that a shop page is about, with its sources.
package commerce

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/structure/control"
)

// Details is a page's product, with the source of each field. What the page does not say is nil.
type Details struct {
	Name  *string `json:"name"`
	Brand *string `json:"brand"`
	SKU   *string `json:"sku"`
	GTIN  *string `json:"gtin"`
	// Price is what one pays now; of a range, its lower end. ListPrice is what it is reduced from.
	Price     *money.Money `json:"price"`
	ListPrice *money.Money `json:"list_price"`
	// OtherPrices stand beside the price and are not it.
	OtherPrices  []OtherPrice `json:"other_prices,omitempty"`
	Availability *stock.State `json:"availability"`
	Rating       *float64     `json:"rating"`
	// BestRating is the top of the rating's scale, when the page gives it.
	BestRating  *float64 `json:"best_rating,omitempty"`
	ReviewCount *int     `json:"review_count"`
	Options     []Option `json:"options"`
	Images      []string `json:"images"`
	// Sources lists, for each field that has a value, where the page states it.
	Sources map[string][]Source `json:"sources"`
	// Conflicts are statements that disagree with the value given.
	Conflicts []Conflict `json:"conflicts,omitempty"`
	Notes     []string   `json:"notes,omitempty"`
}

// OtherPrice is an amount that could be mistaken for the price.
type OtherPrice struct {
	// Kind is range_end, unit, instalment, shipping, saving, before_tax or conditional.
	Kind string `json:"kind"`
	money.Money
	Source Source `json:"source"`
}

// Source is one place where the page states a value.
type Source struct {
	// Channel is one of those of inspect, or URL.
	Channel evidence.Channel `json:"channel"`
	Raw     string           `json:"raw"`
	evidence.Provenance
}

// Conflict is another value that the page gives for a field.
type Conflict struct {
	Field  string `json:"field"`
	Value  string `json:"value"`
	Source Source `json:"source"`
}

// Product reads the product of a page. refs may be nil. The responses are those that the page asked for.
func Product(doc *dom.Document, refs control.Refs, responses ...evidence.Response) *Details {
	r := newReader(doc)
	d := &Details{Sources: map[string][]Source{}}
	r.writePrices(d, responses)
	r.writeAvailability(d)
	d.Name, d.Brand = r.write(d, "name", r.name()), r.write(d, "brand", r.brand())
	d.SKU, d.GTIN = r.write(d, "sku", r.sku()), r.write(d, "gtin", r.gtin())
	rating, best, reviews := r.rating()
	d.Rating, d.BestRating = number(r.write(d, "rating", rating)), number(optional(best))
	if count := number(r.write(d, "review_count", reviews)); count != nil {
		d.ReviewCount = new(int(*count))
	}
	d.Options, d.Images = r.options(d, refs), r.images(d)
	return d
}
