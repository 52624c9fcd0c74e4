package pagemap

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

// lineWriter builds the page's lines from text and controls.
type lineWriter struct {
	page  *Page
	line  Line
	buf   []byte
	prose prose
	// firstAction is the first of the page's actions that no finished line holds.
	firstAction int
	heading     int32
	// held is a node whose first text must join this line, whatever breaks come before it.
	held *dom.Node
	// echo is a control's name that the next text may repeat.
	echo string
	// worded is true once the line has text, or a control with text of its own.
	worded bool
}

func (w *lineWriter) isBlank() bool { return !w.worded }

func (w *lineWriter) holdUntil(n *dom.Node) { w.held = n }

// touch notes that the line shows n.
func (w *lineWriter) touch(n *dom.Node, s setting) {
	if w.held != nil {
		outside := !w.held.Contains(n)
		if w.held = nil; outside {
			w.endLine()
		}
	}
	if w.line.Node == nil {
		w.line.Node, w.line.run, w.line.place = n, s.run, s.place
		if s.quoted && w.line.Prefix == "" && !s.inCell {
			w.line.Prefix = "> "
		}
	}
	w.line.end, w.line.alert = max(w.line.end, n.End), w.line.alert || s.alert
}

func (w *lineWriter) text(n *dom.Node, text string, s setting) {
	words := strings.TrimSpace(text)
	if words == "" {
		w.prose.add(n, text)
		return
	}
	echo := w.echo
	if w.echo = ""; words == echo {
		return
	}
	w.touch(n, s)
	w.worded = true
	if s.inCell {
		text = strings.ReplaceAll(text, "|", `\|`)
	}
	w.prose.add(n, text)
}

// boundary is the edge of a block: a new line, or a separator where blocks share one.
func (w *lineWriter) boundary(s setting) {
	switch {
	case w.held != nil:
	case s.separator != "":
		w.prose.part(s.separator)
	case w.line.Node != nil:
		w.endLine()
	}
}

// settle moves the gathered text onto the line.
func (w *lineWriter) settle() {
	text, led := w.prose.take()
	if text == "" {
		return
	}
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case len(w.buf) == 0 && w.line.Prefix == "":
		text = untrusted.GuardLine(text)
	case len(w.buf) == 0:
		text = untrusted.GuardLine("- " + text)[2:]
	case led || isWordRune(first) && (!unicode.IsLower(first) || w.endsInSpacedControl()) || w.buf[len(w.buf)-1] == '|':
		w.buf = append(w.buf, ' ')
	}
	w.buf = append(w.buf, text...)
	w.line.ownBytes += int32(len(text))
}

// endsInSpacedControl reports whether the line ends in a control whose own text ends in white space, which its label leaves out.
func (w *lineWriter) endsInSpacedControl() bool {
	actions := w.page.Actions[w.firstAction:]
	if len(actions) == 0 || int(actions[len(actions)-1].To) != len(w.buf) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(w.page.Doc.Nodes[actions[len(actions)-1].Face().End-1].Text)
	return unicode.IsSpace(last)
}

// dropCaption removes the gathered text if it only repeats the name of the field that follows.
func (w *lineWriter) dropCaption(name string) {
	if len(w.prose.raw) <= len(name)+4 && name != "" && strings.TrimRight(string(w.prose.raw), ":：* ") == name {
		w.prose = prose{raw: w.prose.raw[:0], gap: " "}
	}
}

func (w *lineWriter) action(c *control.Control, ref int, label string, s setting) {
	w.touch(c.Face(), s)
	w.line.end = max(w.line.end, c.Face().End)
	w.settle()
	if last, _ := utf8.DecodeLastRune(w.buf); len(w.buf) > 0 && (w.prose.gap != "" || !strings.ContainsRune(`(["“‘（「`, last)) {
		w.buf = append(w.buf, ' ')
	}
	from := len(w.buf)
	w.buf = appendNotation(w.buf, c, ref, label)
	w.page.Actions = append(w.page.Actions, Action{
		Control: c, Ref: ref, Line: int32(len(w.page.Lines)), From: int32(from), To: int32(len(w.buf)), index: int32(len(w.page.Actions)),
	})
	w.prose.gap, w.echo = "", ""
}

// mark writes notation of the map's own, such as the bar between cells.
func (w *lineWriter) mark(text string) {
	w.settle()
	if len(w.buf) > 0 {
		w.buf = append(w.buf, ' ')
	}
	w.buf = append(w.buf, text...)
	w.prose.gap = " "
}

func (w *lineWriter) codeLine(pre *dom.Node, text string, depth float32, s setting) {
	if strings.HasPrefix(strings.TrimSpace(text), fence) {
		text = `\` + text
	}
	w.line = Line{Node: pre, end: pre.End, kind: codeLine, depth: depth, run: s.run, place: s.place, ownBytes: int32(len(text))}
	w.buf = append(w.buf, text...)
	w.endLine()
}

// endLine finishes the line. One with nothing to read is dropped.
func (w *lineWriter) endLine() {
	w.settle()
	line := w.line
	line.Actions = w.page.Actions[w.firstAction:len(w.page.Actions):len(w.page.Actions)]
	if line.Node != nil && (len(line.Actions) > 0 || line.kind == codeLine || saysSomething(w.buf)) {
		line.Text, line.Heading, line.Columns = string(w.buf), w.heading, -1
		if line.kind == headingLine && line.run == 0 {
			w.heading = int32(len(w.page.Lines))
		}
		w.page.Lines = append(w.page.Lines, line)
	}
	w.line, w.buf, w.firstAction = Line{}, w.buf[:0], len(w.page.Actions)
	w.prose.gap, w.held, w.echo, w.worded = "", nil, "", false
}

// saysSomething tells words, numbers and symbols such as ✓ from the dots and bars that only divide.
func saysSomething(text []byte) bool {
	for _, r := range string(text) {
		if isWordRune(r) || !strings.ContainsRune(" |·•/\\-–—_,.:;*()[]<>›»‹«~", r) {
			return true
		}
	}
	return false
}
