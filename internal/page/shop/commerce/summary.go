package commerce

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/stock"
)

// Brief is what heads a product page's map. It has no text of the page, and what the page does not give is empty.
type Brief struct {
	Price, Availability, Rating string
	OutOfStock                  bool
}

// Line is like "Price: 89.99 USD (was 129.00) | in stock | 4.5/5 (128 reviews)".
func (b Brief) Line() string {
	if b.Price != "" {
		b.Price = "Price: " + b.Price
	}
	return strings.Join(slices.DeleteFunc([]string{b.Price, b.Availability, b.Rating}, func(part string) bool { return part == "" }), " | ")
}

// Summary returns the key facts of a product page. It agrees with Product and costs much less.
var Summary = dom.Memo(func(doc *dom.Document) (b Brief) {
	r := newReader(doc)
	if prices := r.prices(); prices.current != nil {
		b.Price = prices.summary()
	}
	if available := r.availability(); available.value != "" {
		state := stock.State(available.value)
		b.Availability, b.OutOfStock = stateWords(state)+disputed(available.against), state == stock.OutOfStock
	}
	if rating, best, reviews := r.rating(); rating.value != "" {
		b.Rating = rating.value + "/" + cmp.Or(best, "5")
		if reviews.value == "1" {
			b.Rating += " (1 review)"
		} else if reviews.value != "" {
			b.Rating += " (" + reviews.value + " reviews)"
		}
	}
	return b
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
