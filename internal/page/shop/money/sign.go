package money

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"
)

// maxSignRunes is the length of the longest sign in the table.
const maxSignRunes = 7

// sign is a currency symbol, code or word.
type sign struct {
	currencies []string
	usual      string
	byLanguage map[string]string
	// weak signs are also words or units, so they count only with more evidence.
	weak bool
}

var signs = sync.OnceValue(func() map[string]*sign {
	table := map[string]*sign{}
	for _, code := range strings.Fields(codes + " " + wordCodes) {
		table[code] = &sign{currencies: []string{code}, usual: code, weak: strings.Contains(wordCodes, code)}
	}
	for line := range strings.Lines(signTable) {
		spellings, meanings, _ := strings.Cut(line, "|")
		meant := sign{byLanguage: map[string]string{}}
		for _, meaning := range strings.Fields(meanings) {
			code := meaning[:3]
			meant.currencies = append(meant.currencies, code)
			if strings.Contains(meaning, "*") {
				meant.usual = code
			}
			if _, language, ok := strings.Cut(meaning, ":"); ok {
				meant.byLanguage[language] = code
			}
		}
		for _, spelling := range strings.Fields(spellings) {
			s := meant
			spelling, s.weak = strings.CutSuffix(spelling, "?")
			table[spelling] = &s
		}
	}
	return table
})

func lookupSign(spelling string) *sign {
	table := signs()
	if s := table[spelling]; s != nil {
		return s
	}
	var room [maxSignRunes * utf8.UTFMax]byte
	lower := room[:0]
	for _, r := range spelling {
		lower = utf8.AppendRune(lower, unicode.ToLower(r))
	}
	return table[string(lower)]
}

// currency returns the code that the sign stands for on a page, or "".
func (s *sign) currency(hints Hints) string {
	switch {
	case slices.Contains(s.currencies, hints.Currency):
		return hints.Currency
	case s.usual != "" && len(s.currencies) > 1 && slices.Contains(s.currencies, hints.regional()):
		return hints.regional()
	case s.usual != "":
		return s.usual
	default:
		return s.byLanguage[hints.Language]
	}
}

// credible reports whether the sign means money beside this number.
func (s *sign) credible(n number, hints Hints) bool {
	if !s.weak || slices.Contains(s.currencies, hints.Currency) || s.byLanguage[hints.Language] != "" {
		return true
	}
	return hints.Currency == "" && n.moneyLike() && len(s.byLanguage) == 0
}

// inWord reports whether a letter beside a sign's letter makes the two one word. Scripts without spaces never do.
func inWord(r rune) bool { return r < 0x0e00 && unicode.IsLetter(r) || 0x1e00 <= r && r < 0x1f00 }

func endsSign(r rune) bool { return r <= ' ' || '0' <= r && r <= '9' || r == utf8.RuneError }

// signAt returns the longest sign that starts at an offset, and its end.
func signAt(text string, at int) (found *sign, end int, ok bool) {
	for range maxSignRunes {
		r, size := runeAt(text, at+end)
		if endsSign(r) {
			break
		}
		end += size
	}
	for end > 0 {
		last, size := utf8.DecodeLastRuneInString(text[at : at+end])
		if next, _ := runeAt(text, at+end); !inWord(last) || !inWord(next) {
			if found = lookupSign(text[at : at+end]); found != nil {
				return found, at + end, true
			}
		}
		end -= size
	}
	return nil, at, false
}

// signBefore returns the longest sign that ends at an offset and starts at or after floor, and its start.
func signBefore(text string, floor, at int) (found *sign, start int, ok bool) {
	start = at
	for range maxSignRunes {
		r, size := utf8.DecodeLastRuneInString(text[floor:start])
		if endsSign(r) {
			break
		}
		start -= size
	}
	for start < at {
		first, size := runeAt(text, start)
		previous, _ := utf8.DecodeLastRuneInString(text[:start])
		if !inWord(first) || !inWord(previous) && !unicode.IsDigit(previous) {
			if found = lookupSign(text[start:at]); found != nil {
				return found, start, true
			}
		}
		start += size
	}
	return nil, at, false
}

// scaleAt reads a word that multiplies the number that ends at an offset.
func scaleAt(text string, numberEnd int) (places, end int, compound bool) {
	_, at := gapAfter(text, numberEnd)
	if r, _ := runeAt(text, at); !unicode.IsLetter(r) {
		return 0, numberEnd, false
	}
	for _, scale := range scales {
		end = at + len(scale.word)
		if end > len(text) || !strings.EqualFold(text[at:end], scale.word) {
			continue
		}
		if next, _ := runeAt(text, end); !inWord(next) && (!scale.compound || at == numberEnd) {
			return scale.places, end, scale.compound
		}
	}
	return 0, numberEnd, false
}

// Code returns the ISO 4217 code that a field such as priceCurrency names, or "".
func Code(text string) string {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, formerCode) {
		return successorCode
	}
	if s := lookupSign(text); s != nil && !s.weak {
		return s.usual
	}
	if unit, err := currency.ParseISO(text); err == nil && unit != currency.XXX {
		return unit.String()
	}
	if s := signs()[strings.ToUpper(text)]; s != nil && len(text) == 3 {
		return s.usual
	}
	return ""
}
