// Package money reads prices as shops write them, in text and in a page's tree.
package money

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Price is an exact amount of money.
type Price struct {
	// Amount is a decimal with a point and no grouping. It keeps the decimals that were written.
	Amount string
	// Currency is an ISO 4217 code, or "" when the text and the page leave it open.
	Currency string
}

// Money is an exact amount.
type Money struct {
	// Amount is a decimal number, such as "1234.50".
	Amount string `json:"amount"`
	// Currency is an ISO 4217 code, or nil when the page leaves it open.
	Currency *string `json:"currency"`
}

// Match is a price and its place in a text.
type Match struct {
	Price
	// Start and End are byte offsets; they take in the currency sign.
	Start, End int
	// RangeEnd marks the upper end of a range whose lower end is the match before.
	RangeEnd bool
	// Bare marks a number with no currency sign of its own.
	Bare bool
}

// Parse reads a text that is known to state a price: the first amount with a currency sign, else the
// first number that is no percentage. A word for "free" is 0.
func Parse(text string, hints Hints) (Price, bool) {
	s := scanner{text: text, hints: hints, trusting: true}
	var first Match
	found := false
	for match := range s.matches {
		if !match.Bare {
			if found && strings.Contains(first.Amount, ".") {
				break
			}
			return match.Price, true
		}
		if !found {
			first, found = match, true
		}
	}
	if !found && lexicon.Free.In(text) {
		return Price{Amount: "0", Currency: hints.Currency}, true
	}
	return first.Price, found
}

// FindAll returns every amount in text that has a currency sign, or shares one with the other end of a range.
func FindAll(text string, hints Hints) []Match {
	var found []Match
	s := scanner{text: text, hints: hints}
	for match := range s.matches {
		if !match.Bare {
			if found = append(found, match); len(found) == MaxPrices {
				break
			}
		}
	}
	return found
}

// ParseData reads a price from a field meant for programs, where "19.990" has a decimal point.
// Anything but a plain decimal is read as Parse reads it.
func ParseData(text string, hints Hints) (Price, bool) {
	text = strings.TrimSpace(text)
	whole, fraction, _ := strings.Cut(text, ".")
	if whole != "" && locale.AllFigures(whole) && locale.AllFigures(fraction) {
		return Price{Amount: decimal(whole, fraction), Currency: hints.Currency}, true
	}
	if mantissa, exponent, ok := strings.Cut(strings.ToLower(text), "e"); ok && mantissa != "" {
		whole, fraction, _ = strings.Cut(mantissa, ".")
		if places, err := strconv.ParseInt(exponent, 10, 6); err == nil && locale.AllFigures(whole+fraction) {
			return Price{Amount: Shift(decimal(whole, fraction), int(places)), Currency: hints.Currency}, true
		}
	}
	return Parse(text, hints)
}

// String gives the amount, then the currency if it is known.
func (p Price) String() string {
	if p.Currency == "" {
		return p.Amount
	}
	return p.Amount + " " + p.Currency
}

// Canonical drops the zeros that end an amount's decimals, so that equal amounts are equal strings.
func Canonical(amount string) string {
	if !strings.Contains(amount, ".") {
		return amount
	}
	return strings.TrimSuffix(strings.TrimRight(amount, "0"), ".")
}

// Compare orders two amounts by value.
func Compare(a, b string) int {
	wholeA, fractionA, _ := strings.Cut(Canonical(a), ".")
	wholeB, fractionB, _ := strings.Cut(Canonical(b), ".")
	return cmp.Or(cmp.Compare(len(wholeA), len(wholeB)), cmp.Compare(wholeA, wholeB), cmp.Compare(fractionA, fractionB))
}

// Shift multiplies an amount by ten to the power of places, exactly.
func Shift(amount string, places int) string {
	whole, fraction, _ := strings.Cut(amount, ".")
	digits, point := whole+fraction, len(whole)+places
	if point < 0 {
		digits, point = strings.Repeat("0", -point)+digits, 0
	}
	digits += strings.Repeat("0", max(0, point-len(digits)))
	return decimal(digits[:point], digits[point:])
}

func decimal(whole, fraction string) string {
	whole = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	if fraction == "" {
		return whole
	}
	return whole + "." + fraction
}
