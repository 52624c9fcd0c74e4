package action

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

func (r *run) selectOption(ctx context.Context, step Step) error {
	return r.on(ctx, step, target.Choice, func(s *subject) error {
		if count := starCount().FindStringSubmatch(step.Value); count != nil {
			if s.control != nil && s.control.Role == "slider" {
				s.node = s.control.Node
				return r.typeInto(ctx, s, count[1], replacing)
			}
			if row := ratingAt(s); row != nil {
				return r.rate(ctx, s, row, dom.WholeNumber(count[1]))
			}
		}
		if row := plainButtonsAfter(s, step.Target); len(row) > 1 {
			return r.pressInRow(ctx, s, row, step.values())
		}
		return r.selectIn(ctx, s, step.values())
	})
}

func (r *run) unselectOption(ctx context.Context, step Step) error {
	return r.on(ctx, step, target.Choice, func(s *subject) error { return r.setChoices(ctx, s, step.values(), aria.False) })
}

func (r *run) selectIn(ctx context.Context, s *subject, values []string) error {
	return r.setChoices(ctx, s, values, aria.True)
}

// setChoices chooses the values, or with aria.False takes them out, in the way that the subject's kind needs.
func (r *run) setChoices(ctx context.Context, s *subject, values []string, wanted aria.State) error {
	found := s.node
	if s.control != nil {
		s.node = s.control.Node
	}
	if boxes := groupOf(s, values); len(boxes) > 0 {
		return r.tickInGroup(ctx, s, boxes, values, wanted)
	}
	meant := control.PickerMeant(s.doc, s.node)
	picker := control.PickerAt(s.doc, s.place.subject(s.page, meant).node)
	if control.At(s.doc, meant) == nil && picker.Input != nil && control.At(s.doc, picker.Input) != nil {
		meant = picker.Input // The box has no ref or name of its own.
	}
	if meant != found {
		s = s.place.subject(s.page, meant)
		r.outcome.Ref, r.outcome.Element, r.notes = s.refs(s.node), s.String(), nil
	}
	if err := s.enabled(ctx); err != nil {
		return err
	}
	switch c := s.control; {
	case c != nil && s.node.Atom == atom.Select:
		return r.selectNative(ctx, s, values, wanted)
	case len(values) == 0:
		return notActionable("wrong_kind", "%s is not a native list, so it cannot be emptied in one step", s).WithHint("Use unselect with what it holds.")
	case c != nil && c.Picker == nil && len(c.Options) > 0 && len(values) == 1 && wanted == aria.True:
		chosen, err := pick(s, c.Options, values[0])
		if err != nil {
			return err
		}
		return r.fill(ctx, s, chosen.Value)
	case c != nil && c.Picker == nil && leavesPage(c):
		return notActionable("wrong_kind", "%s has no options", s).WithHint("Use click.")
	}
	return r.newDropdown(s, picker).setAll(ctx, values, wanted)
}

// leavesPage reports whether opening a control as if it were a dropdown would follow a link or send a form.
func leavesPage(c *control.Control) bool {
	opens := c.Expanded != aria.Unset || c.Node.HasAttr("aria-haspopup")
	return c.Role == "link" && !opens && !c.Node.LeadsNowhere() || submits(c.Node)
}

func submits(n *dom.Node) bool { return n.Attr("type") == "submit" }

// groupReach is how many ancestors of a title are searched for its radios or checkboxes.
const groupReach = 3

// isToggleButton reports whether c stays pressed and opens nothing.
func isToggleButton(c *control.Control) bool {
	return c != nil && c.Pressed != aria.Unset && c.Expanded == aria.Unset && !c.Node.HasAttr("aria-haspopup")
}

