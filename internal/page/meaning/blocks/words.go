package blocks

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
	"example.com/porthole/internal/page/text/locale"
)

// Where a learned.Word stood.
const (
	// NameWord is from an element's tag or attributes.
	NameWord = '.'
	// textWord is from the page's text.
	textWord = '"'
)

const (
	// openingWords is enough to tell "Subscribe to our newsletter" from a paragraph.
	openingWords = 14
	// maxNames bounds the work on elements with dozens of utility classes.
	maxNames = 20
)

// AppendWords adds the words of text, in lower case, until words has limit of them.
// Every number is the same word.
func AppendWords(words []learned.Word, source byte, text string, limit int) []learned.Word {
	word, size := learned.Word{source}, 1
	for i := 0; i <= len(text) && len(words) < limit; {
		r, width := ' ', 1
		if i < len(text) {
			r, width = utf8.DecodeRuneInString(text[i:])
		}
		i += width
		switch {
		case 'a' <= r|0x20 && r|0x20 <= 'z' || r >= utf8.RuneSelf && unicode.IsLetter(r):
			size = addRune(&word, size, unicode.ToLower(r))
		case '0' <= r && r <= '9':
			if word[size-1] != '0' {
				size = addRune(&word, size, '0')
			}
		case size > 1:
			words = append(words, word)
			word, size = learned.Word{source}, 1
		}
	}
	return words
}

func addRune(word *learned.Word, size int, r rune) int {
	if size+utf8.RuneLen(r) > len(word) {
		return size
	}
	return size + utf8.EncodeRune(word[size:], r)
}

// AppendNames adds the words by which a page's author describes an element.
func AppendNames(words []learned.Word, n *dom.Node) []learned.Word {
	limit := len(words) + maxNames
	switch n.Atom {
	case atom.Div, atom.Span:
	case 0:
		words = appendName(words, n.Tag, limit)
	default:
		words = append(words, learned.NewWord('<', n.Tag))
	}
	for _, attr := range n.Attrs {
		switch attr.Name {
		case "class", "id", "role", "itemprop", "data-testid", "data-test", "data-component", "slot":
			// The id of a heading or a section is made from its text.
			if attr.Name == "id" && (HeadingLevel(n) > 0 || strings.Count(attr.Value, "-") > 3) {
				continue
			}
			words = appendName(words, attr.Value, limit)
		}
	}
	return words
}

// appendName adds the words of a name, but for single letters, until words has limit of them.
func appendName(words []learned.Word, name string, limit int) []learned.Word {
	for word := range locale.NameWords(name) {
		if len(words) >= limit {
			break
		}
		if len(word) > 1 {
			words = append(words, learned.NewWord(NameWord, word))
		}
	}
	return words
}

// weigh returns the length of text in words of average English length, whatever its script.
func weigh(text string) int32 {
	const wordLength = 6
	return int32((locale.Weight(text) + wordLength - 1) / wordLength)
}
