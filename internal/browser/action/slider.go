package action

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

const (
	// maxSliderKeys separates a way that is gone by the arrow keys from one that the handle is dragged first.
	maxSliderKeys = 100
	// maxSliderRounds bounds the corrections that uneven steps make necessary.
	maxSliderRounds = 6
	// probeShare is how much of its track a handle is dragged to learn the scale.
	probeShare = 0.2
	// handleReach, in pixels, is how far from its middle a handle may take a click.
	handleReach = 24
)

// sliding is a slider that is no input, on its way to a value. It is moved, read, and moved again.
type sliding struct {
	*run
	s      *subject
	wanted float64
	// read gives the slider's value. It is nil until the number that follows a slider without ARIA has been found.
	read func(*subject) float64
	// gone is true once the slider has left the page.
	gone bool
	// byClick is true for a slider that follows a click on its track, and no drag.
	byClick bool
}

var numberPattern = lazy.Regexp(`-?\d+(?:,\d{3})*(?:\.\d+)?`)

func numbersIn(text string) (numbers []float64) {
	for _, written := range numberPattern().FindAllString(text, -1) {
		number, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64) // The pattern makes it one.
		numbers = append(numbers, number)
	}
	return numbers
}

// isStepper reports whether the subject is a number that takes no text, only the arrow keys.
func (s *subject) isStepper() bool {
	takesText := func(n *dom.Node) bool { return n.IsField() && n.Visible() || aria.Editable(n) }
	return s.control.Role == "spinbutton" && s.node.HasAttr("aria-valuenow") && !slices.ContainsFunc(s.doc.Nodes[s.node.Index:s.node.End], takesText)
}

// thumb returns the part of a slider that is moved.
func (s *subject) thumb() *subject {
	if n := control.Thumb(s.doc, s.node); n != s.node {
		return &subject{page: s.page, place: s.place, node: n}
	}
	return s
}

// setRange sets a range input. One that only mirrors a slider of the page's own is not heeded, so that slider is moved.
func (r *run) setRange(ctx context.Context, s *subject, value string) error {
	if s.node.HasAttr("readonly") && !s.node.Visible() {
		return r.slide(ctx, s, value)
	}
	if err := r.setValue(ctx, s, value, valueFormats[s.control.Type]); err != nil || !s.node.HasAttr("aria-valuenow") {
		return err
	}
	now, err := r.findAgain(ctx, s, s.refs(s.node))
	if now == nil || now.control == nil {
		return err
	}
	if isIgnored := now.control.Value != s.control.Value && now.node.Attr("aria-valuenow") == s.node.Attr("aria-valuenow"); isIgnored && !now.node.Visible() {
		return r.slide(ctx, now, value)
	}
	return nil
}

func (r *run) slide(ctx context.Context, s *subject, value string) error {
	numbers := numbersIn(value)
	if len(numbers) != 1 {
		return rejected(s, s.control.Value, value).WithHint("Give a number.")
	}
	m := &sliding{run: r, s: s, wanted: numbers[0]}
	if least, most := s.node.NumberAttr("aria-valuemin", math.NaN()), s.node.NumberAttr("aria-valuemax", math.NaN()); m.wanted < least || m.wanted > most {
		return rejected(s, s.control.Value, value).WithHint("It goes from %v to %v.", least, most)
	}
	switch {
	case s.node.HasAttr("aria-valuenow"):
		m.read = func(s *subject) float64 { return s.node.NumberAttr("aria-valuenow", math.NaN()) }
	case s.control.Value != "" && (!strings.Contains(s.control.Value, "%") || strings.Contains(value, "%")):
		m.read = func(s *subject) float64 { return append(numbersIn(s.control.Value), math.NaN())[0] }
	}
	if _, _, err := s.reach(ctx, false); err != nil && control.Track(s.node) == nil {
		return err
	}
	r.Refs.Using(s.place.tab.ID, s.node, value)
	if err := m.move(ctx); err != nil || m.gone || m.arrived() {
		return err
	}
	if m.read == nil {
		return notActionable("no_value", "%s shows no number, so it is not known where %s is", s, quote(value)).WithHint(`Give a share of its track, such as "40%%".`)
	}
	return rejected(s, strconv.FormatFloat(m.read(m.s), 'f', -1, 64), value).WithHint("That is as near as it goes.")
}