// togglesWith returns the row of toggle buttons that the subject is one of, or holds. Each may have a wrapper.
func togglesWith(s *subject) (row []control.Option) {
	group := s.node
	if isToggleButton(s.control) {
		group = s.node.Parent.Closest(func(n *dom.Node) bool { return n.FirstElement() == nil || n.FirstElement().NextElement() != nil })
	} else if s.control != nil {
		return nil
	}
	if group == nil {
		return nil
	}
	for n := range group.Children() {
		for control.At(s.doc, n) == nil && n.FirstElement() != nil && n.FirstElement().NextElement() == nil {
			n = n.FirstElement()
		}
		if c := control.At(s.doc, n); isToggleButton(c) {
			row = append(row, control.Option{Node: c.Node, Label: c.Name, Value: c.Node.Attr("value"), Disabled: c.Disabled})
		}
	}
	return row
}

// isListeningLabel reports whether the subject is a label that counts as a button only because it has a listener.
func (s *subject) isListeningLabel() bool {
	return s.control != nil && s.control.Role == "button" && s.control.Node.Atom == atom.Label && !s.control.Node.HasAttr("role")
}

// groupOf returns the radios, checkboxes or toggle buttons of the group that the subject is, or is the title of.
func groupOf(s *subject, values []string) (boxes []control.Option) {
	if row := togglesWith(s); len(row) > 1 && len(values) > 0 {
		return row
	}
	if s.control != nil && s.control.Role != "radiogroup" && !s.isListeningLabel() || len(values) == 0 {
		return nil
	}
	for group, reach := s.node, 0; group != nil && reach < groupReach && len(boxes) == 0; group, reach = group.Parent, reach+1 {
		for _, c := range control.All(s.doc) {
			if (c.Role == "radio" || c.Role == "checkbox") && group.Contains(c.Node) {
				boxes = append(boxes, control.Option{Node: c.Node, Label: c.Name, Value: c.Node.Attr("value"), Disabled: c.Disabled})
			}
		}
	}
	// The title may be a dropdown's, and the boxes those of another question.
	if found, _ := matching(boxes, values[0]); len(found) == 0 && len(boxes) > 0 {
		if meant := control.PickerMeant(s.doc, s.node); meant != s.node && !slices.ContainsFunc(boxes, func(o control.Option) bool { return meant.Contains(o.Node) }) {
			return nil
		}
	}
	return boxes
}

