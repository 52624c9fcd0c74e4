package blocks

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/meaning/learned"
	"example.com/porthole/internal/page/text/locale"
)

// TitleParts splits a document's title at its separators.
func TitleParts(title string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(title, " - ", "|"), func(r rune) bool { return strings.ContainsRune("|｜–—·•»_", r) })
}

// What a heading's rank and place add to its likeness to the document's title, which is from 0 to 1.
const (
	firstLevel   = 1.2
	inChrome     = -1
	likeSiteName = -0.45
	// minTitleScore is met by any h1 outside the chrome, and by a lesser heading that repeats most of the title.
	minTitleScore = 0.7
)

// findTitle picks the heading that best repeats the document's title, with a liking for h1.
func (p *Page) findTitle(title string) int32 {

	// The longest part is the page's own; the others name its site and section.
	own := slices.MaxFunc(append(TitleParts(title), ""), func(a, b string) int { return len(a) - len(b) })
	titleWords := AppendWords(nil, textWord, own, openingWords)
	found, best := int32(None), float32(minTitleScore)
	for i := range p.Blocks {
		b := &p.Blocks[i]
		if b.Heading == 0 || b.Heading > 3 || b.Words == 0 {
			continue
		}
		score := overlap(b.Opening, titleWords)
		if b.Heading == 1 {
			score += firstLevel
		}
		within := p.Boxes[b.Box].Within
		if within&(ChromeLandmarks|Embed) != 0 {
			score += inChrome
		}
		// A site's name is often an h1 too, linked to the home page.
		if within&(Main|Article) == 0 && (within&Header != 0 || b.Linked == b.Words) {
			score += likeSiteName
		}
		if score > best {
			found, best = int32(i), score
		}
	}
	return found
}

// overlap is 1 when a and b have the same words, and 0 when they share none.
func overlap(a, b []learned.Word) float32 {
	return float32(2*locale.Shared(a, b)) / float32(max(1, len(a)+len(b)))
}
