package commerce

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
)

// Cards reads the prices on a listing's cards, by the roles that they would have on a product's
// page. It is for one goroutine.
type Cards struct{ r *reader }

// CardsOf prepares to read the cards of doc.
func CardsOf(doc *dom.Document) Cards { return Cards{newTextReader(doc)} }

// secondary lowers an amount in a card's title, or one for a single piece, below any other without a role.
const secondary = -2.0

// Price returns what a card asks now and what that is reduced from; either may be nil. shown are the
// card's amounts, and title is its title or nil. Savings and postage are never the price, and an
// instalment or a price by the unit is only when there is no other.
func (c Cards) Price(shown []money.Shown, title *dom.Node) (now, former *money.Money) {
	r := c.r
	r.setTitle(title)
	found := make([]candidate, len(shown))
	for i, price := range shown {
		found[i] = r.withRole(shown, i)
		if title != nil && title.Contains(price.First) || found[i].role == "" && strings.HasPrefix(price.After, "/") {
			found[i].score = secondary
		}
	}
	r.settleRoles(found)
	r.demoteOutranked(found)
	found = slices.DeleteFunc(found, func(c candidate) bool { return c.role == saving || c.role == shipping || c.role == rangeEnd })
	if len(found) == 0 {
		return nil, nil
	}
	price := slices.MaxFunc(found, func(a, b candidate) int { return cmp.Compare(a.score, b.score) }).Price
	for _, other := range found {
		if other.role == list && money.Compare(other.Price.Amount, price.Amount) > 0 {
			return moneyOf(price), formerMoney(other.Price, price)
		}
	}
	return moneyOf(price), nil
}
