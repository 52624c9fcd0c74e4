package action

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// This file makes a dropdown's choices: it reads what is held, does only the difference, and reads again.

// setAll chooses each of the values, or with aria.False takes it out. One that fails does not stop the others.
func (d *dropdown) setAll(ctx context.Context, values []string, wanted aria.State) error {
	defer d.forgetFlashes()
	others, text := d.tagsOtherThan(values), d.typed()
	if len(values) > 1 && d.holds(strings.Join(values, " / ")) {
		values = []string{strings.Join(values, " / ")}
	}
	if len(values) > 1 && !d.holds(values[0]) {
		if err := d.open(ctx); err != nil {
			return err
		}
		if d.spellPath(values) {
			values = []string{strings.Join(values, " / ")}
		}
	}
	var done, failed []string
	var failure error
	for _, value := range values {
		label, err := d.set(ctx, value, wanted)
		if err != nil && !isAboutOption(err) {
			return err
		}
		if err != nil {
			failed = append(failed, value)
			if failure == nil {
				failure = err
			}
			if err := d.undoSearch(ctx); err != nil {
				return err
			}
		} else if label != "" {
			done = append(done, label)
		}
	}
	if failure != nil {
		if err := d.chooseAgain(ctx); err != nil && !isAboutOption(err) {
			return err
		}
	}
	if err := d.close(ctx); err != nil {
		return err
	}
	if err := d.restoreCleared(ctx, text); err != nil && !isAboutOption(err) {
		return err
	}
	d.noteLost(others)
	if failure == nil {
		return d.confirmKept(done, wanted)
	}
	if len(failed) > 1 {
		d.run.note("these failed too: %s", listQuoted(failed[1:]))
	}
	if len(failed) < len(values) {
		d.run.note("the other values were done")
	}
	return failure
}

// restoreCleared gives a field back the text that it had, if nothing was chosen and Escape has emptied it.
func (d *dropdown) restoreCleared(ctx context.Context, text string) error {
	if text == "" || d.pressed || d.picker == nil || d.display() != "" {
		return nil
	}
	if err := d.open(ctx); err != nil {
		return err
	}
	if !d.offers(text) {
		if err := d.typeQuery(ctx, text); err != nil {
			return err
		}
	}
	if found, whole := d.matches(text); whole && len(found) == 1 {
		return d.pressOption(ctx, found[0])
	}
	return nil
}

func isAboutOption(err error) bool {
	return fault.Is(err, fault.NotFound) || fault.Is(err, fault.Ambiguous) || fault.Is(err, fault.ValueRejected) || fault.Is(err, fault.NotActionable)
}

var choiceNames = map[aria.State]string{aria.True: "already chosen", aria.False: "not chosen"}

// set makes one choice. It returns the option's label if the field should show the result once its list is closed.
func (d *dropdown) set(ctx context.Context, value string, wanted aria.State) (label string, err error) {
	unchanged := func(label string) (string, error) {
		if wanted == aria.False && d.showsUnread(label) {
			d.run.unconfirmed("%s is shown by %s, but no way to take it out was found", quote(label), d.opener)
		} else {
			d.run.note("%s was %s", quote(label), choiceNames[wanted])
		}
		return label, nil
	}
	if d.path, d.creator = nil, ""; d.picker == nil {
		return "", fault.New(fault.NotFound, "%s left the page before %s was tried", d.opener, quote(value)).WithHint("See what changed.")
	}
	if wanted == aria.True && d.holds(value) && (d.isCombobox() || d.tagOf(value) != nil) {
		return unchanged(value)
	}
	if wanted == aria.False && d.remover(value) != nil {
		return value, d.removeChip(ctx, value)
	}
	if err := d.open(ctx); err != nil {
		return "", err
	}
	option, err := d.follow(ctx, d.pathOf(value))
	if err == nil && option.Label == d.creator {
		if wanted == aria.True {
			return d.create(ctx, option, value)
		}
		err = cmp.Or(d.undoSearch(ctx), error(d.noOption(value)))
	}
	switch {
	case err == nil:
	case wanted == aria.False && d.tagOf(value) != nil:
		return value, d.removeChip(ctx, value)
	case wanted == aria.True && d.lists(value), wanted == aria.False && !d.lists(value) && fault.Is(err, fault.NotFound) && (len(d.seen) > 0 || d.takesFreeTags()):
		return unchanged(value) // A list may leave out what is held.
	case wanted == aria.True && fault.Is(err, fault.NotFound) && d.takesFreeTags():
		if addErr := d.addTag(ctx, value); addErr != nil || !d.holds(value) {
			return "", cmp.Or(addErr, err)
		}
		d.query = ""
		d.run.note("%s was added as a new tag", quote(value))
		return value, nil
	default:
		return "", err
	}
	if wanted == aria.False && !target.SaysWords(option.Label, value) && option.Value != value {
		_, err := unchanged(value)
		return value, errors.Join(err, d.undoSearch(ctx))
	}
	held, err := d.stateOf(ctx, option, false)
	if err != nil {
		return "", err
	}
	if len(d.path) == 0 && !d.offers(value) && !sameLabel(option.Label, value) {
		d.run.note("%s matched the option %s", quote(value), quote(option.Label))
	}
	if held == aria.Unset && wanted == aria.False && !d.mayBeHeld(option) {
		held = aria.False
	}
	if held == wanted {
		_, err := unchanged(option.Label)
		return "", errors.Join(err, d.undoSearch(ctx))
	}
	return d.toggle(ctx, option, wanted)
}

