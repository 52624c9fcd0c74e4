package action

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// This file sets a time of day on a clock face, which shows its hours and then its minutes.

const (
	// minFaceRadius, in CSS pixels, separates a ring of numbers from a row of them.
	minFaceRadius = 30
	// faceTolerance is how far off its place on the ring a number may be.
	faceTolerance = 6
)

// clockFace is a ring of numbers.
type clockFace struct {
	numbers      map[int]*dom.Node
	x, y, radius float32
}

// faceOf returns the picker's face on which a full turn is 12 or 60, or nil. It is known by its numbers at the right, bottom and left.
func (d *dating) faceOf(doc *dom.Document, full int) *clockFace {
	numbers := map[int]*dom.Node{}
	for _, n := range doc.Nodes {
		// The time so far is shown before the face, so the last of a number is the one on it.
		if text := strings.TrimSpace(n.Text); isWritten(n) && len(text) <= 2 && d.came(n) {
			if number, err := strconv.Atoi(text); err == nil {
				numbers[number] = n
			}
		}
	}
	right, bottom, left := numbers[full/4], numbers[full/2], numbers[3*full/4]
	if right == nil || bottom == nil || left == nil {
		return nil
	}
	rightX, y := right.Box().Centre()
	leftX, leftY := left.Box().Centre()
	x, bottomY := bottom.Box().Centre()
	radius := (rightX - leftX) / 2
	if radius < minFaceRadius || !dom.Near(y, leftY, faceTolerance) || !dom.Near(x, leftX+radius, faceTolerance) || !dom.Near(bottomY, y+radius, faceTolerance) {
		return nil
	}
	return &clockFace{numbers, x, y, radius}
}

// pointFace presses the half of the day, the hour and the minute.
func (d *dating) pointFace(ctx context.Context, moment time.Time) error {
	p := d.s.place
	if half := d.halfToPress(p.shown.doc, moment); half != nil {
		if err := d.pressPart(ctx, half); err != nil {
			return err
		}
	}
	for _, full := range []int{12, 60} {
		shown, err := d.current(ctx, p)
		if err != nil {
			return err
		}
		face := d.faceOf(shown.doc, full)
		if face == nil {
			return nil
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(moment.Minute()) / 60)
		x, y := face.x+face.radius*float32(sin), face.y-face.radius*float32(cos)
		if full == 12 {
			hour := face.numbers[(moment.Hour()+11)%12+1]
			if face.numbers[13] != nil && face.numbers[23] != nil {
				hour = face.numbers[moment.Hour()]
			}
			if hour == nil {
				return nil
			}
			x, y = hour.Box().Centre()
		}
		// One layer over the whole face takes the press, so it goes to a point.
		at := input.Point{X: float64(x - shown.doc.Viewport.X), Y: float64(y - shown.doc.Viewport.Y)}
		if err := d.settled(ctx, p, func() error { return p.await(ctx, input.Click(p.tab.Session(), at, input.Left, 1)...) }); err != nil {
			return err
		}
	}
	return nil
}

// halfToPress returns the picker's button for the moment's half of the day, or its only one if that shows the other half; or nil.
func (d *dating) halfToPress(doc *dom.Document, moment time.Time) *dom.Node {
	var halves []*dom.Node
	for _, c := range control.All(doc) {
		if d.came(c.Node) && halfDayIn(c.Face().VisibleText()) >= 0 {
			halves = append(halves, c.Face())
		}
	}
	for _, half := range halves {
		if isWanted := halfDayIn(half.VisibleText()) == moment.Hour()/12; isWanted == (len(halves) > 1) {
			return half
		}
	}
	return nil
}
