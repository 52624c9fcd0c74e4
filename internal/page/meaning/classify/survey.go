package classify

import (
	"math/bits"
	"slices"

	"example.com/porthole/internal/page/meaning/blocks"
)

// survey adds up some of a page's blocks.
type survey struct {
	blocks.Tally
	count, dated, asking, long, linkedHeadings int32
	// The words that lie in cards, in the core, and in each of surveyedLandmarks and surveyedHints.
	inCards, inCore int32
	inLandmark      [len(surveyedLandmarks)]int32
	inHint          [len(surveyedHints)]int32
	says            [blocks.PhraseCount]int32
	// groups counts the changes of container from one block to the next.
	groups int32
}

var (
	surveyedLandmarks = [...]blocks.Landmark{blocks.Article, blocks.Paragraph, blocks.Item, blocks.Table, blocks.Pre, blocks.Form}
	surveyedHints     = [...]blocks.Hint{
		blocks.HintBody, blocks.HintProduct, blocks.HintCard, blocks.HintComment | blocks.HintThread, blocks.HintByline,
		blocks.HintReview, blocks.HintFilter, blocks.HintHero, blocks.HintDescription, blocks.HintSidebar | blocks.HintContents,
	}
)

// paragraphWords separates an article's paragraph from a blurb.
const paragraphWords = 40

func surveyOf(draft *blocks.Draft, counts func(block int32) bool) (s survey) {
	group := int32(blocks.None)
	for i := range int32(len(draft.Blocks)) {
		if !counts(i) {
			continue
		}
		b := &draft.Blocks[i]
		box := &draft.Boxes[b.Box]
		s.Tally = s.Plus(b.Tally)
		s.count++
		s.dated += oneIf(b.Dated())
		s.asking += oneIf(b.Asks())
		s.long += oneIf(b.Words >= paragraphWords)
		s.linkedHeadings += oneIf(b.Heading > 0 && b.Linked == b.Words)
		s.inCards += b.Words * oneIf(box.Card != blocks.None)
		s.inCore += b.Words * oneIf(draft.Boxes[draft.Core].Holds(i))
		s.groups += oneIf(draft.Group(i) != group)
		group = draft.Group(i)
		for j, landmark := range surveyedLandmarks {
			s.inLandmark[j] += b.Words * oneIf(box.Within&landmark != 0)
		}
		for j, hint := range surveyedHints {
			s.inHint[j] += b.Words * oneIf(box.Hints&hint != 0)
		}
		for j := 0; b.Says>>j != 0; j++ {
			s.says[j] += int32(b.Says >> j & 1)
		}
	}
	return s
}

func (s *survey) wordsIn(landmark blocks.Landmark) int32 {
	return s.inLandmark[slices.Index(surveyedLandmarks[:], landmark)]
}

func (s *survey) saying(phrase blocks.Phrase) int32 {
	return s.says[bits.TrailingZeros16(uint16(phrase))]
}

func oneIf(set bool) int32 {
	if set {
		return 1
	}
	return 0
}
