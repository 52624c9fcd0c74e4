package pdf

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/pdf/layout"
)

// spanGap, in heights of the text, is wider than the spaces of most justified lines, and narrower than a gutter.
const spanGap = 0.75

// token is the characters from first to last, between spaces.
type token struct {
	first, last int
	// head and tail are the boxes of those two.
	head, tail box
	// leader is true for a row of dots.
	leader bool
}

func (t token) left() float64  { return min(t.head.left, t.tail.left) }
func (t token) right() float64 { return max(t.head.right, t.tail.right) }

// isLineHyphen reports whether PDFium has marked a hyphen that ends a line. It puts no line break after one.
func isLineHyphen(r rune) bool { return r == 2 || r == 0xFFFE }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == 0xFEFF }

// spans cuts the page's text at line ends and wide gaps.
func (p *pageReader) spans() (spans []layout.Span) {
	var line []token
	newLine := false
	for i := 0; i < len(p.chars) && p.err == nil; i++ {
		if isBlank(p.chars[i]) || p.chars[i] == 0 {
			newLine = newLine || p.chars[i] == '\n'
			continue
		}
		t := p.tokenAt(i)
		if len(line) > 0 && parts(line[len(line)-1], t, newLine) {
			spans, line = p.appendSpan(spans, line), line[:0]
		}
		line, i, newLine = append(line, t), t.last, false
		if isLineHyphen(p.chars[t.last]) {
			spans, line = p.appendSpan(spans, line), line[:0]
		}
	}
	return p.appendSpan(spans, line)
}

// parts reports whether b starts a span. PDFium also breaks lines at raised and lowered text.
func parts(a, b token, newLine bool) bool {
	height := max(a.tail.height(), b.head.height())
	gap := max(a.left(), b.left()) - min(a.right(), b.right())
	beside := min(a.tail.bottom, b.head.bottom)-max(a.tail.top, b.head.top) > min(a.tail.height(), b.head.height())/2
	return gap > spanGap*height || newLine && (!beside || b.left() < a.left())
}

func (p *pageReader) tokenAt(first int) token {
	t := token{first: first, last: first}
	if end := p.leaderEnd(first); end > first {
		t.last, t.leader = end, true
	}
	for !t.leader && t.last+1 < len(p.chars) && !isBlank(p.chars[t.last+1]) && !isLineHyphen(p.chars[t.last]) && p.leaderEnd(t.last+1) == 0 {
		t.last++
	}
	t.head = p.boxOf(first)
	if t.tail = t.head; t.last > first {
		t.tail = p.boxOf(t.last)
	}
	return t
}

// leaderEnd returns the last of a row of dots that starts at i, or 0.
func (p *pageReader) leaderEnd(i int) (last int) {
	const leastDots = 5
	dots := 0
	for ; i < len(p.chars) && (p.chars[i] == '.' || p.chars[i] == ' ' && dots > 0); i++ {
		if p.chars[i] == '.' {
			dots, last = dots+1, i
		}
	}
	if dots < leastDots {
		return 0
	}
	return last
}

func (p *pageReader) appendSpan(spans []layout.Span, line []token) []layout.Span {
	if len(line) == 0 {
		return spans
	}
	length := func(t token) int {
		if t.leader {
			return -1
		}
		return t.last - t.first
	}
	// The longest word is the least likely to be a marker or a symbol.
	typical := slices.MaxFunc(line, func(a, b token) int { return cmp.Compare(length(a), length(b)) })
	span := layout.Span{Hyphenated: isLineHyphen(p.chars[line[len(line)-1].last])}
	span.Size, span.Baseline = p.setting(typical.first, typical.head)
	span.Bold, span.Mono = p.fontOf(typical.first)
	for _, i := range []int{line[0].first, line[len(line)/2].first, line[len(line)-1].last} {
		if (span.Bold || span.Mono) && i != typical.first && p.chars[i] != 0 {
			bold, mono := p.fontOf(i)
			span.Bold, span.Mono = span.Bold && (bold || mono), span.Mono && mono
		}
	}
	for i, t := range line {
		first := len(span.Words)
		span.Words = p.appendWords(span.Words, t, &span, typical.head)
		// A line break between touching characters is no space.
		if i > 0 && first < len(span.Words) && p.chars[t.first-1] == '\n' && t.left()-line[i-1].right() < span.Size/8 {
			span.Words[first].Attached = true
		}
	}
	if len(span.Words) == 0 {
		return spans
	}
	return append(spans, span)
}