// create presses the line that makes an option of the value.
func (d *dropdown) create(ctx context.Context, line control.Option, value string) (label string, err error) {
	if d.lists(value) {
		d.run.note("%s was %s", quote(value), choiceNames[aria.True])
		return value, d.undoSearch(ctx)
	}
	if err := d.pressOption(ctx, line); err != nil {
		return "", err
	}
	if d.query = ""; !d.lists(value) {
		d.run.unconfirmed("pressed %s, but %s does not show whether it holds the new option", quote(line.Label), d.opener)
		return "", nil
	}
	d.run.note("%s was added as a new option", quote(value))
	return value, nil
}

// takesSeveral reports whether the field shows that it holds any number of choices.
func (d *dropdown) takesSeveral() bool {
	if d.picker == nil {
		return false
	}
	if c := d.opener.control; c != nil && (c.Multiple || lexicon.Tags.In(c.Name+" "+c.Placeholder)) {
		return true
	}
	isTag := func(chip control.Chip) bool { return chip.Tag != nil }
	return slices.ContainsFunc(slices.Concat(d.first.Chips, d.chips()), isTag) || isNamed(d.picker.Box, "tag", "tags", "tagsinput", "taginput", "chips") ||
		slices.ContainsFunc(d.options(), func(o control.Option) bool { return isInMultiple(o.Node) })
}

// takesFreeTags reports whether the field is one for tags that are typed into it.
func (d *dropdown) takesFreeTags() bool {
	return d.takesSeveral() && d.picker.Input != nil && d.searchField() == d.picker.Input
}

// addTag types a text and confirms it, without submitting the form. If that makes no tag, the text stays as the query.
func (d *dropdown) addTag(ctx context.Context, text string) error {
	// A field that takes only its options says that it has none, and Enter would choose any that it shows.
	if err := d.typeQuery(ctx, text); err != nil || len(d.seen) > 0 && d.isOpen() {
		return err
	}
	p := d.opener.place
	if err := d.run.settled(ctx, p, func() error { return element.UnlessGone(p.focus.Confirm(ctx)) }); err != nil {
		return err
	}
	if err := d.look(ctx); err != nil || d.typed() != text || d.holds(text) {
		return err
	}
	return d.typeQuery(ctx, text+",") // Others end a tag at a comma.
}

// removeChip presses a chip's remove button. A chip without one is selected and deleted.
func (d *dropdown) removeChip(ctx context.Context, label string) error {
	tag := func() *dom.Node { return d.tagOf(label) }
	var err error
	if button := d.remover(label); button != nil && !button.Visible() {
		err = d.hover(ctx, tag)
	}
	// Either way may open the list.
	if !d.isOpen() {
		d.closed, d.opened = shownTexts(d.now.doc), true
	}
	switch {
	case err != nil:
	case d.remover(label) != nil:
		err = d.click(ctx, func() *dom.Node { return d.remover(label) })
	default:
		if err = d.click(ctx, tag); err == nil && d.holds(label) {
			err = d.press(ctx, "Delete")
		}
	}
	if err == nil && d.holds(label) {
		return d.stillHeld(label)
	}
	return err
}

