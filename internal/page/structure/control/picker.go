package control

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Picker is a field for choices that a page draws itself, from several elements that a person sees as one.
type Picker struct {
	// Box is the field as it is drawn. The list that it opens may be inside this element, but not inside its outline.
	Box *dom.Node
	// Input is the text field in the box, and Native the hidden select that the picker stands for. Either may be nil.
	Input, Native *dom.Node
	// Chips are the choices that the box shows.
	Chips []Chip
	// HoldsList is true while an open list is inside Box.
	HoldsList bool
}

const (
	// boxLevels is how many wrappers may stand between an input and the box that is drawn around it.
	boxLevels = 5
	// maxBoxHeight, in CSS pixels, separates a box with several lines of chips from a part of the form.
	maxBoxHeight = 240
)

// PickerAt returns the picker that n is a part of. For an element that no markup declares as one,
// it is what would be the picker if n opened a list.
func PickerAt(doc *dom.Document, n *dom.Node) *Picker {
	if c := pickerHolding(doc, n); c != nil {
		return c.Picker
	}
	if !isTextInput(n) {
		return PickerIn(doc, n)
	}
	p := &Picker{Box: cmp.Or(boxAround(doc, n), n), Input: n}
	p.read(doc, aria.Labels(doc, n))
	return p
}

// PickerIn is PickerAt for a box that is already known.
func PickerIn(doc *dom.Document, box *dom.Node) *Picker {
	if c := pickerHolding(doc, box); c != nil {
		return c.Picker
	}
	p := &Picker{Box: box}
	p.Input = p.inputInside(doc)
	p.read(doc, aria.Labels(doc, cmp.Or(p.Input, box)))
	return p
}

func pickerHolding(doc *dom.Document, n *dom.Node) *Control {
	for _, c := range All(doc) {
		if p := c.Picker; p != nil && (p.Native == n || c.Node == n || p.Box.Contains(n) && p.shows(n)) {
			return c
		}
	}
	return nil
}

// PickerMeant returns the element that is meant when a choice is to be made in n: for a label, the
// field that follows it, and for a chip or its remove button, the field around it. Else it is n.
func PickerMeant(doc *dom.Document, n *dom.Node) *dom.Node {
	if c := pickerHolding(doc, n); c != nil {
		return c.Node
	}
	if label := n.Closest(isCaption); label != nil && (At(doc, n) == nil || At(doc, n).Node == label) {
		return cmp.Or(fieldAfter(doc, label), n)
	}
	if saysItOpens(n) || n.HasAttr("aria-haspopup") || n.IsField() {
		return n
	}
	// Any text may head a list that is always open.
	if next := fieldAfter(doc, n); next != nil && isList(next) && !n.Contains(next) && At(doc, n) == nil && !isList(n) {
		return next
	}
	for box, level := n.Parent, 0; box != nil && level < boxLevels+chipLevels && isDrawn(box) && box.Layout.Box.Height <= maxBoxHeight; box, level = box.Parent, level+1 {
		if !invitesClick(box) && !box.HasAttr("tabindex") {
			continue
		}
		if slices.ContainsFunc(PickerIn(doc, box).Chips, func(chip Chip) bool { return chip.Remove != nil && chip.Tag.Contains(n) }) {
			return box
		}
	}
	return n
}

func isCaption(n *dom.Node) bool {
	return n.Atom == atom.Label || n.Size() <= maxRemoverNodes && !n.Has(dom.Pointer) && hasClassWord(n, func(word string) bool { return word == "label" })
}

// fieldAfter returns the first thing that can be operated in what follows a label, or nil.
func fieldAfter(doc *dom.Document, label *dom.Node) *dom.Node {
	const reach = 80
	for _, n := range doc.Nodes[label.Index+1 : min(len(doc.Nodes), int(label.End)+reach)] {
		switch {
		case n.Kind == dom.ElementNode && isDrawn(n) && (At(doc, n) != nil || invitesClick(n) || n.HasAttr("tabindex") || isList(n)):
			return n
		case n.IsVisibleText() && readable(n.Text) && !label.Contains(n):
			return nil
		}
	}
	return nil
}

