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
	return r.on(ctx, step, target.Choice, func(s *subject) error { return r.selectIn(ctx, s, step.values()) })
}

func (r *run) selectIn(ctx context.Context, s *subject, values []string) error {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	if s.control != nil {
		s.node = s.control.Node
	}
	switch radios := radiosOf(s); {
	case s.node.Atom == atom.Select && s.control != nil:
		return r.selectNative(ctx, s, values)
	case len(values) == 0:
		return notActionable("wrong_kind", "%s is not a native list, so it cannot be emptied in one step", s).WithHint("Click what removes each choice.")
	case len(values) == 1 && len(radios) > 0:
		chosen, err := pick(s, radios, values[0])
		if err != nil {
			return err
		}
		return r.setChecked(ctx, s.place.subject(s.page, chosen.Node), aria.True)
	case len(values) == 1 && s.control != nil && len(s.control.Options) > 0 && s.node.Atom == atom.Input:
		chosen, err := pick(s, s.control.Options, values[0])
		if err != nil {
			return err
		}
		return r.fill(ctx, s, chosen.Value)
	case s.control != nil && (s.control.Role == "link" && s.control.Expanded == aria.Unset && !s.node.HasAttr("aria-haspopup") && len(s.node.Attr("href")) > 1 || submits(s.node)):
		return notActionable("wrong_kind", "%s has no options", s).WithHint("Use click.")
	}
	for _, value := range values {
		if err := r.selectCustom(ctx, s, value); err != nil {
			return err
		}
	}
	return r.closeList(ctx, s)
}

// closeList shuts a list of several choices, which stays open over the rest of its form.
func (r *run) closeList(ctx context.Context, s *subject) error {
	if s.place.closed() || s.place.tab.Dialog() != nil {
		return nil
	}
	d := &dropdown{run: r, opener: s, opened: true, closed: shownTexts(s.doc)}
	if err := d.look(ctx); err != nil {
		return err
	}
	now, options := d.control(), d.options("")
	if now == nil || aria.Expanded(now.node) != aria.True || len(options) == 0 || !d.takesSeveral(options[0].Node) {
		return nil
	}
	defer d.forgetFlashes(options)
	return d.close(ctx)
}

// submits reports whether opening n as if it were a dropdown would send a form.
func submits(n *dom.Node) bool { return n.Attr("type") == "submit" }

// radiosOf returns the radios of the group that the subject is, or is the title of.
func radiosOf(s *subject) []control.Option {
	if s.control != nil && s.control.Role != "radiogroup" {
		return nil
	}
	for group, reach := s.node, 0; group != nil && reach < 3; group, reach = group.Parent, reach+1 {
		var radios []control.Option
		for _, c := range control.All(s.doc) {
			if c.Role == "radio" && group.Contains(c.Node) {
				radios = append(radios, control.Option{Node: c.Node, Label: c.Name, Value: c.Node.Attr("value"), Disabled: c.Disabled})
			}
		}
		if len(radios) > 0 {
			return radios
		}
	}
	return nil
}

// matching returns the options that best answer to text: by whole label, then by value, then by a part of the label.
func matching(options []control.Option, text string) (found []control.Option, whole bool) {
	labels := make([]string, len(options))
	for i, option := range options {
		labels[i] = option.Label
	}
	for _, i := range target.Label(labels, text) {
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
	found, _ := matching(options, text)
	labels := func(options []control.Option) (all []string) {
		for _, option := range options {
			all = append(all, option.Label)
		}
		return all
	}
	switch {
	case len(found) == 0:
		return control.Option{}, fault.New(fault.NotFound, "%s has no option %s", s, quote(text)).WithHint("It has: %s.", listQuoted(labels(options)))
	case slices.ContainsFunc(found, func(o control.Option) bool {
		return o.Value != found[0].Value || o.Value == "" && o.Node != found[0].Node
	}):
		failure := fault.New(fault.Ambiguous, "%s matches %d options of %s: %s", quote(text), len(found), s, listQuoted(labels(found)))
		for _, option := range found[:min(len(found), refs.MaxCandidates)] {
			failure.Details.Candidates = append(failure.Details.Candidates,
				fault.Candidate{Ref: s.refs(option.Node), Role: "option", Name: excerpt(option.Label), Context: excerpt(option.Value)})
		}
		return control.Option{}, failure.WithHint("Give one's whole label, or its value.")
	case found[0].Disabled:
		enabled := slices.DeleteFunc(slices.Clone(options), func(o control.Option) bool { return o.Disabled })
		return control.Option{}, notActionable("disabled", "the option %s of %s is disabled", quote(found[0].Label), s).
			WithHint("These can be chosen: %s.", listQuoted(labels(enabled)))
	}
	return found[0], nil
}

func (r *run) selectNative(ctx context.Context, s *subject, values []string) error {
	if len(values) != 1 && !s.control.Multiple {
		return notActionable("wrong_kind", "%s takes one option, not %d", s, len(values)).WithHint("Give it as value.")
	}
	nodes, wanted := []*dom.Node{s.node}, []string(nil)
	for _, written := range values {
		value, _, err := r.Secrets.Expand(written, originOf(s.node))
		if err != nil {
			return err
		}
		option, err := pick(s, s.control.Options, value)
		if err != nil {
			return err
		}
		nodes, wanted = append(nodes, option.Node), append(wanted, option.Label)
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
