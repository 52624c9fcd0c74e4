package markdown

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/page/text/locale"
)

// appendEscaped adds text with a backslash before each character that would otherwise be markup.
// What follows the text is unknown, so its end is taken to be the worst case.
func appendEscaped(buf []byte, text string, inCell bool) []byte {
	for i := range len(text) {
		escape := false
		switch rest := text[i+1:]; text[i] {
		case '\\', '`', '[', ']':
			escape = true
		case '*', '~':
			escape = i == 0 || text[i-1] != ' ' || !strings.HasPrefix(rest, " ")
		case '_':
			before, _ := utf8.DecodeLastRuneInString(text[:i])
			after, _ := utf8.DecodeRuneInString(rest)
			escape = !locale.IsAlphanumeric(before) || !locale.IsAlphanumeric(after)
		case '<':
			escape = rest == "" || rest[0] != ' ' && rest[0] != '='
		case '&':
			escape = startsEntity(rest)
		case '|':
			escape = inCell
		}
		if escape {
			buf = append(buf, '\\')
		}
		buf = append(buf, text[i])
	}
	return buf
}

// startsEntity reports whether rest, after an ampersand, could complete a character reference.
func startsEntity(rest string) bool {
	const longest = 32
	for i := range min(len(rest), longest) {
		if c := rest[i]; c != '#' && (c >= utf8.RuneSelf || !locale.IsAlphanumeric(rune(c))) {
			return c == ';' && i > 0
		}
	}
	return false
}

// blockMarker returns where a backslash keeps line from starting a block of its own, or -1.
func blockMarker(line []byte) int {
	endsWord := func(rest []byte) bool { return len(rest) == 0 || rest[0] == ' ' }
	if len(line) == 0 {
		return -1
	}
	switch line[0] {
	case '>':
		return 0
	case '#':
		if endsWord(bytes.TrimLeft(line, "#")) {
			return 0
		}
	case '-', '+', '=', '|', ':':
		// A bullet, or a line that would underline a heading or a table's header.
		if line[0] != ':' && endsWord(line[1:]) || len(bytes.Trim(line, "-=|: ")) == 0 && line[0] != '+' {
			return 0
		}
	}
	if rest := bytes.TrimLeft(line, "0123456789"); len(rest) < len(line) && len(rest) > 0 &&
		(rest[0] == '.' || rest[0] == ')') && endsWord(rest[1:]) {
		return len(line) - len(rest)
	}
	return -1
}

// fenceFor returns a run of at least least backticks that is longer than any in text.
func fenceFor(text string, least int) string {
	run := 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// destination returns an address as it can stand between a link's parentheses.
func destination(address string) string {
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	for _, c := range []byte(address) {
		switch {
		case c == '\n' || c == '\r' || c == '\t':
		case c <= ' ' || c >= 0x7f || strings.IndexByte("()<>\\|`\"", c) >= 0:
			out.Write([]byte{'%', hex[c>>4], hex[c&15]})
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}
