package commerce

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/evidence"
	"example.com/porthole/internal/page/locale"
	"example.com/porthole/internal/page/money"
	"example.com/porthole/internal/page/stock"
	"example.com/porthole/internal/page/subject"
)

// amount is all the statements of one amount.
type amount struct {
	price money.Price
	// shown, declared and embedded are the best statement of each kind, or nil.
	shown, declared, embedded *candidate
	all                       []*candidate
}

const (
	// agreement is what a second channel adds to the first, and stateAgreement what state adds.
	agreement      = 2.5
	stateAgreement = 0.5
	// minPriceScore separates a price from an amount that is merely on the page.
	minPriceScore = 0.9
	// sureScore is the score from which state is not consulted.
	sureScore = 2.5
	// An undeclared price of a product that is out of stock needs soldOutScore or soldOutCloseness.
	soldOutScore     = 4.8
	soldOutCloseness = 0.65
	// rivalMargin is how near to the price's score another shown amount must come to be a conflict.
	rivalMargin = 0.4
	// besideTexts is how many texts from the price its list price, shipping and the like may stand.
	besideTexts = 12
)

func (a *amount) score() float64 {
	var score float64
	switch {
	case a.shown != nil && a.declared != nil && a.shown.role != "" && a.shown.Node.Visible():
		// Data often has the price from before a sale or before tax.
		score = max(a.shown.score+agreement/2, a.declared.score)
	case a.shown != nil && a.declared != nil && a.declared.role == "":
		score = max(a.shown.score, a.declared.score) + agreement
	case a.shown != nil:
		score = a.shown.score
	case a.declared != nil:
		score = a.declared.score
	default:
		return a.embedded.score
	}
	if a.embedded != nil && a.embedded.role == "" {
		score += stateAgreement
	}
	return score
}

// prices is the page's amounts and the choice among them.
type prices struct {
	r       *reader
	amounts []*amount
	byValue map[string]*amount
	current *amount
	// withState is true once the page's state has been added.
	withState bool
}

func (r *reader) prices() *prices {
	p := &prices{r: r, byValue: map[string]*amount{}}
	p.add(r.shownCandidates())
	p.add(r.dataCandidates(evidence.Structured(r.doc, r.page, evidence.Price)))
	if p.choose(); p.current == nil || p.current.score() < sureScore {
		p.addState()
		p.choose()
	}
	// Where a product is gone its price often is too, and other products take the place.
	if a := p.current; a != nil && a.declared == nil && a.score() < soldOutScore && (a.shown == nil || r.closeness(a.shown.Node) < soldOutCloseness) &&
		r.availability().value == string(stock.OutOfStock) {
		p.current = nil
	}
	return p
}

func (p *prices) addState() {
	if !p.withState {
		p.withState = true
		p.add(p.r.dataCandidates(evidence.Embedded(p.r.doc, p.r.page, evidence.Price)))
	}
}

func (p *prices) add(candidates []candidate) {
	for i := range candidates {
		c := &candidates[i]
		a := p.amountOf(c)
		a.all = append(a.all, c)
		best := &a.shown
		switch c.Channel {
		case evidence.StructuredData:
			best = &a.declared
		case evidence.EmbeddedState:
			best = &a.embedded
		}
		if *best == nil || c.score > (*best).score {
			*best = c
		}
	}
}

// amountOf returns the amount that a statement gives. Data that writes a shown 29.50 as 2950, or a
// shown 24.990 with its grouping point, states the shown amount.
func (p *prices) amountOf(c *candidate) *amount {
	if c.JSON != nil {
		c.Price.Amount = withoutFloatNoise(c.Price.Amount)
	}
	value := money.Canonical(c.Price.Amount)
	if a := p.byValue[value]; a != nil {
		return a
	}
	if c.Channel == evidence.StructuredData || c.Channel == evidence.EmbeddedState {
		whole, fraction, _ := strings.Cut(c.Price.Amount, ".")
		other := money.Shift(whole, -2)
		if fraction != "" {
			other = whole + fraction
		}
		if a := p.byValue[money.Canonical(other)]; a != nil && (fraction == "" || len(fraction) == 3) && (a.shown != nil || a.declared != nil) {
			return a
		}
	}
	a := &amount{price: c.Price}
	p.byValue[value], p.amounts = a, append(p.amounts, a)
	return a
}

func (p *prices) choose() {
	p.current = nil
	best := minPriceScore
	for _, a := range p.amounts {
		if score := a.score(); score > best && !a.mayBeMinorUnits() {
			p.current, best = a, score
		}
	}
}

// mayBeMinorUnits reports whether only state gives the amount, as a whole number that could be cents.
func (a *amount) mayBeMinorUnits() bool {
	return a.shown == nil && a.declared == nil && locale.AllFigures(a.embedded.Raw) && len(a.embedded.Raw) > 2 &&
		!money.HasNoCents(a.price.Currency)
}

// value is the amount as its best statement spells it, in the currency that any statement gives.
func (a *amount) value() money.Price {
	var price money.Price
	for _, c := range []*candidate{a.shown, a.declared, a.embedded} {
		if c != nil {
			price.Amount, price.Currency = cmp.Or(price.Amount, c.Price.Amount), cmp.Or(price.Currency, c.Price.Currency)
		}
	}
	return price
}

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
		case a.declared != nil && a.declared.role == "" && (a.declared.Whose == subject.Own || p.current.declared == nil) && !a.declared.Name.Has(" low | min "):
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
	line := "Price: " + price.String()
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
		d.ListPrice = moneyOf(money.Price{Amount: was[0].Price.Amount, Currency: cmp.Or(was[0].Price.Currency, price.Currency)})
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
