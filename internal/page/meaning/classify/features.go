package classify

import (
	"slices"

	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/learned"
)

// Learned are the types that the model tells apart, in the order of its forests and weights.
var Learned = [...]Type{Article, Landing, Forum, Listing, ProductDetail, Documentation}

// Odds holds a number for each of Learned.
type Odds [len(Learned)]float32

// The bags of words that describe a page.
const (
	addressBag = iota
	titleBag
	nameBag
	textBag
	bagCount
)

const (
	// likelyContent is the first score from which a block counts as content here.
	likelyContent = 0.4
	// maxBag bounds the words of one bag; a page's type shows long before.
	maxBag = 600
	// nearTitle is how many blocks after the title hold a byline, or a price and a buy button.
	nearTitle = 25
)

// Bags returns the distinct words of a page's address, title, class names and content.
func Bags(draft *blocks.Draft, e Evidence) (bags [bagCount][]learned.Word) {
	seen := make(map[learned.Word]bool, maxBag)
	add := func(bag int, words []learned.Word) {
		for _, word := range words {
			if len(bags[bag]) < maxBag && !seen[word] {
				seen[word] = true
				bags[bag] = append(bags[bag], word)
			}
		}
	}
	if e.Address != nil {
		add(addressBag, e.Address.Words)
	}
	add(titleBag, e.Title)
	add(nameBag, e.Body)
	visited := make([]bool, len(draft.Boxes))
	for i := range draft.Blocks {
		b := &draft.Blocks[i]
		if offset := int32(i) - draft.Title; draft.Scores[i] < likelyContent/2 && (draft.Title == blocks.None || offset < 0 || offset > nearTitle) {
			continue
		}
		add(textBag, b.Opening)
		for box := b.Box; box > 0 && !visited[box]; box = draft.Boxes[box].Parent {
			visited[box] = true
			add(nameBag, draft.Boxes[box].Names)
		}
	}
	return bags
}

// Describe returns the features of a page, and how many they are.
func Describe(draft *blocks.Draft, e Evidence, lexicon learned.Lexicon) (learned.Row, int) {
	var row learned.Row
	w := &learned.Writer{Row: &row}
	describeWords(w, Bags(draft, e), lexicon)
	describeEvidence(w, e)
	all := surveyOf(draft, func(int32) bool { return true })
	content := surveyOf(draft, func(i int32) bool { return draft.Scores[i] >= likelyContent })
	describeContent(w, &content)
	describePage(w, draft, &all)
	describeHead(w, draft)
	return row, w.Len
}

func describeWords(w *learned.Writer, bags [bagCount][]learned.Word, lexicon learned.Lexicon) {
	var total Odds
	for bag, words := range bags {
		var sums Odds
		known := lexicon.Sum(words, sums[:])
		for i, sum := range sums {
			total[i] += sum
			w.Margin(sum, 3)
		}
		if bag == textBag {
			w.Flag(int(known)*3 > len(words))
		}
	}
	for i, sum := range total {
		rivals := total
		rivals[i] = -100
		w.Margin(sum-slices.Max(rivals[:]), 6)
	}
}

func describeEvidence(w *learned.Writer, e Evidence) {
	address := Address{depth: -1, slugWords: -1, slugDigits: -1}
	if e.Address != nil {
		address = *e.Address
	}
	w.Count(address.depth + 1)
	w.Count(address.slugWords + 1)
	w.Count(address.slugDigits + 1)
	for bit := range modelDeclarations {
		w.Flag(e.Declared>>bit&1 != 0)
	}
}

func describeContent(w *learned.Writer, s *survey) {
	w.Count(s.Words)
	w.Count(s.long)
	w.Count(s.Words / max(1, s.count))
	w.Count(s.Words / max(1, s.groups))
	for _, words := range [...]int32{s.Linked, s.Prose, s.inCards, s.inCore} {
		w.Ratio(words, s.Words)
	}
	for _, count := range [...]int32{s.Headings, s.linkedHeadings, s.Prices, s.Images, s.dated, s.asking, s.long} {
		w.Ratio(count, s.count)
	}
	for _, words := range s.inLandmark {
		w.Ratio(words, s.Words)
	}
	for _, words := range s.inHint {
		w.Ratio(words, s.Words)
	}
}

func describePage(w *learned.Writer, draft *blocks.Draft, s *survey) {
	for _, count := range [...]int32{s.Prices, s.Images, s.Fields, s.dated, s.linkedHeadings, s.wordsIn(blocks.Pre)} {
		w.Count(count)
	}
	for _, count := range s.says {
		w.Count(count)
	}
	for _, words := range s.inHint {
		w.Ratio(words, s.Words)
	}
	core := &draft.Boxes[draft.Core]
	w.Ratio(draft.Sum(core.First, core.End).Prose, s.Prose)

	card, run := largestRun(draft)
	w.Count(card.Twins)
	w.Ratio(run.Words, s.Words)
	w.Ratio(run.Linked, run.Words)
	for _, count := range [...]int32{run.Words, 4 * run.Links, 4 * run.Prices, 4 * run.Images} {
		w.Count(count / max(1, card.Twins))
	}
}

// largestRun returns one of the cards that together hold the most text outside menus, and their sum.
func largestRun(draft *blocks.Draft) (card blocks.Box, run blocks.Tally) {
	for i := range draft.Boxes {
		box := &draft.Boxes[i]
		if box.Card != int32(i) || box.Within&(blocks.Nav|blocks.Footer|blocks.Header) != 0 || box.Hints&blocks.HintFooter != 0 {
			continue
		}
		parent := &draft.Boxes[box.Parent]
		if sum := draft.Sum(parent.First, parent.End); sum.Words > run.Words && box.Len()*box.Twins*2 >= parent.Len() && box.Len()*2 < parent.Len() {
			card, run = *box, sum
		}
	}
	return card, run
}

// describeHead writes what follows the title.
func describeHead(w *learned.Writer, draft *blocks.Draft) {
	var title blocks.Block
	var head blocks.Tally
	var says blocks.Phrase
	dated := false
	if at := draft.Title; at != blocks.None {
		title, head = draft.Blocks[at], draft.Sum(at+1, at+nearTitle)
		for _, b := range draft.Blocks[max(0, at-3):min(len(draft.Blocks), int(at+nearTitle))] {
			says |= b.Says
			dated = dated || b.Dated()
		}
	}
	for _, count := range [...]int32{title.Words, head.Prose, head.Prices, head.Fields, head.Images, head.Links} {
		w.Count(count)
	}
	w.Flag(dated)
	for _, phrase := range [...]blocks.Phrase{blocks.SaysBuy, blocks.SaysSort, blocks.SaysByline, blocks.SaysReply, blocks.SaysPitch} {
		w.Flag(says&phrase != 0)
	}
}
