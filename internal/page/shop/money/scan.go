package money

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner finds the numbers of a text and gives each the currency sign that belongs to it.
type scanner struct {
	text  string
	hints Hints
	// trusting is for a text that is known to be a price, where doubt is settled in favour of one.
	trusting bool
	// taken is the end of the last match: no sign serves twice.
	taken int
}

// matches yields every number that may be an amount, in order.
func (s *scanner) matches(yield func(Match) bool) {
	var held Match
	holding := false
	for at := 0; at < len(s.text); {
		r, size := rune(s.text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = runeAt(s.text, at)
		}
		if _, isDigit := digitValue(r); !isDigit {
			at += size
			continue
		}
		n, ok := readNumber(s.text, at)
		if at = n.end; !ok || s.percentage(n) {
			continue
		}
		match := s.price(scaled(s.text, n))
		at, s.taken = match.End, match.End
		if holding {
			s.joinRange(&held, &match)
			if !yield(held) {
				return
			}
		}
		held, holding = match, true
	}
	if holding {
		yield(held)
	}
}

func (s *scanner) percentage(n number) bool {
	_, at := gapAfter(s.text, n.end)
	r, _ := runeAt(s.text, at)
	if r != '%' && r != '％' {
		return false
	}
	// Some languages put the sign first, as in "120 TL %20".
	_, _, signed := s.prefix(n)
	return !signed
}

func (s *scanner) price(n number) Match {
	n = s.withLeadingPoint(n)
	match := Match{Start: n.start, End: n.end}
	before, start, hasPrefix := s.prefix(n)
	after, end, hasSuffix := s.suffix(n)
	switch {
	case hasPrefix:
		match.Start, match.Currency = start, before.currency(s.hints)
		// In "$10 CAD" the code says which dollar.
		if hasSuffix && after != before && len(before.currencies) > 1 && len(after.currencies) == 1 && !s.numberFollows(end) {
			match.End, match.Currency = end, after.usual
		}
	case hasSuffix:
		match.End, match.Currency = end, after.currency(s.hints)
		if cents, centsEnd, ok := s.centsAfterSign(n, after, end); ok {
			n.fraction, match.End = cents, centsEnd
		}
	default:
		match.Bare, match.Currency = true, s.hints.Currency
	}
	match.Amount = n.amount()
	if n.pointed && s.hints.pointIsDecimal(match.Currency) {
		match.Amount = Shift(match.Amount, -3)
	}
	return match
}

// withLeadingPoint reads "$.99" as cents. After a letter, as in "Rs.99", the point ends an abbreviation.
func (s *scanner) withLeadingPoint(n number) number {
	before, ok := strings.CutSuffix(s.text[s.taken:n.start], ".")
	if !ok || n.grouped || n.fraction != "" || len(n.whole) > 2 {
		return n
	}
	if r, _ := utf8.DecodeLastRuneInString(before); unicode.Is(unicode.Sc, r) || n.start == 1 {
		n.start, n.whole, n.fraction = n.start-1, "0", n.whole
	}
	return n
}

func (s *scanner) prefix(n number) (*sign, int, bool) {
	at := gapBefore(s.text, n.start)
	if at > s.taken && (s.text[at-1] == '.' || s.text[at-1] == ':') {
		at--
	}
	if at <= s.taken {
		return nil, 0, false
	}
	found, start, ok := signBefore(s.text, s.taken, at)
	if !ok || !s.trusting && !found.credible(n, s.hints) {
		return nil, 0, false
	}
	// In "USD $10" the code says which dollar.
	if codeEnd := gapBefore(s.text, start); len(found.currencies) > 1 && codeEnd > s.taken {
		code, codeStart, ok := signBefore(s.text, s.taken, codeEnd)
		if ok && !code.weak && len(code.currencies) == 1 && code != found {
			return code, codeStart, true
		}
		if code := signs()[dollarOf(s.text[s.taken:codeEnd])]; code != nil && s.text[start:at] == "$" {
			return code, codeEnd - 2, true
		}
	}
	return found, start, true
}

// dollarOf turns the "US" of "US $10" into its currency code.
func dollarOf(before string) string {
	if len(before) < 2 || len(before) > 2 && inWord(rune(before[len(before)-3])) {
		return ""
	}
	return before[len(before)-2:] + "D"
}