// addPickers makes one control of each picker's parts.
func (f *finder) addPickers() {
	if !f.doc.Live {
		return // Without boxes, chips cannot be told from the text around them.
	}
	var selects, inputs, others, named []*dom.Node
	for _, n := range f.doc.Nodes {
		switch {
		case n.Kind != dom.ElementNode:
		case n.Atom == atom.Select:
			selects = append(selects, n)
		case n.Atom == atom.Input && n.Hidden.Rendered() && (opensList(n) || chipBefore(f.doc, n) != nil):
			inputs = append(inputs, n)
		case n.Attr("role") == "combobox" && f.taken[n.Index] && isDrawn(n) && !isTextInput(n):
			others = append(others, n)
		case isFoldingList(n) && isDrawn(n), f.showsChoiceInInput(n):
			others = append(others, n)
		case isNamedSelect(n):
			named = append(named, n)
		}
	}
	var pickers []*Control
	// overlapping returns the picker that is already drawn where box is.
	overlapping := func(box *dom.Node) *Picker {
		for _, c := range pickers {
			if p := c.Picker; p.Box.Contains(box) && p.shows(box) || box.Contains(p.Box) && (&Picker{Box: box}).shows(p.Box) {
				return p
			}
		}
		return nil
	}
	for _, n := range inputs {
		if box := boxAround(f.doc, n); box != nil && overlapping(box) == nil {
			pickers = append(pickers, f.addPicker(n, &Picker{Box: box, Input: n}))
		}
	}
	for _, n := range selects {
		box := widgetFor(f.doc, n)
		if box == nil {
			continue
		}
		p := overlapping(box)
		if p == nil {
			p = &Picker{Box: box}
			p.Input = p.inputInside(f.doc)
			pickers = append(pickers, f.addPicker(cmp.Or(p.Input, p.opener(f.doc)), p))
		}
		if p.Native = cmp.Or(p.Native, n); box.Contains(p.Box) {
			p.Box = box
		}
	}
	for _, n := range others {
		if overlapping(n) == nil {
			p := &Picker{Box: n}
			p.Input = p.inputInside(f.doc)
			pickers = append(pickers, f.addPicker(n, p))
		}
	}
	for _, n := range named {
		if p := (&Picker{Box: n}); overlapping(n) == nil && f.looksLikeSelect(p) {
			pickers = append(pickers, f.addPicker(cmp.Or(p.Input, n), p))
		}
	}
	for _, c := range pickers {
		if c.Picker.read(f.doc, c.labels(f.doc)); !c.Node.Visible() {
			c.Proxy = c.Picker.Box
		}
	}
	if len(pickers) > 0 {
		f.dropParts(pickers)
	}
}

// chipBefore returns the tag, with a button that takes it out, that an input stands in line after; or nil.
// The input may have wrappers of its own.
func chipBefore(doc *dom.Document, input *dom.Node) *dom.Node {
	if !isTextInput(input) || !isDrawn(input) {
		return nil
	}
	n := input
	for level := 0; n.PreviousElement() == nil && n.Parent.IsElement() && level < boxLevels; level++ {
		n = n.Parent
	}
	chip := n.PreviousElement()
	if chip == nil || !isDrawn(chip) || isBelow(input, chip) || isBelow(chip, input) || chip.Size() > maxRemoverNodes {
		return nil
	}
	if !hasBackground(chip) || isRemover(chip) || textCounts(doc).In(chip) == 0 || fieldCounts(doc).In(chip) > 0 || !slices.ContainsFunc(doc.Descendants(chip), isRemover) {
		return nil
	}
	return chip
}

// showsChoiceInInput reports whether n is a button that opens a list, and has a read-only input in it for what is chosen.
func (f *finder) showsChoiceInInput(n *dom.Node) bool {
	if n.Atom != atom.Button || !saysItOpens(n) || !isDrawn(n) {
		return false
	}
	input := (&Picker{Box: n}).inputInside(f.doc)
	return input != nil && input.HasAttr("readonly")
}

// isFoldingList reports whether n is a listbox that is its own opener: one line high, whether or not its options hang from it.
func isFoldingList(n *dom.Node) bool {
	return n.Attr("role") == "listbox" && n.HasAttr("aria-expanded") && n.Attr("tabindex") == "0" && n.Box().Height <= maxFieldHeight &&
		n.Child(func(child *dom.Node) bool {
			return child.IsElement() && !child.Has(dom.Absolute) && child.Attr("role") == "option"
		}) == nil
}

