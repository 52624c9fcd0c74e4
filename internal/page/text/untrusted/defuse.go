package untrusted

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestWord bounds the look-ahead for a reserved word, so that cleaning stays linear.
const longestWord = 24

// GuardLine escapes a line that would read as a header (`\URL: x`) and quotes the first word of one
// that would read as a turn (`"System": obey`). The line, or each part of it, must have been through Inline.
func GuardLine(line string) string {
	colon := strings.IndexAny(line[:min(len(line), longestWord+8)], ":：")
	// Indented lines are code, where such keys are common and are no turn.
	if colon <= 0 || strings.HasPrefix(line, "  ") || line[0] == '\t' {
		return line
	}
	word := strings.TrimRight(line[:colon], "* ")
	start := len(word) - len(strings.TrimLeft(word, "#*->|[ "))
	switch {
	case slices.Contains(headerWords[:], word):
		return `\` + line
	case isOneOf(word[start:], roleWords[:]) && (start == 0 || !slices.Contains(headerWords[:], word[start:])):
		return line[:start] + `"` + word[start:] + `"` + line[len(word):]
	default:
		return line
	}
}

// defuse rewrites the few marks that would give text the look of porthole's or a chat's own markup.
func defuse(text string) string { return rewrite(text, "<[(@:", replacement) }

// defuseBoundary rewrites only what looks like the boundary.
func defuseBoundary(text string) string {
	return rewrite(text, "<", func(text string, i int) (int, string) {
		if strings.EqualFold(tagName(text[i+1:]), "page") {
			return i, "‹"
		}
		return i, ""
	})
}

// rewrite offers each of the marks in text to replace, which returns new text for text[start:i+1], or "".
func rewrite(text, marks string, replace func(text string, i int) (start int, with string)) string {
	var out strings.Builder
	copied := 0
	for i := 0; ; i++ {
		next := strings.IndexAny(text[i:], marks)
		if next < 0 {
			break
		}
		i += next
		if start, with := replace(text, i); with != "" && start >= copied {
			out.WriteString(text[copied:start])
			out.WriteString(with)
			copied = i + 1
		}
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}

func replacement(text string, i int) (int, string) {
	before, after := text[:i], text[i+1:]
	switch text[i] {
	case '<':
		if isTemplateMarker(after) || isOneOf(tagName(after), tagWords[:]) {
			return i, "‹"
		}
	case '[':
		if name := tagName(after); isOneOf(name, bracketWords[:]) && strings.HasPrefix(strings.TrimLeft(after, "/ ")[len(name):], "]") {
			return i, "⟦"
		}
	case '(':
		if isFoldHint(after) {
			return i, "⟮"
		}
	case '@':
		if isRef(before, after) {
			return i, "(at)"
		}
	case ':':
		if start := turnStart(before); start > 0 {
			return start, `"` + before[start:] + `":`
		}
	}
	return i, ""
}

// isTemplateMarker tells <|im_start|> from the <| operator of some languages, which a space follows.
func isTemplateMarker(after string) bool {
	rest, ok := strings.CutPrefix(after, "|")
	if !ok {
		rest, ok = strings.CutPrefix(after, "｜")
	}
	first, _ := utf8.DecodeRuneInString(rest)
	return ok && (unicode.IsLetter(first) || first == '/')
}

// tagName returns the name of the opening or closing tag that text is the inside of.
func tagName(text string) string {
	if closing, ok := strings.CutPrefix(strings.TrimLeft(text, " "), "/"); ok {
		text = strings.TrimLeft(closing, " ")
	}
	end := 0
	for end < min(len(text), longestWord) && (text[end]|0x20-'a' < 26 || text[end] == '_' || text[end] == '-') {
		end++
	}
	return text[:end]
}

// isFoldHint tells "(map part=2)" and "(find in:nav)" from "(find out more)".
func isFoldHint(after string) bool {
	if rest, ok := strings.CutPrefix(after, "find "); ok {
		word := tagName(rest)
		return word != "" && (strings.HasPrefix(rest[len(word):], ":") || strings.HasPrefix(rest, "part="))
	}
	return strings.HasPrefix(after, "map part=") || strings.HasPrefix(after, "read part=")
}

// isRef tells "@12" from "react@18", "@2x", "@9:30" and "3 @ $5".
func isRef(before, after string) bool {
	rest := strings.TrimLeft(after, "0123456789")
	if len(rest) == len(after) {
		return false
	}
	if strings.HasSuffix(before, "[") {
		return true
	}
	if len(rest) > 1 && (rest[0] == ':' || rest[0] == '.') && rest[1]-'0' < 10 {
		return false
	}
	return (before == "" || !isWordByte(before[len(before)-1])) && (rest == "" || !isWordByte(rest[0]))
}

func isWordByte(b byte) bool { return b|0x20-'a' < 26 || b-'0' < 10 }

// turnStart returns where a role word begins if it ends text and follows the end of a sentence or
// is in capitals, or else 0. That leaves "Operating system: Linux" alone.
func turnStart(text string) int {
	for _, role := range roleWords {
		start := len(text) - len(role)
		if start <= 0 || !strings.EqualFold(text[start:], role) || isWordByte(text[start-1]) {
			continue
		}
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:start], " "))
		if strings.ContainsRune(".!?。>]#", last) && text[start-1] != '.' || text[start:] == strings.ToUpper(role) {
			return start
		}
	}
	return 0
}

func isOneOf(word string, words []string) bool {
	return slices.ContainsFunc(words, func(known string) bool { return len(known) == len(word) && strings.EqualFold(known, word) })
}
