package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// widgetFor returns the box that a script has drawn in the place of a select, around it or next to it; or nil.
func widgetFor(doc *dom.Document, native *dom.Node) *dom.Node {
	if takesClicks(native) {
		return nil
	}
	var around *dom.Node
	for n, level := native.Parent, 0; n != nil && level < 2; n, level = n.Parent, level+1 {
		if saysItOpens(n) || around == nil && invitesClick(n) && n.Atom != atom.Label && textCounts(doc).In(n) > 0 {
			around = n
		}
	}
	shownSibling := func(step func(*dom.Node) *dom.Node) *dom.Node {
		n := step(native)
		// The select's label may stand between it and its widget.
		for n != nil && (!isDrawn(n) || slices.Contains(aria.Labels(doc, native), n)) {
			n = step(n)
		}
		return n
	}
	before := shownSibling((*dom.Node).PreviousElement)
	if before != nil && !saysItOpens(before) {
		before = nil
	}
	after := shownSibling((*dom.Node).NextElement)
	if around != nil && (saysItOpens(around) || around.Has(dom.Pointer) || around.HasAttr("tabindex") || hasBackground(around)) && standsFor(doc, around, native) {
		return around
	}
	var next *dom.Node
	if after != nil && !invitesClick(after) && slices.ContainsFunc(doc.Descendants(after), isRemover) {
		// Its chips may stand between the select and the widget.
		if next = after.NextElement(); next != nil && !invitesClick(next) {
			next = nil
		}
	}
	// The select may have a wrapper of its own, which hides it.
	wrapper := native.Parent.Closest(func(n *dom.Node) bool { return n.Size() > native.Size()+1 })
	if around == nil && wrapper != nil && hasClassWord(wrapper, isPickerWord) && showsInInput(doc, wrapper, native) && standsFor(doc, wrapper, native) {
		return wrapper
	}
	for _, box := range []*dom.Node{next, after, before} {
		if box != nil && standsFor(doc, box, native) {
			return box
		}
	}
	return nil
}

// showsInInput reports whether a box has an input, which cannot be typed in, that repeats what a select holds.
func showsInInput(doc *dom.Document, box, native *dom.Node) bool {
	input := (&Picker{Box: box}).inputInside(doc)
	return input != nil && input.HasAttr("readonly") && input.Value == chosen(options(doc, native))
}

// takesClicks reports whether a select is still used directly, if only as a transparent layer over its picture.
func takesClicks(n *dom.Node) bool {
	if n.Layout == nil || min(n.Layout.Box.Width, n.Layout.Box.Height) < minPressed {
		return false
	}
	return n.Visible() || n.Hidden == dom.Transparent && n.Attr("tabindex") != "-1" && !isAriaHidden(n)
}

// standsFor tells a select's widget from whatever else may be next to a select that is hidden.
func standsFor(doc *dom.Document, box, native *dom.Node) bool {
	if !isDrawn(box) || box.Layout.Box.Height > maxBoxHeight || box.IsField() {
		return false
	}
	p := &Picker{Box: box, Native: native}
	declared, operable, named := false, false, hasClassWord(box, isPickerWord)
	for _, n := range doc.Nodes[box.Index:box.End] {
		if n.Kind != dom.ElementNode || !n.Visible() || !p.shows(n) {
			continue
		}
		if n.IsField() && n != native && !isTextInput(n) || n.Atom == atom.Label && n.HasAttr("for") && n.Attr("for") != native.Attr("id") {
			return false
		}
		declared, operable = declared || saysItOpens(n), operable || invitesClick(n) || isTextInput(n)
		named = named || n.Box() == box.Box() && hasClassWord(n, func(word string) bool { return strings.Contains(word, "select") && word != "selected" })
	}
	if !declared && !operable {
		return false
	}
	p.read(doc, aria.Labels(doc, native))
	held, others := 0, 0
	for _, option := range options(doc, native) {
		if slices.ContainsFunc(p.Chips, func(chip Chip) bool { return chip.Text == option.Label }) {
			held, others = held+count(option.Selected), others+count(!option.Selected)
		}
	}
	// A row of swatches shows all the options.
	return others <= 1 && (declared || held > 0 || named)
}
