package commerce

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/stock"
)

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
