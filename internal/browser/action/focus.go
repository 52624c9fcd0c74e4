package action

import (
	"context"
	"errors"
	"slices"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// focusOf returns what has the focus in a tab, through its frames, and whether that takes text.
func (r *run) focusOf(ctx context.Context, p *place) (s *subject, takesText bool, err error) {
	shown, err := r.current(ctx, p)
	if err != nil {
		return nil, false, err
	}
	n := shown.doc.Body()
	for inside := n; inside != nil; inside = innerScopeOf(shown.doc, n) {
		handles, err := p.open(ctx, inside)
		if err != nil {
			return nil, false, retryIfGone(err)
		}
		focused, err := handles[0].Focused(ctx)
		if focused == nil {
			return p.subject(shown, n), false, retryIfGone(err)
		}
		key, keyErr := focused.Key(ctx)
		takesText, err = focused.TakesText(ctx)
		next := refs.NodeAt(shown.doc, key)
		if next == nil || keyErr != nil || err != nil {
			return nil, false, errors.Join(errPageChanged, retryIfGone(keyErr), retryIfGone(err))
		}
		if next == n || next.Contains(n) {
			break
		}
		n = next
	}
	s = p.subject(shown, n)
	s.focused = true
	return s, takesText, nil
}

// innerScopeOf returns an element of the frame or shadow root that n holds, or nil.
func innerScopeOf(doc *dom.Document, n *dom.Node) *dom.Node {
	inside := doc.Descendants(n)
	if at := slices.IndexFunc(inside, func(inner *dom.Node) bool { return inner.IsElement() && inner.Scope.Host == n }); at >= 0 {
		return inside[at]
	}
	return nil
}

// typeAtFocus types into whatever has the focus.
func (r *run) typeAtFocus(ctx context.Context, written string, at placement) error {
	if err := r.refocus(ctx); err != nil {
		return err
	}
	takesText := false
	return r.retry(ctx, func() (s *subject, err error) {
		s, takesText, err = r.focusOf(ctx, r.here)
		return s, err
	}, func(s *subject) error {
		isField := s.control != nil && target.Field.Takes(s.control)
		switch {
		case isField && (takesText || s.control.Segments != nil):
			s.node = s.control.Node
		case takesText:
			// A field that cannot be seen is no control of the map, but it is where the page wants the keys.
			s.control = &control.Control{Node: s.node, Role: aria.Role(s.node), Group: control.GroupOf(s.doc, s.node)}
		default:
			return notActionable("no_focus", "nothing that takes text has the focus, and keys could set off the page's shortcuts").
				WithHint("Name the field, or click it first. A grid's cell takes a double click.")
		}
		r.outcome.Ref, r.outcome.Element = s.refs(s.node), s.String()
		return r.typeInto(ctx, s, written, at)
	})
}

// typeThrough types into something that is no field, if it shows a caret and passes the focus to one.
func (r *run) typeThrough(ctx context.Context, s *subject, written string, at placement) error {
	handle, err := s.open(ctx, s.face())
	if err != nil {
		return err
	}
	if invites, err := handle.InvitesTyping(ctx); err != nil {
		return retryIfGone(err)
	} else if !invites {
		return fault.Hinted(notActionable("wrong_kind", "%s takes no text", s), hint.NotAField)
	}
	before, _, err := r.focusOf(ctx, s.place)
	if err != nil {
		return err
	}
	if err := r.settled(ctx, s.place, func() error { return r.pressPointer(ctx, s, input.Left, 1) }); err != nil {
		return err
	}
	after, _, err := r.focusOf(ctx, s.place)
	if err != nil {
		return err
	}
	if after.node.Key() == before.node.Key() && after.control != nil {
		return notActionable("unfocusable", "%s did not take the focus, so the text would go elsewhere", s).WithHint("Name the field itself.")
	}
	return r.typeAtFocus(ctx, written, at)
}

// refocus gives the focus back to the field that the step before had to leave, since keys that follow are meant for it.
func (r *run) refocus(ctx context.Context) error {
	if r.left == nil || !r.left.blurred {
		return nil
	}
	return r.settled(ctx, r.left.subject.place, func() error {
		_, err := r.left.field.Focus(ctx)
		return element.UnlessGone(err)
	})
}

// clickAfterCommit holds the button down while the field that the press has left is still storing its value.
// A page can count on that, since a person's click takes a while.
func (p *place) clickAfterCommit(ctx context.Context, face *element.Element, at input.Point, button input.Button) []*cdp.Pending {
	sent := []*cdp.Pending{input.Move(face.Session, at, input.NoButton), input.Down(face.Session, at, button, 1)}
	if p.await(ctx, sent...) == nil {
		_ = face.AwaitCommit(ctx) // What is wrong shows as the rest of the click is awaited.
	}
	return append(sent, input.Up(face.Session, at, button, 1))
}

func (s *subject) inCell() bool {
	return s.node.Closest(func(n *dom.Node) bool { return aria.Role(n) == "gridcell" }) != nil
}

// isOwnNumberField reports whether a script keeps the field's number: it says so, or it is a part of a web component.
func (s *subject) isOwnNumberField() bool {
	if s.node.Attr("role") == "spinbutton" || s.node.Attr("inputmode") == "decimal" {
		return true
	}
	_, holdsAmount := amountOf(s.control.Value)
	return (holdsAmount || s.control.Role == "spinbutton") && s.node.Closest(func(n *dom.Node) bool { return n.Scope.Shadow != dom.NoShadow }) != nil
}

// commitNumber has a number field of the page's own take its value, which many do only when they are left.
// A cell's editor would close.
func (r *run) commitNumber(ctx context.Context, s *subject) error {
	if !s.isOwnNumberField() || s.inCell() || s.focused || r.entered == nil {
		return nil
	}
	field := r.entered.field
	typed, err := field.Read(ctx)
	if err != nil {
		return element.UnlessGone(err)
	}
	if err := r.settled(ctx, s.place, func() error { return element.UnlessGone(field.Leave(ctx)) }); err != nil {
		return err
	}
	held, err := field.Read(ctx)
	if err != nil || !held.Connected {
		return element.UnlessGone(err)
	}
	if held.Value != typed.Value {
		if err := r.judge(s, r.entered.typed, held); err != nil {
			return err
		}
	}
	return r.settled(ctx, s.place, func() error {
		_, err := field.Focus(ctx)
		return element.UnlessGone(err)
	})
}
