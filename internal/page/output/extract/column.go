package extract

import (
	"cmp"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// The types of a column.
const (
	typeString     = "string"
	typeInteger    = "integer"
	typeNumber     = "number"
	typeCurrency   = "currency"
	typePercentage = "percentage"
	typeDate       = "date"
	typeEmail      = "email"
	typeURL        = "url"
)

const (
	// typedShare of a column's values must be of one type for the column to have it. The rest stay text.
	typedShare = 0.8
	// maxFigureBytes is more than any number with its unit needs.
	maxFigureBytes = 80
)

// column is how the cells of one column are read.
type column struct {
	kind string
	// sign is the currency or percent sign as written, and unit its ISO code where that is certain.
	sign, unit string
	mark       locale.Mark
	order      locale.Order
}

// figure is a number with what stands around it.
type figure struct {
	number   locale.Number
	sign     string
	negative bool
	// padded marks figures with leading zeros, which are a code.
	padded bool
}

func readFigure(text string) figure {
	start := strings.IndexFunc(text, unicode.IsDigit)
	if start < 0 || len(text) > maxFigureBytes {
		return figure{}
	}
	end := len(strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }))
	if start > 0 && text[start-1] == '.' && !locale.HasLetter(text[:start]) {
		start--
	}
	before, digits, after := strings.TrimSpace(text[:start]), text[start:end], strings.TrimSpace(text[end:])
	f := figure{padded: len(digits) > 1 && digits[0] == '0' && locale.AllFigures(text)}
	if before == "" && after == "" || before == "+" && after == "" {
		f.number = locale.ReadNumber(text)
		return f
	}
	// Accountants put a negative amount in brackets; a bare "(1)" may be anything.
	if strings.HasPrefix(before, "(") && strings.HasSuffix(after, ")") && len(before)+len(after) > 2 {
		before, after, f.negative = before[1:], after[:len(after)-1], true
	}
	f.negative = f.negative || strings.ContainsAny(before, "-−–")
	if before = strings.Trim(before, "+-−– "); before == "" || after == "" {
		f.number, f.sign = locale.ReadNumber(digits), before+after
	}
	return f
}

func (f figure) isNumber() bool { return f.number != locale.Number{} }

func isPercent(sign string) bool { return sign == "%" || sign == "％" }

// currencyOf returns the unit that sign stands for: its ISO code where that is certain, else itself.
func currencyOf(sign string, hints money.Hints) (unit string, ok bool) {
	for _, sample := range []string{"7 " + sign, sign + " 7"} {
		if found := money.FindAll(sample, hints); len(found) == 1 && found[0].Amount == "7" && found[0].End-found[0].Start == len(sample) {
			return cmp.Or(found[0].Currency, sign), true
		}
	}
	return "", false
}

// looksTyped reports whether text could be a number, an amount or a date in some locale.
func looksTyped(text string) bool {
	if f := readFigure(text); f.isNumber() {
		if f.sign == "" || isPercent(f.sign) {
			return true
		}
		_, ok := currencyOf(f.sign, money.Hints{})
		return ok
	}
	return locale.ReadDate(text) != locale.Date{}
}

// evidence is what the values of a column or a table prove about how they are written.
type evidence[T comparable] struct {
	proved   T
	conflict bool
}

func (e *evidence[T]) add(proved T) {
	var none T
	if proved != none {
		e.conflict = e.conflict || e.proved != none && e.proved != proved
		e.proved = proved
	}
}

// or returns what was proved, else the fallback. Values that disagree leave it unknown.
func (e evidence[T]) or(fallback T) T {
	var none T
	if e.conflict {
		return none
	}
	return cmp.Or(e.proved, fallback)
}

