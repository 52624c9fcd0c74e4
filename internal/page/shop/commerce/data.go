package commerce

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/subject"
)

// What a declared amount scores alone.
const (
	declaredOwn     = 4.0
	declaredVariant = 3.6
	embeddedOwn     = 1.0
)

// dataCandidates scores the amounts in structured data, in state or in responses.
func (r *reader) dataCandidates(findings []evidence.Finding) []candidate {
	var found []candidate
	for _, f := range findings {
		if f.Price.Amount == "" || money.Canonical(f.Price.Amount) == "0" || f.Whose >= subject.Frame {
			continue
		}
		c := candidate{Finding: f, score: declaredOwn}
		switch undeclared := f.Channel != evidence.StructuredData; {
		case undeclared && !r.describesProduct(f):
			c.score = 0
		case undeclared:
			c.score = embeddedOwn
		case f.Whose == subject.Variant:
			c.score = declaredVariant
		}
		if f.Name.Has(rangeEndNames) {
			c.role = rangeEnd
		}
		for _, label := range labels {
			if c.role == "" && f.Name.Has(label.names) {
				c.role = label.role
			}
		}
		if c.role == regular {
			c.role = list
		}
		if c.role != "" {
			c.score += labelledAsOther
		}
		found = append(found, c)
	}
	return found
}

// maxDecimals separates the decimals that a shop means from those that a float adds, as in 9.9900000000000002.
const maxDecimals = 8

func withoutFloatNoise(amount string) string {
	_, fraction, _ := strings.Cut(amount, ".")
	if value := number(&amount); len(fraction) > maxDecimals && value != nil {
		return money.Canonical(strconv.FormatFloat(*value, 'f', maxDecimals/2, 64))
	}
	return amount
}

// recordReach is how many levels above a price the record of its product may be.
const recordReach = 5

// describesProduct reports whether a price in state stands in a record that is called the product, or has the page's title as its name.
func (r *reader) describesProduct(f evidence.Finding) bool {
	if f.Attribute != "" && r.closeness(f.Node) < minNamedCloseness {
		return false
	}
	if f.JSON.Parent.Parent == nil && f.Name == " price " {
		return true
	}
	for v, level := f.JSON.Parent, 0; v != nil && level < recordReach && !v.IsTable(); v, level = v.Parent, level+1 {
		if slices.Contains(productKeys[:], v.Key) && f.Whose == subject.Own {
			return true
		}
		for _, key := range nameKeys {
			if name := v.Get(key).Scalar(); name != "" && len(name) > len(r.heading)/2 && strings.Contains(r.heading, strings.ToLower(name)) {
				return true
			}
		}
	}
	return false
}

// requested returns the responses' statements of the product's price: those that give the chosen one,
// or else the one other that they give. They choose nothing, so that the map, which has none, agrees.
func (r *reader) requested(price money.Price, responses []evidence.Response) (heard reading) {
	for _, c := range r.dataCandidates(evidence.Requested(r.doc, responses, evidence.Price)) {
		amount := withoutFloatNoise(c.Price.Amount)
		switch {
		case c.score <= 0 || c.role != "":
		case money.Compare(amount, price.Amount) == 0, money.Compare(amount, money.Shift(price.Amount, 2)) == 0:
			heard.support = append(heard.support, c.Finding)
		case !slices.ContainsFunc(heard.against, func(other claim) bool { return money.Compare(other.Price.Amount, c.Price.Amount) == 0 }):
			heard.against = append(heard.against, claim{c.Price.String(), c.Finding})
		}
	}
	if len(heard.support) > 0 || len(heard.against) > 1 {
		heard.against = nil
	}
	return heard
}