func (r *run) tickInGroup(ctx context.Context, s *subject, boxes []control.Option, values []string, wanted aria.State) error {
	var chosen []int
	for _, value := range values {
		box, err := pick(s, boxes, value)
		if err != nil {
			return err
		}
		if len(values) > 1 && control.At(s.doc, box.Node).Role == "radio" {
			return takesOne(s, values)
		}
		chosen = append(chosen, s.refs(box.Node))
	}
	for _, ref := range chosen {
		box, err := r.findAgain(ctx, s, ref)
		if box != nil {
			err = r.setChecked(ctx, box, wanted)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func takesOne(s *subject, values []string) error {
	return notActionable("wrong_kind", "%s takes one option, not %d", s, len(values)).WithHint("Give it as value.")
}

func labelsOf(options []control.Option) []string {
	labels := make([]string, len(options))
	for i, option := range options {
		labels[i] = option.Label
	}
	return labels
}

// matching returns the options that best answer to text: by whole label, then by value, then by a part of the label.
func matching(options []control.Option, text string) (found []control.Option, whole bool) {
	for _, i := range target.Label(labelsOf(options), text) {
		found = append(found, options[i])
	}
	if len(found) > 0 && found[0].Label == text {
		return found, true
	}
	byValue := slices.DeleteFunc(slices.Clone(options), func(o control.Option) bool {
		return o.Value != text || text == "" && o.Node.Atom != atom.Option
	})
	if len(byValue) > 0 {
		return byValue, true
	}
	return found, len(found) > 0 && strings.EqualFold(found[0].Label, text)
}

func pick(s *subject, options []control.Option, text string) (control.Option, error) {
	found, whole := matching(options, text)
	switch {
	case len(found) == 0, !whole && !s.place.takesPart(found[0].Label, text):
		return control.Option{}, fault.New(fault.NotFound, "%s has no option %s", s, quote(text)).WithHint("It has: %s.", listQuoted(labelsOf(options)))
	case slices.ContainsFunc(found, func(o control.Option) bool {
		return o.Value != found[0].Value || o.Value == "" && o.Node != found[0].Node
	}):
		failure := fault.New(fault.Ambiguous, "%s matches %d options of %s: %s", quote(text), len(found), s, listQuoted(labelsOf(found)))
		for _, option := range found[:min(len(found), refs.MaxCandidates)] {
			failure.Details.Candidates = append(failure.Details.Candidates,
				fault.Candidate{Ref: s.refs(option.Node), Role: "option", Name: excerpt(option.Label), Context: excerpt(option.Value)})
		}
		return control.Option{}, failure.WithHint("Give one's whole label, or its value.")
	case found[0].Disabled:
		enabled := slices.DeleteFunc(slices.Clone(options), func(o control.Option) bool { return o.Disabled })
		return control.Option{}, notActionable("disabled", "the option %s of %s is disabled", quote(found[0].Label), s).
			WithHint("These can be chosen: %s.", listQuoted(labelsOf(enabled)))
	}
	return found[0], nil
}

// nativeChoices returns the options that a native list is to hold: those named, or those that it holds without them.
func (r *run) nativeChoices(s *subject, values []string, state aria.State) ([]control.Option, error) {
	switch {
	case s.control.Multiple:
	case state == aria.False:
		return nil, notActionable("wrong_kind", "%s always holds one option", s).WithHint("Select another in its place.")
	case len(values) != 1:
		return nil, takesOne(s, values)
	}
	var named []control.Option
	for _, written := range values {
		value, _, err := r.Secrets.Expand(written, originOf(s.node))
		if err != nil {
			return nil, err
		}
		option, err := pick(s, s.control.Options, value)
		if err != nil {
			return nil, err
		}
		named = append(named, option)
	}
	if state == aria.True {
		return named, nil
	}
	return slices.DeleteFunc(slices.Clone(s.control.Options), func(o control.Option) bool { return !o.Selected || slices.Contains(named, o) }), nil
}

func (r *run) selectNative(ctx context.Context, s *subject, values []string, state aria.State) error {
	choices, err := r.nativeChoices(s, values, state)
	if err != nil {
		return err
	}
	nodes, wanted := []*dom.Node{s.node}, labelsOf(choices)
	for _, option := range choices {
		nodes = append(nodes, option.Node)
	}
	if !slices.ContainsFunc(s.control.Options, func(o control.Option) bool { return o.Selected != slices.Contains(choices, o) }) {
		r.note("%s already held %s", s, quote(s.control.Value))
		return nil
	}
	if _, _, err := s.reach(ctx, false); err != nil {
		return err
	}
	handles, err := s.place.open(ctx, nodes...)
	if err != nil {
		return retryIfGone(err)
	}
	r.Refs.Using(s.place.tab.ID, s.node, strings.Join(wanted, ", "))
	s.place.focus = handles[0]
	if err := r.settled(ctx, s.place, func() error { return handles[0].Choose(ctx, handles[1:]) }); err != nil {
		return err
	}
	now, err := r.findAgain(ctx, s, s.refs(s.node))
	if now == nil || now.node.Key().Document != s.node.Key().Document {
		return err
	}
	for _, option := range now.control.Options {
		if option.Selected && !slices.Contains(wanted, option.Label) || len(wanted) > 0 && now.control.Value == "" && wanted[0] != "" {
			return rejected(s, now.control.Value, strings.Join(wanted, ", ")).WithHint("The page put it back; see what changed for the reason.")
		}
	}
	for _, label := range wanted {
		if !slices.ContainsFunc(now.control.Options, func(o control.Option) bool { return o.Selected && o.Label == label }) {
			return rejected(s, now.control.Value, strings.Join(wanted, ", ")).WithHint("The page dropped a choice; see what changed for the reason.")
		}
	}
	return nil
}
