package locale

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns text without the differences that a reader ignores: case, accents, character
// width, curly quotes and invisible characters. Kana keep their voicing marks.
func Fold(text string) string {
	if isASCII(text) {
		return strings.ToLower(text)
	}
	folded := make([]byte, 0, len(text))
	for _, r := range norm.NFKC.String(text) {
		first, second := foldRune(r)
		if first != 0 {
			folded = utf8.AppendRune(folded, first)
		}
		if second != 0 {
			folded = utf8.AppendRune(folded, second)
		}
	}
	return string(folded)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// latinBase holds the plain letter of each rune from U+00C0 to U+017F, or _ where there is none.
const latinBase = "aaaaaa_ceeeeiiiidnooooo_ouuuuy__aaaaaa_ceeeeiiiidnooooo_ouuuuy_y" +
	"aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii__jjkkklllllll" +
	"lllnnnnnnnnnoooooo__rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"

// foldRune returns the none, one or two runes that r folds to; 0 stands for none.
func foldRune(r rune) (first, second rune) {
	switch {
	case r < utf8.RuneSelf:
		return rune(lowerASCII(byte(r))), 0
	case r >= 0xC0 && r < 0x180 && latinBase[r-0xC0] != '_':
		return rune(latinBase[r-0xC0]), 0
	case r >= 0x3040 && r < 0xD7B0:
		return r, 0
	case r >= 0x300 && r < 0x370, r >= 0x200B && r <= 0x200F, r >= 0xFE00 && r <= 0xFE0F:
		return 0, 0
	case r >= '！' && r <= '～':
		return rune(lowerASCII(byte(r - '！' + '!'))), 0
	case r >= 0x180 && r < 0x530, r >= 0x1E00 && r < 0x2000 && r != 'ẞ':
		return unicode.ToLower(baseLetter(r)), 0
	}
	switch r {
	case 'ß', 'ẞ':
		return 's', 's'
	case 'æ', 'Æ':
		return 'a', 'e'
	case 'œ', 'Œ':
		return 'o', 'e'
	case 'ĳ', 'Ĳ':
		return 'i', 'j'
	case '‘', '’':
		return '\'', 0
	case '“', '”', '„':
		return '"', 0
	case '\u00AD', '\u2060', '\uFEFF':
		return 0, 0
	}
	return unicode.ToLower(r), 0
}

func baseLetter(r rune) rune {
	var encoded [utf8.UTFMax]byte
	if parts := norm.NFD.Properties(utf8.AppendRune(encoded[:0], r)).Decomposition(); len(parts) > 0 {
		r, _ = utf8.DecodeRune(parts)
	}
	return r
}

func lowerASCII(c byte) byte {
	if c-'A' < 26 {
		return c + 'a' - 'A'
	}
	return c
}
