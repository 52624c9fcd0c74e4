package blocks

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// shape is what a text looks like in any language.
type shape struct {
	runes, digits, capitals, commas, stops int32
	ending                                 ending
	priced, dated, copyright, separated    bool
	// labelled is true if a colon follows the first few words, as in "Photo: Ann Lee"; addressed, if there is a web or mail address.
	labelled, addressed bool
}

type ending uint8

const (
	endsInWord ending = iota
	endsInDigit
	endsInSymbol
	endsInEllipsis
	endsInColon
	endsInQuestion
	endsInStop
)

// labelRunes separates a line that gives a price or a date from a sentence that mentions one.
const labelRunes = 80

// prefixRunes is the longest label before a colon.
const prefixRunes = 30

func shapeOf(text string) shape {
	var s shape
	currency, year, run := false, false, 0
	for i, r := range text {
		s.runes++
		if '0' <= r && r <= '9' {
			s.digits++
			run++
			year = year || run == 4 && text[i-3:i-1] == "20"
			continue
		}
		run = 0
		switch r {
		case ',', '，', '、':
			s.commas++
		case '.', '!', '?', '。', '！', '？':
			s.stops++
		case ':', '：':
			s.labelled = s.labelled || s.runes <= prefixRunes && s.digits == 0
		case '©':
			s.copyright = true
		case '|', '·', '•', '»', '›':
			s.separated = true
		case '$', '€', '£', '¥', '￥', '₩', '₹', '円', '元', '원':
			currency = true
		default:
			if r < 'a' && r >= 'A' || r >= utf8.RuneSelf && unicode.IsUpper(r) {
				s.capitals++
			}
		}
	}
	s.priced = currency && s.digits > 0 && s.runes <= labelRunes
	s.dated = year && s.runes <= labelRunes
	s.addressed = strings.Contains(text, "@") || strings.Contains(text, "www.") || strings.Contains(text, "://")
	s.ending = endingOf(text)
	return s
}

func endingOf(text string) ending {
	text = strings.TrimRight(text, `"')]”’」）`)
	last, _ := utf8.DecodeLastRuneInString(text)
	switch {
	case last == '…' || strings.HasSuffix(text, "..."):
		return endsInEllipsis
	case strings.ContainsRune(".!。！", last):
		return endsInStop
	case last == '?' || last == '？':
		return endsInQuestion
	case last == ':' || last == '：':
		return endsInColon
	case unicode.IsDigit(last):
		return endsInDigit
	case unicode.IsLetter(last):
		return endsInWord
	}
	return endsInSymbol
}

// Dated reports whether the block is a short line with a year in it.
func (b *Block) Dated() bool { return b.dated }

// Asks reports whether the block ends in a question mark.
func (b *Block) Asks() bool { return b.ending == endsInQuestion }

// IsPointer reports whether the block only names another page of the site: a link as long as a headline,
// alone or after a label such as "Read also:".
func (b *Block) IsPointer() bool {
	const headlineWords, aroundWords = 5, 6
	lone := b.Linked == b.Words || b.labelled && b.beforeLink <= aroundWords && b.afterLink <= 1
	return lone && b.Linked >= headlineWords*b.Links && b.Links > 0 && b.inPage+b.offSite == 0
}

// IsSmallPrint reports whether the block is a short copyright or legal notice.
func (b *Block) IsSmallPrint() bool {
	return b.Heading == 0 && (b.copyright && b.Words <= 3*labelWords || b.Says&SaysLegal != 0 && b.Links > 0)
}
