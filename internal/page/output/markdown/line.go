package markdown

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

type marks uint8

const (
	struck marks = 1 << iota
	bold
	italic
)

var delimiters = map[marks]string{struck: "~~", bold: "**", italic: "*"}

// style is how a run of text is marked.
type style struct {
	link  string
	marks marks
}

// opening is where a mark, or with no mark a link, begins in a line.
type opening struct {
	mark marks
	at   int
}

// line gathers a paragraph. Markup is opened and closed only when text arrives, so none is left
// empty, wraps a space or closes just to open again.
type line struct {
	plain bool
	// inline is set when the line follows other markup, and inCell when it is a table's cell.
	inline, inCell bool

	buf []byte
	// open is the markup not yet closed, outermost first.
	open    []opening
	current style
	// gap and broken say that a space or a line break is owed before more text.
	gap, broken bool
	// linked is set once the paragraph holds text that a link surrounds.
	linked bool
	// start is where the latest line begins in buf.
	start int
}

func (l *line) space() { l.gap = true }

func (l *line) text(raw string, s style) {
	raw = untrusted.Visible(raw)
	text := dom.Collapse(raw)
	l.gap = l.gap || strings.TrimLeftFunc(raw, unicode.IsSpace) != raw
	if text == "" {
		return
	}
	l.begin(text, s)
	if l.plain {
		l.buf = append(l.buf, text...)
	} else {
		l.buf = appendEscaped(l.buf, text, l.inCell)
	}
	l.gap = strings.TrimRightFunc(raw, unicode.IsSpace) != raw
}

func (l *line) code(raw string, s style) {
	text := dom.Collapse(raw)
	if l.plain || text == "" {
		l.text(raw, s)
		return
	}
	if l.inCell {
		text = strings.ReplaceAll(text, "|", `\|`)
	}
	fence := fenceFor(text, 1)
	if text[0] == '`' || text[len(text)-1] == '`' {
		text = " " + text + " "
	}
	// Two spans that touch would read as one longer fence.
	l.gap = l.gap || unicode.IsSpace(rune(raw[0])) || bytes.HasSuffix(l.buf, []byte("`"))
	l.markup(fence+text+fence, s)
	l.gap = strings.TrimRightFunc(raw, unicode.IsSpace) != raw
}

// sign adds what parts raised or lowered text from the rest. It follows a word, where an underscore opens no emphasis.
func (l *line) sign(text string, s style) {
	if text == " " {
		l.space()
	} else if text != "" {
		l.markup(text, s)
	}
}

// markup adds text that is Markdown already.
func (l *line) markup(text string, s style) {
	l.begin("", s)
	l.guardBracket(text)
	l.buf = append(l.buf, text...)
}

// guardBracket keeps an exclamation mark from making an image of the link that follows it.
func (l *line) guardBracket(next string) {
	if strings.HasPrefix(next, "[") && bytes.HasSuffix(l.buf, []byte("!")) {
		l.buf = append(l.buf[:len(l.buf)-1], `\!`...)
	}
}

// begin writes what must come before text in style s.
func (l *line) begin(text string, s style) {
	if l.plain {
		s = style{}
	}
	first, _ := utf8.DecodeRuneInString(text)
	l.closeFor(s, !l.gap && !l.broken && locale.IsAlphanumeric(first))
	switch {
	case len(l.buf) == 0:
	case l.broken:
		l.closeFor(style{}, false)
		l.endLine()
		if !l.plain {
			l.buf = append(l.buf, "  "...)
		}
		l.buf = append(l.buf, '\n')
		l.start = len(l.buf)
	case l.gap:
		l.buf = append(l.buf, ' ')
	}
	l.gap, l.broken = false, false
	if s.link != l.current.link {
		l.guardBracket("[")
		l.open = append(l.open, opening{at: len(l.buf)})
		l.buf, l.current.link = append(l.buf, '['), s.link
	}
	l.linked = l.linked || s.link != ""
	// Emphasis cannot open between a letter and punctuation, nor right after other emphasis: there it is left out.
	if endsInWord(l.buf) && !locale.IsAlphanumeric(first) || bytes.HasSuffix(l.buf, []byte("*")) {
		return
	}
	for mark := struck; mark <= italic; mark <<= 1 {
		if s.marks&^l.current.marks&mark != 0 {
			l.open = append(l.open, opening{mark, len(l.buf)})
			l.buf = append(l.buf, delimiters[mark]...)
			l.current.marks |= mark
		}
	}
}

// closeFor closes the markup that s lacks, and all that was opened inside it.
func (l *line) closeFor(s style, beforeWord bool) {
	keep := 0
	for keep < len(l.open) && (l.open[keep].mark&s.marks != 0 || l.open[keep].mark == 0 && s.link == l.current.link) {
		keep++
	}
	if keep == len(l.open) {
		return
	}
	// Emphasis cannot close between punctuation and a letter. A final stop or colon moves
	// outside it; after anything else the emphasis is given up.
	var tail []byte
	if body := bytes.TrimRight(l.buf, ":,.?!;：，。？！；、"); beforeWord && l.current.link == "" && endsInWord(body) && len(body) > l.open[len(l.open)-1].at {
		tail, l.buf = bytes.Clone(l.buf[len(body):]), body
	}
	inLink := l.current.link != "" && s.link != l.current.link
	for len(l.open) > keep {
		o := l.open[len(l.open)-1]
		l.open, l.current.marks = l.open[:len(l.open)-1], l.current.marks&^o.mark
		switch {
		case o.mark == 0:
			l.buf = append(append(append(l.buf, "]("...), l.current.link...), ')')
			l.current.link, inLink = "", false
		case beforeWord && !inLink && !endsInWord(l.buf):
			l.buf = slices.Delete(l.buf, o.at, o.at+len(delimiters[o.mark]))
		default:
			l.buf = append(l.buf, delimiters[o.mark]...)
		}
	}
	l.buf = append(l.buf, tail...)
}

func endsInWord(text []byte) bool {
	last, _ := utf8.DecodeLastRune(text)
	return locale.IsAlphanumeric(last)
}

// endLine escapes the start of the latest line if it would read as a heading, a list or the like.
func (l *line) endLine() {
	if l.plain || l.inline {
		return
	}
	if at := blockMarker(l.buf[l.start:]); at >= 0 {
		l.buf = slices.Insert(l.buf, l.start+at, '\\')
	}
}

// take returns the paragraph and starts the next.
func (l *line) take() string {
	l.closeFor(style{}, false)
	l.endLine()
	text := string(l.buf)
	l.buf, l.start, l.gap, l.broken, l.linked = l.buf[:0], 0, false, false, false
	return text
}
