package commerce

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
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
	p.dropPlaceholders()
	if p.choose(); p.current == nil || p.current.score() < sureScore {
		p.addState()
		p.choose()
	}
	// Where a product is gone its price often is too, and other products take the place.
	if a := p.current; a != nil && a.declared == nil && a.score() < soldOutScore && (a.shown == nil || r.closeness(a.shown.Node) < soldOutCloseness) &&
		r.availability().value == string(stock.OutOfStock) {
		p.current = nil
	}
	if a := p.current; a != nil && a.declared == nil && a.shown != nil && a.shown.unexplained && r.withholdsPrice() {
		p.current = nil
	}
	return p
}

// withholdsPrice reports whether the product's part of the page says that its price has to be asked for.
func (r *reader) withholdsPrice() bool {
	return slices.ContainsFunc(r.texts, func(n *dom.Node) bool {
		return r.closeness(n) >= minOptionCloseness && lexicon.OnRequest.In(n.Text) && r.own(n)
	})
}

// outOfScale is a ratio that no sale, tax or variant puts between a declared price and the shown one.
const outOfScale = 20

// dropPlaceholders forgets a declared amount that the page does not show as a price, if it is 1, a cent, or
// far below the one that is shown. Templates declare such amounts to satisfy search engines.
func (p *prices) dropPlaceholders() {
	var shown *amount
	for _, a := range p.amounts {
		if a.isShownAsPrice() && (shown == nil || a.shown.score > shown.shown.score) {
			shown = a
		}
	}
	p.amounts = slices.DeleteFunc(p.amounts, func(a *amount) bool {
		value := number(&a.price.Amount)
		if a.declared == nil || a.isShownAsPrice() || value == nil {
			return false
		}
		token := *value == 1 || *value <= 0.01
		if shown == nil {
			return token && a.shown == nil
		}
		other := number(&shown.price.Amount)
		return token || other != nil && *other > *value*outOfScale
	})
}

func (a *amount) isShownAsPrice() bool {
	return a.shown != nil && a.shown.role == "" && a.shown.score >= sureScore && a.shown.Node.Visible()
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
		if score := a.score(); score > best && !a.mayBeMinorUnits() && !a.isOnlyAnExtra() {
			p.current, best = a, score
		}
	}
}

// isOnlyAnExtra reports whether all that is known of the amount is that it is a saving, or the cost of delivery or of a service.
func (a *amount) isOnlyAnExtra() bool {
	return a.declared == nil && a.embedded == nil && a.shown.isExtra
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