// readColumns types each column. What its own values prove comes first, then the page's locale,
// then what the rest of the table proves.
func readColumns(body []grid.Line, width int, place locale.Locale, hints money.Hints) []column {
	marks, orders := make([]evidence[locale.Mark], width+1), make([]evidence[locale.Order], width+1)
	values := make([][]string, width)
	for x := range width {
		values[x] = valuesOf(body, x)
		for _, text := range values[x] {
			if f := readFigure(text); f.isNumber() {
				marks[x].add(f.number.Proves())
				marks[width].add(f.number.Proves())
			} else {
				proved := locale.ReadDate(text).Proves()
				orders[x].add(proved)
				orders[width].add(proved)
			}
		}
	}
	columns := make([]column, width)
	for x := range columns {
		columns[x].mark = marks[x].or(cmp.Or(place.Decimal(), marks[width].or(0)))
		columns[x].order = orders[x].or(cmp.Or(place.DateOrder(), orders[width].or(0)))
		columns[x].settle(values[x], hints)
	}
	return columns
}

// valuesOf returns the texts that say what a column holds: not gaps, nor words that span columns.
func valuesOf(body []grid.Line, x int) []string {
	values := make([]string, 0, len(body))
	for _, l := range body {
		c := l.Slots[x]
		if c == nil || strings.Trim(c.Text, "-–—−?.…/ ") == "" || lexicon.MissingValue.Is(c.Text) {
			continue
		}
		if spans := x > 0 && l.Slots[x-1] == c || x+1 < len(l.Slots) && l.Slots[x+1] == c; !spans || looksTyped(c.Text) {
			values = append(values, c.Text)
		}
	}
	return values
}

func (c *column) settle(values []string, hints money.Hints) {
	c.kind = typeString
	signs, kinds := map[string]int{}, map[string]int{}
	for _, text := range values {
		f := readFigure(text)
		if f.padded {
			return
		}
		// An address may end in a number, as an amount does.
		if decimal, ok := f.number.With(c.mark); ok && !isWebAddress(text) {
			signs[f.sign]++
			kinds[typeNumber] += count(f.sign == "" && strings.ContainsAny(decimal, ".eE"))
		} else {
			kinds[c.kindOfText(text)]++
		}
	}
	enough := func(found int) bool { return found > 0 && float64(found) >= typedShare*float64(len(values)) }
	for _, kind := range []string{typeDate, typeEmail, typeURL} {
		if enough(kinds[kind]) {
			c.kind = kind
		}
	}
	bare := signs[""]
	delete(signs, "")
	// Amounts in several currencies stay text, since their numbers alone would mislead.
	for sign, found := range signs {
		if len(signs) > 1 || !enough(found+bare) {
			break
		}
		if unit, ok := currencyOf(sign, hints); ok {
			c.kind, c.sign, c.unit = typeCurrency, sign, unit
		} else if isPercent(sign) {
			c.kind, c.sign, c.unit = typePercentage, sign, "%"
		}
	}
	if c.kind == typeString && enough(bare) {
		if c.kind = typeInteger; kinds[typeNumber] > 0 {
			c.kind = typeNumber
		}
	}
}

func isWebAddress(text string) bool {
	return strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "www.")
}

func (c *column) kindOfText(text string) string {
	if _, ok := locale.ReadDate(text).With(c.order); ok {
		return typeDate
	}
	switch {
	case strings.Contains(text, " "):
	case isWebAddress(text):
		return typeURL
	case strings.Contains(text, "@"):
		if user, host, _ := strings.Cut(text, "@"); user != "" && strings.Contains(host, ".") && !strings.ContainsAny(host, "@/:,") && locale.HasLetter(host) {
			return typeEmail
		}
	}
	return typeString
}

// read returns a cell's typed value: a decimal, an ISO date, or else its text.
func (c *column) read(text string) (value string, isNumber bool) {
	switch c.kind {
	case typeInteger, typeNumber, typeCurrency, typePercentage:
		f := readFigure(text)
		if decimal, ok := f.number.With(c.mark); ok && (f.sign == "" || f.sign == c.sign) {
			if f.negative {
				decimal = "-" + decimal
			}
			return decimal, true
		}
	case typeDate:
		if iso, ok := locale.ReadDate(text).With(c.order); ok {
			return iso, false
		}
	}
	return text, false
}
