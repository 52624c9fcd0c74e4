package action

import (
	"context"
	"slices"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// plainButtonsAfter returns the row of alike buttons that a caption has led to the first of, if they state nothing.
// They are the options, so the first must not be pressed as if it opened a list.
func plainButtonsAfter(s *subject, caption string) (row []control.Option) {
	if caption == "" || s.control == nil || target.SaysWords(s.control.Name, caption) {
		return nil
	}
	first := s.control.Node
	for n := first; n != nil; n = n.NextElement() {
		c := control.At(s.doc, n)
		if c == nil || n.Tag != first.Tag || n.Box().Y != first.Box().Y {
			break
		}
		if c.Role != "button" || c.Guessed || c.Pressed != aria.Unset || c.Expanded != aria.Unset || n.HasAttr("aria-haspopup") {
			return nil
		}
		row = append(row, control.Option{Node: n, Label: c.Name, Value: n.Attr("value"), Disabled: c.Disabled, Selected: c.Selected || c.Current})
	}
	return row
}

// namesOneOf reports whether a value is the whole label of an option.
func namesOneOf(options []control.Option, values []string) bool {
	return slices.ContainsFunc(values, func(value string) bool {
		_, whole := matching(options, value)
		return whole
	})
}

func (r *run) pressInRow(ctx context.Context, s *subject, row []control.Option, values []string) error {
	marksChoice := slices.ContainsFunc(row, func(o control.Option) bool { return o.Selected })
	if !marksChoice && !namesOneOf(row, values) {
		return r.selectIn(ctx, s, values) // They may be dropdowns side by side.
	}
	var toPress []int
	for _, value := range values {
		option, err := pick(s, row, value)
		switch {
		case err != nil:
			return err
		case option.Selected:
			r.note("%s was already chosen", quote(option.Label))
		case len(rareClasses(s.doc, option.Node, row)) > 0 && !marksChoice:
			r.unconfirmed("%s is drawn unlike the others, so it was taken to be chosen and was not pressed", quote(option.Label))
		default:
			toPress = append(toPress, s.refs(option.Node))
		}
	}
	for _, ref := range toPress {
		button, err := r.findAgain(ctx, s, ref)
		if button == nil {
			return err
		}
		if err := r.clickOn(ctx, button, input.Left, 1); err != nil {
			return err
		}
		now, err := r.findAgain(ctx, button, ref)
		if now == nil {
			return err
		}
		if c := now.control; c == nil || !c.Selected && !c.Current {
			r.unconfirmed("pressed %s, which does not say whether it is chosen", button)
		}
	}
	return nil
}
