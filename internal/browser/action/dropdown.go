package action

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// dropdown is a list of the page's own making, while a step chooses from it. This file opens and closes it.
type dropdown struct {
	run *run
	// opener is the control as it was found, and first its picker then.
	opener *subject
	first  *control.Picker
	// now is the latest capture, and picker is in it; nil once it has left the page.
	now    page
	picker *control.Picker
	// chipsBeside are the choices that are shown next to the field.
	chipsBeside []control.Chip

	// closed is what showed before the list opened.
	closed map[dom.Key]string
	// opened is true once the step has opened the list, and pressed once it has pressed an option.
	opened, pressed bool
	// seen holds every label that the list has offered, and sawUnticked is true once one had no check mark.
	seen        map[string]bool
	sawUnticked bool
	// looks holds what the rows of the list have in common, and the look of an option that was pressed, which differs if a search
	// had left it alone. After a press they tell options from what the choice added to the page.
	looks map[string]bool
	// saidExpanded is true once the field has said that its list is open, so that it can be believed when it says no.
	saidExpanded bool
	// path is the branches that have been opened on the way to an option.
	path []branch
	// query is the text that the step has left in the search field, and replaced what was there.
	query, replaced string
	// creator is the label of the line that has offered to make an option of the value that is sought.
	creator string
}

func (r *run) newDropdown(s *subject, picker *control.Picker) *dropdown {
	return &dropdown{
		run: r, opener: s, first: picker, now: s.page, picker: picker,
		chipsBeside: picker.ChipsBeside(s.doc), closed: shownTexts(s.doc), seen: map[string]bool{}, looks: map[string]bool{},
	}
}

// look reads the page again. It leaves no picker when the tab cannot be read.
func (d *dropdown) look(ctx context.Context) (err error) {
	p := d.opener.place
	if d.picker = nil; p.closed() || p.tab.Dialog() != nil {
		return nil
	}
	if d.now, err = d.run.current(ctx, p); err != nil {
		return err
	}
	n := refs.NodeAt(d.now.doc, d.opener.node.Key())
	if box := refs.NodeAt(d.now.doc, d.first.Box.Key()); box != nil && (n == nil || d.first.Box != d.opener.node) {
		d.picker = control.PickerIn(d.now.doc, box)
	} else if n != nil {
		d.picker = control.PickerAt(d.now.doc, n)
	} else if n, _, _ = d.run.Refs.Resolve(p.tab.ID, d.now.doc, d.opener.refs(d.opener.node)); n != nil && dom.SameLoad(d.opener.doc, d.now.doc) {
		d.picker = control.PickerAt(d.now.doc, n)
	}
	if d.picker != nil {
		d.chipsBeside = d.picker.ChipsBeside(d.now.doc)
	}
	d.saidExpanded = d.saidExpanded || d.saysExpanded()
	return nil
}

// subject returns exactly n, of the latest capture.
func (d *dropdown) subject(n *dom.Node) *subject {
	s := d.opener.place.subject(d.now, n)
	if s.node != n || s.face() != n {
		s.node, s.control = n, nil
	}
	return s
}

// use finds a node, again if the page changes first, sends it input, and reads the page.
func (d *dropdown) use(ctx context.Context, find func() *dom.Node, send func(*subject) error) error {
	err := d.run.retry(ctx, func() (*subject, error) {
		if err := d.look(ctx); err != nil {
			return nil, err
		}
		if d.picker == nil {
			return nil, errListWent
		}
		n := find()
		if n == nil {
			return nil, errListWent
		}
		return d.subject(n), nil
	}, send)
	if err != nil {
		return err
	}
	return d.look(ctx)
}

var errListWent = fault.New(fault.NotFound, "the list changed before its option could be pressed").WithHint("See what changed.")

func (d *dropdown) click(ctx context.Context, find func() *dom.Node) error {
	return d.use(ctx, find, func(s *subject) error { return d.run.clickOn(ctx, s, input.Left, 1) })
}

func (d *dropdown) hover(ctx context.Context, find func() *dom.Node) error {
	return d.use(ctx, find, func(s *subject) error { return d.run.hoverOn(ctx, s) })
}

func (d *dropdown) press(ctx context.Context, key string) error {
	chord, err := input.ParseChord(key)
	if err == nil {
		err = d.run.pressKey(ctx, d.opener.place, chord)
	}
	if err != nil {
		return err
	}
	return d.look(ctx)
}

// again returns a way to find n in later captures.
func (d *dropdown) again(n *dom.Node) func() *dom.Node {
	return func() *dom.Node { return refs.NodeAt(d.now.doc, n.Key()) }
}

