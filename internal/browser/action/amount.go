package action

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/text/locale"
)

var (
	// A unit is a currency's code before the number, or one word after it.
	unitPattern         = lazy.Regexp(`^([-−]?)\pL{1,3}\.?[\s\x{a0}]*([-−\pS\d].*)|^(.*\d)[\s\x{a0}]*°?\pL[\pL/²³]{0,9}\.?$`)
	decimalPattern      = lazy.Regexp(`^-?\d+\.(\d+)$`)
	decimalCommaPattern = lazy.Regexp(`^[^,]*\d,\d\d?\D*$`)
)

// withoutUnit drops what a field writes around its number, as in "EUR 5.00" or "5 kg".
func withoutUnit(text string) string { return unitPattern().ReplaceAllString(text, "$1$2$3") }

// amountOf returns the values that text may have as an amount. "1,250" has two.
func amountOf(text string) (readings []string, ok bool) {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Sc, r) || unicode.IsSpace(r) || r == '%' || r == '\'' {
			return -1
		}
		if r == '−' {
			return '-'
		}
		return r
	}, text)
	digits, negative := strings.CutPrefix(text, "-")
	if locale.Alphanumerics(digits) == "" || strings.Trim(digits, "0123456789.,") != "" {
		return nil, false
	}
	for _, marks := range [][2]string{{".", ","}, {",", "."}} {
		whole, fraction, _ := strings.Cut(digits, marks[0])
		groups := strings.Split(whole, marks[1])
		if strings.ContainsAny(fraction, ".,") || len(groups) > 1 && len(groups[len(groups)-1]) != 3 {
			continue
		}
		readings = append(readings, fmt.Sprint(negative, strings.Join(groups, ""), ".", strings.TrimRight(fraction, "0")))
	}
	return readings, len(readings) > 0
}

// withComma returns a number such as 12.5 with a decimal comma, or "". With three decimals it could be read as thousands.
func withComma(number string) string {
	if found := decimalPattern().FindStringSubmatch(number); found == nil || len(found[1]) == 3 {
		return ""
	}
	return strings.Replace(number, ".", ",", 1)
}

// fillNumber is fillAs for a number, which is tried in other spellings if the field makes another number of it.
func (r *run) fillNumber(ctx context.Context, s *subject, number string) error {
	tries := []typing{{text: number}}
	if s.control.Role == "spinbutton" {
		// The field may put back each value on the way that it cannot take, such as the 1 of 1250.
		tries = append(tries, typing{text: number, whole: true})
	}
	if comma := withComma(number); comma != "" && s.control.Type != "input[number]" {
		if tries = append(tries, typing{text: comma}); decimalCommaPattern().MatchString(s.control.Value) {
			tries[0].text, tries[len(tries)-1].text = comma, number
		}
		if len(number)-strings.Index(number, ".") == len(".5") {
			tries = append(tries, typing{text: number + "0"}) // A mask may count the figures from the right, as cents.
		}
	}
	err := r.fillAs(ctx, s, tries[0])
	again := *s
	again.focused = true
	for _, try := range tries[1:] {
		if fault.Is(err, fault.ValueRejected) {
			err = r.fillAs(ctx, &again, try)
		}
	}
	return err
}
