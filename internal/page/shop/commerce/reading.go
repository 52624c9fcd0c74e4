package commerce

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
)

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