func (m *sliding) arrived() bool {
	return m.read != nil && math.Abs(m.read(m.s)-m.wanted) <= 1e-9*max(1, math.Abs(m.wanted))
}

func (m *sliding) done() bool { return m.gone || m.arrived() }

func (m *sliding) move(ctx context.Context) error {
	if m.arrived() {
		return nil
	}
	keys, step, err := m.learnStep(ctx)
	if err != nil {
		return err
	}
	if !m.done() && (step == 0 || math.Abs((m.wanted-m.read(m.s))/step) > maxSliderKeys) {
		if err := m.drag(ctx); err != nil {
			return err
		}
	}
	if m.byClick = step == 0 && !m.done(); m.byClick {
		return m.drag(ctx)
	}
	for round := 0; round < maxSliderRounds && step != 0 && !m.done(); round++ {
		presses, key := int(math.Round((m.wanted-m.read(m.s))/step)), keys[0]
		if presses < 0 {
			presses, key = -presses, keys[1]
		}
		presses = min(presses, 2*maxSliderKeys)
		moved, err := m.press(ctx, key, presses)
		if err != nil || moved == 0 {
			return err
		}
		step = math.Copysign(moved/float64(presses), step)
	}
	return nil
}

// learnStep finds a key that moves the slider, and returns it with its opposite and with what it adds.
func (m *sliding) learnStep(ctx context.Context) (keys [2]input.Key, step float64, err error) {
	across, upright := [2]input.Key{input.ArrowRight, input.ArrowLeft}, [2]input.Key{input.ArrowUp, input.ArrowDown}
	if m.read != nil && m.wanted < m.read(m.s) {
		across, upright = [2]input.Key{across[1], across[0]}, [2]input.Key{upright[1], upright[0]}
	}
	// Each key is followed by its opposite, which puts back a slider that moves without showing it.
	for _, keys = range [][2]input.Key{across, {across[1], across[0]}, upright, {upright[1], upright[0]}} {
		if step, err = m.press(ctx, keys[0], 1); err != nil || step != 0 || m.gone {
			break
		}
	}
	return keys, step, err
}

func (m *sliding) press(ctx context.Context, key input.Key, times int) (moved float64, err error) {
	if times == 0 {
		return 0, nil
	}
	// The handle is found and focused each time, since a slider may be drawn anew for each value.
	keyed := m.s.thumb().node
	if !keyed.HasAttr("tabindex") {
		keyed = m.s.node
	}
	handle, err := m.s.open(ctx, keyed)
	if err != nil {
		return 0, err
	}
	if focused, err := handle.Focus(ctx); !focused {
		return 0, retryIfGone(err)
	}
	return m.send(ctx, func() error {
		return m.s.place.await(ctx, input.Repeat(handle.Session, input.Chord{Key: key}, times)...)
	})
}

// send returns by how much input changed the value.
func (m *sliding) send(ctx context.Context, send func() error) (moved float64, err error) {
	before := m.s
	if err := m.settled(ctx, before.place, send); err != nil {
		return 0, err
	}
	now, err := m.again(ctx)
	if m.gone = now == nil || now.control == nil; m.gone {
		return 0, err
	}
	if m.s = now; m.read == nil {
		m.read = findReadout(before, now)
	}
	if m.read == nil || math.IsNaN(m.read(now)-m.read(before)) {
		return 0, nil
	}
	return m.read(now) - m.read(before), nil
}

// again finds the handle after input. A number that appears beside it may change its name, and so its ref.
func (m *sliding) again(ctx context.Context) (*subject, error) {
	if p := m.s.place; !p.closed() && p.tab.Dialog() == nil {
		shown, err := m.current(ctx, p)
		if err != nil {
			return nil, err
		}
		if n := refs.NodeAt(shown.doc, m.s.node.Key()); n != nil && control.At(shown.doc, n) != nil {
			return p.subject(shown, n), nil
		}
	}
	return m.findAgain(ctx, m.s, m.s.refs(m.s.node))
}