// appendWords adds a token as one word, or as several if a link covers only a part or some of it is raised or lowered.
func (p *pageReader) appendWords(words []layout.Word, t token, span *layout.Span, typical box) []layout.Word {
	whole := layout.Word{Text: textOf(p.chars[t.first : t.last+1]), Left: t.left(), Right: t.right(), Link: p.linkAt(t.head)}
	if t.leader {
		whole.Text = layout.Leader
	}
	if whole.Text == "" {
		return words
	}
	mayShift := !span.Mono && p.mayShift(t, whole.Text, typical)
	if t.leader || !mayShift && !p.splitsLink(t) {
		return append(words, whole)
	}
	first := len(words)
	for i := t.first; i <= t.last; i++ {
		text := textOf(p.chars[i : i+1])
		if text == "" {
			continue
		}
		at := p.boxOf(i)
		word := layout.Word{Text: text, Left: at.left, Right: at.right, Link: p.linkAt(at), Attached: len(words) > first}
		if mayShift && at.bottom != typical.bottom {
			word.Shift = p.shiftOf(i, at, span)
		}
		if last := len(words) - 1; word.Attached && words[last].Link == word.Link && words[last].Shift == word.Shift {
			words[last].Text += text
			words[last].Left, words[last].Right = min(words[last].Left, at.left), max(words[last].Right, at.right)
		} else {
			words = append(words, word)
		}
	}
	return words
}

// mayShift reports whether an end of the token is in smaller type, closing punctuation aside, or a figure inside it could be, as in H₂O and "10³,".
func (p *pageReader) mayShift(t token, text string, typical box) bool {
	small := 0.85 * max(t.head.height(), t.tail.height(), typical.height())
	end := t.last
	for end > t.first && unicode.IsPunct(p.chars[end]) {
		end--
	}
	if min(t.head.height(), t.tail.height()) < small || locale.HasFigure(text) && (locale.HasLetter(text) || end < t.last) {
		return true
	}
	return t.first < end && end < t.last && p.boxOf(end).height() < small
}

func (p *pageReader) shiftOf(i int, at box, span *layout.Span) layout.Shift {
	size, baseline := p.setting(i, at)
	switch up := (span.Baseline - baseline) / span.Size; {
	case size > 0.9*span.Size:
		return layout.Level
	case up > 0.2:
		return layout.Raised
	case up < -0.1:
		return layout.Lowered
	}
	return layout.Level
}

func (p *pageReader) linkAt(char box) string {
	x, y := (char.left+char.right)/2, char.middle()
	for _, l := range p.links {
		if l.left <= x && x <= l.right && l.top <= y && y <= l.bottom {
			return l.address
		}
	}
	return ""
}

// splitsLink reports whether a link begins or ends inside the token.
func (p *pageReader) splitsLink(t token) bool {
	left, right, y := (t.head.left+t.head.right)/2, (t.tail.left+t.tail.right)/2, t.head.middle()
	return slices.ContainsFunc(p.links, func(l link) bool {
		return l.top <= y && y <= l.bottom && (left < l.left && l.left < right || left < l.right && l.right < right)
	})
}

var ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")

func textOf(chars []rune) string {
	var text strings.Builder
	for _, r := range chars {
		if isLineHyphen(r) {
			text.WriteByte('-')
		} else if !unicode.IsControl(r) {
			text.WriteRune(r)
		}
	}
	return ligatures.Replace(text.String())
}
