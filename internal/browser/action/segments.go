package action

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// part is what one segment is to hold. A HalfDay is 0 before noon and 1 after.
type part struct {
	control.Segment
	// place is its place among the field's segments, and nth which of a range's dates it is of.
	place, nth, number int
}

var (
	figuresPattern = lazy.Regexp(`\d+`)
	isoPattern     = lazy.Regexp(`^\d{4}-\d\d`)
	rangePattern   = lazy.Regexp(`\s+[-–—~]\s+|\s*[–—]\s*`)
)

// fillSegments types a date or time into a field that has a segment for each part.
func (r *run) fillSegments(ctx context.Context, s *subject, written string) error {
	text, _, err := r.Secrets.Expand(strings.TrimSpace(written), originOf(s.node))
	if err != nil {
		return err
	}
	parts, ok := partsFor(s.control.Segments, text)
	if !ok {
		return rejected(s, s.control.Value, written).WithHint("Give all of its parts, as in 2024-03-31, 14:30 or 2024-03-31T14:30; and a range as two with a dash between spaces.")
	}
	r.Refs.Using(s.place.tab.ID, s.node, text)
	err = r.settled(ctx, s.place, func() error {
		first := *s
		if first.node = s.control.Segments[0].Node; !first.node.Visible() {
			first.node = s.node
		}
		return r.pressPointer(ctx, &first, input.Left, 1)
	})
	for _, one := range parts {
		if err == nil {
			err = r.settled(ctx, s.place, func() error { return typeSegment(ctx, s, one, text == "") })
		}
	}
	if err != nil {
		return err
	}
	// The last segment may keep its number to itself until it is left.
	err = r.settled(ctx, s.place, func() error {
		r.entered = &entered{subject: s, field: s.place.focus, blurred: true}
		return element.UnlessGone(s.place.focus.Leave(ctx))
	})
	if err != nil {
		return err
	}
	if err := r.closeCalendar(ctx, s); err != nil {
		return err
	}
	now, err := r.findAgain(ctx, s, s.refs(s.node))
	if now == nil || now.control == nil {
		return err
	}
	held := now.control
	isWrong := func(one part) bool {
		return one.place >= len(held.Segments) || numberIn(held.Segments[one.place]) != one.number
	}
	if text == "" && held.Value != "" || text != "" && slices.ContainsFunc(parts, isWrong) {
		return rejected(s, held.Value, written).WithHint("The field limits or changed it.")
	}
	if held.Invalid {
		r.note("%s holds it, and marks it as invalid", s)
	}
	return nil
}

// closeCalendar closes a calendar that came as the segments took the focus, since it may cover what is pressed next.
func (r *run) closeCalendar(ctx context.Context, s *subject) error {
	if s.place.closed() || s.place.tab.Dialog() != nil {
		return nil
	}
	d := &dating{run: r, s: s, before: s.doc, field: s.place.focus}
	calendars, err := d.opened(ctx)
	if err != nil || !slices.ContainsFunc(calendars, d.isNew) {
		return err
	}
	defer d.forgetPicker()
	return d.close(ctx, false)
}

func typeSegment(ctx context.Context, s *subject, one part, clear bool) error {
	handle, err := s.open(ctx, one.Node)
	if err != nil {
		return err
	}
	focus := handle.Focus
	if one.Node.Atom == atom.Input {
		focus = handle.EnterBox // What it holds is selected, to be typed over.
	}
	if focused, err := focus(ctx); err != nil {
		return err
	} else if !focused {
		return notActionable("unfocusable", "a part of %s did not take the focus", s).WithHint("Use its calendar.")
	}
	s.place.focus = handle
	keys := fmt.Sprintf("%02d", one.number)
	switch {
	case clear:
		return s.place.await(ctx, input.Repeat(handle.Session, input.Chord{Key: input.Backspace}, len("2024"))...)
	case one.Unit == control.HalfDay && (numberIn(one.Segment) < 0 || one.Node.IsField()):
		keys = "ap"[one.number : one.number+1]
	case one.Unit == control.HalfDay && numberIn(one.Segment) != one.number:
		return s.place.await(ctx, input.Press(handle.Session, input.Chord{Key: input.ArrowUp})...)
	case one.Unit == control.HalfDay:
		return nil
	}
	for _, key := range keys {
		if err := s.place.await(ctx, input.TypeRune(handle.Session, key)...); err != nil {
			return err
		}
	}
	return nil
}

