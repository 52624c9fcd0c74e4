package action

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file sets a time of day in a picker that has an arrow above and below its hour and its minute.

// dial is a number between the arrows that turn it.
type dial struct {
	up, down *dom.Node
	number   int
}

// partNamed returns the control of the picker whose name or markup has a word of each group, or nil.
func (d *dating) partNamed(doc *dom.Document, groups ...[]string) *dom.Node {
	for _, c := range control.All(doc) {
		if c.Role != "button" && c.Role != "link" || !d.came(c.Node) {
			continue
		}
		said := slices.Collect(locale.NameWords(c.Name + " " + c.Node.Attr("class") + " " + c.Node.Attr("data-action")))
		lacks := func(group []string) bool {
			return !slices.ContainsFunc(group, func(word string) bool { return slices.Contains(said, word) })
		}
		if !slices.ContainsFunc(groups, lacks) {
			return c.Node
		}
	}
	return nil
}

// dialOf returns the dial of the hour or the minute, or nil.
func (d *dating) dialOf(doc *dom.Document, unit string) *dial {
	units := []string{unit, unit + "s"}
	up := d.partNamed(doc, units, []string{"increment", "increase", "next", "up"})
	down := d.partNamed(doc, units, []string{"decrement", "decrease", "previous", "prev", "down"})
	if up == nil || down == nil {
		return nil
	}
	top, bottom := up.Box(), down.Box()
	between := dom.Box{X: top.X, Y: top.Y + top.Height/2, Width: top.Width, Height: bottom.Y - top.Y}
	for _, n := range doc.Descendants(up.AncestorWith(down)) {
		number, err := strconv.Atoi(strings.TrimSpace(n.Text + n.Value))
		if box := n.Box(); err == nil && n.Visible() && between.Holds(box.X+box.Width/2, box.Y+box.Height/2) {
			return &dial{up, down, number}
		}
	}
	return nil
}

// clockButton returns what turns an open picker from its days to its time, or nil.
func (d *dating) clockButton(doc *dom.Document) *dom.Node {
	return d.partNamed(doc, []string{"time"}, []string{"open", "select", "choose", "pick", "set", "toggle"})
}

// turnClock sets the hour, the minute and the half of the day by their buttons, and reports whether there are such.
func (d *dating) turnClock(ctx context.Context, moment time.Time) (turned bool, err error) {
	p := d.s.place
	if d.dialOf(p.shown.doc, "hour") == nil {
		return false, nil
	}
	halfButton := func() *control.Control {
		all := control.All(p.shown.doc)
		at := slices.IndexFunc(all, func(c *control.Control) bool { return d.came(c.Node) && halfDayIn(c.Face().VisibleText()) >= 0 })
		if at < 0 {
			return nil
		}
		return all[at]
	}
	hours := 24
	if halfButton() != nil {
		hours = 12
	}
	// The minute goes first, since it may carry into the hour.
	if err := d.turnDial(ctx, "minute", moment.Minute(), 60); err != nil {
		return false, err
	}
	if err := d.turnDial(ctx, "hour", moment.Hour(), hours); err != nil {
		return false, err
	}
	if half := halfButton(); half != nil && halfDayIn(half.Face().VisibleText()) != moment.Hour()/12 {
		err = d.pressPart(ctx, half.Node)
	}
	return true, err
}

// turnDial presses an arrow for as long as that brings the number nearer. It never goes round, which may change the day.
func (d *dating) turnDial(ctx context.Context, unit string, wanted, full int) error {
	for last := full; ; {
		shown, err := d.current(ctx, d.s.place)
		if err != nil {
			return err
		}
		now := d.dialOf(shown.doc, unit)
		if now == nil {
			return nil
		}
		arrow, left := now.up, wanted%full-now.number%full
		if left < 0 {
			arrow, left = now.down, -left
		}
		if left == 0 || left >= last {
			return nil
		}
		if err := d.pressPart(ctx, arrow); err != nil {
			return err
		}
		last = left
	}
}