func (s *scanner) suffix(n number) (*sign, int, bool) {
	own, at := gapAfter(s.text, afterDash(s.text, n.end))
	found, end, ok := signAt(s.text, at)
	if !ok || !s.trusting && !found.credible(n, s.hints) {
		return nil, 0, false
	}
	other, nextAt := gapAfter(s.text, end)
	if !digitAt(s.text, nextAt) {
		return found, end, true
	}
	if _, _, cents := s.centsAfterSign(n, found, end); cents {
		return found, end, true
	}
	return found, end, s.keepsSign(n, found, own, other, nextAt)
}

// keepsSign decides whether a sign between two numbers belongs to the first.
func (s *scanner) keepsSign(n number, between *sign, own, other gap, nextAt int) bool {
	next, _ := readNumber(s.text, nextAt)
	_, afterNext := gapAfter(s.text, afterDash(s.text, next.end))
	following, followingEnd, signed := signAt(s.text, afterNext)
	switch {
	case signed && following == between && !s.numberFollows(followingEnd):
		return true
	case n.moneyLike() != next.moneyLike() && !signed && other.width() <= own.width()+2 && own.width() > 0:
		return n.moneyLike()
	case own.width() != other.width():
		return own.width() < other.width()
	default:
		return between.usual != "" && between.usual != leadingCode || signed
	}
}

func (s *scanner) numberFollows(at int) bool {
	g, next := gapAfter(s.text, at)
	return !g.seamed && digitAt(s.text, next)
}

// afterDash skips the dash that stands for no cents, as in "50,- Kč".
func afterDash(text string, at int) int {
	_, mark := gapAfter(text, at)
	if mark < len(text) && strings.IndexByte(".,:", text[mark]) >= 0 {
		_, dash := gapAfter(text, mark+1)
		if rest := strings.TrimLeft(text[dash:min(dash+6, len(text))], "-–—"); len(rest) < min(6, len(text)-dash) {
			return min(dash+6, len(text)) - len(rest)
		}
	}
	return at
}

// centsAfterSign reads the cents of "35€99", where the sign stands in for the decimal point.
func (s *scanner) centsAfterSign(n number, found *sign, signEnd int) (string, int, bool) {
	g, at := gapAfter(s.text, signEnd)
	if at < len(s.text) && s.text[at] == ',' && g.seamed {
		at++
	}
	if found.usual != centsAfterCode || n.fraction != "" || !digitAt(s.text, at) {
		return "", 0, false
	}
	cents, ok := readNumber(s.text, at)
	if !ok || len(cents.whole) != 2 || cents.fraction != "" {
		return "", 0, false
	}
	after, next := gapAfter(s.text, cents.end)
	r, _ := runeAt(s.text, next)
	if _, _, signed := signAt(s.text, next); signed && !after.seamed || r == '%' {
		return "", 0, false
	}
	own, _ := gapAfter(s.text, n.end)
	alone := after.seamed || r == wall || next == len(s.text)
	return cents.whole, cents.end, g.cents || g.width() == 0 && (own.width() != 1 || alone) || s.trusting || alone && !g.seamed
}

// joinRange marks "10 - 20 €" as a range and shares the sign between its ends.
func (s *scanner) joinRange(low, high *Match) {
	between := s.text[low.End:high.Start]
	link := strings.TrimFunc(between, func(r rune) bool { return r == seam || isBlank(r) })
	if low.Bare && high.Bare || low.RangeEnd || !isRangeLink(link) || Compare(low.Amount, high.Amount) >= 0 {
		return
	}
	alike := strings.Contains(low.Amount, ".") == strings.Contains(high.Amount, ".")
	// "Size 42 - 50 €" is a label and a price.
	at := gapBefore(s.text, low.Start)
	previous, _ := utf8.DecodeLastRuneInString(s.text[:at])
	labelled := unicode.IsLetter(previous) && link != between && !strings.Contains(low.Amount, ".") && strings.ContainsAny(link, "-–—")
	switch {
	case low.Bare && (alike && !labelled || s.trusting):
		low.Bare, low.Currency = false, high.Currency
	case high.Bare && alike:
		high.Bare, high.Currency = false, low.Currency
	}
	high.RangeEnd = !low.Bare && !high.Bare
}
