package action

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// This file reads what a dropdown holds: from its field, and from the marks on its options.

// chips returns the choices that are shown in the box, or beside it.
func (d *dropdown) chips() []control.Chip {
	if d.picker == nil || isListItself(d.picker.Box) {
		return nil
	}
	return append(slices.DeleteFunc(slices.Clone(d.picker.Chips), func(chip control.Chip) bool {
		return chip.Tag == nil && d.picker.Input == nil && !d.isOnFirstLines(chip.Texts[0]) || d.labelsUnticked(chip.Texts[0])
	}), d.chipsBeside...)
}

// labelsUnticked reports whether a text in the box is that of a checkbox or radio which is off, and so is only offered.
func (d *dropdown) labelsUnticked(text *dom.Node) bool {
	toggle := text.Closest(func(n *dom.Node) bool { return n == d.picker.Box || control.At(d.now.doc, n) != nil })
	return toggle != nil && toggle != d.picker.Box && control.At(d.now.doc, toggle).Checked == aria.False
}

func isListItself(n *dom.Node) bool {
	role := n.Attr("role")
	return role == "listbox" || role == "tree" || role == "menu"
}

// held returns the texts that stand for the field's choices. What has been typed into it is none of them.
func (d *dropdown) held() []string {
	if d.picker == nil {
		return nil
	}
	texts := d.picker.Chosen(d.now.doc)
	for _, chip := range d.chips() {
		texts = append(texts, chip.Text)
	}
	if field := d.picker.Input; field != nil && !isEditable(field) && field.Value != "" && !slices.Contains(texts, field.Value) {
		texts = append(texts, field.Value)
	}
	return slices.Compact(texts)
}

// typed returns the text in the field's own input.
func (d *dropdown) typed() string {
	if d.picker == nil || d.picker.Input == nil || !isEditable(d.picker.Input) {
		return ""
	}
	return d.picker.Input.Value
}

// display returns all that the field shows.
func (d *dropdown) display() string {
	return strings.Trim(strings.Join(append(d.held(), d.typed()), ", "), ", ")
}

func (d *dropdown) holds(label string) bool {
	return slices.ContainsFunc(d.held(), func(text string) bool { return sameLabel(text, label) })
}

// lists reports whether the field holds a label, alone or in a text such as "Apple, Banana" or "Sort: Newest".
func (d *dropdown) lists(label string) bool {
	return d.holds(label) || slices.ContainsFunc(d.held(), func(text string) bool {
		parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;:、，：", r) })
		return !d.seen[text] && d.tagOf(text) == nil && slices.ContainsFunc(parts, func(part string) bool { return sameLabel(part, label) })
	})
}

// mentions reports whether a text has a label, other than as a part of a longer option's.
func (d *dropdown) mentions(text, label string) bool {
	for other := range d.seen {
		if len(other) > len(label) && strings.Contains(text, other) && target.SaysWords(other, label) {
			text = strings.ReplaceAll(text, other, " ")
		}
	}
	return target.SaysWords(text, label)
}

func (d *dropdown) chipOf(label string) control.Chip {
	chips := d.chips()
	if at := slices.IndexFunc(chips, func(chip control.Chip) bool { return sameLabel(chip.Text, label) }); at >= 0 {
		return chips[at]
	}
	return control.Chip{}
}

func (d *dropdown) tagOf(label string) *dom.Node   { return d.chipOf(label).Tag }
func (d *dropdown) remover(label string) *dom.Node { return d.chipOf(label).Remove }

// stateOf reads whether an option is chosen, and is aria.Unset where nothing tells. A mark that may be only the
// highlight counts if it stays when the pointer goes to another option, in a list of several choices, in one that is always open, or after a press.
func (d *dropdown) stateOf(ctx context.Context, option control.Option, pressed bool) (aria.State, error) {
	doc, n := d.now.doc, d.current(option)
	if n != nil && n.Attr("role") == "menuitem" && !pressed && !d.isCombobox() && checkboxOf(doc, n) == nil && !showsTick(doc, n) {
		return aria.Unset, nil // An action can be done again.
	}
	if n != nil {
		box := checkboxOf(doc, n)
		switch {
		case box != nil && aria.Checked(box) == aria.True, showsTick(doc, n) && d.sawUnticked:
			return aria.True, nil
		case box != nil && !looksSelected(n) && (pressed || !d.lists(option.Label)):
			return aria.False, nil
		}
	}
	if len(d.path) == 0 && (d.lists(option.Label) || n != nil && d.lists(titleOf(doc, n))) {
		return aria.True, nil
	}
	if n == nil {
		return aria.Unset, nil
	}
	options := d.options()
	selected := len(slices.DeleteFunc(slices.Clone(options), func(o control.Option) bool { return !looksSelected(o.Node) }))
	several := selected > 1 && selected < len(options) || isInMultiple(n)
	if mayBeHighlight := !several && !pressed && !isListItself(d.picker.Box) && !aria.Current(n); !looksSelected(n) || mayBeHighlight {
		return aria.Unset, nil
	}
	return d.keepsMark(ctx, option)
}

func isInMultiple(option *dom.Node) bool {
	return option.Closest(func(n *dom.Node) bool { return n.Attr("aria-multiselectable") == "true" }) != nil
}

// keepsMark rests the pointer on a neighbour, to which a highlight would follow.
func (d *dropdown) keepsMark(ctx context.Context, option control.Option) (aria.State, error) {
	n, options := d.current(option), d.allOptions()
	at := slices.IndexFunc(options, func(o control.Option) bool { return o.Node == n })
	for _, i := range []int{at - 1, at + 1} {
		if i < 0 || i >= len(options) || options[i].Disabled {
			continue
		}
		if err := d.hover(ctx, d.faceOf(options[i])); err != nil && !isAboutOption(err) {
			return aria.Unset, err
		}
		if n = d.current(option); n != nil && looksSelected(n) {
			return aria.True, nil
		}
		break
	}
	return aria.Unset, nil
}

