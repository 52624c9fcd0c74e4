package classify

import "example.com/porthole/internal/page/meaning/blocks"

const (
	// smallPage, in blocks, separates a made-up or minimal page from those of real sites, which the model knows.
	smallPage = 70
	// sure is the probability from which the model is believed on a small page.
	sure = 0.8
	// certain is the same for an article, which is what the model guesses when it knows nothing.
	certain = 0.95
	// fewWords is too little to tell a type from.
	fewWords = 40
	// textParagraphs, in long ones, separates a text from a page that has a blurb or two.
	textParagraphs = 3
	// minPricedRows and minDirectoryLinks separate a listing from a page that links to a few others.
	minPricedRows, minDirectoryLinks = 3, 8
	// maxOwnPrices and maxBuyPhrases separate one product, with its old price and its stock, from several.
	maxOwnPrices, maxBuyPhrases = 3, 4
)

func (s *screen) isSmall() bool {
	return len(s.draft.Blocks) <= smallPage && s.body.Prose <= readingMatter
}

// smallType goes by the plain marks of each type, and by the model only when it is sure.
func (s *screen) smallType() Type {
	card, run := largestRun(s.draft)
	repeats := card.Twins > 0 && 2*run.Words >= s.body.Words
	offers := repeats && run.Prices >= card.Twins-1 && run.Links >= card.Twins-1
	rows := s.count(func(b *blocks.Block) bool { return b.Prices > 0 && b.Links > 0 })
	pitches := s.body.saying(blocks.SaysPitch)
	switch {
	case s.declared&(declaresProduct|opensAsProduct) != 0:
		return ProductDetail
	case s.declared&declaresThread != 0:
		return Forum
	case s.declared&declaresManual != 0:
		return Documentation
	case s.declared&declaresArticle != 0 && !repeats:
		return Article
	case s.sells() && s.pricesOwnTitle(card):
		return ProductDetail
	case s.isThread(card):
		return Forum
	case s.isAt(manualPlaces), s.body.wordsIn(blocks.Pre) > 0 && s.body.saying(blocks.SaysByline)+s.body.dated+pitches == 0:
		return Documentation
	case pitches > 0 && s.body.long < textParagraphs:
		return Landing
	case s.guess == Article && s.certainty >= certain && s.body.Prose >= instructions/2 && !offers:
		return Article
	case offers, rows >= minPricedRows, s.declared&declaresListing != 0, repeats && s.body.long < textParagraphs && (run.Links >= card.Twins || run.Prices >= card.Twins), s.isDirectory():
		return Listing
	case s.asksPrice() && s.body.Prices <= maxOwnPrices && s.body.long < textParagraphs && (s.guess == ProductDetail || s.body.saying(blocks.SaysBuy)+s.body.saying(blocks.SaysDetails) > 0):
		return ProductDetail
	case s.body.Words < fewWords:
		return Unknown
	case s.certainty >= sure && s.guess != Article:
		return s.guess
	case 2*s.body.Prose >= s.body.Words:
		return s.proseType()
	}
	return Unknown
}

// proseType tells a short text's type.
func (s *screen) proseType() Type {
	written := s.body.wordsIn(blocks.Article) > 0 || s.body.dated > 0 || s.body.saying(blocks.SaysByline) > 0
	if !written && (s.guess == Documentation || s.guess == Landing && s.body.long == 0 && s.body.Headings > 2) {
		return s.guess
	}
	return Article
}

// pricesOwnTitle reports whether the first price after the title is outside the repeated cards.
func (s *screen) pricesOwnTitle(card blocks.Box) bool {
	for i := max(0, s.draft.Title); int(i) < len(s.draft.Blocks); i++ {
		if b := &s.draft.Blocks[i]; b.Prices > 0 && !s.chrome[i] {
			holder := s.draft.Boxes[b.Box].Card
			return s.body.Prices <= 2 && card.Twins == 0 || holder == blocks.None && s.draft.Boxes[b.Box].Within&blocks.Item == 0 && s.body.saying(blocks.SaysBuy) <= maxBuyPhrases ||
				holder != blocks.None && s.draft.Boxes[holder].Holds(s.draft.Title)
		}
	}
	return false
}

func (s *screen) isThread(card blocks.Box) bool {
	if s.isAt(forumPlaces) {
		return true
	}
	posts := s.count(func(b *blocks.Block) bool { return s.draft.Boxes[b.Box].Hints&blocks.HintThread != 0 })
	return (s.body.saying(blocks.SaysReply) >= 2 || 2*posts > s.body.count && card.Twins > 0) && s.body.long <= card.Twins+2
}

// isDirectory reports whether the body is mostly a list of links.
func (s *screen) isDirectory() bool {
	return s.body.Links >= minDirectoryLinks && 2*s.body.Linked >= s.body.Words && s.draft.Title != blocks.None
}
