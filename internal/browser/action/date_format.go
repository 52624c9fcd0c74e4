package action

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

var (
	// A pattern such as dd.mm.yyyy. Its letters differ by language, but the month is nearly always m.
	formatPattern  = lazy.Regexp(`(?i)(\pL{1,4})([./-])(\pL{1,2})[./-](\pL{1,4})`)
	examplePattern = lazy.Regexp(`(\d{1,4})([./-])(\d\d?)[./-](\d{1,4})`)
)

// inFormat rewrites an ISO date as the field's placeholder or its present value has dates, if either says.
func (d *dating) inFormat(written string, entered element.Field, calendar *control.Calendar) (text string, known bool) {
	if d.date.IsZero() || !isoPattern().MatchString(written) {
		return written, true
	}
	format := func(found []string, monthFirst bool) string {
		parts := []string{"02", "01", "2006"}
		if len(found[1]) == len("2006") {
			parts = []string{"2006", "01", "02"}
		} else if monthFirst {
			parts = []string{"01", "02", "2006"}
		}
		return d.date.Format(strings.Join(parts, found[2]))
	}
	hasYear := func(found []string) bool { return found != nil && max(len(found[1]), len(found[4])) == len("2006") }
	c, value := d.s.control, strings.TrimSpace(entered.Value)
	if found := formatPattern().FindStringSubmatch(strings.Join([]string{entered.Placeholder, value, c.Placeholder, c.Name}, " ")); hasYear(found) {
		return format(found, strings.HasPrefix(strings.ToLower(found[1]), "m")), true
	}
	if present, _, _ := readMoment(value, locale.DayFirst); !examplePattern().MatchString(value) {
		if layout, ok := layoutOf(value, present); ok {
			return d.date.Format(layout), true
		}
	}
	found := examplePattern().FindStringSubmatch(value)
	if !hasYear(found) || !strings.HasPrefix(value, found[0]) {
		return written, false
	}
	// A time of day after the date stays. Anything else, such as the end of a range, is not understood.
	clock := value[len(found[0]):]
	if _, isClock := clockOf(strings.TrimLeft(clock, ", ")); clock != "" && !isClock {
		return written, false
	}
	order := locale.ReadDate(found[0]).Proves()
	asDayFirst, _, _ := readMoment(found[0], locale.DayFirst)
	asMonthFirst, _, _ := readMoment(found[0], locale.MonthFirst)
	switch {
	case order != 0:
	case len(found[1]) == len("2006"), found[2] == ".":
		order = locale.DayFirst
	case asDayFirst.Equal(asMonthFirst):
		return written, false
	case d.selectedDay() == asMonthFirst.Day():
		order = locale.MonthFirst
	case d.selectedDay() == asDayFirst.Day():
		order = locale.DayFirst
	case calendar == nil:
		return written, false
	case calendar.MonthsTo(asMonthFirst) == 0:
		order = locale.MonthFirst
	case calendar.MonthsTo(asDayFirst) == 0:
		order = locale.DayFirst
	}
	if order == 0 {
		return written, false
	}
	return format(found, order == locale.MonthFirst) + clock, true
}

// selectedDay returns the number in the one cell that has come with the picker and says that it is selected, or 0.
func (d *dating) selectedDay() (day int) {
	for _, n := range d.s.place.shown.doc.Nodes {
		if n.Attr("aria-selected") != "true" || aria.Role(n) != "gridcell" || !n.Hidden.Rendered() {
			continue
		}
		if old := refs.NodeAt(d.before, n.Key()); old == nil || !old.Hidden.Rendered() {
			if day != 0 {
				return 0
			}
			day = dom.WholeNumber(dom.Collapse(n.RawText()))
		}
	}
	return day
}

var datePartPattern = lazy.Regexp(`\d+|\pL+`)

