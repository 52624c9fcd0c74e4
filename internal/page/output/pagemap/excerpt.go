package pagemap

import (
	"strings"
)

// Excerpt returns l.Text[from:to] with about surround bytes on each side. It cuts no word or
// control, and marks where it cuts.
func Excerpt(l *Line, from, to, surround int) string {
	from, to = max(0, from-surround), min(len(l.Text), to+surround)
	for reach := from - surround; splitsWord(l.Text, from) && (from > reach || l.Text[from]&0xc0 == 0x80); {
		from--
	}
	for reach := to + surround; splitsWord(l.Text, to) && (to < reach || l.Text[to]&0xc0 == 0x80); {
		to++
	}
	for _, a := range l.Actions {
		if int(a.From) < to && int(a.To) > from {
			from, to = min(from, int(a.From)), max(to, int(a.To))
		}
	}
	text := strings.TrimSpace(l.Text[from:to])
	if from > 0 {
		text = skipMark + text
	}
	if to < len(l.Text) {
		text += skipMark
	}
	return text
}

// splitsWord reports whether a cut at i falls inside a character or between two ASCII non-spaces.
func splitsWord(text string, i int) bool {
	if i == 0 || i == len(text) {
		return false
	}
	left, right := text[i-1], text[i]
	return right&0xc0 == 0x80 || left < 0x80 && right < 0x80 && left != ' ' && right != ' ' && right != ']'
}
