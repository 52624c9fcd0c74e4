package action

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// maxKeys separates what is typed key by key, for masks and filters to see, from prose that is pasted.
const maxKeys = 64

// placement is where typed text goes.
type placement uint8

const (
	replacing placement = iota
	appending
	atCaret
)

// typing is text on its way into a field.
type typing struct {
	text string
	at   placement
	// before is what the field held.
	before string
	// secret is true when the text must not be shown, and whole when it must go in as one piece.
	secret, whole bool
}

func (r *run) typeText(ctx context.Context, step Step) error {
	at := replacing
	if step.Append {
		at = appending
	}
	if !step.namesElement() {
		if !step.Append {
			at = atCaret
		}
		return r.typeAtFocus(ctx, step.Value, at)
	}
	return r.on(ctx, step, target.Field, func(s *subject) error {
		if days, _ := momentsIn(step.Value); days != nil && mayOpenCalendar(s) {
			return r.pickBehind(ctx, s, strings.TrimSpace(step.Value))
		}
		if s.control == nil || !target.Field.Takes(s.control) {
			return r.typeThrough(ctx, s, step.Value, at)
		}
		s.node = s.control.Node
		if rest := control.Blocks(s.doc, s.control); len(rest) > 0 && step.Target != "" && s.control.Caption != "" {
			return r.editBlocks(ctx, s, rest, step.Value, at)
		}
		return r.typeInto(ctx, s, step.Value, at)
	})
}

// typeInto gives a field a value in the way that its kind takes one.
func (r *run) typeInto(ctx context.Context, s *subject, written string, at placement) error {
	c := s.control
	format, isSet := valueFormats[c.Type]
	if end := s.rangeEnd(written); at == replacing && end != nil {
		return r.fillEnds(ctx, s, end, strings.TrimSpace(written))
	}
	if at == replacing && !isSet && isDateField(s, written) {
		return r.enterDate(ctx, s, written)
	}
	if err := s.writable(ctx); err != nil {
		return err
	}
	slides := c.Role == "slider" || s.isStepper()
	hasNoCaret := isSet || slides || c.Segments != nil || c.Role == "combobox" && !isEditable(s.node)
	switch {
	case hasNoCaret && at == appending:
		return notActionable("wrong_kind", "%s holds one value, which cannot be added to", s).WithHint("Leave append out.")
	case c.Type == "input[range]":
		return r.setRange(ctx, s, written)
	case isSet:
		return r.setValue(ctx, s, written, format)
	case slides:
		return r.slide(ctx, s, written)
	case c.Segments != nil:
		return r.fillSegments(ctx, s, written)
	case hasNoCaret:
		return r.selectIn(ctx, s, []string{written})
	case c.Editor == control.Terminal:
		return r.typeInTerminal(ctx, s, written, at)
	case c.Editor != 0:
		return r.edit(ctx, s, written, at)
	}
	var err error
	if at == replacing && written != "" && strings.Trim(written, "-.0123456789") == "" {
		err = r.fillNumber(ctx, s, written)
	} else {
		err = r.fillAs(ctx, s, typing{text: written, at: at})
	}
	if at == replacing && fault.Is(err, fault.ValueRejected) && r.entered != nil {
		err = r.retypeIfJumbled(ctx, s, err)
	}
	if err != nil {
		return err
	}
	return r.commitNumber(ctx, s)
}

// retypeIfJumbled types again, waiting after each key, if the field holds the right characters in a wrong order.
// A mask may put the caret back a moment after a key. Otherwise it returns the rejection.
func (r *run) retypeIfJumbled(ctx context.Context, s *subject, rejection error) error {
	field, typed := r.entered.field, r.entered.typed
	sorted := func(text string) []rune {
		return slices.Sorted(slices.Values([]rune(strings.ToLower(locale.Alphanumerics(text)))))
	}
	held, err := field.Read(ctx)
	isJumbled := slices.Equal(sorted(held.Value), sorted(typed.text)) && !strings.EqualFold(locale.Alphanumerics(held.Value), locale.Alphanumerics(typed.text))
	if err != nil || typed.secret || len(typed.text) > maxKeys || !isJumbled {
		return rejection
	}
	if _, err := field.Enter(ctx); err != nil {
		return rejection
	}
	for _, key := range typed.text {
		if err := r.settled(ctx, s.place, func() error { return s.place.await(ctx, input.TypeRune(field.Session, key)...) }); err != nil {
			return err
		}
	}
	return r.readBack(ctx, s, field, typed, held, nil)
}

func isEditable(n *dom.Node) bool {
	return (n.Atom == atom.Input || n.Atom == atom.Textarea || aria.Editable(n)) && !aria.ReadOnly(n)
}

