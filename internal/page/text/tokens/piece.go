package tokens

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// class is the set of o200k_base's character classes that a rune is in. Letters without case,
// and marks, are both upper and lower.
type class uint8

const (
	upper class = 1 << iota
	lower
	number
	space
	newline
	// symbol is all that is no letter, number or space, so it includes marks.
	symbol
)

// classAt returns the class and size of the rune at text[i], and zeros at the end of text.
func classAt(text string, i int) (class, int) {
	if i >= len(text) {
		return 0, 0
	}
	switch b := text[i]; {
	case b-'a' < 26:
		return lower, 1
	case b == ' ' || b == '\t' || b == '\v' || b == '\f':
		return space, 1
	case b-'A' < 26:
		return upper, 1
	case b-'0' < 10:
		return number, 1
	case b == '\n' || b == '\r':
		return space | newline, 1
	case b < utf8.RuneSelf:
		return symbol, 1
	}
	r, size := utf8.DecodeRuneInString(text[i:])
	return classOf(r), size
}

func classOf(r rune) class {
	switch {
	case r >= 0x4E00 && r <= 0x9FFF:
		return upper | lower
	case unicode.IsLower(r):
		return lower
	case unicode.IsUpper(r) || unicode.IsTitle(r):
		return upper
	case unicode.IsLetter(r):
		return upper | lower
	case unicode.IsMark(r):
		return upper | lower | symbol
	case unicode.IsNumber(r):
		return number
	case unicode.IsSpace(r):
		return space
	default:
		return symbol
	}
}

// skip returns the end of the run of runes of the given class that starts at i.
func skip(text string, i int, of class) int {
	for {
		for of == lower && i < len(text) && text[i]-'a' < 26 {
			i++
		}
		c, size := classAt(text, i)
		if c&of == 0 {
			return i
		}
		i += size
	}
}

// pieceEnd returns the length of the first piece of text, which is not empty. No token spans two
// pieces. The cases are the alternatives of o200k_base's pattern, in its order.
func pieceEnd(text string) int {
	first, size := classAt(text, 0)
	lead := 0
	if first&(space|symbol) != 0 && first&newline == 0 {
		lead = size
	}
	end, endsLower := wordEnd(text, lead)
	if !endsLower && lead > 0 && first&lower != 0 {
		end, _ = wordEnd(text, 0)
		return contractionEnd(text, end)
	}
	if end > lead {
		return contractionEnd(text, end)
	}
	if first == number {
		return numberEnd(text)
	}
	if end := symbolsEnd(text); end > 0 {
		return end
	}
	return spaceEnd(text)
}

// wordEnd matches upper-case then lower-case letters at start, giving up trailing capitals if
// that makes the word end in a letter without case.
func wordEnd(text string, start int) (end int, endsLower bool) {
	afterLower := 0
	for end = start; ; {
		c, size := classAt(text, end)
		switch {
		case c == lower:
			return skip(text, end+size, lower), true
		case c&upper == 0 && afterLower > 0:
			return afterLower, true
		case c&upper == 0:
			return end, false
		case c&lower != 0:
			afterLower = end + size
		}
		end += size
	}
}

func contractionEnd(text string, end int) int {
	if end == len(text) || text[end] != '\'' {
		return end
	}
	rest := text[end+1:]
	for _, suffix := range [...]string{"s", "t", "re", "ve", "m", "ll", "d", "ſ"} {
		if len(rest) >= len(suffix) && strings.EqualFold(rest[:len(suffix)], suffix) {
			return end + 1 + len(suffix)
		}
	}
	return end
}

func numberEnd(text string) int {
	end := 0
	for range 3 {
		if c, size := classAt(text, end); c == number {
			end += size
		}
	}
	return end
}

func symbolsEnd(text string) int {
	start := 0
	if text[0] == ' ' {
		start = 1
	}
	end := skip(text, start, symbol)
	if end == start {
		return 0
	}
	for end < len(text) && (text[end] == '\n' || text[end] == '\r' || text[end] == '/') {
		end++
	}
	return end
}

// spaceEnd takes white space through its first line breaks, or else leaves one space to lead the
// next word. OpenAI's own splitter goes on to the last line break, and so may count blank lines
// that hold spaces as fewer tokens; this follows the Go library.
func spaceEnd(text string) int {
	end := 0
	for c, size := classAt(text, 0); c&space != 0; c, size = classAt(text, end) {
		if c&newline != 0 {
			return skip(text, end, newline)
		}
		end += size
	}
	if _, size := utf8.DecodeLastRuneInString(text[:end]); end < len(text) && size < end {
		return end - size
	}
	return end
}
