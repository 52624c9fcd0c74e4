package action

import (
	"context"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/porthole/internal/browser/editor"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// occurrence is one place where a phrase stands.
type occurrence struct {
	node *dom.Node
	// text is all that node holds, and at the phrase's place in it.
	text string
	at   int
}

// maxAround, in bytes, is the text on each side of a phrase that tells it from its like.
const maxAround = 40

func (r *run) selectText(ctx context.Context, step Step) error {
	selectIn := func(scope *subject) error {
		found, err := findPhrase(scope, step)
		if err != nil {
			return err
		}
		s := scope.place.subject(scope.page, found.node)
		r.outcome.Ref = s.refs(s.node)
		return r.selectPhrase(ctx, s, found, step.Value)
	}
	if step.namesElement() {
		kind := target.Field
		if step.Target == "" {
			kind = target.Anything
		}
		return r.on(ctx, step, kind, selectIn)
	}
	return r.retry(ctx, func() (*subject, error) {
		shown, err := r.current(ctx, r.here)
		if err != nil {
			return nil, err
		}
		return &subject{page: shown, place: r.here, node: shown.doc.Root}, nil
	}, selectIn)
}

// findPhrase looks in the fields of a scope and, if they do not hold the phrase, in its text.
func findPhrase(scope *subject, step Step) (occurrence, error) {
	passage := step.Value
	if step.Text != nil {
		passage = *step.Text
	}
	offset := strings.Index(passage, step.Value)
	if offset < 0 || withoutSpace(step.Value) == "" {
		return occurrence{}, fault.New(fault.BadRequest, "the phrase is blank, or text does not hold it").WithHint("Give the phrase as value, and the passage around it as text.")
	}
	var found []occurrence
	for _, c := range control.All(scope.doc) {
		isText := c.Editor == control.RichText || c.Editor == control.Code || isEditable(c.Node) && c.Editor == 0
		if isText && target.Field.Takes(c) && scope.node.Contains(c.Node) {
			found = append(found, occurrences(c.Node, c.Value, passage)...)
		}
	}
	if len(found) == 0 {
		found = shownOccurrences(scope.node, dom.Collapse(passage))
	}
	if whole := wholeWords(found, len(passage)); len(whole) > 0 {
		found = whole
	}
	switch len(found) {
	case 0:
		return occurrence{}, fault.New(fault.NotFound, "there is no %s to select", quote(passage)).WithHint("Give it as the page writes it, in the same case.")
	case 1:
		found[0].at += offset
		return found[0], nil
	}
	var places []string
	for _, one := range found {
		around := one.passage(len(passage), maxAround/2)
		places = append(places, around.Before+around.Phrase+around.After)
	}
	return occurrence{}, fault.New(fault.Ambiguous, "%s stands in %d places: %s", quote(passage), len(found), listQuoted(places)).
		WithHint("Add text: a passage that holds the phrase and stands only once.")
}

func occurrences(n *dom.Node, text, phrase string) (found []occurrence) {
	for from := 0; ; from += len(phrase) {
		at := strings.Index(text[from:], phrase)
		if at < 0 {
			return found
		}
		from += at
		found = append(found, occurrence{n, text, from})
	}
}

// shownOccurrences returns the phrase's places in the smallest elements that show it.
func shownOccurrences(n *dom.Node, phrase string) (found []occurrence) {
	text := n.VisibleText()
	if !strings.Contains(text, phrase) {
		return nil
	}
	own := occurrences(n, text, phrase)
	for child := range n.Children() {
		if child.Kind != dom.TextNode {
			found = append(found, shownOccurrences(child, phrase)...)
		}
	}
	if len(found) < len(own) {
		return own
	}
	return found
}

func wholeWords(found []occurrence, size int) (whole []occurrence) {
	for _, one := range found {
		before, _ := utf8.DecodeLastRuneInString(one.text[:one.at])
		after, _ := utf8.DecodeRuneInString(one.text[one.at+size:])
		if !locale.IsAlphanumeric(before) && !locale.IsAlphanumeric(after) {
			whole = append(whole, one)
		}
	}
	return whole
}

func (o occurrence) passage(size, around int) element.Passage {
	end := min(len(o.text), o.at+size)
	return element.Passage{
		Before: strings.ToValidUTF8(o.text[max(0, o.at-around):o.at], ""), Phrase: o.text[o.at:end],
		After: strings.ToValidUTF8(o.text[end:min(len(o.text), end+around)], ""),
	}
}

func (r *run) selectPhrase(ctx context.Context, s *subject, found occurrence, phrase string) error {
	if s.control != nil && s.control.Editor == control.Code {
		return r.selectCode(ctx, s, found.at, phrase)
	}
	handle, err := s.open(ctx, s.node)
	if err != nil {
		return err
	}
	if s.control != nil && s.control.Editor == control.RichText {
		// An editor puts its own selection back as it takes the focus.
		if err := r.settled(ctx, s.place, func() error { _, err := handle.Focus(ctx); return retryIfGone(err) }); err != nil {
			return err
		}
	}
	if err := r.settled(ctx, s.place, func() error { return retryIfGone(handle.Select(ctx, found.passage(len(phrase), maxAround))) }); err != nil {
		return err
	}
	selected, err := handle.Selected(ctx)
	if err != nil {
		return element.UnlessGone(err)
	}
	return r.judgeSelection(selected, phrase)
}

func (r *run) judgeSelection(selected, phrase string) error {
	if withoutSpace(selected) != withoutSpace(phrase) {
		return fault.New(fault.ValueRejected, "the selection is %s, not %s", quote(r.Secrets.Mask(selected)), quote(phrase)).WithHint("The page does not let it be selected.")
	}
	r.note("selected %s", quote(phrase))
	return nil
}

// selectCode moves the caret with the arrow keys, since the phrase may not be drawn.
func (r *run) selectCode(ctx context.Context, s *subject, at int, phrase string) error {
	var model *editor.Model
	err := r.settled(ctx, s.place, func() error {
		field, err := r.enter(ctx, s, atCaret)
		if err != nil {
			return err
		}
		if _, err = s.moveCaret(ctx, field, s.control.Value[:at]); err == nil {
			model, err = s.moveCaret(ctx, field, s.control.Value[:at+len(phrase)], input.ShiftKey)
		}
		return err
	})
	if err != nil || model == nil {
		return err
	}
	return r.judgeSelection(model.Selected, phrase)
}

// maxCaretRounds bounds the corrections that wrapped lines, folds and soft tabs make necessary.
const maxCaretRounds = 60

// moveCaret puts a code editor's caret at the end of the text that leads up to it.
func (s *subject) moveCaret(ctx context.Context, field *element.Element, leading string, held ...input.Key) (*editor.Model, error) {
	line := strings.Count(leading, "\n")
	column := len(utf16.Encode([]rune(leading[strings.LastIndexByte(leading, '\n')+1:])))
	for round := 0; ; round++ {
		models, err := s.place.tab.Models(ctx, s.node)
		if err != nil {
			return nil, err
		}
		model := models[0]
		if model == nil {
			return nil, errPageChanged
		}
		keys, distance := [2]input.Key{input.ArrowUp, input.ArrowDown}, line-model.Line
		if distance == 0 {
			keys, distance = [2]input.Key{input.ArrowLeft, input.ArrowRight}, column-model.Column
		}
		if distance == 0 || round == maxCaretRounds {
			return model, nil
		}
		chord := input.Chord{Held: held, Key: keys[1]}
		if distance < 0 {
			chord.Key, distance = keys[0], -distance
		}
		// A key may go further than one place, so the last ones are sent with a look between them.
		if err := s.place.await(ctx, input.Repeat(field.Session, chord, (distance+1)/2)...); err != nil {
			return nil, err
		}
	}
}
