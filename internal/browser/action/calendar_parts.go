package action

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file gives a picker what is more than one day: both ends of a range, or a day and its time.

// endsOf returns the two ends of a range, which a sign or a word may join; or else just text.
func endsOf(text string) []string {
	if ends := rangePattern().Split(text, -1); len(ends) > 1 {
		return ends
	}
	parts := strings.Fields(text)
	for i := 1; i < len(parts); i++ {
		start, hasComma := strings.CutSuffix(strings.Join(parts[:i], " "), ",")
		end := strings.Join(parts[i:], " ")
		if !hasComma {
			end = strings.Join(parts[i+1:], " ")
		}
		_, startsWithDate, _ := readMoment(start, locale.DayFirst)
		_, endsWithDate, _ := readMoment(end, locale.DayFirst)
		if startsWithDate && endsWithDate && (hasComma || !locale.HasFigure(parts[i])) {
			return []string{start, end}
		}
	}
	return []string{text}
}

// momentsIn returns the days that text can only mean: one, which may have a time, or the two of a range. Else it returns none.
func momentsIn(text string) (moments []time.Time, hasClock bool) {
	ends := endsOf(strings.TrimSpace(text))
	for _, end := range ends {
		iso, _ := (locale.Locale{}).ParseDate(end)
		moment, timed, ok := momentOf(iso)
		if !ok || len(ends) > 2 || timed && len(ends) > 1 {
			return nil, false
		}
		moments, hasClock = append(moments, moment), timed
	}
	return moments, hasClock
}

// rangeEnd returns the field for the end of a range, if text is one and the subject takes only its start; or nil.
func (s *subject) rangeEnd(text string) *subject {
	moments, _ := momentsIn(text)
	if len(moments) != 2 || s.control == nil || len(endsOf(cmp.Or(s.control.Value, s.control.Placeholder))) > 1 || s.focused {
		return nil
	}
	if end := control.RangeEnd(s.doc, s.control); end != nil {
		return s.place.subject(s.page, end.Node)
	}
	return nil
}

// fillEnds gives a range to its two fields, and reads both back, since each may change the other.
func (r *run) fillEnds(ctx context.Context, start, end *subject, written string) error {
	fields, texts := []*subject{start, end}, endsOf(written)
	// wrong returns the first of the fields from an index on that does not hold its end, or nil.
	wrong := func(from int) (*subject, string, error) {
		shown, err := r.current(ctx, start.place)
		for i := from; i < len(fields) && err == nil; i++ {
			n := refs.NodeAt(shown.doc, fields[i].node.Key())
			if n == nil || control.At(shown.doc, n) == nil {
				r.unconfirmed("%s left the page, so it was not read back", fields[i])
				break
			}
			if now := start.place.subject(shown, n); !isSameDate(texts[i], now.control.Value) {
				return now, texts[i], nil
			}
		}
		return nil, "", err
	}
	// A field may refuse a start that is after the end it has, so that is given again.
	// An empty picker may drop one end that comes without the other, so its calendar is tried first.
	const first, second, both = 0, 1, 2
	tries := []int{first, second, first, both}
	if start.control.Value == "" {
		tries = []int{both, first, second}
	}
	for _, try := range tries {
		field, text, err := wrong(try % both) // Both are looked at from the first.
		switch {
		case field == nil:
		case try != both:
			err = r.typeInto(ctx, field, text, replacing)
		case isDateField(start, written):
			if n := refs.NodeAt(field.doc, start.node.Key()); n != nil {
				err = r.enterDate(ctx, start.place.subject(field.page, n), written)
			}
		}
		if err != nil && !fault.Is(err, fault.ValueRejected) {
			return err
		}
	}
	field, text, err := wrong(first)
	if field != nil {
		return rejected(field, field.control.Value, text).WithHint("Its picker may not offer that day.")
	}
	r.note("the end is in %s", end)
	return err
}

// pickAll is pick for all that was written. It leaves the picker alone if that has no place for a time that was given.
func (d *dating) pickAll(ctx context.Context, written string) (picked bool, err error) {
	moments, hasClock := momentsIn(written)
	if clock, isClock := clockOf(written); isClock && moments == nil {
		return d.pickClock(ctx, clock)
	}
	if hasClock {
		fields, err := d.clockFields(ctx)
		if err != nil {
			return false, err
		}
		if doc := d.s.place.shown.doc; fields == nil && !d.offersClock(doc, moments[0]) && d.clockButton(doc) == nil {
			return false, nil
		}
	}
	for _, moment := range moments {
		d.date = moment.Truncate(24 * time.Hour)
		if picked, err = d.pick(ctx); !picked {
			return false, err
		}
	}
	if hasClock {
		err = d.setClock(ctx, moments[0])
	}
	if len(moments) == 2 && !moments[0].Equal(moments[1]) && d.showsDay(ctx) {
		// The first click ended a range that had been begun, so the second has begun this one.
		d.date = moments[0]
		_, err = d.pick(ctx)
	}
	return picked, err
}

// clockFields returns what takes the time of day under the open calendar: one field, or the hour's and the minute's; or nil.
func (d *dating) clockFields(ctx context.Context) ([]*control.Control, error) {
	calendar, err := d.calendar(ctx)
	if calendar == nil {
		return nil, err
	}
	doc := d.s.place.shown.doc
	whole := calendar.Footer(doc, func(c *control.Control) bool {
		return c.Type == "input[time]" || c.Segments != nil && c.Segments[0].Unit == control.Hour
	})
	if whole != nil {
		return []*control.Control{whole}, nil
	}
	upTo := func(limits ...float64) *control.Control {
		return calendar.Footer(doc, func(c *control.Control) bool { return c.Node.IsField() && slices.Contains(limits, limitOf(c)) })
	}
	if hour, minute := upTo(12, 23), upTo(59); hour != nil && minute != nil {
		return []*control.Control{hour, minute}, nil
	}
	return nil, nil
}

func limitOf(c *control.Control) float64 {
	return c.Node.NumberAttr("max", c.Node.NumberAttr("aria-valuemax", 0))
}

// setClock gives the picker the time. Whether that took it shows in the date's field afterwards.
func (d *dating) setClock(ctx context.Context, moment time.Time) error {
	fields, err := d.clockFields(ctx)
	if err == nil && fields == nil {
		_, err = d.pickClock(ctx, moment)
	}
	if fields == nil {
		return err
	}
	p := d.s.place
	texts, hasHalfDays := []string{moment.Format("15:04")}, limitOf(fields[0]) == 12
	if len(fields) > 1 {
		texts = []string{moment.Format("15"), moment.Format("04")}
	}
	if hasHalfDays {
		texts[0] = moment.Format("03")
	}
	shown, retract := *p.shown, d.checkpoint()
	for i, field := range fields {
		if err := d.typeInto(ctx, p.subject(shown, field.Node), texts[i], replacing); err != nil {
			return err
		}
	}
	retract()
	if err := d.settled(ctx, p, func() error { return element.UnlessGone(p.focus.Leave(ctx)) }); err != nil || !hasHalfDays {
		return err
	}
	calendar, err := d.calendar(ctx)
	if calendar == nil {
		return err
	}
	wrongHalf := calendar.Footer(p.shown.doc, func(c *control.Control) bool {
		half := halfDayIn(c.Face().VisibleText())
		return half >= 0 && half != moment.Hour()/12
	})
	if wrongHalf == nil {
		return nil
	}
	return d.pressPart(ctx, wrongHalf.Node)
}