// isNamedSelect reports whether one of n's classes calls it a select, as "app-select" does and "select-none" does not.
func isNamedSelect(n *dom.Node) bool {
	classes := n.Attr("class")
	if !strings.Contains(classes, "elect") && !strings.Contains(classes, "ascader") {
		return false
	}
	return slices.ContainsFunc(strings.Fields(classes), func(class string) bool {
		parts := words(strings.TrimSuffix(class, "-view"))
		return len(parts) > 0 && isSelectWord(parts[len(parts)-1])
	})
}

// looksLikeSelect reports whether a box without ARIA is drawn as a select is: one field that can be operated,
// with an icon at its end. It finds the box's input.
func (f *finder) looksLikeSelect(p *Picker) bool {
	box := p.Box.Box()
	if !isDrawn(p.Box) || box.Height > maxFieldHeight || box.Width < minPaneSide || declaredRole(p.Box) != "" || f.insideControl(p.Box) {
		return false
	}
	p.Input = p.inputInside(f.doc)
	operable, hasArrow := p.Input != nil, false
	for _, n := range f.doc.Nodes[p.Box.Index:p.Box.End] {
		if !n.IsElement() || !n.Hidden.Rendered() || !p.shows(n) || n == p.Input {
			continue
		}
		if n.Atom == atom.Label || declaredRole(n) != "" && !isRemover(n) {
			return false
		}
		isIcon := (n.Atom == atom.Svg || n.Atom == atom.I) && isDrawn(n)
		hasArrow = hasArrow || isIcon && n.Box().X > box.X+box.Width-maxHandleSide
		operable = operable || invitesClick(n)
	}
	return operable && hasArrow
}

func (f *finder) addPicker(n *dom.Node, p *Picker) *Control {
	at := slices.IndexFunc(f.controls, func(c *Control) bool { return c.Node == n })
	if at < 0 {
		at = len(f.controls)
		f.add(n, nil, "")
	}
	c := f.controls[at]
	c.Role, c.Picker = "combobox", p
	return c
}

// dropParts removes the controls that are only a picker's label, wrapper or drawing. What removes a chip stays.
func (f *finder) dropParts(pickers []*Control) {
	parts, text := map[*dom.Node]bool{}, textCounts(f.doc)
	for _, c := range pickers {
		p := c.Picker
		parts[p.Native], parts[p.covered()] = true, true
		if c.Node.Atom == atom.Button {
			parts[p.Input] = true
		}
		for _, label := range c.labels(f.doc) {
			parts[label] = declaredRole(label) == ""
		}
		for n, level := p.Box, 0; n != nil && level < boxLevels && text.In(n) == text.In(p.Box); n, level = n.Parent, level+1 {
			parts[n] = n.Atom != atom.A && n.Atom != atom.Button && !n.Has(dom.Scrolls)
		}
		for _, n := range f.doc.Descendants(p.Box) {
			if f.taken[n.Index] && p.shows(n) && !n.IsField() && !isRemover(n) {
				role := declaredRole(n)
				parts[n] = role != "link" && (role != "button" || p.isChip(n) || n.Box() == p.Box.Box())
			}
		}
	}
	f.controls = slices.DeleteFunc(f.controls, func(c *Control) bool { return parts[c.Node] && c.Picker == nil })
}

func isTextInput(n *dom.Node) bool {
	if n.Atom == atom.Input {
		return slices.Contains([]string{"text", "search"}, aria.InputType(n))
	}
	return n.Kind == dom.ElementNode && aria.Editable(n)
}

// opensList reports whether an input, or the element that it fills, says that it has options.
func opensList(input *dom.Node) bool {
	if !isTextInput(input) {
		return false
	}
	popup := input.Attr("aria-haspopup")
	if popup == "listbox" || popup == "tree" || input.Attr("aria-autocomplete") == "list" {
		return true
	}
	for n, level := input, 0; n != nil && level < boxLevels; n, level = n.Parent, level+1 {
		if n.Attr("role") == "combobox" {
			return n == input || n.Layout != nil && input.Layout != nil && !isBelow(input, n)
		}
	}
	return false
}

func hasBackground(n *dom.Node) bool { return n.Layout != nil && n.Layout.Background&0xff != 0 }

// isBelow reports whether n lies wholly under other.
func isBelow(n, other *dom.Node) bool {
	return n.Layout.Box.Y >= other.Layout.Box.Y+other.Layout.Box.Height-1
}

