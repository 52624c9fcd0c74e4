package action

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxCalendarTurns bounds the clicks that turn a calendar to a date.
	maxCalendarTurns = 36
	// minPickerTexts separates the hours or days that a picker offers from a field's hint.
	minPickerTexts = 10
)

// opened returns the calendars that have come since before the field was entered, or that float beside it.
func (d *dating) opened(ctx context.Context) ([]control.Calendar, error) {
	shown, err := d.current(ctx, d.s.place)
	if err != nil {
		return nil, err
	}
	field := refs.NodeAt(shown.doc, d.s.node.Key())
	return slices.DeleteFunc(slices.Clone(control.Calendars(shown.doc)), func(c control.Calendar) bool {
		return !d.isNew(c) && !touches(c.Box, field)
	}), nil
}

func (d *dating) isNew(c control.Calendar) bool {
	return !slices.ContainsFunc(control.Calendars(d.before), func(old control.Calendar) bool { return old.Box.Key() == c.Box.Key() })
}

// follows reports whether the picker has taken a date: it marks the day or, if its marks cannot be read, has turned to the month.
func (d *dating) follows(calendars []control.Calendar, date time.Time) bool {
	return slices.ContainsFunc(calendars, func(c control.Calendar) bool {
		hasTurned := !d.unmarked.IsZero() && len(calendars) == 1 && !c.Month.Equal(d.unmarked)
		return c.Marks(date) || hasTurned && c.MonthsTo(date) == 0
	})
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
			return d.pressDay(ctx, calendar)
		case turns > 0 && months == last:
		case byYear != nil && distance >= 12 && distance/12 <= maxCalendarTurns-12:
			next = byYear
		case distance <= maxCalendarTurns-turns:
			next = calendar.Arrow(p.shown.doc, months > 0, false)
		}
		if next == nil {
			return false, nil
		}
		if err := d.pressOffered(ctx, next); err != nil {
			return false, err
		}
		last = months
	}
	return false, nil
}

// pressDay clicks the date in the calendar that shows its month, unless it is the chosen one.
func (d *dating) pressDay(ctx context.Context, calendar *control.Calendar) (picked bool, err error) {
	if calendar.Marks(d.date) && showsDate(cmp.Or(d.s.control.Value, d.s.face().VisibleText()), d.date) {
		return true, nil
	}
	wasShown := d.showsDay(ctx)
	if err := d.pressOffered(ctx, calendar.Days[d.date.Day()-1]); err != nil {
		return false, err
	}
	if held, err := d.field.Read(ctx); err != nil || !wasShown || held.Value != "" {
		return true, element.UnlessGone(err)
	}
	// It was chosen without a mark that could be read, and the click has taken that back.
	if err := d.reopen(ctx); err != nil {
		return false, err
	}
	return d.pick(ctx)
}

// showsDay reports whether the field now shows the date, and no range.
func (d *dating) showsDay(ctx context.Context) bool {
	held, err := d.field.Read(ctx)
	return err == nil && showsDate(held.Value, d.date)
}

func (d *dating) pressOffered(ctx context.Context, n *dom.Node) error {
	err := d.pressPart(ctx, n)
	if fault.Is(err, fault.NotActionable) {
		return rejected(d.s, d.s.control.Value, d.date.Format(time.DateOnly)).WithHint("Its calendar does not offer that day.")
	}
	return err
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
	doc := d.s.place.shown.doc
	return figures(doc)-figures(d.before) >= minPickerTexts || d.showsClock(doc) || d.showsMonths(doc), nil
}

// showsMonths reports whether the names of a year's months have come with the picker.
func (d *dating) showsMonths(doc *dom.Document) bool {
	months := 0
	for _, n := range doc.Nodes {
		if isWritten(n) && len(n.Text) <= len("septiembre") && locale.HasLetter(n.Text) && d.came(n) && !dayOf("1 "+n.Text+" 2000").IsZero() {
			months++
		}
	}
	return months >= minPickerTexts
}

// triggerBeside returns the button in a field's line that says that it opens a picker, or nil.
func triggerBeside(s *subject) *dom.Node {
	namesPicker := func(n *dom.Node) bool {
		popup := n.Attr("aria-haspopup")
		return popup == "dialog" || popup == "grid" || isNamed(n, "calendar", "datepicker", "datetimepicker", "clock") ||
			slices.ContainsFunc(n.Attrs, func(a dom.Attr) bool {
				return strings.HasSuffix(a.Name, "toggle") && strings.HasSuffix(a.Value, "picker")
			})
	}
	all := control.All(s.doc)
	at := slices.Index(all, s.control)
	for _, c := range all[max(at-1, 0):min(at+3, len(all))] {
		n := c.Node
		if c.Role != "button" || submits(n) || control.OnlyRemoves(n) || n.Contains(s.node) || !touches(n, s.node) {
			continue
		}
		around := n.AncestorWith(s.node)
		isShared := slices.ContainsFunc(all, func(other *control.Control) bool {
			return other != s.control && other.Node.IsField() && around.Contains(other.Node)
		})
		if !isShared && slices.ContainsFunc(s.doc.Nodes[n.Index:n.End], namesPicker) {
			return n
		}
	}
	return nil
}

