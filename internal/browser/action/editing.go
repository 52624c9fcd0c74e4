package action

import (
	"context"
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
)

// editing is text on its way into a code editor or a rich text editor.
type editing struct {
	*run
	s     *subject
	field *element.Element
	state element.Field
	typed typing
	// held is the editor's text when it was last read.
	held string
}

// method is one way to put text in at the caret. Keys one by one are none, since an editor answers
// them with closing brackets, indents and formats of its own.
type method func(*editing, context.Context) error

// edit types into an editor, and reads it back.
func (r *run) edit(ctx context.Context, s *subject, written string, at placement) error {
	e, err := r.enterEditor(ctx, s, written, at)
	if err != nil {
		return err
	}
	for _, insert := range e.methods() {
		if err := e.placeCaret(ctx); err != nil {
			return err
		}
		if e.typed.text != "" {
			if err := insert(e, ctx); err != nil {
				return err
			}
		}
		if e.becameBlocks(ctx) {
			e.note("the editor made new blocks of the text")
			return nil
		}
		if found, err := e.read(ctx); !found {
			return err
		}
		// Only a replacement can be made again, and only while all of it is in this editor.
		if at != replacing || e.holds(trimLineEnds) || e.spilled() {
			break
		}
	}
	return e.verdict()
}

func (r *run) enterEditor(ctx context.Context, s *subject, written string, at placement) (*editing, error) {
	if _, _, err := r.Secrets.Expand(written, originOf(s.node)); err != nil {
		return nil, err
	}
	e := &editing{run: r, s: s, held: s.control.Value}
	if words := strings.Fields(e.held); at == appending && s.control.Editor == control.RichText && len(words) > 0 {
		s.phrase = words[len(words)-1] // A click on the room under the text may start a paragraph.
	}
	err := r.settled(ctx, s.place, func() (err error) {
		r.Refs.Using(s.place.tab.ID, s.node, written)
		if e.field, err = r.enter(ctx, s, at); err != nil {
			return err
		}
		if e.state, err = e.field.Read(ctx); err != nil {
			return retryIfGone(err)
		}
		e.typed, err = r.prepare(s, e.state, written, at)
		return err
	})
	if err != nil {
		return nil, err
	}
	if s.place.tab.Dialog() != nil {
		return nil, s.interrupted()
	}
	if s.control.Editor == control.Drawn {
		e.held = control.Lines(s.face())
	}
	e.typed.before = e.held
	return e, nil
}

func (e *editing) methods() []method {
	switch {
	case e.s.control.Editor != control.RichText:
		return []method{(*editing).pasteText}
	case e.s.node.Atom == atom.P && strings.Contains(e.typed.text, "\n"):
		// It is one paragraph, so further ones must come as markup for the editor around it.
		return []method{(*editing).pasteParagraphs}
	case !strings.Contains(e.typed.text, "\n"), e.state.EditsMarkup:
		// Such an editor makes line breaks, not paragraphs, of pasted lines.
		return []method{(*editing).typeLines, (*editing).pasteText}
	}
	// Some drop the blank lines of plain text.
	return []method{(*editing).pasteText, (*editing).pasteParagraphs}
}

func (e *editing) press(ctx context.Context, chord input.Chord) error {
	return e.settled(ctx, e.s.place, func() error { return e.s.place.await(ctx, input.Press(e.field.Session, chord)...) })
}

// placeCaret goes by keys, which the editor's own selection follows. It waits after each, as that may take a moment.
func (e *editing) placeCaret(ctx context.Context) error {
	kind := e.s.control.Editor
	switch {
	case e.typed.at == appending:
		return e.press(ctx, input.ToEnd(e.state.Apple))
	case e.typed.at == atCaret, e.held == "":
		// In an empty block, some editors would select the whole document.
		return nil
	}
	if err := e.press(ctx, input.Shortcut('a', e.state.Apple)); err != nil || kind != control.RichText && e.typed.text != "" {
		return err
	}
	// Text that is typed over a selection takes on its formats.
	e.held = ""
	return e.press(ctx, input.Chord{Key: input.Backspace})
}

func (e *editing) typeLines(ctx context.Context) error {
	session := e.field.Session
	return e.settled(ctx, e.s.place, func() error {
		for i, line := range strings.Split(e.typed.text, "\n") {
			if i > 0 {
				if err := e.s.place.await(ctx, input.NewParagraph(session)...); err != nil {
					return err
				}
			}
			if line != "" {
				if err := e.s.place.await(ctx, input.Insert(session, line)...); err != nil {
					return err
				}
			}
		}
		return e.s.place.await(ctx, input.Nudge(session)...)
	})
}

func (e *editing) pasteText(ctx context.Context) error {
	text := e.typed.text
	if rest := strings.TrimLeft(text, " "); e.s.control.Editor == control.RichText && e.typed.at != replacing && rest != text && rest != "" {
		// An editor that reads a paste as Markdown drops the space before it, so that is typed, with the first character.
		_, size := utf8.DecodeRuneInString(rest)
		if err := e.insert(ctx, strings.TrimSuffix(text, rest[size:])); err != nil {
			return err
		}
		if found, err := e.read(ctx); !found || rest[size:] == "" {
			return err
		}
		text = rest[size:]
	}
	return e.paste(ctx, element.Clipboard{Text: text})
}

func (e *editing) pasteParagraphs(ctx context.Context) error {
	var markup strings.Builder
	for line := range strings.SplitSeq(e.typed.text, "\n") {
		markup.WriteString(`<p style="white-space: pre-wrap">` + html.EscapeString(line) + "</p>")
	}
	return e.paste(ctx, element.Clipboard{Text: e.typed.text, HTML: markup.String()})
}

