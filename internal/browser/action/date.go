package action

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxCalendarTurns bounds the clicks that turn a calendar to a date.
	maxCalendarTurns = 36
	// minPickerTexts separates the hours or days that a picker offers from a field's hint.
	minPickerTexts = 10
)

// dating is a date or time on its way into a text field, which may have a picker.
type dating struct {
	*run
	s     *subject
	field *element.Element
	// before is the page before the field was entered.
	before *dom.Document
	// date is the day that was asked for. It is the zero time for a time, a range, or figures in an unknown order.
	date time.Time
}

// isDateField reports whether text is a date or a time, and the field one that may have a picker for it.
func isDateField(s *subject, text string) bool {
	c := s.control
	if s.node.Atom != atom.Input || c.Type != "input[text]" && c.Type != "input[tel]" || c.Group.Kind == control.SearchForm && c.Role != "textbox" {
		return false
	}
	_, hasDate, hasClock := readMoment(rangePattern.Split(strings.TrimSpace(text), -1)[0], locale.DayFirst)
	return hasDate || hasClock
}

// isSameDate reports whether two texts can be the same date or time.
func isSameDate(typed, held string) bool {
	orders := []locale.Order{locale.DayFirst, locale.MonthFirst}
	for _, typedOrder := range orders {
		wanted, wantsDate, wantsClock := readMoment(typed, typedOrder)
		for _, heldOrder := range orders {
			got, hasDate, hasClock := readMoment(held, heldOrder)
			if !wantsClock {
				got = got.Truncate(24 * time.Hour)
			}
			// Figures that could be read both ways are in the field's order, so they may not change places.
			swapped := typedOrder != heldOrder && locale.ReadDate(typed).Proves() == 0 && !isoPattern.MatchString(typed)
			if (wantsDate || wantsClock) && wantsDate == hasDate && (hasClock || !wantsClock) && got.Equal(wanted) && !swapped {
				return true
			}
		}
	}
	return false
}

// enterDate types a date in the field's own format, or picks it where that is not known. A picker that
// opens is made to take the date and close, since it would take it too late for a click on Save, or cover that.
func (r *run) enterDate(ctx context.Context, s *subject, written string) error {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	written = strings.TrimSpace(written)
	d := &dating{run: r, s: s, before: s.doc}
	if iso, ok := (locale.Locale{}).ParseDate(written); ok && len(iso) == len(time.DateOnly) {
		d.date, _, _ = momentOf(iso)
	}
	r.Refs.Using(s.place.tab.ID, s.node, written)
	err := r.settled(ctx, s.place, func() (err error) {
		d.field, err = r.enter(ctx, s, replacing)
		return err
	})
	if err != nil {
		return err
	}
	if s.place.tab.Dialog() != nil {
		return s.interrupted()
	}
	calendar, err := d.calendar(ctx)
	if err != nil {
		return err
	}
	state, err := d.field.Read(ctx)
	if err != nil {
		return retryIfGone(err)
	}
	text, knowsFormat := d.inFormat(written, state, calendar)
	picked := false
	if state.ReadOnly || !knowsFormat {
		if picked, err = d.pick(ctx); err != nil {
			return err
		}
	}
	switch {
	case picked:
		return d.finish(ctx, written, true)
	case state.ReadOnly:
		return s.readOnly()
	}
	return d.typeAndCommit(ctx, text)
}

var (
	// A pattern such as dd.mm.yyyy. Its letters differ by language, but the month is nearly always m.
	formatPattern  = regexp.MustCompile(`(?i)(\pL{1,4})([./-])(\pL{1,2})[./-](\pL{1,4})`)
	examplePattern = regexp.MustCompile(`(\d{1,4})([./-])(\d\d?)[./-](\d{1,4})`)
)