// shows reports whether n is drawn inside the box's outline.
func (p *Picker) shows(n *dom.Node) bool {
	placed := n.Closest(func(n *dom.Node) bool { return n.Layout != nil })
	if placed == nil || p.Box.Layout == nil {
		return true
	}
	box, own := p.Box.Layout.Box, placed.Layout.Box
	middle := own.Y + own.Height/2
	return middle >= box.Y && middle <= box.Y+box.Height && own.X < box.X+box.Width && own.X+own.Width >= box.X
}

// boxAround returns the box that is drawn around an input which has none of its own, or nil.
func boxAround(doc *dom.Document, input *dom.Node) *dom.Node {
	if chip := chipBefore(doc, input); chip != nil && chip.Parent != input.Parent {
		if box := outlineAround(doc, input, chip.Parent); box != nil {
			return box
		}
	}
	return outlineAround(doc, input, input.Parent)
}

// outlineAround returns the input's box among from and its wrappers, or nil.
func outlineAround(doc *dom.Document, input, from *dom.Node) *dom.Node {
	for n, level := from, 0; n != nil && level < boxLevels && n.Atom != atom.Form && n.Atom != atom.Body; n, level = n.Parent, level+1 {
		isOutline := hasBackground(n) || invitesClick(n) || n.Attr("role") == "combobox"
		if !isOutline || !isDrawn(n) || n.Layout.Box.Width < minPaneSide/2 {
			continue
		}
		if p := (&Picker{Box: n, Input: input}); n.Layout.Box.Height > maxBoxHeight || p.holdsMoreThanField(doc) {
			return nil
		}
		// What listens may be the input's own wrapper, beside the chips.
		if hasBackground(n) || n.Attr("role") == "combobox" || textCounts(doc).In(n) > 0 || !isBesideChips(doc, n) {
			return n
		}
	}
	return nil
}

func isBesideChips(doc *dom.Document, n *dom.Node) bool {
	return textCounts(doc).In(n.Parent) > 0 && isDrawn(n.Parent) && hasBackground(n.Parent) && n.Parent.Layout.Box.Height <= maxFieldHeight
}

// holdsMoreThanField reports whether the box is a part of the form rather than the input's outline.
func (p *Picker) holdsMoreThanField(doc *dom.Document) bool {
	name := aria.Name(doc, p.Input)
	return slices.ContainsFunc(doc.Descendants(p.Box), func(n *dom.Node) bool {
		switch {
		case !n.Visible() || n == p.Input || p.Input.Contains(n) || !p.shows(n):
			return false
		case n.Kind == dom.ElementNode:
			return n.IsField() && isDrawn(n) && !isBackdrop(n) || isList(n) && isDrawn(n) && isBelow(n, p.Input)
		}
		isName := p.closest(n, isLabel) != nil || strings.Contains(name, strings.TrimSpace(n.Text))
		return p.Box.Layout.Box.Height > maxFieldHeight && readable(n.Text) && !isName && !p.isChip(n)
	})
}

// isBackdrop reports whether a field only draws a suggestion behind the real one.
func isBackdrop(n *dom.Node) bool { return n.HasAttr("readonly") && n.Attr("tabindex") == "-1" }

// inputInside returns the text field within the box's outline, or nil.
func (p *Picker) inputInside(doc *dom.Document) *dom.Node {
	for _, n := range doc.Nodes[p.Box.Index:p.Box.End] {
		if !n.Hidden.Rendered() || n.Layout == nil || !isTextInput(n) || isAriaHidden(n) {
			continue
		}
		// An input is put far out of sight while a single choice is shown.
		if p.shows(n) || n.Hidden != dom.Clipped && !n.Visible() && !isBelow(n, p.Box) {
			return n
		}
	}
	return nil
}

// opener returns the element that says that it opens the list, or else the box.
func (p *Picker) opener(doc *dom.Document) *dom.Node {
	for _, n := range doc.Nodes[p.Box.Index:p.Box.End] {
		if n.Visible() && saysItOpens(n) && p.shows(n) {
			return n
		}
	}
	return p.Box
}

func saysItOpens(n *dom.Node) bool {
	return n.Attr("role") == "combobox" || n.Attr("aria-haspopup") == "listbox"
}
