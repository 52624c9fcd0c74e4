// Package commerce gives a best reading of the product that a shop page is about, with its sources.
package commerce

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/control"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/evidence"
	"example.com/porthole/internal/page/money"
	"example.com/porthole/internal/page/stock"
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

// Brief is what heads a product page's map.
type Brief struct {
	// Line is like "Price: 89.99 USD (was 129.00) | in stock | 4.5/5 (128 reviews)". It has no text
	// of the page, and is empty when the page gives none of these.
	Line       string
	OutOfStock bool
}

// Summary returns the key facts of a product page. It agrees with Product and costs much less.
var Summary = dom.Memo(func(doc *dom.Document) Brief {
	r := newReader(doc)
	var parts []string
	if prices := r.prices(); prices.current != nil {
		parts = append(parts, prices.summary())
	}
	available := r.availability()
	if available.value != "" {
		parts = append(parts, stateWords(stock.State(available.value))+disputed(available.against))
	}
	if rating, best, reviews := r.rating(); rating.value != "" {
		text := rating.value + "/" + cmp.Or(best, "5")
		if reviews.value != "" {
			text += fmt.Sprintf(" (%s reviews)", reviews.value)
		}
		parts = append(parts, strings.Replace(text, "(1 reviews)", "(1 review)", 1))
	}
	return Brief{strings.Join(parts, " | "), available.value == string(stock.OutOfStock)}
})

func stateWords(state stock.State) string {
	switch state {
	case stock.Limited:
		return "limited stock"
	case stock.PreOrder:
		return "pre-order"
	default:
		return strings.ReplaceAll(string(state), "_", " ")
	}
}

func disputed(against []claim) string {
	if len(against) == 0 {
		return ""
	}
	return " (sources disagree)"
}

// claim is a value and the place that states it.
type claim struct {
	value string
	evidence.Finding
}

// reading is a field's value, with the claims for it and against it.
type reading struct {
	value   string
	support []evidence.Finding
	against []claim
}

// firstOf takes the first claim as the value, and those that equal it as its support.
func firstOf(claims []claim) reading {
	var chosen reading
	for _, c := range claims {
		if chosen.value = cmp.Or(chosen.value, c.value); c.value != "" && strings.EqualFold(c.value, chosen.value) {
			chosen.support = append(chosen.support, c.Finding)
		}
	}
	return chosen
}

// maxSources is how many places of one channel are listed for a value, and how many conflicts for a field.
const maxSources = 3

// write records a reading's sources and conflicts, and returns its value.
func (r *reader) write(d *Details, field string, chosen reading) *string {
	listed := map[evidence.Channel]int{}
	for _, f := range chosen.support {
		if listed[f.Channel]++; listed[f.Channel] <= maxSources {
			d.Sources[field] = append(d.Sources[field], r.source(f))
		}
	}
	for _, c := range chosen.against[:min(len(chosen.against), maxSources)] {
		d.Conflicts = append(d.Conflicts, Conflict{field, c.value, r.source(c.Finding)})
	}
	return optional(chosen.value)
}

func (r *reader) source(f evidence.Finding) Source {
	if f.Node == nil && f.Channel != evidence.NetworkJSON {
		return Source{Channel: f.Channel, Raw: f.Raw}
	}
	return Source{f.Channel, f.Raw, f.Provenance(r.doc)}
}

func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func number(text *string) *float64 {
	if text == nil {
		return nil
	}
	value, err := strconv.ParseFloat(*text, 64)
	if err != nil {
		return nil
	}
	return &value
}

func moneyOf(price money.Price) *money.Money {
	return &money.Money{Amount: price.Amount, Currency: optional(price.Currency)}
}
