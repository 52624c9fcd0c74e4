package jsontree

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// quoted reads a string. In a value, a quote that nothing could follow is part of the text.
func (p *parser) quoted(isKey bool) string {
	quote, start, escaped := p.text[p.at], p.at+1, false
	for p.at = start; p.at < len(p.text); p.at++ {
		switch c := p.text[p.at]; {
		case c == '\\':
			p.at++
			escaped = true
		case c == quote && (isKey || endsString(p.text[p.at+1:])):
			p.at++
			if escaped {
				return unescape(p.text[start : p.at-1])
			}
			return p.text[start : p.at-1]
		}
	}
	p.at = len(p.text)
	return ""
}

const spaces = " \t\r\n\u00A0"

// endsString tells a closing quote from one inside the text by what comes after it.
func endsString(rest string) bool {
	next := strings.TrimLeft(rest, spaces)
	if next == "" {
		return true
	}
	switch next[0] {
	case '}', ']':
		return true
	case ',':
		return startsMember(strings.TrimLeft(next[1:], spaces))
	case '"':
		// A space and another string: the comma is missing.
		return len(next) < len(rest)
	}
	return strings.HasPrefix(next, "//") || strings.HasPrefix(next, "/*")
}

func startsMember(text string) bool {
	if text == "" || strings.IndexByte(`"'{}[],/-0123456789`, text[0]) >= 0 {
		return true
	}
	end := strings.IndexFunc(text, func(r rune) bool { return r < '@' && r != '$' && (r < '0' || r > '9') || r == ']' || r == '}' })
	if end < 0 {
		return true
	}
	word := text[:end]
	return text[end] == ':' || word == "true" || word == "false" || word == "null"
}

func unescape(text string) string {
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		before, after, _ := strings.Cut(text, `\`)
		plain.WriteString(before)
		if after == "" {
			return plain.String()
		}
		text = after[1:]
		if at := strings.IndexByte("bfnrt", after[0]); at >= 0 {
			plain.WriteByte("\b\f\n\r\t"[at])
		} else if r, size := codePoint(after); size > 0 {
			plain.WriteRune(r)
			text = after[size:]
		} else {
			plain.WriteByte(after[0])
		}
	}
}

// codePoint reads the uXXXX, pair of them, or xXX that follows a backslash.
func codePoint(text string) (r rune, size int) {
	if r, ok := hexAfter(text, "x", 2); ok {
		return r, len("xXX")
	}
	r, ok := hexAfter(text, "u", 4)
	if !ok {
		return 0, 0
	}
	if low, ok := hexAfter(text[len("uXXXX"):], `\u`, 4); ok && utf16.IsSurrogate(r) && utf16.IsSurrogate(low) {
		return utf16.DecodeRune(r, low), len(`uXXXX\uXXXX`)
	}
	return r, len("uXXXX")
}

func hexAfter(text, prefix string, digits int) (rune, bool) {
	text, ok := strings.CutPrefix(text, prefix)
	if !ok || len(text) < digits {
		return 0, false
	}
	code, err := strconv.ParseUint(text[:digits], 16, 16)
	return rune(code), err == nil
}
