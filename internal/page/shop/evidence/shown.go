package evidence

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
)

// inText returns the statements in a page's text. Hidden text is markup, so only the raw channel has it.
func inText(doc *dom.Document, page *subject.Page, field Field, channel Channel) []Finding {
	var found []Finding
	if field == Price {
		prices := money.InTree(doc)
		if channel == RawDOM {
			prices = slices.Concat(prices, money.HiddenInTree(doc))
			slices.SortStableFunc(prices, func(a, b money.Shown) int { return int(a.First.Index - b.First.Index) })
		}
		found = slices.Grow(found, len(prices))
		for _, price := range prices {
			found = append(found, Finding{Price: price.Price, Raw: price.Raw, Node: price.Node, notes: priceNotes(price)})
		}
	} else {
		for _, said := range stock.InTree(doc) {
			f := Finding{State: said.State, Raw: said.Raw, Node: said.Node, Attribute: said.Attribute}
			if !said.Node.Visible() {
				f.notes = []string{"hidden"}
			}
			if said.Node.Visible() || channel == RawDOM {
				found = append(found, f)
			}
		}
	}
	for i := range found {
		found[i].Channel = channel
		found[i].place(page)
	}
	return found
}

func priceNotes(price money.Shown) []string {
	var notes []string
	if price.Struck {
		notes = append(notes, "struck through")
	} else if subject.NamedStruck(price.Node) {
		notes = append(notes, "struck through, by its class name")
	}
	if !price.First.Visible() {
		notes = append(notes, "hidden")
	}
	if price.RangeEnd {
		notes = append(notes, "upper end of a range")
	}
	if price.Bare {
		notes = append(notes, "no currency sign")
	}
	if price.First.Has(dom.Generated) || price.Last.Has(dom.Generated) {
		notes = append(notes, "partly drawn by CSS")
	}
	return notes
}