// inFormat rewrites an ISO date as the field's placeholder or its present value has dates, if either says.
func (d *dating) inFormat(written string, entered element.Field, calendar *control.Calendar) (text string, known bool) {
	if d.date.IsZero() || !isoPattern.MatchString(written) {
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
	c := d.s.control
	if found := formatPattern.FindStringSubmatch(strings.Join([]string{entered.Placeholder, entered.Value, c.Placeholder, c.Name}, " ")); hasYear(found) {
		return format(found, strings.HasPrefix(strings.ToLower(found[1]), "m")), true
	}
	found := examplePattern.FindStringSubmatch(c.Value)
	if !hasYear(found) || found[0] != c.Value {
		return written, false
	}
	order := locale.ReadDate(c.Value).Proves()
	asDayFirst, _, _ := readMoment(c.Value, locale.DayFirst)
	asMonthFirst, _, _ := readMoment(c.Value, locale.MonthFirst)
	switch {
	case order != 0:
	case len(found[1]) == len("2006"), found[2] == ".":
		order = locale.DayFirst
	case calendar == nil || asDayFirst.Equal(asMonthFirst):
		return written, false
	case calendar.MonthsTo(asMonthFirst) == 0:
		order = locale.MonthFirst
	case calendar.MonthsTo(asDayFirst) == 0:
		order = locale.DayFirst
	}
	if order == 0 {
		return written, false
	}
	return format(found, order == locale.MonthFirst), true
}

// opened returns the calendars that have come since before the field was entered, or that float beside it.
func (d *dating) opened(ctx context.Context) ([]control.Calendar, error) {
	shown, err := d.current(ctx, d.s.place)
	if err != nil {
		return nil, err
	}
	field := refs.NodeAt(shown.doc, d.s.node.Key())
	return slices.DeleteFunc(slices.Clone(control.Calendars(shown.doc)), func(c control.Calendar) bool {
		wasThere := slices.ContainsFunc(control.Calendars(d.before), func(old control.Calendar) bool { return old.Box.Key() == c.Box.Key() })
		return wasThere && !touches(c.Box, field)
	}), nil
}

// pickerGap, in CSS pixels, separates a picker that hangs from a field from a calendar elsewhere on the page.
const pickerGap = 24

func touches(a, b *dom.Node) bool {
	if b == nil || a.Layout == nil || b.Layout == nil {
		return false
	}
	x, y := a.Layout.Box, b.Layout.Box
	return max(x.X-y.X-y.Width, y.X-x.X-x.Width, x.Y-y.Y-y.Height, y.Y-x.Y-x.Height) <= pickerGap
}

// calendar returns the field's open calendar if its month can be read, or nil. Of several, it is the nearest to the date.
func (d *dating) calendar(ctx context.Context) (*control.Calendar, error) {
	calendars, err := d.opened(ctx)
	var nearest *control.Calendar
	distance := func(c *control.Calendar) int { return max(c.MonthsTo(d.date), -c.MonthsTo(d.date)) }
	for i := range calendars {
		if c := &calendars[i]; !c.Month.IsZero() && (nearest == nil || distance(c) < distance(nearest)) {
			nearest = c
		}
	}
	return nearest, err
}

// pick turns the open calendar to the date and clicks its day, and reports whether it got so far.
func (d *dating) pick(ctx context.Context) (picked bool, err error) {
	p := d.s.place
	for turns, last := 0, 0; turns <= maxCalendarTurns && !d.date.IsZero(); turns++ {
		calendar, err := d.calendar(ctx)
		if calendar == nil {
			return false, err
		}
		months := calendar.MonthsTo(d.date)
		distance := max(months, -months)
		var next *dom.Node
		switch byYear := calendar.Arrow(p.shown.doc, months > 0, true); {
		case months == 0 && d.date.Day() <= len(calendar.Days):
			if calendar.Marks(d.date) && isSameDate(d.date.Format(time.DateOnly), d.s.control.Value) {
				return true, nil
			}
			next = calendar.Days[d.date.Day()-1]
		case turns > 0 && months == last:
		case byYear != nil && distance >= 12 && distance/12 <= maxCalendarTurns-12:
			next = byYear
		case distance <= maxCalendarTurns-turns:
			next = calendar.Arrow(p.shown.doc, months > 0, false)
		}
		if next == nil {
			return false, nil
		}
		button := p.subject(*p.shown, next)
		err = d.settled(ctx, p, func() error {
			if err := button.enabled(ctx); err != nil {
				return err
			}
			return d.pressPointer(ctx, button, input.Left, 1)
		})
		if fault.Is(err, fault.NotActionable) {
			return false, rejected(d.s, d.s.control.Value, d.date.Format(time.DateOnly)).WithHint("Its calendar does not offer that day.")
		}
		if last = months; err != nil || months == 0 {
			return err == nil, err
		}
	}
	return false, nil
}

func (d *dating) typeOver(ctx context.Context, text string) error {
	s := *d.s
	s.focused = true
	if err := d.fill(ctx, &s, text); !fault.Is(err, fault.ValueRejected) {
		return err
	}
	// A field with a section for each part takes no separators as keys, but does take the whole.
	return d.fillAs(ctx, &s, typing{text: text, whole: true})
}

func (d *dating) typeAndCommit(ctx context.Context, text string) error {
	notes := len(d.notes)
	typeErr := d.typeOver(ctx, text)
	if typeErr != nil && !fault.Is(typeErr, fault.ValueRejected) || d.entered == nil {
		return typeErr
	}
	if open, err := d.pickerIsOpen(ctx); err != nil || !open {
		return cmp.Or(err, typeErr)
	}
	d.notes = d.notes[:notes]
	calendars, err := d.opened(ctx)
	if err != nil {
		return err
	}
	// Some pickers never read their field, and would keep another day than it shows.
	ignored := len(calendars) == 1 && !d.date.IsZero() && !calendars[0].Marks(d.date)
	if ignored {
		picked, err := d.pick(ctx)
		if err != nil {
			return err
		}
		if picked {
			return d.finish(ctx, d.date.Format(time.DateOnly), true)
		}
	}
	if err := d.finish(ctx, text, false); !fault.Is(err, fault.ValueRejected) {
		if err == nil && ignored && !calendars[0].Month.IsZero() {
			d.unconfirmed("%s shows the date, but its calendar did not follow", d.s)
		}
		return err
	}
	// It went back to its old value, so it may be one that waits for Enter.
	if err := d.settled(ctx, d.s.place, func() error { return d.pressPointer(ctx, d.s, input.Left, 1) }); err != nil {
		return err
	}
	if err := d.typeOver(ctx, text); err != nil {
		return err
	}
	if err := d.settled(ctx, d.s.place, func() error { return unlessGone(d.field.Confirm(ctx)) }); err != nil {
		return err
	}
	return d.readDate(ctx, text, false)
}

func (d *dating) pickerIsOpen(ctx context.Context) (bool, error) {
	calendars, err := d.opened(ctx)
	if err != nil || len(calendars) > 0 {
		return err == nil, err
	}
	figures := func(doc *dom.Document) (count int) {
		for _, n := range doc.Nodes {
			if n.IsVisibleText() && len(n.Text) <= len("12:00 PM") && strings.ContainsAny(n.Text, "0123456789") {
				count++
			}
		}
		return count
	}
	return figures(d.s.place.shown.doc)-figures(d.before) >= minPickerTexts, nil
}

// finish leaves the field, closes its picker, and reads it back.
func (d *dating) finish(ctx context.Context, text string, picked bool) error {
	for _, leave := range []func(context.Context) error{d.field.Leave, d.field.PressOutside} {
		if open, err := d.pickerIsOpen(ctx); err != nil {
			return err
		} else if !open {
			break
		}
		if err := d.settled(ctx, d.s.place, func() error { return unlessGone(leave(ctx)) }); err != nil {
			return err
		}
	}
	d.entered = &entered{subject: d.s, field: d.field, typed: typing{text: text}, blurred: true}
	return d.readDate(ctx, text, picked)
}

func (d *dating) readDate(ctx context.Context, text string, picked bool) error {
	held, err := d.field.Read(ctx)
	if err != nil || !held.Connected {
		d.unconfirmed("%s left the page, so it was not read back", d.s)
		return unlessGone(err)
	}
	_, isDate, _ := readMoment(held.Value, locale.DayFirst)
	if picked && !isDate && held.Value != d.s.control.Value && slices.Contains(numbersIn(strings.ReplaceAll(held.Value, "-", " ")), float64(d.date.Day())) {
		// Its format, such as one without a year, cannot be compared.
		d.note("%s shows it as %s", d.s, quote(held.Value))
		return nil
	}
	return d.judge(d.s, typing{text: text}, held)
}
