package commerce

import (
	"cmp"
	"slices"

	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/subject"
)

// beside returns the product's own statements of other amounts that have a role, the shown ones first.
func (p *prices) beside(wanted role) []*candidate {
	var found []*candidate
	for _, a := range p.amounts {
		at := slices.IndexFunc(a.all, func(c *candidate) bool { return c.role == wanted && p.standsBeside(c) })
		higher := money.Compare(a.price.Amount, p.current.price.Amount) > 0
		if at >= 0 && a != p.current && (higher || wanted != list && wanted != rangeEnd) {
			found = append(found, a.all[at])
		}
	}
	return found
}

func (p *prices) standsBeside(c *candidate) bool {
	if c.Channel == evidence.EmbeddedState || c.Whose != subject.Own && (p.current.shown == nil || p.current.shown.Whose != c.Whose) {
		return false
	}
	if c.Channel == evidence.StructuredData {
		return c.role == list || p.current.shown == nil
	}
	if p.current.shown == nil || !c.Node.Visible() {
		return false
	}
	if c.role == rangeEnd && money.Compare(c.rangeStart, p.current.price.Amount) != 0 {
		return false
	}
	return p.r.textsApart(c.Node, p.current.shown.Node) <= besideTexts
}

// against returns the product's own statements of another current price.
func (p *prices) against() []claim {
	var found []claim
	for _, a := range p.amounts {
		switch {
		case a == p.current:
		case a.declared != nil && a.declared.role == "" && (a.declared.Whose == subject.Own || p.current.declared == nil) && !a.declared.Name.Has(rangeStartNames):
			found = append(found, claim{a.declared.Price.String(), a.declared.Finding})
		case a.shown != nil && a.shown.role == "" && a.shown.Whose == subject.Own && a.shown.Node.Visible() && p.rivals(a):
			found = append(found, claim{a.shown.Price.String(), a.shown.Finding})
		}
	}
	return found
}

func (p *prices) rivals(a *amount) bool {
	if p.current.shown == nil {
		return a.shown.score > declaredOwn-rivalMargin
	}
	return a.shown.score > p.current.shown.score-rivalMargin && a.declared == nil
}

func (p *prices) summary() string {
	price := p.current.value()
	if ends := p.beside(rangeEnd); len(ends) > 0 {
		price.Amount += " to " + ends[0].Price.Amount
	}
	line := price.String()
	if was := p.beside(list); len(was) > 0 {
		line += " (was " + was[0].Price.Amount + ")"
	}
	return line + disputed(p.against())
}

func (r *reader) writePrices(d *Details, responses []evidence.Response) {
	p := r.prices()
	if p.current == nil {
		d.Notes = append(d.Notes, "No price of the page's own product was found; inspect lists every amount on the page.")
		return
	}
	price, against := p.current.value(), p.against()
	heard := r.requested(price, responses)
	for _, f := range heard.support {
		price.Currency = cmp.Or(price.Currency, f.Price.Currency)
	}
	d.Price = moneyOf(price)
	if was := p.beside(list); len(was) > 0 {
		d.ListPrice = formerMoney(was[0].Price, price)
		r.write(d, "list_price", reading{support: []evidence.Finding{was[0].Finding}})
	}
	for _, kind := range []role{rangeEnd, unit, instalment, shipping, saving, beforeTax, conditional} {
		if found := p.beside(kind); len(found) > 0 {
			d.OtherPrices = append(d.OtherPrices, OtherPrice{string(kind), *moneyOf(found[0].Price), r.source(found[0].Finding)})
		}
	}
	p.addState()
	chosen := reading{against: slices.Concat(against, p.stateAgainst(), heard.against)}
	slices.SortStableFunc(p.current.all, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	for _, c := range p.current.all {
		chosen.support = append(chosen.support, c.Finding)
	}
	chosen.support = append(chosen.support, heard.support...)
	r.write(d, "price", chosen)
	if price.Currency == "" {
		d.Notes = append(d.Notes, "The page does not say which currency its price is in.")
	}
}

// formerMoney gives a former price the currency of the current one, if it names none itself.
func formerMoney(former, current money.Price) *money.Money {
	return moneyOf(money.Price{Amount: former.Amount, Currency: cmp.Or(former.Currency, current.Currency)})
}

// stateAgainst returns the price in the page's state when state has just one, and it is another.
func (p *prices) stateAgainst() []claim {
	var found []claim
	for _, a := range p.amounts {
		if c := a.embedded; c != nil && c.role == "" && c.Whose == subject.Own {
			found = append(found, claim{c.Price.String(), c.Finding})
		}
	}
	if p.current.embedded != nil || len(found) > 1 {
		return nil
	}
	return found
}