// parts returns the elements that may say whether the list is open, and which list it is.
func (d *dropdown) parts() (found []*dom.Node) {
	if d.picker == nil {
		return nil
	}
	box := d.picker.Box
	for _, n := range d.now.doc.Nodes[box.Index:box.End] {
		if n == box || n == d.picker.Input || n.Attr("role") == "combobox" || n.Key() == d.opener.node.Key() {
			found = append(found, n)
		}
	}
	if outer := box.Parent; outer != nil && outer.Attr("role") == "combobox" {
		found = append(found, outer)
	}
	return found
}

func (d *dropdown) saysExpanded() bool {
	return slices.ContainsFunc(d.parts(), func(n *dom.Node) bool { return aria.Expanded(n) == aria.True })
}

func (d *dropdown) isOpen() bool { return d.picker != nil && len(d.options()) > 0 }

func (d *dropdown) open(ctx context.Context) error {
	if d.isOpen() || d.opened && d.saysExpanded() {
		return nil
	}
	if d.saysExpanded() && !d.inDialog() {
		// Options without roles are known by appearing, so they have to go first.
		if err := d.press(ctx, "Escape"); err != nil {
			return err
		}
	}
	if opened, err := d.openByHover(ctx); opened || err != nil {
		return err
	}
	// A list with no markup for it may have been open already, and then the first click closes it.
	for range 2 {
		d.closed, d.opened = shownTexts(d.now.doc), true
		if err := d.clickBox(ctx); err != nil || d.picker == nil || d.isOpen() {
			return err
		}
		if len(shownTexts(d.now.doc)) >= len(d.closed) {
			break
		}
	}
	if d.searchField() != nil || d.saysExpanded() || !d.isCombobox() {
		return nil
	}
	return d.press(ctx, "ArrowDown")
}

// openByHover rests the pointer on a menu's title. Where that opens the menu, a click would close it again.
func (d *dropdown) openByHover(ctx context.Context) (opened bool, err error) {
	if d.picker == nil || d.picker.Input != nil || d.isCombobox() {
		return false, nil
	}
	d.closed, d.opened = shownTexts(d.now.doc), true
	if err := d.hover(ctx, func() *dom.Node { return d.picker.Box }); err != nil || d.picker == nil {
		return true, err
	}
	// What has come may be only a tooltip.
	return slices.ContainsFunc(d.options(), func(o control.Option) bool {
		return d.saysExpanded() || slices.ContainsFunc(ownParts(d.now.doc, o.Node), func(n *dom.Node) bool { return hasOptionRole(n) || control.At(d.now.doc, n) != nil })
	}), nil
}

func (d *dropdown) isCombobox() bool {
	c := d.opener.control
	return c != nil && (c.Role == "combobox" || c.Node.Attr("aria-haspopup") == "listbox")
}

func (d *dropdown) inDialog() bool {
	return control.InRegion(d.opener.doc, d.opener.node, control.Dialog)
}

// clickBox clicks the field where it has no chip and no remove button.
func (d *dropdown) clickBox(ctx context.Context) error {
	return d.use(ctx, func() *dom.Node { return d.picker.Box }, func(s *subject) error {
		// What looks like the box may be a wrapper that only listens, while the input is what opens the list.
		if field := d.picker.Input; field != nil && field != s.node && field.Visible() && (takesSearch(field) || aria.ReadOnly(field)) {
			if _, _, err := d.subject(field).reach(ctx, false); err == nil {
				s = d.subject(field)
				s.retries = 1 // A line of chips may still be making room.
				return d.run.clickOn(ctx, s, input.Left, 1)
			}
		}
		if spot, needed := d.freeSpot(); needed {
			_, aim, err := s.reach(ctx, false)
			if err != nil {
				return err
			}
			if aim.Scrolled {
				return errPageChanged
			}
			s.point = &spot
		}
		return d.run.clickOn(ctx, s, input.Left, 1)
	})
}

// freeSpot returns a point of the box, in the viewport, if it has anything that a click must avoid.
func (d *dropdown) freeSpot() (spot input.Point, needed bool) {
	avoided := d.picker.Removers(d.now.doc)
	for _, chip := range d.picker.Chips {
		if chip.Tag != nil && chip.Tag.Layout != nil {
			avoided = append(avoided, chip.Tag)
		}
	}
	if len(avoided) == 0 || d.picker.Box.Layout == nil {
		return spot, false
	}
	box, view := d.picker.Box.Layout.Box, d.now.doc.Viewport
	const edge = 2
	x, y := box.X+box.Width/2, box.Y+edge
	for _, share := range []float32{0.5, 0.6, 0.7, 0.8, 0.4} {
		across, down := box.X+box.Width*share, box.Y+box.Height/2
		if !slices.ContainsFunc(avoided, func(n *dom.Node) bool {
			taken := n.Layout.Box
			return across > taken.X-edge && across < taken.X+taken.Width+edge && down > taken.Y-edge && down < taken.Y+taken.Height+edge
		}) {
			x, y = across, down
			break
		}
	}
	return input.Point{X: float64(x - view.X), Y: float64(y - view.Y)}, true
}

