package untrusted

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	blackFlag          = '\U0001f3f4'
)

// visible drops the characters that a person cannot see. With oneLine it also collapses white space.
func visible(text string, oneLine bool) string {
	if oneLine {
		text = strings.TrimSpace(text)
	}
	if len(plainPrefix(text)) == len(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	previous, gap := ' ', false
	for i := 0; i < len(text); {
		if plain := plainPrefix(text[i:]); plain != "" {
			if gap {
				out.WriteByte(' ')
			}
			out.WriteString(plain)
			previous, _ = utf8.DecodeLastRuneInString(plain)
			i, gap = i+len(plain), false
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		i += size
		switch {
		case unicode.IsSpace(r) && oneLine:
			previous, gap = ' ', out.Len() > 0
			continue
		case r == '\r' && strings.HasPrefix(text[i:], "\n"):
			continue
		case unicode.IsSpace(r):
			r = plainSpace(r)
		case isInvisible(r) && !isNeeded(r, previous, text[i:]):
			continue
		}
		if gap {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		previous, gap = r, false
		if r == blackFlag {
			tags := flagTags(text[i:])
			out.WriteString(tags)
			i += len(tags)
		}
	}
	return out.String()
}

// plainPrefix returns the start of text that is common visible characters with single spaces between, as most text is.
func plainPrefix(text string) string {
	end := 0
	for i := 0; i < len(text); {
		switch b := text[i]; {
		case b > ' ' && b < 0x7f:
			i++
			end = i
		case b == ' ' && i == end && i > 0:
			i++
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			if !isCommon(r) {
				return text[:end]
			}
			i += size
			end = i
		}
	}
	return text[:end]
}

// isCommon reports whether r is in one of the much-used ranges that hold no space and nothing invisible.
func isCommon(r rune) bool {
	return r >= 0xae && r < 0x34f || r >= 0x370 && r < 0x600 || r >= 0x2010 && r <= 0x2027 || r >= 0x3001 && r <= 0x30ff || r >= 0x4e00 && r <= 0xd7a3
}

func plainSpace(r rune) rune {
	switch r {
	case '\t':
		return r
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	default:
		return ' '
	}
}

// isInvisible includes the private use area, where icon fonts keep glyphs that mean nothing as text.
func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// isNeeded reports whether an invisible character shapes its neighbours: a joiner in an emoji or a
// cursive or Indic script, or a single variation selector. A run of them could carry a message.
func isNeeded(r, previous rune, rest string) bool {
	switch {
	case r == zeroWidthJoiner || r == zeroWidthNonJoiner:
		next, _ := utf8.DecodeRuneInString(rest)
		inEmoji := r == zeroWidthJoiner && (isPictograph(previous) || previous == '\ufe0f') && isPictograph(next)
		return inEmoji || unicode.In(previous, joiningScripts()...) && !isInvisible(previous)
	case r == '\ufe0e' || r == '\ufe0f':
		return isPictograph(previous) || strings.HasPrefix(rest, "\u20e3") && strings.ContainsRune("#*0123456789", previous)
	case r >= 0x180b && r <= 0x180f:
		return unicode.Is(unicode.Mongolian, previous) && !isInvisible(previous)
	default:
		return false
	}
}

func isPictograph(r rune) bool {
	return r >= 0x2190 && r != utf8.RuneError && unicode.In(r, unicode.So, unicode.Sk, unicode.Sm) || r >= 0x1f000 && r <= 0x1faff
}

func joiningScripts() []*unicode.RangeTable {
	return []*unicode.RangeTable{
		unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Mongolian, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi,
		unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
		unicode.Khmer, unicode.Myanmar,
	}
}

// flagTags returns the tag characters at the start of text if they make one of the three flags that use them.
func flagTags(text string) string {
	for _, region := range [...]string{"gbeng", "gbsct", "gbwls"} {
		tags := strings.Map(func(r rune) rune { return 0xe0000 + r }, region+"\x7f")
		if strings.HasPrefix(text, tags) {
			return tags
		}
	}
	return ""
}
