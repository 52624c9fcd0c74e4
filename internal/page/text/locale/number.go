package locale

import (
	"strings"
	"unicode/utf8"
)

// Mark is the character that starts a number's fraction.
type Mark uint8

// The decimal marks. The zero Mark is an unknown one.
const (
	Point Mark = iota + 1
	Comma
)

func (m Mark) other() Mark { return Point + Comma - m }

func (m Mark) sign() string { return ".,"[m-1 : m] }

// Decimal returns the locale's decimal mark, or 0 when it is unknown.
func (l Locale) Decimal() Mark {
	known, ok := languages()[l.Language]
	switch {
	case ok && listed(known.otherDecimal, l.Region):
		return known.decimal.other()
	case ok:
		return known.decimal
	case listed(otherCommaLanguages, l.Language):
		return Comma
	case listed(otherPointLanguages, l.Language):
		return Point
	}
	return 0
}

// Number is a text's reading under each decimal mark, as JSON spells it with every digit kept.
type Number = Readings[Mark]

// ReadNumber reads text that is one number under both decimal marks. It refuses leading zeros, which mark a code.
func ReadNumber(text string) Number {
	text = strings.TrimSpace(text)
	if !isASCII(text) {
		text = strings.Map(plainNumberRune, text)
	}
	if text == "" || strings.Trim(text, "0123456789.,' +-eE") != "" {
		return Number{}
	}
	return Number{readWith(text, Point), readWith(text, Comma)}
}

func plainNumberRune(r rune) rune {
	switch r {
	case '−', '–':
		return '-'
	case '\u00A0', '\u202F', '\u2009':
		return ' '
	}
	if folded, _ := foldRune(r); folded != 0 && folded < utf8.RuneSelf {
		return folded
	}
	return r
}

func readWith(text string, mark Mark) string {
	sign, exponent := "", ""
	if text[0] == '-' || text[0] == '+' {
		sign, text = strings.TrimPrefix(text[:1], "+"), text[1:]
		// With a plus, figures in spaced groups are a telephone number.
		if sign == "" && strings.Contains(text, " ") && !strings.Contains(text, mark.sign()) {
			return ""
		}
	}
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		text, exponent = text[:at], text[at:]
		// "12E3" is as likely a code, so an exponent needs a sign or a fraction before it.
		power := strings.TrimPrefix(strings.TrimPrefix(exponent[1:], "+"), "-")
		if !isDigits(power) || len(power) > 2 || power == exponent[1:] && !strings.Contains(text, mark.sign()) {
			return ""
		}
	}
	whole, fraction, hasFraction := strings.Cut(text, mark.sign())
	if whole == "" && hasFraction {
		whole = "0"
	}
	whole = ungroup(whole, mark)
	if whole == "" || whole[0] == '0' && len(whole) > 1 || hasFraction && !isDigits(fraction) {
		return ""
	}
	if hasFraction {
		return sign + whole + "." + fraction + exponent
	}
	return sign + whole + exponent
}

// ungroup returns the digits of a whole number grouped in threes, or in India's twos before the
// last three. It returns "" for anything else.
func ungroup(text string, mark Mark) string {
	at := strings.IndexAny(text, mark.other().sign()+"' ")
	if at < 0 {
		if isDigits(text) {
			return text
		}
		return ""
	}
	groups := strings.Split(text, text[at:at+1])
	last, size := len(groups)-1, len(groups[1])
	if indian := size == 2 && text[at] == ','; size != 3 && !indian || at == 0 || at > size || len(groups[last]) != 3 {
		return ""
	}
	for _, group := range groups[1:last] {
		if len(group) != size {
			return ""
		}
	}
	if digits := strings.Join(groups, ""); isDigits(digits) {
		return digits
	}
	return ""
}

func isDigits(text string) bool { return text != "" && AllFigures(text) }
