package action

import (
	"cmp"
	"context"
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

// dating is a date or time on its way into a text field, which may have a picker.
type dating struct {
	*run
	s     *subject
	field *element.Element
	// before is the page before the field was entered.
	before *dom.Document
	// date is the day that was asked for. It is the zero time for a time, a range, or figures in an unknown order.
	date time.Time
	// trigger is the button beside the field that opens its picker, where a click on the field does not.
	trigger *dom.Node
	// unmarked is the month at which the calendar opened, if no mark could be read on the field's day in it.
	unmarked time.Time
}

// checkpoint returns a function that takes back the notes and doubts from here on, when a later reading settles them.
func (d *dating) checkpoint() (retract func()) {
	notes, outcome := len(d.notes), d.outcome.Outcome
	return func() { d.notes, d.outcome.Outcome = d.notes[:notes], outcome }
}

// isDateField reports whether text is a date or a time, and the field one that may have a picker for it.
func isDateField(s *subject, text string) bool {
	c := s.control
	if s.node.Atom != atom.Input || c.Type != "input[text]" && c.Type != "input[tel]" || c.Group.Kind == control.SearchForm && c.Role != "textbox" {
		return false
	}
	_, hasDate, hasClock := readMoment(endsOf(strings.TrimSpace(text))[0], locale.DayFirst)
	return hasDate || hasClock
}

// dayOf returns the day that text can only mean, or the zero time.
func dayOf(text string) (day time.Time) {
	if iso, ok := (locale.Locale{}).ParseDate(text); ok && len(iso) == len(time.DateOnly) {
		day, _, _ = momentOf(iso)
	}
	return day
}

// isSameDate reports whether two texts can be the same date, time or range.
func isSameDate(typed, held string) bool {
	return slices.EqualFunc(endsOf(typed), endsOf(held), isSameMoment)
}

func isSameMoment(typed, held string) bool {
	orders := []locale.Order{locale.DayFirst, locale.MonthFirst}
	for _, typedOrder := range orders {
		wanted, wantsDate, wantsClock := readMoment(typed, typedOrder)
		for _, heldOrder := range orders {
			got, hasDate, hasClock := readMoment(held, heldOrder)
			if !wantsClock {
				got = got.Truncate(24 * time.Hour)
			}
			// Figures that could be read both ways are in the field's order, so they may not change places.
			swapped := typedOrder != heldOrder && locale.ReadDate(typed).Proves() == 0 && !isoPattern().MatchString(typed)
			if (wantsDate || wantsClock) && wantsDate == hasDate && (hasClock || !wantsClock) && got.Equal(wanted) && !swapped {
				return true
			}
		}
	}
	return false
}

// enterDate types a date in the field's own format, or picks it where that is not known. A picker that
// opens is made to take the date and close, since it would take it too late for a click on Save, or cover that.
func (r *run) enterDate(ctx context.Context, s *subject, written string) (err error) {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	written = strings.TrimSpace(written)
	d := &dating{run: r, s: s, before: s.doc, date: dayOf(written)}
	defer d.forgetPicker()
	r.Refs.Using(s.place.tab.ID, s.node, written)
	takesKeys, err := d.open(ctx)
	if err != nil {
		return err
	}
	calendar, err := d.calendar(ctx)
	if err != nil {
		return err
	}
	state, err := d.field.Read(ctx)
	if err != nil {
		return retryIfGone(err)
	}
	takesKeys = takesKeys && !state.ReadOnly
	if former := dayShownBy(calendar, state.Value); !former.IsZero() {
		if !calendar.Marks(former) {
			d.unmarked = calendar.Month
		}
		defer func() {
			if fault.Is(err, fault.ValueRejected) {
				err = cmp.Or(d.restore(ctx, former, state.Value, written), err)
			}
		}()
	}
	text, knowsFormat := d.inFormat(written, state, calendar)
	if d.date.IsZero() {
		text = d.timeInFormat(written, state, calendar)
	}
	hasPicker, err := d.pickerIsOpen(ctx)
	if err != nil {
		return err
	}
	if !hasPicker {
		d.trigger = triggerBeside(s)
	}
	switch {
	case takesKeys && d.date.IsZero() && (hasPicker || d.trigger != nil):
		return d.typeOrPick(ctx, written, text, state.Value)
	case takesKeys && knowsFormat:
		return d.typeAndCommit(ctx, text)
	}
	// The click may have closed a picker that was open.
	if calendar == nil && (d.trigger != nil || !takesKeys || len(control.Calendars(d.before)) > 0) {
		if err := d.reopen(ctx); err != nil {
			return err
		}
	}
	switch picked, err := d.pickAll(ctx, written); {
	case err != nil:
		return err
	case picked:
		return d.finish(ctx, written, true)
	case !takesKeys:
		return s.readOnly()
	}
	if text, err = d.learnFormat(ctx, written); err != nil {
		return err
	}
	return d.typeAndCommit(ctx, text)
}

// dayShownBy reads a field's date in the order that puts it in the month of its calendar; or returns the zero time.
func dayShownBy(calendar *control.Calendar, text string) time.Time {
	for _, order := range []locale.Order{locale.DayFirst, locale.MonthFirst} {
		if moment, _, _ := readMoment(text, order); calendar != nil && calendar.MonthsTo(moment) == 0 {
			return moment
		}
	}
	return time.Time{}
}

// restore puts the former day back after a date was refused, since a field may store each date that the keys pass through.
// It returns an error that says what the field holds now, or nil if that is what it held all along.
func (d *dating) restore(ctx context.Context, former time.Time, formerText, written string) error {
	_, _, hadClock := readMoment(formerText, locale.DayFirst)
	held, err := d.field.Read(ctx)
	if err != nil || held.Value == formerText || hadClock || len(endsOf(written)) > 1 {
		return element.UnlessGone(err)
	}
	d.date = former
	// Whatever fails here shows in what the field holds afterwards.
	_ = d.reopen(ctx)
	picked, _ := d.pick(ctx)
	_ = d.close(ctx, picked)
	if !d.showsDay(ctx) {
		_ = d.typeOver(ctx, formerText)
		_ = d.close(ctx, false)
	}
	if held, err = d.field.Read(ctx); err != nil {
		return element.UnlessGone(err)
	}
	return rejected(d.s, held.Value, written).WithHint("Its picker may not offer that day.")
}

// typeOrPick types a time, a day with its time, or a range, as text. If the picker does not take that,
// what was written is picked there. The field held the text former.
func (d *dating) typeOrPick(ctx context.Context, written, text, former string) error {
	retract := d.checkpoint()
	typeErr := d.typeAndCommit(ctx, text)
	if typeErr != nil && !fault.Is(typeErr, fault.ValueRejected) {
		return typeErr
	}
	held, err := d.field.Read(ctx)
	if err != nil || !held.Connected {
		return cmp.Or(typeErr, element.UnlessGone(err))
	}
	// A picker that has rewritten the text has read it, as has one that writes its own in that way.
	moments, hasClock := momentsIn(written)
	if typeErr == nil && (held.Value != text || moments == nil || isoPattern().MatchString(former) || d.s.inCell()) {
		return nil
	}
	if err := d.reopen(ctx); err != nil {
		return cmp.Or(typeErr, err)
	}
	calendars, err := d.opened(ctx)
	if err != nil {
		return err
	}
	if typeErr == nil && (len(calendars) == 0 || d.follows(calendars, moments[0])) {
		// Only now may the field show what the picker has made of the text.
		retract()
		if typeErr = d.finish(ctx, text, false); !fault.Is(typeErr, fault.ValueRejected) {
			return typeErr
		}
		if err := d.reopen(ctx); err != nil {
			return typeErr
		}
	}
	retract()
	if picked, err := d.pickAll(ctx, written); err != nil {
		return err
	} else if picked {
		return d.finish(ctx, written, true)
	}
	if hasClock && held.Value != former {
		if text, err := d.learnWithClock(ctx, moments[0]); err != nil {
			return err
		} else if text != "" {
			return d.typeAndCommit(ctx, text)
		}
	}
	// Opening the picker may have put its own date back.
	if err := d.finish(ctx, written, false); err != nil || typeErr != nil {
		return cmp.Or(err, typeErr)
	}
	d.unconfirmed("%s shows the date, but its calendar did not follow", d.s)
	return nil
}

// open clicks the field, and reports whether it has the focus. A picker that is a dialog keeps that to itself.
func (d *dating) open(ctx context.Context) (focused bool, err error) {
	s := d.s
	if err := d.settled(ctx, s.place, func() error { return d.pressPointer(ctx, s, input.Left, 1) }); err != nil {
		return false, err
	}
	if s.place.tab.Dialog() != nil {
		return false, s.interrupted()
	}
	if d.field, err = s.open(ctx, s.node); err != nil {
		return false, err
	}
	if s.control.ReadOnly && s.node.Attr("onfocus") == "" {
		// The focus coming back could close the picker. Some fields are read-only just until then.
		if open, err := d.pickerIsOpen(ctx); err != nil || open {
			return false, err
		}
	}
	err = d.settled(ctx, s.place, func() error {
		field, err := d.field.Enter(ctx)
		if focused = field != nil; focused {
			d.field = field
		}
		return retryIfGone(err)
	})
	return focused, err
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
	retract := d.checkpoint()
	typeErr := d.typeOver(ctx, text)
	if typeErr != nil && !fault.Is(typeErr, fault.ValueRejected) || d.entered == nil {
		return typeErr
	}
	// Leaving a cell's editor would close it.
	if open, err := d.pickerIsOpen(ctx); err != nil || !open && (typeErr != nil || d.s.inCell()) {
		return cmp.Or(err, typeErr)
	}
	retract()
	calendars, err := d.opened(ctx)
	if err != nil {
		return err
	}
	// Some pickers never read their field, and would keep another day than it shows.
	ignored := len(calendars) == 1 && !d.date.IsZero() && !d.follows(calendars, d.date)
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
		if err == nil && ignored {
			return d.checkCalendar(ctx)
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
	if err := d.settled(ctx, d.s.place, func() error { return element.UnlessGone(d.field.Confirm(ctx)) }); err != nil {
		return err
	}
	if err := d.apply(ctx); err != nil {
		return err
	}
	return d.finish(ctx, text, false)
}

// close has the picker take the date and go away.
func (d *dating) close(ctx context.Context, picked bool) error {
	if picked {
		if err := d.apply(ctx); err != nil {
			return err
		}
	}
	for i, leave := range []func(context.Context) error{d.field.Leave, d.field.PressOutside} {
		open, err := d.pickerIsOpen(ctx)
		// Typed text may be read only as the field is left, picker or none.
		if needed := open || i == 0 && !picked; err != nil || !needed {
			return err
		}
		if err := d.settled(ctx, d.s.place, func() error { return element.UnlessGone(leave(ctx)) }); err != nil {
			return err
		}
	}
	calendars, err := d.opened(ctx)
	// With nothing but a calendar that is always there, Escape would close the dialog around the field.
	if err != nil || !slices.ContainsFunc(calendars, d.isNew) && (!picked || !d.showsClock(d.s.place.shown.doc)) {
		return err
	}
	if !picked {
		return d.confirmTyped(ctx)
	}
	p := d.s.place
	return d.settled(ctx, p, func() error { return p.await(ctx, input.Press(p.tab.Session(), input.Chord{Key: input.Escape})...) })
}

// confirmTyped gives Enter to a picker that stays open when its field is left, since it has then not read the field either.
func (d *dating) confirmTyped(ctx context.Context) error {
	err := d.settled(ctx, d.s.place, func() error {
		if _, err := d.field.Focus(ctx); err != nil {
			return element.UnlessGone(err)
		}
		return element.UnlessGone(d.field.Confirm(ctx))
	})
	if err != nil {
		return err
	}
	calendars, err := d.opened(ctx)
	if !d.date.IsZero() && slices.ContainsFunc(calendars, d.isNew) && !d.follows(calendars, d.date) {
		d.unconfirmed("%s shows the date, but its calendar is still open and did not follow", d.s)
	}
	return err
}

// finish leaves the field, closes its picker, and reads it back.
func (d *dating) finish(ctx context.Context, text string, picked bool) error {
	if err := d.close(ctx, picked); err != nil {
		return err
	}
	d.entered = &entered{subject: d.s, field: d.field, typed: typing{text: text}, blurred: true}
	return d.readDate(ctx, text, picked)
}

func (d *dating) readDate(ctx context.Context, text string, picked bool) error {
	held, err := d.field.Read(ctx)
	if err != nil || !held.Connected {
		d.unconfirmed("%s left the page, so it was not read back", d.s)
		return element.UnlessGone(err)
	}
	if now, err := d.current(ctx, d.s.place); err == nil && !picked && held.Value == text {
		if n := refs.NodeAt(now.doc, d.s.node.Key()); n != nil && n.Attr("aria-invalid") == "true" {
			d.unconfirmed("%s shows the text, but is marked as invalid", d.s)
		}
	}
	_, isDate, _ := readMoment(held.Value, locale.DayFirst)
	isUnread := picked && !isDate && !isSameDate(text, held.Value) && held.Value != d.s.control.Value
	if isUnread && slices.Contains(numbersIn(strings.ReplaceAll(held.Value, "-", " ")), float64(d.date.Day())) {
		// Its format, such as one without a year, cannot be compared.
		tell := d.note
		if dayOf(text).IsZero() {
			tell = d.unconfirmed // One day's number does not show a range or a time.
		}
		tell("%s shows it as %s", d.s, quote(held.Value))
		return nil
	}
	return d.judge(d.s, typing{text: text}, held)
}