// faceOf returns a way to find what to press of an option: not the middle of one that holds others.
func (d *dropdown) faceOf(option control.Option) func() *dom.Node {
	return func() *dom.Node {
		n := d.current(option)
		if n == nil || hasOptionRole(n) && !isInTree(n) && len(ownParts(d.now.doc, n)) == n.Size() {
			return n
		}
		if text := firstText(d.now.doc, n); text != nil {
			return text.Parent.Closest(func(n *dom.Node) bool { return n.Layout != nil })
		}
		return n
	}
}

// press is what was there when an option was pressed.
type press struct {
	option control.Option
	doc    *dom.Document
	// display is what the field showed, without a search's text.
	display string
	offered []string
	// marks are the option's classes that few others had.
	marks  []string
	cursor tab.Cursor
}

// toggle presses an option and reads the result.
func (d *dropdown) toggle(ctx context.Context, option control.Option, wanted aria.State) (label string, err error) {
	for tries := 0; ; tries++ {
		before := press{option: option, doc: d.now.doc, display: d.display(), offered: labelsOf(d.allOptions()), cursor: d.opener.place.tab.Cursor()}
		if n := d.current(option); n != nil {
			option.Node = n
			before.option, before.marks = option, rareClasses(d.now.doc, n, d.options())
		}
		if d.query != "" {
			before.display = strings.Trim(strings.Join(append(d.held(), d.replaced), ", "), ", ")
		}
		if err := d.pressOption(ctx, option); err != nil {
			return "", err
		}
		if d.picker == nil {
			d.pressedLast(before)
			return "", nil
		}
		held, err := d.stateAfter(ctx, before)
		if err != nil {
			return "", err
		}
		if held == wanted {
			return d.chose(ctx, option)
		}
		if wanted == aria.False && d.query != "" && tries == 0 && d.display() == before.display {
			// Some lists take a press on what was searched for as choosing it, also when it is held.
			if option, held, err = d.withoutSearch(ctx, option); err != nil {
				return "", err
			} else if held == aria.True {
				continue
			}
		}
		if held == aria.Unset {
			return "", d.judgeUnmarked(ctx, before, wanted)
		}
		// The press shows that the option had been as wanted, which nothing told before. A second one puts it back.
		if wasUndone := d.display() != before.display || isMarked(before.doc, option.Node) || len(before.marks) > 0; !wasUndone || tries > 0 {
			return "", d.notTaken(option.Label, wanted)
		}
		if err := d.open(ctx); err != nil {
			return "", err
		}
		if option, err = d.seek(ctx, option.Label); err != nil {
			return "", err
		}
	}
}

// withoutSearch finds an option again in the whole list, and reads it there.
func (d *dropdown) withoutSearch(ctx context.Context, option control.Option) (control.Option, aria.State, error) {
	if err := cmp.Or(d.undoSearch(ctx), d.open(ctx)); err != nil {
		return option, aria.Unset, err
	}
	if _, err := d.scrollThrough(ctx, option.Label); err != nil {
		return option, aria.Unset, err
	}
	if found, whole := d.matches(option.Label); whole && len(found) == 1 {
		option = found[0]
	}
	held, err := d.stateOf(ctx, option, true)
	return option, held, err
}

func (d *dropdown) pressOption(ctx context.Context, option control.Option) error {
	ticked := func() aria.State {
		if n := d.current(option); n != nil && checkboxOf(d.now.doc, n) != nil {
			return aria.Checked(checkboxOf(d.now.doc, n))
		}
		return aria.Unset
	}
	before, display := ticked(), d.display()
	if err := d.click(ctx, d.faceOf(option)); err != nil {
		return err
	}
	d.run.Refs.Using(d.opener.place.tab.ID, d.opener.node, option.Label)
	d.pressed = true
	d.looks[lookOf(option.Node)] = true
	if before == aria.Unset || ticked() != before || d.display() != display || checkboxOf(d.now.doc, d.current(option)) == d.current(option) {
		return nil
	}
	// In a tree or a cascader, only the box itself ticks.
	return d.click(ctx, func() *dom.Node {
		if n := d.current(option); n != nil {
			return checkboxOf(d.now.doc, n).Closest(func(n *dom.Node) bool { return n.Visible() && n.Layout != nil })
		}
		return nil
	})
}

// chose ends a choice that was seen to hold.
func (d *dropdown) chose(ctx context.Context, option control.Option) (label string, err error) {
	if d.query != "" && d.typed() == d.query && d.tagOf(option.Label) != nil {
		err = d.typeQuery(ctx, "")
	}
	if d.query = ""; len(d.path) > 0 {
		return "", err // The field may show the whole path, or a branch of which all is chosen.
	}
	return option.Label, err
}
