package action

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file makes a dropdown's choices: it reads what is held, does only the difference, and reads again.

// setAll chooses each of the values, or with aria.False takes it out. One that fails does not stop the others.
func (d *dropdown) setAll(ctx context.Context, values []string, wanted aria.State) error {
	defer d.forgetFlashes()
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
	if err := d.close(ctx); err != nil {
		return err
	}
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

func isAboutOption(err error) bool {
	return fault.Is(err, fault.NotFound) || fault.Is(err, fault.Ambiguous) || fault.Is(err, fault.ValueRejected) || fault.Is(err, fault.NotActionable)
}

var choiceNames = map[aria.State]string{aria.True: "already chosen", aria.False: "not chosen"}

// set makes one choice. It returns the option's label if the field should show the result once its list is closed.
func (d *dropdown) set(ctx context.Context, value string, wanted aria.State) (label string, err error) {
	unchanged := func(label string) (string, error) {
		d.run.note("%s was %s", quote(label), choiceNames[wanted])
		return label, nil
	}
	if d.path = nil; d.picker == nil {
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
	switch {
	case err == nil:
	case wanted == aria.False && d.tagOf(value) != nil:
		return value, d.removeChip(ctx, value)
	case wanted == aria.True && d.lists(value), wanted == aria.False && !d.lists(value) && fault.Is(err, fault.NotFound) && len(d.seen) > 0:
		return unchanged(value) // A list may leave out what is held.
	default:
		return "", err
	}
	if wanted == aria.False && !target.SaysWords(option.Label, value) && option.Value != value {
		return unchanged(value)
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

// mayBeHeld reports whether only a press would tell if an option is chosen: it has a doubtful mark, or
// one of the page's own while the field does not name its choices.
func (d *dropdown) mayBeHeld(option control.Option) bool {
	n := d.current(option)
	if n == nil {
		return false
	}
	count, _ := d.countIn(d.display())
	namesAll := count == 0 && slices.ContainsFunc(d.held(), func(text string) bool { return d.seen[text] })
	return isMarked(d.now.doc, n) || !namesAll && len(rareClasses(d.now.doc, n, d.options())) > 0
}

// chips returns the choices that are shown in the box, or beside it.
func (d *dropdown) chips() []control.Chip {
	if d.picker == nil || isListItself(d.picker.Box) {
		return nil
	}
	return append(slices.DeleteFunc(slices.Clone(d.picker.Chips), func(chip control.Chip) bool {
		return chip.Tag == nil && d.picker.Input == nil && !d.isOnFirstLines(chip.Texts[0])
	}), d.chipsBeside...)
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

func (d *dropdown) stillHeld(label string) error {
	shown := d.display()
	return fault.New(fault.ValueRejected, "%s still holds %s", d.opener, quote(label)).
		WithHint("If it takes one option, select another in its place.").WithDetails(fault.Details{Value: &shown})
}

// current returns an option in the latest capture, in which the list may have been drawn again; or nil.
func (d *dropdown) current(option control.Option) *dom.Node {
	var found *dom.Node
	for _, other := range d.options() {
		if other.Label == option.Label && other.Value == option.Value && (found == nil || other.Node.Key() == option.Node.Key()) {
			found = other.Node
		}
	}
	return found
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

// stateOf reads whether an option is chosen, and is aria.Unset where nothing tells. A mark that may be only the
// highlight counts if it stays when the pointer goes to another option, in a list of several choices or after a press.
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
	several := selected > 1 && selected < len(options) || n.Closest(func(n *dom.Node) bool { return n.Attr("aria-multiselectable") == "true" }) != nil
	if !looksSelected(n) || !several && !pressed {
		return aria.Unset, nil
	}
	return d.keepsMark(ctx, option)
}

// keepsMark rests the pointer on a neighbour, to which a highlight would follow.
func (d *dropdown) keepsMark(ctx context.Context, option control.Option) (aria.State, error) {
	n, options := d.current(option), d.options()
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
		before := press{option: option, doc: d.now.doc, display: d.display(), offered: labelsOf(d.options()), cursor: d.opener.place.tab.Cursor()}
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
	d.itemLook = lookOf(option.Node)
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

// stateAfter adds to stateOf what a press has changed.
func (d *dropdown) stateAfter(ctx context.Context, before press) (aria.State, error) {
	option := before.option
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
	switch {
	case shows(display) && (display != before.display || now == nil):
		return aria.True, nil
	case shows(before.display) && !shows(display) && !isOnlyTyped:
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
	for _, number := range numbers.FindAllString(display, -1) {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(d.seen)), func(label string) bool { return strings.Contains(label, number) && strings.Contains(display, label) }) {
			return dom.WholeNumber(number), true
		}
	}
	return 0, false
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

// pressedLast judges a press after which the field is gone. A question may still undo a choice.
func (d *dropdown) pressedLast(before press) {
	tell := d.run.unconfirmed
	if d.isAction(before) || d.opener.place.tab.Dialog() == nil {
		tell = d.run.note
	}
	tell("pressed %s; %s could then no longer be read", quote(before.option.Label), d.opener)
}

// judgeUnmarked judges a press after which neither the field nor the list names the option as chosen.
func (d *dropdown) judgeUnmarked(ctx context.Context, before press, wanted aria.State) error {
	option, display := before.option, d.display()
	label, stillOpen := quote(option.Label), d.isOpen()
	under := slices.DeleteFunc(labelsOf(d.allOptions()), func(label string) bool { return slices.Contains(before.offered, label) })
	showsOther := slices.ContainsFunc(d.held(), func(text string) bool { return d.seen[text] })
	isOnlyTyped := d.query != "" && d.typed() == d.query
	switch {
	case stillOpen && len(under) > 0 && d.current(option) != nil && d.query == "" && display == before.display && d.isBranch(option):
		return notActionable("branch", "%s of %s only opens further options", label, d.opener).
			WithHint("Give the whole path, as %s. Under it are: %s.", quote(option.Label+" / "+under[0]), listQuoted(under))
	case display != before.display && display != "" && !isOnlyTyped && (!showsOther || countsMore(display)):
		// A field may shorten its choice. In a list that stays open, the press may as well have taken the option out.
		tell := d.run.note
		if d.query = ""; stillOpen || wanted == aria.False {
			tell = d.run.unconfirmed
		}
		tell("pressed %s; %s now shows %s", label, d.opener, quote(display))
		return nil
	case d.isAction(before), d.isPlainButton() && !stillOpen && !showsOther && option.Node.Attr("role") != "option":
		d.run.note("pressed %s", label)
		return nil
	case wanted == aria.True && d.timesShown(d.now.doc, option.Label) > d.timesShown(d.opener.doc, option.Label) && !showsOther:
		d.run.note("pressed %s; the page now shows it outside the list", label)
		return nil
	}
	reacted := len(d.opener.place.tab.Since(before.cursor)) > 0 || d.changedAround(before)
	if !stillOpen && !showsOther && d.picker.Input == nil && len(d.path) == 0 {
		// A field that never shows its choice may mark it in the list.
		if err := d.open(ctx); err != nil {
			return err
		}
		if held, err := d.stateOf(ctx, option, true); err != nil || held == wanted {
			return err
		}
	}
	if showsOther && wanted == aria.True && !countsMore(display) || !reacted && !isOnlyTyped && d.isCombobox() {
		return d.notTaken(option.Label, wanted)
	}
	d.query = ""
	d.run.unconfirmed("pressed %s, but %s does not show whether it is chosen", label, d.opener)
	return nil
}

// allOptions returns the options of every level.
func (d *dropdown) allOptions() []control.Option {
	whole := *d
	whole.path, whole.itemLook = nil, ""
	return whole.options()
}

// countsMore reports whether a field's text may sum up choices that it does not name, as "Apple +2" does.
func countsMore(display string) bool {
	return strings.ContainsAny(display, "0123456789…") || strings.Contains(display, "...")
}

// isAction reports whether the option was an item of a menu, which does something and holds nothing.
func (d *dropdown) isAction(before press) bool {
	n := before.option.Node
	if d.isCombobox() || d.first.Input != nil || checkboxOf(before.doc, n) != nil {
		return false
	}
	popup := d.opener.node.Attr("aria-haspopup")
	isPressable := func(n *dom.Node) bool {
		role := aria.Role(n)
		return role == "link" || role == "button" || role == "menuitem"
	}
	return popup == "menu" || popup == "true" && n.Attr("role") != "option" || slices.ContainsFunc(ownParts(before.doc, n), isPressable)
}

// isPlainButton reports whether the opener is a button or link that does not say that it holds a choice.
func (d *dropdown) isPlainButton() bool {
	role := aria.Role(d.opener.node)
	return (role == "button" || role == "link") && !d.isCombobox() && d.first.Input == nil
}

// timesShown counts the texts outside the open list that are a label.
func (d *dropdown) timesShown(doc *dom.Document, label string) (times int) {
	var options []control.Option
	if doc == d.now.doc {
		options = d.options()
	}
	for _, n := range doc.Nodes {
		if !isWritten(n) || !strings.Contains(locale.Fold(n.Text), locale.Fold(label)) || !d.mentions(n.Text, label) {
			continue
		}
		if !slices.ContainsFunc(options, func(o control.Option) bool { return o.Node.Contains(n) }) {
			times++
		}
	}
	return times
}

// changedAround reports whether a press has changed the option's markup, a field's value, or the text outside the list.
func (d *dropdown) changedAround(before press) bool {
	if n := d.current(before.option); n != nil {
		sameMarkup := func(a, b *dom.Node) bool { return slices.Equal(a.Attrs, b.Attrs) && a.Hidden == b.Hidden }
		if !slices.EqualFunc(ownParts(before.doc, before.option.Node), ownParts(d.now.doc, n), sameMarkup) {
			return true
		}
	}
	values := func(doc *dom.Document) (all []string) {
		for _, n := range doc.Nodes {
			if n.IsField() && n.Value != "" {
				all = append(all, n.Value)
			}
		}
		return all
	}
	text := d.now.doc.Root.VisibleText()
	return !slices.Equal(values(before.doc), values(d.now.doc)) || text != before.doc.Root.VisibleText() && text != d.opener.doc.Root.VisibleText()
}

func (d *dropdown) notTaken(label string, wanted aria.State) error {
	if wanted == aria.False {
		return d.stillHeld(label)
	}
	return rejected(d.opener, d.display(), label).WithHint("The option was clicked, but the control did not take it; see what changed.")
}

// confirmKept reads the closed field once more, since a later choice or the closing may have undone a choice.
func (d *dropdown) confirmKept(labels []string, wanted aria.State) error {
	display := d.display()
	namesChoices := slices.ContainsFunc(slices.AppendSeq(slices.Clone(labels), maps.Keys(d.seen)), func(label string) bool { return d.lists(label) || sameLabel(d.typed(), label) })
	for _, label := range labels {
		switch {
		case wanted == aria.False && d.lists(label):
			return d.stillHeld(label)
		case wanted == aria.True && namesChoices && !countsMore(display) && !d.mentions(display, label) && !slices.ContainsFunc(d.held(), func(text string) bool { return strings.HasPrefix(label, text+" ") }):
			hint := "It was chosen, and then undone; see what changed."
			if len(labels) > 1 {
				hint = "It may take only one option, or only so many."
			}
			return rejected(d.opener, display, label).WithHint("%s", hint)
		}
	}
	return nil
}
