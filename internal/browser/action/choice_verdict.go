package action

import (
	"context"
	"maps"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file judges a choice that the dropdown does not plainly show as made.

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

// isAction reports whether the option was an item of a menu, which does something and holds nothing.
func (d *dropdown) isAction(before press) bool {
	n := before.option.Node
	if d.opener.node.Attr("role") == "listbox" && d.isCombobox() {
		return !n.HasAttr("aria-selected") && !n.HasAttr("aria-checked") // It only calls itself a list of choices.
	}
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
	if d.showsUnread(label) {
		d.run.unconfirmed("pressed %s, which is shown by %s but may not be its choice", quote(label), d.opener)
		return nil
	}
	return rejected(d.opener, d.display(), label).WithHint("The option was clicked, but the control did not take it; see what changed.")
}

func (d *dropdown) stillHeld(label string) error {
	shown := d.display()
	return fault.New(fault.ValueRejected, "%s still holds %s", d.opener, quote(label)).
		WithHint("If it takes one option, select another in its place.").WithDetails(fault.Details{Value: &shown})
}

// tagsOtherThan returns what a field of several choices shows, but for the values.
func (d *dropdown) tagsOtherThan(values []string) (labels []string) {
	chips := slices.DeleteFunc(d.chips(), func(chip control.Chip) bool { return chip.Remove == nil })
	for _, chip := range chips {
		isNamed := func(value string) bool {
			return strings.Contains(locale.Fold(chip.Text), locale.Fold(value)) || strings.Contains(value, " / ")
		}
		if len(chips) > 1 && !slices.ContainsFunc(values, isNamed) {
			labels = append(labels, chip.Text)
		}
	}
	return labels
}

// noteLost doubts a step after which a choice that it was to leave alone has gone.
func (d *dropdown) noteLost(others []string) {
	lost := slices.DeleteFunc(others, d.lists)
	if len(lost) > 0 && d.picker != nil && !countsMore(d.display()) {
		d.run.unconfirmed("%s no longer shows %s", d.opener, listQuoted(lost))
	}
}

// confirmKept reads the closed field once more, since a later choice or the closing may have undone a choice.
func (d *dropdown) confirmKept(labels []string, wanted aria.State) error {
	display := d.display()
	namesChoices := slices.ContainsFunc(slices.AppendSeq(slices.Clone(labels), maps.Keys(d.seen)), func(label string) bool { return d.lists(label) || sameLabel(d.typed(), label) })
	for _, label := range labels {
		switch {
		case wanted == aria.False && d.lists(label):
			return d.stillHeld(label)
		case wanted == aria.True && namesChoices && !countsMore(display) && !d.holds(label) && !d.mentions(display, label) && !slices.ContainsFunc(d.held(), func(text string) bool { return strings.HasPrefix(label, text+" ") }):
			hint := "It was chosen, and then undone; see what changed."
			if len(labels) > 1 {
				hint = "It may take only one option, or only so many."
			}
			return rejected(d.opener, display, label).WithHint("%s", hint)
		}
	}
	return nil
}
