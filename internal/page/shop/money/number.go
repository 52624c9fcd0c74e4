package money

import (
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDigits separates amounts from serial numbers.
const maxDigits = 24

// number is a run of digits and separators, read as an amount.
type number struct {
	start, end      int
	whole, fraction string
	// grouped is true when thousands were set apart.
	grouped bool
	// pointed is true for one point before three digits, which some currencies read as decimals.
	pointed bool
}

func (n number) amount() string { return decimal(n.whole, n.fraction) }

// moneyLike reports whether the number is written as prices are and counts are not.
func (n number) moneyLike() bool { return n.grouped || len(n.fraction) == 2 }

func digitValue(r rune) (byte, bool) {
	if r < utf8.RuneSelf {
		return byte(r), '0' <= r && r <= '9'
	}
	for _, zero := range [...]rune{'０', '٠', '۰', '०', '০', '๐'} {
		if zero <= r && r <= zero+9 {
			return byte('0' + r - zero), true
		}
	}
	return 0, false
}

func runeAt(text string, at int) (rune, int) { return utf8.DecodeRuneInString(text[at:]) }

func digitAt(text string, at int) bool {
	r, _ := runeAt(text, at)
	_, ok := digitValue(r)
	return ok
}

// digitsAt returns the digits that start at an offset, in ASCII, and where they end.
func digitsAt(text string, at int) (string, int) {
	end := at
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	if !digitAt(text, end) {
		return text[at:end], end
	}
	digits := []byte(text[at:end])
	for {
		r, size := runeAt(text, end)
		digit, ok := digitValue(r)
		if !ok {
			return string(digits), end
		}
		digits, end = append(digits, digit), end+size
	}
}

func separator(r rune) byte {
	switch r {
	case '.', '．':
		return '.'
	case ',', '，', '٬', '،':
		return ','
	case '\'', '’', '`', '´':
		return '\''
	case '٫':
		return centsSeam
	}
	return 0
}

// group is digits and the separator that came before them.
type group struct {
	separator byte
	digits    string
	end       int
}

// nextGroup reads the digits that carry on the number whose last group is given.
func nextGroup(text string, last group, first bool) (group, bool) {
	before, at := gapAfter(text, last.end)
	r, size := runeAt(text, at)
	mark, after := separator(r), gap{}
	if mark != 0 {
		after, at = gapAfter(text, at+size)
	}
	digits, end := digitsAt(text, at)
	next := group{mark, digits, end}
	switch {
	case digits == "":
		return next, false
	case mark != 0 && !before.spaced && !after.spaced:
		return next, true
	case mark != 0:
		return next, len(digits) == 2 && (first || len(last.digits) == 3) && (after.seamed || endsCents(text, end))
	case before.cents:
		next.separator = centsSeam
		return next, first || len(last.digits) == 3
	default:
		next.separator = ' '
		return next, !before.seamed && len(digits) == 3 && len(last.digits) <= 3 && (first || last.separator == ' ')
	}
}

// endsCents tells the end of "119. 95" from that of "costs $119. 20 people bought it".
func endsCents(text string, at int) bool {
	g, next := gapAfter(text, at)
	r, _ := runeAt(text, next)
	if !g.spaced && (separator(r) != 0 && digitAt(text, min(next+1, len(text))) || r == '%') {
		return false
	}
	_, _, signed := signAt(text, next)
	return signed || g.seamed || !unicode.IsLetter(r)
}

// readNumber reads the number at an offset. It is not ok for a date, a version or the like; end is set either way.
func readNumber(text string, start int) (n number, ok bool) {
	var room [8]group
	digits, end := digitsAt(text, start)
	groups := append(room[:0], group{digits: digits, end: end})
	for {
		next, more := nextGroup(text, groups[len(groups)-1], len(groups) == 1)
		if !more {
			break
		}
		groups = append(groups, next)
	}
	last := groups[len(groups)-1]
	n = number{start: start, end: last.end}
	if hasDecimals(groups) {
		n.fraction, groups = last.digits, groups[:len(groups)-1]
		if len(groups) > 1 && groups[1].separator == last.separator && len(last.digits) != 2 {
			return n, false
		}
	}
	n.grouped = len(groups) > 1
	n.pointed = len(groups) == 2 && n.fraction == "" && last.separator == '.'
	for i, g := range groups {
		// Indian grouping has pairs before the last three digits.
		pair := len(g.digits) == 2 && g.separator == ',' && i < len(groups)-1
		if i > 0 && len(g.digits) != 3 && !pair || len(n.whole) > maxDigits {
			return n, false
		}
		n.whole += g.digits
	}
	return n, len(n.whole) <= maxDigits && len(n.fraction) <= maxDigits
}

func hasDecimals(groups []group) bool {
	last := groups[len(groups)-1]
	switch {
	case len(groups) == 1 || last.separator == ' ':
		return false
	case len(last.digits) != 3 || last.separator == centsSeam:
		return true
	case last.separator == '\'':
		return false
	case len(groups) == 2:
		return groups[0].digits == "0" || len(groups[0].digits) > 3
	default:
		return groups[len(groups)-2].separator != last.separator && groups[1].separator != '\''
	}
}

// scaled takes in the words that multiply a number, as in 1.2万, 3万5000 and 1.5 lakh.
func scaled(text string, n number) number {
	places, end, compound := scaleAt(text, n.end)
	if places == 0 {
		return n
	}
	total := Shift(n.amount(), places)
	for compound {
		_, at := gapAfter(text, end)
		if !digitAt(text, at) {
			break
		}
		part, ok := readNumber(text, at)
		partPlaces, partEnd, _ := scaleAt(text, part.end)
		amount := Shift(part.amount(), partPlaces)
		if !ok || partPlaces >= places || len(amount) > places {
			break
		}
		total, places, end, compound = add(total, amount), partPlaces, partEnd, partPlaces > 0
	}
	n.whole, n.fraction, _ = strings.Cut(Canonical(total), ".")
	n.end, n.grouped, n.pointed = end, true, false
	return n
}

func add(a, b string) string {
	x, _ := new(big.Rat).SetString(a)
	y, _ := new(big.Rat).SetString(b)
	return x.Add(x, y).FloatString(maxDigits)
}
