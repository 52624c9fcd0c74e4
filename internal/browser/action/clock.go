package action

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file sets a time of day in a picker that only lists times, or hours and minutes.

// minHours separates a list of hours from other numbers that stand under one another.
const minHours = 6

// came reports whether n is shown now, and was not before the field was entered.
func (d *dating) came(n *dom.Node) bool {
	if !n.Visible() {
		return false
	}
	old := refs.NodeAt(d.before, n.Key())
	return old == nil || !old.Visible()
}

// clockList is the hours, the minutes or the halves of the day that a picker offers.
type clockList struct {
	// native is the select that holds the options, if one does.
	native  *dom.Node
	options []control.Option
}

// clockLists returns the selects, and the columns of short texts, that have come with the picker.
func (d *dating) clockLists(doc *dom.Document) (lists []clockList) {
	isPart := func(text string) bool { return len(text) <= 2 && locale.AllFigures(text) || halfDayIn(text) >= 0 }
	var last dom.Box
	for _, n := range doc.Nodes {
		text := strings.TrimSpace(n.Text)
		switch c := control.At(doc, n); {
		case n.Atom == atom.Select && c != nil && len(c.Options) > 0 && d.came(n):
			if isPart(c.Options[len(c.Options)-1].Label) {
				lists, last = append(lists, clockList{native: n, options: c.Options}), dom.Box{}
			}
		case isWritten(n) && n.Parent.Atom != atom.Option && len(text) <= len("p. m.") && d.came(n) && isPart(text):
			box := n.Box()
			if isUnder := box.Y > last.Y && box.X < last.X+last.Width && last.X < box.X+box.Width; !isUnder {
				lists = append(lists, clockList{})
			}
			list := &lists[len(lists)-1]
			list.options, last = append(list.options, control.Option{Node: n.Parent, Label: text}), box
		}
	}
	lists = slices.DeleteFunc(lists, func(list clockList) bool { return len(list.options) < 2 })
	if len(lists) < 2 || len(lists[0].options) < minHours {
		return nil
	}
	return lists
}

// pickClock sets the time in the open picker, and reports whether that offers it. The field shows whether it was taken.
func (d *dating) pickClock(ctx context.Context, moment time.Time) (picked bool, err error) {
	shown, err := d.current(ctx, d.s.place)
	if err != nil {
		return false, err
	}
	if button := d.clockButton(shown.doc); button != nil && !d.offersClock(shown.doc, moment) {
		if err := d.pressPart(ctx, button); err != nil {
			return false, err
		}
		if shown, err = d.current(ctx, d.s.place); err != nil {
			return false, err
		}
	}
	if listed := d.listedTime(shown.doc, moment); listed != nil {
		return true, d.pressPart(ctx, listed)
	}
	if d.faceOf(shown.doc, 12) != nil {
		return true, d.pointFace(ctx, moment)
	}
	places := placesOf(d.clockLists(shown.doc), moment)
	if places == nil {
		return d.turnClock(ctx, moment)
	}
	for _, place := range places {
		if shown, err = d.current(ctx, d.s.place); err != nil {
			return false, err
		}
		// A press may draw the lists again.
		lists := d.clockLists(shown.doc)
		if place.list >= len(lists) {
			break
		}
		list := lists[place.list]
		switch at := slices.IndexFunc(list.options, func(o control.Option) bool { return o.Label == place.label && !o.Disabled }); {
		case at < 0:
		case list.native != nil:
			retract := d.checkpoint()
			err = d.selectNative(ctx, d.s.place.subject(shown, list.native), []string{place.label}, aria.True)
			retract()
		default:
			err = d.pressPart(ctx, list.options[at].Node)
		}
		if err != nil {
			return false, err
		}
	}
	return true, nil
}

// offersClock reports whether the picker, as it is, has a way to the time.
func (d *dating) offersClock(doc *dom.Document, moment time.Time) bool {
	return d.listedTime(doc, moment) != nil || placesOf(d.clockLists(doc), moment) != nil || d.dialOf(doc, "hour") != nil || d.faceOf(doc, 12) != nil
}

// showsClock reports whether the picker is open at its hours and minutes.
func (d *dating) showsClock(doc *dom.Document) bool {
	return d.clockLists(doc) != nil || d.dialOf(doc, "hour") != nil || d.faceOf(doc, 12) != nil || d.faceOf(doc, 60) != nil
}

// listedTime returns the item of the picker that is the whole time, or nil.
func (d *dating) listedTime(doc *dom.Document, moment time.Time) *dom.Node {
	for _, n := range doc.Nodes {
		if text := strings.TrimSpace(n.Text); isWritten(n) && len(text) <= len("12:00:00 PM") && d.came(n) {
			if clock, ok := clockOf(text); ok && clock.Format(time.TimeOnly) == moment.Format(time.TimeOnly) {
				return n.Parent
			}
		}
	}
	return nil
}

// clockPlace is an option of one of a picker's lists.
type clockPlace struct {
	list  int
	label string
}

// placesOf returns the options that spell a time, or nil if one is missing.
func placesOf(lists []clockList, moment time.Time) (places []clockPlace) {
	numbers := []int{moment.Hour(), moment.Minute(), moment.Second()}
	hasHalves := slices.ContainsFunc(lists, func(list clockList) bool { return halfDayIn(list.options[0].Label) >= 0 })
	if hasHalves {
		numbers[0] = (moment.Hour()+11)%12 + 1
	}
	for i, list := range lists {
		at := slices.IndexFunc(list.options, func(o control.Option) bool {
			if half := halfDayIn(o.Label); half >= 0 {
				return half == moment.Hour()/12
			}
			number, err := strconv.Atoi(o.Label)
			return err == nil && i < len(numbers) && number == numbers[i] && !o.Disabled
		})
		if at < 0 {
			return nil
		}
		places = append(places, clockPlace{i, list.options[at].Label})
	}
	return places
}
