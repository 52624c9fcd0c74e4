package content

import (
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
)

// A page this small is nothing like those that the model learned from.
const smallPageWords, smallPageBlocks = 300, 40

// repeatWords separates a repeated sentence from a label that belongs in several places.
const repeatWords = 8

// choice is which of a page's blocks are its main content.
type choice struct {
	*blocks.Page
	kept []bool

	scores []float32
	cut    float32
	// best is the box in which kept words most outweigh the others.
	best *blocks.Box
	// chrome marks the blocks that the markup itself sets apart from the content.
	chrome []bool
}

// choose keeps the blocks that score well, and those without which the rest would not read whole.
func choose(page *blocks.Page, scores []float32, pageType classify.Type, comments Comments) *choice {
	c := &choice{Page: page, kept: make([]bool, len(scores)), scores: scores, cut: bestCut(page, scores)}
	story := isStory(pageType) && !c.isPlain(pageType)
	for i, score := range scores {
		c.kept[i] = score >= c.cut
	}
	if story {
		c.dropIfMinor(func(i int32) bool { return scores[i] < leastInStory })
	}
	c.findBest()
	apart := blocks.HintComment
	if pageType == classify.Forum {
		apart = 0
	}
	c.chrome = page.Chrome(c.best, apart)
	if c.isPlain(pageType) {
		c.keepAllButChrome()
	} else {
		c.dropIfMinor(func(i int32) bool { return c.Boxes[c.Blocks[i].Box].Within&blocks.Embed != 0 })
	}
	c.dropIfMinor(c.isMenu)
	c.completeSeries()
	c.completeStructures()
	c.fillHoles()
	c.dropRepeats()
	if story {
		c.trimStory(pageType == classify.News)
	}
	c.matchHeadings()
	for i := range c.count() {
		c.kept[i] = c.kept[i] && !comments.holds(i)
	}
	if pageType == classify.ProductDetail {
		c.keepPrice()
	}
	return c
}

func (c *choice) count() int32 { return int32(len(c.Blocks)) }

func (c *choice) keeps(i int32) bool { return i >= 0 && int(i) < len(c.kept) && c.kept[i] }

// keptBefore returns, for each block and for the end, how many kept words come before it.
func (c *choice) keptBefore() []int32 {
	before := make([]int32, len(c.Blocks)+1)
	for i := range c.Blocks {
		if before[i+1] = before[i]; c.kept[i] {
			before[i+1] += c.Blocks[i].Words
		}
	}
	return before
}

func (c *choice) findBest() {
	before := c.keptBefore()
	gain := func(b *blocks.Box) int32 { return 3*(before[b.End]-before[b.First]) - c.Sum(b.First, b.End).Words }
	c.best = &c.Boxes[0]
	for i := range c.Boxes {
		if box := &c.Boxes[i]; gain(box) >= gain(c.best) {
			c.best = box
		}
	}
}

// isPlain reports whether the page is of a kind that the model has not met: a small one, or an app's screen.
func (c *choice) isPlain(pageType classify.Type) bool {
	switch pageType {
	case classify.Login, classify.Form, classify.Checkout, classify.Dashboard, classify.Settings, classify.Error, classify.Blocked, classify.Unknown:
		return true
	}
	return c.Total().Words <= smallPageWords || len(c.Blocks) <= smallPageBlocks
}

// keepAllButChrome reads a plain page whole, less its menus and small print.
func (c *choice) keepAllButChrome() {
	var body blocks.Tally
	for i := range c.Blocks {
		if !c.chrome[i] {
			body = body.Plus(c.Blocks[i].Tally)
		}
	}
	if body.Words == 0 {
		return
	}
	directory := 2*body.Linked > body.Words
	for i := range c.count() {
		b := &c.Blocks[i]
		inContent := c.Boxes[b.Box].Within&blocks.ContentLandmarks != 0 || c.best.Holds(i) && c.best.Len() < c.count()
		menu := b.Links > 0 && 3*b.Linked >= 2*b.Words && b.Heading == 0 && !directory
		switch {
		case c.chrome[i]:
			c.kept[i] = c.kept[i] && c.Boxes[b.Box].Within&(blocks.Nav|blocks.Footer) == 0 && c.scores[i] > 0.5
		case menu && b.IsJump() && (i > 0 && c.Blocks[i-1].IsJump() || i+1 < c.count() && c.Blocks[i+1].IsJump()):
			c.kept[i] = false // A table of contents repeats the headings.
		case inContent || !menu && !b.IsSmallPrint():
			c.kept[i] = true
		case i < c.Title || b.IsSmallPrint() && body.Words > b.Words:
			c.kept[i] = false
		}
	}
}

// isMenu reports whether block i is in the site's own menus or footer, or a link that the markup sets apart.
func (c *choice) isMenu(i int32) bool {
	b := &c.Blocks[i]
	within := c.Boxes[b.Box].Within
	return c.chrome[i] && b.Heading == 0 && b.Linked == b.Words || within&(blocks.Nav|blocks.Footer) != 0 && within&blocks.ContentLandmarks == 0
}

// dropIfMinor drops the unwanted blocks unless they are most of what was kept: some pages are
// wrapped in a nav by mistake, and some are little but a frame.
func (c *choice) dropIfMinor(unwanted func(int32) bool) {
	var dropped []int32
	var words, all int32
	for i := range c.count() {
		if !c.kept[i] {
			continue
		}
		if all += c.Blocks[i].Words; unwanted(i) {
			dropped, words = append(dropped, i), words+c.Blocks[i].Words
		}
	}
	if 2*words > all {
		return
	}
	for _, i := range dropped {
		c.kept[i] = false
	}
}

// dropRepeats drops a second copy of a sentence, as carousels and layouts for other screens make.
// Copies side by side, in a table or in code were meant.
func (c *choice) dropRepeats() {
	first := make([]int32, c.Texts)
	for i := range c.count() {
		b := &c.Blocks[i]
		if !c.kept[i] || b.Words < repeatWords || c.Boxes[b.Box].Within&(blocks.Table|blocks.Pre) != 0 {
			continue
		}
		if first[b.Same] == 0 {
			first[b.Same] = i + 1
		} else if earlier := first[b.Same] - 1; c.Group(earlier) != c.Group(i) && c.Blocks[earlier].Path != b.Path {
			c.kept[i] = false
		}
	}
}