// close shuts a list that the step opened, in the first way that works and keeps the choice.
func (d *dropdown) close(ctx context.Context) error {
	isOpen := func() bool { return d.picker != nil && (d.isOpen() || d.saysExpanded()) }
	if d.path = nil; !d.opened || !isOpen() {
		return nil
	}
	if button := d.applyButton(); button != nil && d.pressed {
		return d.click(ctx, d.again(button))
	}
	escape := func() error { return d.press(ctx, "Escape") }
	toggle := func() error {
		if !d.isOpen() {
			return errListWent // The field may only have failed to say so, and a click would open it again.
		}
		return d.clickBox(ctx)
	}
	clickAway := func() error { return d.click(ctx, d.plainText) }
	ways := []func() error{escape, clickAway, toggle}
	if d.inDialog() {
		// Escape may close the dialog too, unless the list covers it and so takes all input.
		ways = []func() error{clickAway, toggle}
	}
	refused := 0
	for _, way := range ways {
		if err := way(); fault.Is(err, fault.NotActionable) || errors.Is(err, errListWent) {
			refused++
		} else if err != nil {
			return err
		}
		if err := d.look(ctx); err != nil || !isOpen() {
			return err
		}
	}
	if refused == len(ways) && d.isOpen() {
		return escape()
	}
	return nil
}

// applyButton returns the button of the list's own that confirms what was ticked, or nil.
func (d *dropdown) applyButton() *dom.Node {
	options := d.options()
	if len(options) == 0 {
		return nil
	}
	for _, n := range d.now.doc.Nodes {
		if _, showed := d.closed[n.Key()]; showed || !isWritten(n) || !lexicon.Apply.Is(dom.Collapse(n.Text)) {
			continue
		}
		// "Done" may be an option too, or the chip of one.
		isOption := d.isInField(n) || slices.ContainsFunc(options, func(o control.Option) bool { return o.Node.Contains(n) })
		button := n.Parent.Closest(func(n *dom.Node) bool { return n.Layout != nil })
		if isOption || !button.Has(dom.Pointer) && button.Closest(func(n *dom.Node) bool { return aria.Role(n) == "button" }) == nil {
			continue
		}
		if popup := n.AncestorWith(options[len(options)-1].Node); !popup.Contains(d.picker.Box) || d.wrapsOnlyField(popup) {
			return button
		}
	}
	return nil
}

// wrapsOnlyField reports whether all that n showed before the list opened was the field.
func (d *dropdown) wrapsOnlyField(n *dom.Node) bool {
	return !slices.ContainsFunc(d.now.doc.Descendants(n), func(inner *dom.Node) bool {
		_, showed := d.closed[inner.Key()]
		return showed && inner.Visible() && !d.picker.Box.Contains(inner)
	})
}

// plainText returns the nearest heading or text before the field that does nothing when it is clicked, or nil.
func (d *dropdown) plainText() *dom.Node {
	doc, box := d.now.doc, d.picker.Box
	part := doc.Body()
	if d.inDialog() {
		part = control.RegionNode(doc, box)
	}
	acts := func(n *dom.Node) bool {
		c := control.At(doc, n)
		return c != nil && c.Role != "scrollable" && !n.Contains(box) || n.Atom == atom.Label
	}
	for i := box.Index - 1; part != nil && i > part.Index; i-- {
		n := doc.Nodes[i]
		if n.IsVisibleText() && strings.TrimSpace(n.Text) != "" && !n.Parent.Has(dom.Pointer) && !n.Parent.Contains(box) && n.Closest(acts) == nil {
			return n.Parent
		}
	}
	return nil
}

// forgetFlashes keeps the list, which the step itself opened and closed, from being told as a toast.
func (d *dropdown) forgetFlashes() {
	labels := slices.SortedFunc(maps.Keys(d.seen), func(a, b string) int { return len(b) - len(a) })
	p := d.opener.place
	p.transient = slices.DeleteFunc(p.transient, func(text string) bool {
		whole := len(text)
		for _, label := range labels {
			text = strings.ReplaceAll(text, label, " ")
		}
		// What is left may be the start of a label that was cut off, or an icon.
		return len(dom.Collapse(text)) <= whole/4 || dom.Collapse(text) == d.first.Box.VisibleText()
	})
}