// reopen clicks the field or its trigger, unless its picker is open.
func (d *dating) reopen(ctx context.Context) error {
	if open, err := d.pickerIsOpen(ctx); err != nil || open {
		return err
	}
	if d.trigger != nil {
		if n := refs.NodeAt(d.s.place.shown.doc, d.trigger.Key()); n != nil {
			return d.pressPart(ctx, n)
		}
	}
	return d.settled(ctx, d.s.place, func() error { return d.pressPointer(ctx, d.s, input.Left, 1) })
}

// checkCalendar opens the picker once more, to see whether it took the date as the field was left.
func (d *dating) checkCalendar(ctx context.Context) error {
	if err := d.reopen(ctx); err != nil {
		return err
	}
	calendars, err := d.opened(ctx)
	if err != nil {
		return err
	}
	if !d.follows(calendars, d.date) {
		d.unconfirmed("%s shows the date, but its calendar did not follow", d.s)
	}
	return d.close(ctx, false)
}

// forgetPicker keeps the days of a picker that came and went out of the answer.
func (d *dating) forgetPicker() {
	p := d.s.place
	p.transient = slices.DeleteFunc(p.transient, func(text string) bool {
		return len(numbersIn(text)) >= minPickerTexts || locale.AllFigures(text)
	})
}

// apply presses the OK that came with the picker, if that is still open.
func (d *dating) apply(ctx context.Context) error {
	calendars, err := d.opened(ctx)
	if err != nil {
		return err
	}
	doc := d.s.place.shown.doc
	isOK := func(c *control.Control) bool { return lexicon.ApplyDate.Is(c.Name) && !c.Disabled && d.came(c.Node) }
	var ok *control.Control
	if len(calendars) > 0 {
		ok = calendars[0].Footer(doc, isOK)
	} else if at := slices.IndexFunc(control.All(doc), isOK); at >= 0 && d.showsClock(doc) {
		ok = control.All(doc)[at]
	}
	if ok == nil {
		return nil
	}
	return d.pressPart(ctx, ok.Node)
}

// pressPart clicks a part of the picker as it was last seen.
func (d *dating) pressPart(ctx context.Context, n *dom.Node) error {
	p := d.s.place
	part := p.subject(*p.shown, n)
	return d.settled(ctx, p, func() error {
		if err := part.enabled(ctx); err != nil {
			return err
		}
		return d.pressPointer(ctx, part, input.Left, 1)
	})
}

// mayOpenCalendar reports whether a control that takes no text may stand for a date. Any other button must not be pressed to find out.
func mayOpenCalendar(s *subject) bool {
	c := s.control
	if c == nil || isEditable(c.Node) || c.Node.IsField() {
		return false
	}
	_, holdsDate, _ := readMoment(endsOf(c.Face().VisibleText())[0], locale.DayFirst)
	popup := c.Node.Attr("aria-haspopup")
	opensPanel := popup == "dialog" || popup == "grid"
	return c.Role == "combobox" && opensPanel || c.Role == "button" && (opensPanel || holdsDate || len(aria.Labels(s.doc, c.Node)) > 0)
}

// pickBehind sets a date through the calendar that a button opens.
func (r *run) pickBehind(ctx context.Context, s *subject, wanted string) (err error) {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	s.node = s.control.Node
	d := &dating{run: r, s: s, before: s.doc}
	defer d.forgetPicker()
	if d.field, err = s.open(ctx, s.face()); err != nil {
		return err
	}
	r.Refs.Using(s.place.tab.ID, s.node, wanted)
	if err := d.reopen(ctx); err != nil {
		return err
	}
	if picked, err := d.pickAll(ctx, wanted); err != nil {
		return err
	} else if !picked {
		return notActionable("wrong_kind", "%s takes no text, and opened no calendar that could be turned to %s", s, wanted).WithHint("See what the click on it changed.")
	}
	if err := d.close(ctx, true); err != nil {
		return err
	}
	now, err := r.current(ctx, s.place)
	if err != nil {
		return err
	}
	n := refs.NodeAt(now.doc, s.face().Key())
	switch {
	case n == nil:
		r.unconfirmed("%s left the page, so it was not read back", s)
	case !isSameDate(wanted, n.VisibleText()):
		r.unconfirmed("the day was clicked, and %s shows %s", s, quote(n.VisibleText()))
	}
	return nil
}

func showsDate(text string, date time.Time) bool {
	return isSameDate(date.Format(time.DateOnly), text)
}
