package locale

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"
)

// Order is which of day and month leads a date in figures that ends with its year.
type Order uint8

// The orders. The zero Order is an unknown one.
const (
	DayFirst Order = iota + 1
	MonthFirst
)

// maxDateBytes is more than the longest date with its weekday and time.
const maxDateBytes = 72

// DateOrder returns the locale's order, or 0 when it is unknown, as for English without a region.
func (l Locale) DateOrder() Order {
	switch order := languages()[l.Language].order; {
	case order != 0:
		return order
	case listed(monthFirstRegions, l.Region):
		return MonthFirst
	case listed(dayFirstRegions, l.Region) || listed(otherCommaLanguages, l.Language):
		return DayFirst
	}
	return 0
}

// ParseDate reads text that is one date, in any of the ten languages, and returns it in ISO 8601:
// "2024-03-09", with the time and zone if they were given. It refuses a two-digit year, and
// "03/04/2024" where the locale does not settle the order.
func (l Locale) ParseDate(text string) (iso string, ok bool) {
	return ReadDate(text).With(l.DateOrder())
}

// FindDate returns the first date inside a line of text, such as a byline, without its time.
func (l Locale) FindDate(text string) (iso string, ok bool) {
	if !hasYear(text) {
		return "", false
	}
	parts := dateParts(Fold(text), true)
	for ; len(parts) >= 3; parts = parts[1:] {
		if iso, ok := dateOf(parts[:3], "").With(l.DateOrder()); ok {
			return iso, true
		}
	}
	return "", false
}

// Date is a text's reading in each order, in ISO 8601.
type Date = Readings[Order]

// ReadDate reads text in both orders.
func ReadDate(text string) Date {
	if len(text) > maxDateBytes || !hasYear(text) {
		return Date{}
	}
	text, clock, ok := cutClock(Fold(strings.TrimSpace(text)))
	parts := dateParts(text, false)
	if !ok || len(parts) != 3 {
		return Date{}
	}
	return dateOf(parts, clock)
}

func hasYear(text string) bool {
	run := 0
	for _, r := range text {
		if run++; !unicode.IsDigit(r) {
			run = 0
		} else if run == 4 {
			return true
		}
	}
	return false
}

// datePart is a run of figures, a month's name, or (with neither) something foreign to a date.
type datePart struct {
	value, figures int
	isMonth        bool
	// after is the character that follows figures.
	after rune
}

// dateVocabulary maps a month's name to its number, and a word that a date may hold to 0.
var dateVocabulary = sync.OnceValue(func() map[string]int {
	words := map[string]int{}
	for _, known := range languages() {
		for word := range strings.FieldsSeq(known.dateWords) {
			words[word] = 0
		}
	}
	for _, known := range languages() {
		for i, names := range strings.Split(known.months, "|") {
			for name := range strings.FieldsSeq(names) {
				words[name] = i + 1
			}
		}
	}
	return words
})

// dateParts splits folded text. At the first foreign part it gives up, unless it is to read on.
func dateParts(text string, readOn bool) []datePart {
	parts := make([]datePart, 0, 4)
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r >= '0' && r <= '9':
			size = runLength(text, func(r rune) bool { return r >= '0' && r <= '9' })
			value, _ := strconv.Atoi(text[:min(size, 5)])
			after, _ := utf8.DecodeRuneInString(text[size:])
			parts = append(parts, datePart{value: value, figures: size, after: after})
		case strings.ContainsRune(" .,/-()°\t\n", r):
		default:
			if unicode.IsLetter(r) && !Unspaced(r) {
				size = runLength(text, func(r rune) bool { return unicode.IsLetter(r) && !Unspaced(r) })
			}
			month, known := dateVocabulary()[text[:size]]
			if !known && !readOn {
				return nil
			}
			if !known || month != 0 {
				parts = append(parts, datePart{value: month, isMonth: known})
			}
		}
		text = text[size:]
	}
	return parts
}

func dateOf(parts []datePart, clock string) Date {
	a, b, c := parts[0], parts[1], parts[2]
	// Figures alone make a date only when one mark or the words for year and month join them.
	joined := a.after == b.after && strings.ContainsRune("./-", a.after) || Unspaced(a.after) && Unspaced(b.after)
	var only string
	switch {
	case a.figures == 4 && (b.isMonth || joined):
		only = isoDate(a, b, c, clock)
	case a.isMonth:
		only = isoDate(c, a, b, clock)
	case b.isMonth || joined && a.after == '.':
		// Points set apart a day-first date; where that is impossible the text may be a version.
		only = isoDate(c, b, a, clock)
	case joined:
		return Date{isoDate(c, b, a, clock), isoDate(c, a, b, clock)}
	}
	return Date{only, only}
}

func isoDate(year, month, day datePart, clock string) string {
	if year.figures != 4 || year.value < 1000 || year.value > 2999 || month.figures > 2 || day.figures == 0 || day.figures > 2 {
		return ""
	}
	date := time.Date(year.value, time.Month(month.value), day.value, 0, 0, 0, 0, time.UTC)
	if date.Day() != day.value || int(date.Month()) != month.value {
		return ""
	}
	return date.Format(time.DateOnly) + clock
}

var clockPattern = sync.OnceValue(func() *regexp.Regexp {
	half := "(" + strings.ReplaceAll(morningWords+" "+afternoonWords, " ", "|") + `|[ap]\.m\.)?`
	return regexp.MustCompile(`(?:t|` + half + ` ?\b)(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?` + half + ` ?(z|utc|gmt)? ?(?:([+-]\d\d):?(\d\d))?`)
})

// cutClock takes a time of day out of folded text and returns it as the tail of an ISO date.
func cutClock(text string) (rest, clock string, ok bool) {
	if !strings.Contains(text, ":") {
		return text, "", true
	}
	match := clockPattern().FindStringSubmatch(text)
	if match == nil {
		return text, "", false
	}
	hour, _ := strconv.Atoi(match[2])
	if half := strings.ReplaceAll(match[1]+match[6], ".", ""); half != "" && hour <= 12 {
		if hour %= 12; listed(afternoonWords, half) {
			hour += 12
		}
	}
	clock = fmt.Sprintf("T%02d:%s", hour, match[3])
	if match[4] != "" {
		clock += ":" + match[4] + match[5]
	}
	if match[8] != "" {
		clock += match[8] + ":" + match[9]
	} else if match[7] != "" {
		clock += "Z"
	}
	return strings.Replace(text, match[0], " ", 1), clock, hour < 24 && match[3] < "60" && match[4] <= "60"
}