// paste inserts the text as the browser would if no script takes it.
func (e *editing) paste(ctx context.Context, content element.Clipboard) error {
	taken, before := false, e.held
	err := e.settled(ctx, e.s.place, func() (err error) {
		taken, err = e.field.Paste(ctx, content)
		return element.UnlessGone(err)
	})
	if err != nil || taken {
		return err
	}
	if found, err := e.read(ctx); !found || e.held != before && e.held != "" {
		return err
	}
	return e.insert(ctx, content.Text)
}

func (e *editing) insert(ctx context.Context, text string) error {
	return e.settled(ctx, e.s.place, func() error {
		sent := input.Insert(e.field.Session, text)
		return e.s.place.await(ctx, append(sent, input.Nudge(e.field.Session)...)...)
	})
}

// read finds the editor in a new capture, and reports whether it is still there.
func (e *editing) read(ctx context.Context) (found bool, err error) {
	now, err := e.findAgain(ctx, e.s, e.s.refs(e.s.node))
	if now == nil || now.control == nil {
		return false, err
	}
	if e.s, e.held = now, now.control.Value; now.control.Editor == control.Drawn {
		e.held = control.Lines(now.face())
	}
	return true, nil
}

// holds compares as a capture has the text, with its secrets masked.
func (e *editing) holds(form func(string) string) bool {
	masked := e.typed
	masked.text = e.Secrets.Mask(masked.text)
	if e.s.control.Editor != control.Code {
		masked.text = strings.ReplaceAll(masked.text, "\u00a0", " ")
	}
	return masked.isIn(e.held, form)
}

// spilled reports whether the text has gone on into further editors, as where each block is one.
func (e *editing) spilled() bool {
	wanted := withoutSpace(e.typed.text)
	return !strings.Contains(withoutSpace(e.held), wanted) && strings.Contains(richTextFrom(e.s.doc, e.s.node.Index), wanted)
}

// becameBlocks reports whether the editor has given way to others that hold the text.
func (e *editing) becameBlocks(ctx context.Context) bool {
	p, wanted := e.s.place, withoutSpace(e.typed.text)
	if e.s.control.Editor != control.RichText || wanted == "" || p.closed() || p.tab.Dialog() != nil {
		return false
	}
	now, err := e.current(ctx, p)
	if err != nil || refs.NodeAt(now.doc, e.s.node.Key()) != nil {
		return false // Reading it back says what is wrong.
	}
	return strings.Count(richTextFrom(now.doc, 0), wanted) > strings.Count(richTextFrom(e.s.doc, 0), wanted)
}

// richTextFrom returns all that the rich text editors hold, from a node's index on, without white space.
func richTextFrom(doc *dom.Document, index int32) string {
	var all strings.Builder
	for _, c := range control.All(doc) {
		if c.Editor == control.RichText && c.Node.Index >= index {
			all.WriteString(c.Value)
		}
	}
	return withoutSpace(all.String())
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

// wordsByLine leaves out blank lines, indents and repeated spaces.
func wordsByLine(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = dom.Collapse(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// trimLineEnds drops the white space that cannot be seen.
func trimLineEnds(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

func (e *editing) verdict() error {
	kind, changed := e.s.control.Editor, e.held != e.typed.before
	exact := e.holds(asWritten) || kind != control.Code && e.holds(trimLineEnds)
	switch {
	case exact && (changed || e.typed.at != atCaret || e.typed.text == ""):
	case exact:
		e.unconfirmed("%s holds what it held, so the text replaced its like or did not arrive", e.s)
	case kind == control.Drawn:
		if !changed || !strings.Contains(withoutSpace(e.held), withoutSpace(e.typed.text)) {
			e.unconfirmed("%s does not draw all of the text, and its model cannot be read", e.s)
		}
	case kind == control.RichText && e.holds(withoutSpace) && !e.holds(wordsByLine):
		e.unconfirmed("%s has the text, but parts its words or lines elsewhere: %s", e.s, e.difference())
	case kind == control.RichText && e.holds(withoutSpace):
		e.note("%s has the text with other spacing: %s", e.s, e.difference())
	case kind == control.RichText && e.spilled():
		e.note("the text went on into the blocks after %s", e.s)
	case kind == control.RichText && changed && e.holds(letters):
		e.note("%s formatted the text: %s", e.s, e.difference())
	default:
		held := excerpt(e.held)
		if e.typed.secret {
			held = secret.Hidden
		}
		return fault.New(fault.ValueRejected, "%s does not hold what was typed: %s", e.s, e.difference()).
			WithHint("The editor refused or changed the text.").WithDetails(fault.Details{Value: &held})
	}
	return nil
}

// letters leaves out the marks that an editor turns into formats, and the numbers of a list.
func letters(text string) string {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if number, rest, _ := strings.Cut(strings.TrimSpace(line), ". "); locale.AllFigures(number) {
			line = rest
		}
		kept.WriteString(locale.Alphanumerics(line))
	}
	return kept.String()
}

// difference names the first line that is not as it should be.
func (e *editing) difference() string {
	if e.typed.secret {
		return fmt.Sprintf("it holds %d characters", len([]rune(e.held)))
	}
	wanted := e.typed.text
	if e.typed.at != replacing {
		wanted = e.typed.before + wanted
	}
	want, held := strings.Split(wanted, "\n"), strings.Split(e.held, "\n")
	for i, line := range held {
		switch {
		case i < len(want) && line == want[i]:
		case i < len(want) && dom.Collapse(line) == dom.Collapse(want[i]):
			return fmt.Sprintf("line %d has %d characters of white space, not %d", i+1, len(line)-len(withoutSpace(line)), len(want[i])-len(withoutSpace(line)))
		default:
			return fmt.Sprintf("line %d is %s", i+1, quote(line))
		}
	}
	return fmt.Sprintf("it ends after line %d", len(held))
}