// layoutOf returns the layout in which text writes a known date, if there is one.
func layoutOf(text string, date time.Time) (layout string, ok bool) {
	parts := []string{"2006", "January", "Jan", "Monday", "Mon", "02", "2", "01", "1", "06"}
	layout = datePartPattern().ReplaceAllStringFunc(text, func(written string) string {
		if at := slices.IndexFunc(parts, func(part string) bool { return date.Format(part) == written }); at >= 0 {
			return parts[at]
		}
		return written
	})
	other := date.AddDate(1, 1, 1)
	read, err := time.Parse(layout, other.Format(layout))
	return layout, err == nil && read.Equal(other) && date.Format(layout) == text
}

// probeDay cannot be taken for a month.
const probeDay = 17

// learnFormat picks a day of the open month to see how the field writes it, for a date that the calendar cannot be turned to.
// It returns the date in that format, or else as it was written.
func (d *dating) learnFormat(ctx context.Context, written string) (string, error) {
	calendars, err := d.opened(ctx)
	if len(calendars) != 1 {
		return written, err
	}
	if err := d.pressPart(ctx, calendars[0].Days[probeDay-1]); fault.Is(err, fault.NotActionable) {
		return written, nil
	} else if err != nil {
		return "", err
	}
	held, err := d.field.Read(ctx)
	if err != nil {
		return "", err
	}
	if layout, ok := layoutOf(held.Value, calendars[0].Month.AddDate(0, 0, probeDay-1)); ok {
		written = d.date.Format(layout)
	} else {
		written, _ = d.inFormat(written, held, nil)
	}
	if d.trigger != nil {
		return written, d.close(ctx, true) // A picker that the field does not open may keep the focus from it.
	}
	return written, d.reopen(ctx)
}

var clockPattern = lazy.Regexp(`(\d\d?):\d\d(:\d\d)?([\s\x{202f}]?[AaPp][Mm])?`)

// learnWithClock picks a moment's day, and returns what the field then shows with the moment's time in it; or "".
func (d *dating) learnWithClock(ctx context.Context, moment time.Time) (string, error) {
	d.date = moment.Truncate(24 * time.Hour)
	if picked, err := d.pick(ctx); !picked {
		return "", err
	}
	if err := d.apply(ctx); err != nil {
		return "", err
	}
	held, err := d.field.Read(ctx)
	if err != nil {
		return "", element.UnlessGone(err)
	}
	return withClock(held.Value, moment), nil
}

// withClock returns a field's text with another time of day in the place and the format of its own; or "" if it has none.
func withClock(text string, moment time.Time) string {
	found := clockPattern().FindStringSubmatch(text)
	if found == nil {
		return ""
	}
	layout := "15:04"
	if found[3] != "" {
		layout = "03:04"[2-len(found[1]):]
	}
	if found[2] != "" {
		layout += ":05"
	}
	layout += strings.NewReplacer("A", "P", "a", "p").Replace(found[3])
	return strings.Replace(text, found[0], moment.Format(layout), 1)
}

// timeInFormat is inFormat for a month, a time, or a day with its time. It returns them as written if the field does not show its format.
func (d *dating) timeInFormat(written string, entered element.Field, calendar *control.Calendar) string {
	moment, hasDate, hasClock := readMoment(written, locale.DayFirst)
	example := strings.TrimSpace(entered.Value)
	if month, err := time.Parse("2006-01", written); err == nil {
		for _, layout := range []string{"01/2006", "01.2006", "01-2006", "2006/01", "January 2006", "Jan 2006"} {
			if _, err := time.Parse(layout, example); err == nil {
				return month.Format(layout)
			}
		}
	}
	_, holdsDate, _ := readMoment(example, locale.DayFirst)
	if !hasClock || hasDate != holdsDate || len(endsOf(written))+len(endsOf(example)) > 2 || hasDate && !isoPattern().MatchString(written) {
		return written
	}
	if hasDate {
		day := *d
		day.date = moment.Truncate(24 * time.Hour)
		example, _ = day.inFormat(day.date.Format(time.DateOnly), element.Field{Value: example}, calendar)
	}
	if text := withClock(example, moment); isSameDate(written, text) {
		return text
	}
	return written
}