// drag moves the handle by the pointer: once to learn the scale, then by what is left.
func (m *sliding) drag(ctx context.Context) error {
	thumb := m.s.thumb().node
	track := control.Track(thumb)
	if track == nil || track == thumb || m.s.control.Role != "slider" {
		return nil
	}
	box := track.Layout.Box
	upright, length := box.Height > box.Width, float64(max(box.Width, box.Height))
	place := func() float64 {
		x, y := m.s.thumb().node.Box().Centre()
		if upright {
			return float64(y - box.Y)
		}
		return float64(x - box.X)
	}
	toMiddle := func() float64 { return math.Copysign(probeShare*length, length/2-place()) }
	pixels := toMiddle()
	for round := 0; round < maxSliderRounds && !m.done(); round++ {
		from := place()
		moved, err := m.send(ctx, func() error { return m.dragBy(ctx, pixels, upright) })
		switch {
		case err != nil, m.gone, m.s.node.Layout == nil:
			return err
		case m.read == nil && round == 0:
			// Nothing says where it stands, so it is put back.
			_, err = m.send(ctx, func() error { return m.dragBy(ctx, from-place(), upright) })
			return err
		case moved == 0:
			return nil
		}
		pixels = (m.wanted - m.read(m.s)) * (place() - from) / moved
		// A drag may go past the end, to be sure of reaching it. A click there would hit something else.
		beyond := length * probeShare
		if m.byClick {
			beyond = -1
		}
		pixels = min(max(pixels, -place()-beyond), length+beyond-place())
		if goesOn := !m.done() && round+1 < maxSliderRounds; m.byClick && goesOn && math.Abs(pixels) < handleReach {
			// The handle is in the way, so it is first sent elsewhere.
			goal := place() + pixels
			if _, err := m.send(ctx, func() error { return m.dragBy(ctx, toMiddle(), upright) }); err != nil || m.gone || m.s.node.Layout == nil {
				return err
			}
			pixels = goal - place()
		}
	}
	return nil
}

func (m *sliding) dragBy(ctx context.Context, pixels float64, upright bool) error {
	face, aim, err := m.s.thumb().reach(ctx, false)
	if err != nil {
		return err
	}
	at := func(offset float64) input.Point {
		if upright {
			return input.Point{X: aim.X, Y: aim.Y + offset}
		}
		return input.Point{X: aim.X + offset, Y: aim.Y}
	}
	session, p := face.Session, m.s.place
	if m.byClick {
		return p.await(ctx, input.Click(session, at(pixels), input.Left, 1)...)
	}
	if err := p.await(ctx, input.Move(session, aim.Point, input.NoButton), input.Down(session, aim.Point, input.Left, 1)); err != nil {
		return err
	}
	// The first move is long enough to begin a drag.
	for _, offset := range []float64{pixels + math.Copysign(minDrag, pixels), pixels} {
		if err := p.await(ctx, input.Move(session, at(offset), input.Left)); err != nil {
			return err
		}
	}
	return p.await(ctx, input.Up(session, at(pixels), input.Left, 1))
}

// minDrag, in pixels, is past the distance that tells a drag from a click.
const minDrag = 5

// readoutReach is how many nodes from a slider the number that it sets is looked for.
const readoutReach = 150

// findReadout returns a reader of the nearest number on the page that changed as a slider's handle moved, or nil.
func findReadout(before, after *subject) func(*subject) float64 {
	if before.control.Value == after.control.Value {
		return nil
	}
	old, now := readoutsNear(before), readoutsNear(after)
	var found readout
	nearest := math.MaxInt
	for at, one := range now {
		if was, known := old[at]; known && was.number != one.number && one.distance < nearest {
			found, nearest = at, one.distance
		}
	}
	if nearest == math.MaxInt {
		return nil
	}
	return func(s *subject) float64 {
		if one, known := readoutsNear(s)[found]; known {
			return one.number
		}
		return math.NaN()
	}
}

// readout is one of the numbers in an element's own text or value.
type readout struct {
	element dom.Key
	nth     int
}

type reading struct {
	number   float64
	distance int
}

func readoutsNear(s *subject) map[readout]reading {
	found, counts := map[readout]reading{}, map[dom.Key]int{}
	index := int(s.node.Index)
	for _, n := range s.doc.Nodes[max(0, index-readoutReach):min(len(s.doc.Nodes), index+readoutReach)] {
		text, holder := n.Value, n
		if n.IsVisibleText() {
			text, holder = n.Text, n.Parent
		}
		for _, number := range numbersIn(text) {
			found[readout{holder.Key(), counts[holder.Key()]}] = reading{number, max(int(n.Index)-index, index-int(n.Index))}
			counts[holder.Key()]++
		}
	}
	return found
}