func (s *subject) writable(ctx context.Context) error {
	if err := s.enabled(ctx); err != nil {
		return err
	}
	// A field that lifts its own read-only state when focused does so to keep autofill out.
	if s.control.ReadOnly && s.control.Role != "combobox" && !strings.Contains(strings.ToLower(s.node.Attr("onfocus")), "readonly") {
		return s.readOnly()
	}
	return nil
}

func (s *subject) readOnly() error {
	return notActionable("read_only", "%s is read-only", s).WithHint("If it opens a picker, click it; else look for an Edit button.")
}

func (s *subject) interrupted() error {
	return notActionable("interrupted", "the click on %s opened a dialog, so nothing was typed", s).WithHint("Answer it with a dialog step, then type again.")
}

// fill replaces a field's text, and reads it back.
func (r *run) fill(ctx context.Context, s *subject, written string) error {
	return r.fillAs(ctx, s, typing{text: written})
}

// fillAs types text as the step wrote it, with its secrets still named.
func (r *run) fillAs(ctx context.Context, s *subject, asked typing) error {
	written, at := asked.text, asked.at
	// A secret is refused before the page sees so much as a click.
	if _, _, err := r.Secrets.Expand(written, originOf(s.node)); err != nil {
		return err
	}
	var field *element.Element
	var typed typing
	var held element.Field
	err := r.settled(ctx, s.place, func() (err error) {
		if field, err = r.enter(ctx, s, at); err != nil {
			return err
		}
		if held, err = field.Read(ctx); err != nil {
			return retryIfGone(err)
		}
		if typed, err = r.prepare(s, held, written, at); err != nil {
			return err
		}
		typed.whole = typed.whole || asked.whole
		r.Refs.Using(s.place.tab.ID, s.node, typed.text)
		if boxes := codeBoxes(s, typed.text); boxes != nil {
			err = typeBoxes(ctx, s, boxes, typed.text)
		} else {
			err = s.place.await(ctx, keysFor(field.Session, typed, held)...)
		}
		if err == nil {
			held, err = field.Read(ctx)
		}
		return err
	})
	if err == nil && wasDiverted(held) && !typed.whole && !typed.secret && !locale.HasLetter(typed.text) {
		return r.fillWhole(ctx, s, asked)
	}
	return r.readBack(ctx, s, field, typed, held, err)
}

// fillWhole gives a number as one piece to a field in which a sign is a shortcut, as the plus is that opens a list of countries.
func (r *run) fillWhole(ctx context.Context, s *subject, asked typing) error {
	p := s.place
	shown, err := r.current(ctx, p)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(control.All(shown.doc), func(c *control.Control) bool {
		old := refs.NodeAt(s.doc, c.Node.Key())
		return c.Expanded == aria.True && old != nil && aria.Expanded(old) == aria.False
	}) {
		if err := r.pressKey(ctx, p, input.Chord{Key: input.Escape}); err != nil {
			return err
		}
	}
	again := *s
	again.focused, asked.whole = true, true
	return r.fillAs(ctx, &again, asked)
}

// originOf returns the address that a node's frame has its origin from.
func originOf(n *dom.Node) string {
	return n.Closest(func(n *dom.Node) bool { return n.Parent == nil || !strings.HasPrefix(n.Scope.Frame.URL, "about:") }).Scope.Frame.URL
}

// enter clicks a field as a person would, unless its caret is to stay where it is.
// It selects the text that is to be replaced, except in an editor, which is asked by its keys.
func (r *run) enter(ctx context.Context, s *subject, at placement) (*element.Element, error) {
	if !s.focused {
		if err := r.pressPointer(ctx, s, input.Left, 1); err != nil {
			return nil, err
		}
	}
	own, err := s.open(ctx, s.node)
	if err != nil {
		return nil, err
	}
	enter := own.EnterAtCaret
	if at == replacing && s.control.Editor == 0 {
		enter = own.Enter
	}
	field, err := enter(ctx)
	if err != nil {
		return nil, retryIfGone(err)
	}
	if field == nil {
		return nil, notActionable("unfocusable", "%s did not take the focus, so the text would go elsewhere", s).
			WithHint("See what the click on it changed, and type into the field that has appeared, if any.")
	}
	s.place.focus = field
	return field, nil
}