// mayBeHeld reports whether only a press would tell if an option is chosen: it has a doubtful mark, or
// the field does not name its choices and the option has a mark of the page's own, or none that could be read.
func (d *dropdown) mayBeHeld(option control.Option) bool {
	n := d.current(option)
	if n == nil {
		return false
	}
	count, _ := d.countIn(d.display())
	// One text of several choices, beside a button that clears all, reads as a tag too.
	hasTags := slices.ContainsFunc(d.chips(), func(chip control.Chip) bool { return chip.Remove != nil })
	if hasTags && !countsMore(d.display()) && !d.mentions(strings.Join(d.held(), ", "), option.Label) {
		return false // It would have a tag too.
	}
	namesAll := count == 0 && slices.ContainsFunc(d.held(), func(text string) bool { return d.seen[text] })
	onlyCounted := count > 0 && !n.HasAttr("aria-selected")
	return isMarked(d.now.doc, n) || onlyCounted || !namesAll && len(rareClasses(d.now.doc, n, d.options())) > 0
}

// showsUnread reports whether a label stands on the field's own lines, though it was not read as one of its choices.
// Whether it is held is then not known.
func (d *dropdown) showsUnread(label string) bool {
	if d.picker == nil || d.lists(label) || isListItself(d.picker.Box) {
		return false
	}
	box, options := d.picker.Box.Box(), d.allOptions()
	return slices.ContainsFunc(d.now.doc.Nodes, func(n *dom.Node) bool {
		middle := n.Box().Y + n.Box().Height/2
		return middle > box.Y && middle < box.Y+box.Height && n.ShowsText() && sameLabel(dom.Collapse(n.Text), label) &&
			!d.isOtherField(n) && !slices.ContainsFunc(options, func(o control.Option) bool { return o.Node.Contains(n) })
	})
}

// isOtherField reports whether a text is shown by another picker.
func (d *dropdown) isOtherField(text *dom.Node) bool {
	return slices.ContainsFunc(control.All(d.now.doc), func(c *control.Control) bool {
		return c.Picker != nil && c.Picker != d.picker && c.Picker.Box.Contains(text)
	})
}

// stateAfter adds to stateOf what a press has changed.
func (d *dropdown) stateAfter(ctx context.Context, before press) (aria.State, error) {
	option := before.option
	// A name that has left the field outranks a tick, which may be drawn because the pointer rests on the option.
	if d.query == "" && d.mentions(before.display, option.Label) && !d.mentions(d.display(), option.Label) && d.namesOnlyOptions() {
		return aria.False, nil
	}
	held, err := d.stateOf(ctx, option, true)
	if err != nil || held != aria.Unset {
		return held, err
	}
	now, title := d.current(option), titleOf(before.doc, option.Node)
	shows := func(text string) bool {
		return d.mentions(text, option.Label) || title != "" && d.mentions(text, title)
	}
	// Text that the step has typed itself proves nothing while the list still waits for a choice.
	isOnlyTyped := d.query != "" && d.typed() == d.query && (now != nil || !sameLabel(d.query, option.Label) && !sameLabel(d.query, title))
	display := d.display()
	if isOnlyTyped {
		display = strings.Join(d.held(), ", ")
	}
	// A field may count several choices, and name the last that is left.
	leftCount := countsMore(before.display) && isMarked(before.doc, option.Node) && display != "" && d.namesOnlyOptions()
	switch {
	case shows(display) && (display != before.display || now == nil):
		return aria.True, nil
	case (shows(before.display) || leftCount) && !shows(display) && !isOnlyTyped:
		return aria.False, nil
	case now != nil && isMarked(before.doc, option.Node) && !isMarked(d.now.doc, now) && d.query == "":
		return aria.False, nil
	case now != nil && display != before.display:
		return d.stateByCount(before.display, display), nil
	case now != nil && len(before.marks) > 0 && len(rareClasses(d.now.doc, now, d.options())) == 0 && d.query == "":
		return aria.False, nil
	}
	return aria.Unset, nil
}

// namesOnlyOptions reports whether all that the field shows is labels of its list.
func (d *dropdown) namesOnlyOptions() bool {
	return !slices.ContainsFunc(strings.Split(d.display(), ", "), func(text string) bool { return text != "" && !d.seen[text] })
}

// stateByCount reads a press from a field that only counts its choices, as "2 selected" does.
func (d *dropdown) stateByCount(before, now string) aria.State {
	was, counted := d.countIn(before)
	is, counts := d.countIn(now)
	switch {
	case counts && (!counted && is > 0 || is == was+1):
		return aria.True
	case counted && (!counts && was > 0 || is == was-1):
		return aria.False
	}
	return aria.Unset
}

// countIn returns the first number in a field's text that is no part of an option's label.
func (d *dropdown) countIn(display string) (count int, ok bool) {
	for _, number := range figuresPattern().FindAllString(display, -1) {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(d.seen)), func(label string) bool { return strings.Contains(label, number) && strings.Contains(display, label) }) {
			return dom.WholeNumber(number), true
		}
	}
	return 0, false
}

// countsMore reports whether a field's text may sum up choices that it does not name, as "Apple +2" does.
func countsMore(display string) bool {
	return strings.ContainsAny(display, "0123456789…") || strings.Contains(display, "...")
}