// numberIn returns what a segment holds, or -1.
func numberIn(segment control.Segment) int {
	shown := segment.Text()
	if segment.Unit == control.HalfDay {
		return halfDayIn(shown)
	}
	if shown == "" && segment.Node.IsField() {
		return -1
	}
	number, err := strconv.Atoi(cmp.Or(figuresPattern().FindString(shown), segment.Node.Attr("aria-valuenow")))
	if err != nil {
		return -1
	}
	return number
}

// halfDayIn returns 0 for a word that means before noon, 1 for after, and else -1.
func halfDayIn(word string) int {
	if clock, ok := clockOf("1:00 " + word); ok && locale.HasLetter(word) && !strings.EqualFold(word, "aa") {
		return clock.Hour() / 12
	}
	return -1
}

// clockOf reads a time of day, such as "14:30" or "2:30 PM".
func clockOf(text string) (time.Time, bool) {
	iso, ok := (locale.Locale{}).ParseDate("2000-01-01 " + text)
	moment, hasClock, isTime := momentOf(iso)
	return moment, ok && isTime && hasClock
}

// momentOf reads what ParseDate gives, without its zone.
func momentOf(iso string) (moment time.Time, hasClock, ok bool) {
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if moment, err := time.Parse(layout, iso[:min(len(iso), len(layout))]); err == nil {
			return moment, layout != time.DateOnly, true
		}
	}
	return time.Time{}, false, false
}

// partsFor deals text out to the segments, in the order in which to set them.
func partsFor(segments []control.Segment, text string) (parts []part, ok bool) {
	texts := endsOf(text)
	seen := map[control.Unit]int{}
	for place, segment := range segments {
		parts = append(parts, part{Segment: segment, place: place, nth: seen[segment.Unit]})
		seen[segment.Unit]++
	}
	if text == "" {
		return parts, true
	}
	if !slices.ContainsFunc(parts, func(p part) bool { return p.nth == len(texts)-1 }) {
		return nil, false // It has no place for the end of a range.
	}
	order := locale.MonthFirst
	if slices.IndexFunc(parts, func(p part) bool { return p.Unit == control.Day }) < slices.IndexFunc(parts, func(p part) bool { return p.Unit == control.Month }) {
		order = locale.DayFirst
	}
	var given []part
	for _, one := range parts {
		if one.nth >= len(texts) {
			return nil, false
		}
		moment, hasDate, hasClock := readMoment(texts[one.nth], order)
		if one.Unit <= control.Day && !hasDate || !hasDate && !hasClock {
			return nil, false
		}
		hour := moment.Hour()
		if seen[control.HalfDay] > 0 {
			hour = (hour+11)%12 + 1
		}
		one.number = [...]int{moment.Year(), int(moment.Month()), moment.Day(), hour, moment.Minute(), moment.Second(), moment.Hour() / 12}[one.Unit]
		if one.Unit <= control.Day || hasClock {
			given = append(given, one)
		}
	}
	slices.SortStableFunc(given, func(a, b part) int { return cmp.Or(a.nth-b.nth, int(a.Unit)-int(b.Unit)) })
	return given, len(given) > 0
}

// readMoment reads a date, a time, both, or a month as in 2024-03.
func readMoment(text string, order locale.Order) (moment time.Time, hasDate, hasClock bool) {
	if len(text) == len("2024-03") && isoPattern().MatchString(text) {
		text += "-01"
	}
	if iso, ok := locale.ReadDate(text).With(order); ok {
		moment, hasClock, hasDate = momentOf(iso)
		return moment, hasDate, hasClock
	}
	moment, hasClock = clockOf(text)
	return moment, false, hasClock
}