func (r *run) prepare(s *subject, field element.Field, written string, at placement) (typing, error) {
	if field.ReadOnly {
		return typing{}, s.readOnly()
	}
	text, bound, err := r.Secrets.Expand(written, field.Address)
	if err != nil {
		return typing{}, err
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if !field.Multiline && strings.Contains(text, "\n") {
		return typing{}, fault.New(fault.ValueRejected, "%s holds one line, and the text has a line break", s).
			WithHint(`To submit, type the text alone and add {"do":"press","value":"Enter"}.`)
	}
	isPassword := field.Password || s.place.tab.HoldsPassword(s.node) || strings.HasSuffix(s.node.Attr("autocomplete"), "-password")
	if r.outcome.password = isPassword; isPassword {
		r.Secrets.RememberOn(text, s.doc.Root.VisibleText())
	}
	// A page could lead the rest of a secret into another frame, and an editor loses its caret after a lone line break.
	whole := bound || s.node.Atom != atom.Textarea && strings.Contains(text, "\n")
	return typing{text: text, at: at, before: field.Value, secret: bound || isPassword, whole: whole}, nil
}

func keysFor(session *cdp.Session, typed typing, field element.Field) []*cdp.Pending {
	var sent []*cdp.Pending
	if typed.at == appending {
		sent = input.Press(session, input.ToEnd(field.Apple))
	}
	runes := []rune(typed.text)
	switch {
	case len(runes) == 0 && typed.at == replacing && field.Value != "":
		return input.Press(session, input.Chord{Key: input.Backspace})
	case len(runes) == 0:
		return sent
	case typed.whole, field.Sizeless:
		return append(sent, input.Insert(session, typed.text)...)
	case len(runes) > maxKeys:
		sent, runes = append(sent, input.Insert(session, string(runes[:len(runes)-1]))...), runes[len(runes)-1:]
	}
	for _, r := range runes {
		sent = append(sent, input.TypeRune(session, r)...)
	}
	return sent
}

// codeBoxes returns the row of one-character fields that starts at the subject, if text is for them.
func codeBoxes(s *subject, text string) []*dom.Node {
	isBox := func(c *control.Control) bool {
		return c.Node.Atom == atom.Input && c.Node.Attr("maxlength") == "1" && !c.Disabled
	}
	if !isBox(s.control) || len([]rune(text)) < 2 {
		return nil
	}
	all := control.All(s.doc)
	var boxes []*dom.Node
	for _, c := range all[slices.Index(all, s.control):] {
		if !isBox(c) || c.Group != s.control.Group || c.Node.Scope.Frame != s.node.Scope.Frame {
			break
		}
		boxes = append(boxes, c.Node)
	}
	if len(boxes) < 2 {
		return nil
	}
	return boxes
}

func typeBoxes(ctx context.Context, s *subject, boxes []*dom.Node, text string) error {
	handles, err := s.place.open(ctx, boxes...)
	if err != nil {
		return retryIfGone(err)
	}
	runes := []rune(strings.NewReplacer(" ", "", "-", "").Replace(text))
	if len(runes) > len(boxes) {
		// Typing the start of it could submit a wrong code and use up a try.
		return fault.New(fault.ValueRejected, "%s starts a row of %d boxes, and the text has %d characters", s, len(boxes), len(runes)).
			WithHint("Nothing was typed. Check the code, and start at the first box.")
	}
	for i, r := range runes {
		if focused, err := handles[i].EnterBox(ctx); err != nil || !focused {
			return err
		}
		if err := s.place.await(ctx, input.TypeRune(handles[i].Session, r)...); err != nil {
			return err
		}
	}
	return nil
}

// readBack judges what a field holds once the page has settled; early is what it held just after the keys.
func (r *run) readBack(ctx context.Context, s *subject, field *element.Element, typed typing, early element.Field, err error) error {
	switch {
	case err == nil && !early.Connected && s.place.tab.Dialog() != nil:
		return s.interrupted()
	case errors.Is(err, errPageChanged):
		return err
	case errors.Is(err, element.ErrGone), err == nil && (s.place.closed() || s.place.tab.Dialog() != nil):
		r.unconfirmed("%s could not be read back: the page moved on as it was typed", s)
		return nil
	case err != nil:
		return err
	}
	held, err := field.Read(ctx)
	if err != nil && !errors.Is(err, element.ErrGone) {
		return err
	}
	if err != nil || !held.Connected {
		held = early
		// A page that redraws the field on each key drops the keys that follow.
		if now, _ := r.findAgain(ctx, s, s.refs(s.node)); now != nil && err == nil && !typed.secret {
			held.Value, held.Spilled = now.control.Value, nil
		}
	}
	if callingCodeLeft(typed.text, held.Value) != "" {
		if _, err := r.current(ctx, s.place); err != nil { // The code may have gone to a list of countries.
			return err
		}
	}
	r.entered = &entered{subject: s, field: field, typed: typed}
	if typed.joinsValue(held.Value) {
		r.note("%s kept %s beside the new text; name the field to replace all of it", s, quote(typed.before))
	}
	return r.judge(s, typed, held)
}

// joinsValue reports whether text that was typed at the caret has run into a short value, such as a cell's, that it was probably to replace.
func (t typing) joinsValue(held string) bool {
	isValue := t.before != "" && len(t.before) <= maxKeys && !t.secret
	joined := held == t.before+t.text || held == t.text+t.before
	return t.at == atCaret && isValue && joined && t.text != "" && !strings.Contains(held, "\n")
}
