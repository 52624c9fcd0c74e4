package content

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/blocks"
	"example.com/porthole/internal/page/classify"
)

// A page this small is nothing like those that the model learned from.
const smallPageWords, smallPageBlocks = 300, 40

// The scores below which a block stays out even though structure speaks for it.
const (
	leastInSeries = 0.15
	leastInHole   = 0.25
	leastHeading  = 0.03
)

// Choice is which of a page's blocks are its main content.
type Choice struct {
	*blocks.Page
	Kept []bool

	scores []float32
	cut    float32
	// best is the box in which kept words most outweigh the others.
	best *blocks.Box
	// chrome marks the blocks that the markup itself sets apart from the content.
	chrome []bool
}

// Choose keeps the blocks that score well, and those without which the rest would not read whole.
func Choose(page *blocks.Page, scores []float32, pageType classify.Type) *Choice {
	c := &Choice{Page: page, Kept: make([]bool, len(scores)), scores: scores, cut: Cut(page, scores)}
	for i, score := range scores {
		c.Kept[i] = score >= c.cut
	}
	c.findBest()
	comments := blocks.HintComment
	if pageType == classify.Forum {
		comments = 0
	}
	c.chrome = page.Chrome(c.best, comments)
	if c.isPlain(pageType) {
		c.keepAllButChrome()
	}
	c.completeSeries()
	c.completeStructures()
	c.fillHoles()
	c.matchHeadings()
	return c
}

func (c *Choice) kept(i int32) bool { return i >= 0 && int(i) < len(c.Kept) && c.Kept[i] }

// keptBefore returns, for each block and for the end, how many kept words come before it.
func (c *Choice) keptBefore() []int32 {
	before := make([]int32, len(c.Blocks)+1)
	for i := range c.Blocks {
		if before[i+1] = before[i]; c.Kept[i] {
			before[i+1] += c.Blocks[i].Words
		}
	}
	return before
}

func (c *Choice) findBest() {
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
func (c *Choice) isPlain(pageType classify.Type) bool {
	switch pageType {
	case classify.Login, classify.Form, classify.Checkout, classify.Dashboard, classify.Settings, classify.Error, classify.Blocked, classify.Unknown:
		return true
	}
	return c.Total().Words <= smallPageWords || len(c.Blocks) <= smallPageBlocks
}

// keepAllButChrome reads a plain page whole, less its menus and small print.
func (c *Choice) keepAllButChrome() {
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
	for i := range int32(len(c.Blocks)) {
		b := &c.Blocks[i]
		inContent := c.Boxes[b.Box].Within&blocks.ContentLandmarks != 0 || c.best.Holds(i) && c.best.Len() < int32(len(c.Blocks))
		menu := b.Links > 0 && 4*b.Linked >= 3*b.Words && b.Heading == 0 && !directory
		switch {
		case c.chrome[i]:
			c.Kept[i] = c.Kept[i] && c.Boxes[b.Box].Within&(blocks.Nav|blocks.Footer) == 0 && c.scores[i] > 0.5
		case inContent || !menu && !b.IsSmallPrint():
			c.Kept[i] = true
		}
	}
}

// completeSeries keeps the like of what is kept: the remaining paragraphs of a text, and the
// same part of the remaining cards. The corpus's answers often stop early; a reader's must not.
func (c *Choice) completeSeries() {
	type series struct{ parent, path int32 }
	type tally struct{ kept, all int32 }
	seriesOf := func(i int32) (series, bool) {
		b := &c.Blocks[i]
		if card := c.Boxes[b.Box].Card; card != blocks.None {
			return series{c.Boxes[card].Parent, b.Path}, !c.chrome[i]
		}
		return series{c.Group(i), b.Path}, !c.chrome[i] && b.Prose > 0
	}
	tallies := map[series]tally{}
	keptTexts := make([]bool, c.Texts)
	for i := range int32(len(c.Blocks)) {
		if key, ok := seriesOf(i); ok {
			t := tallies[key]
			if t.all++; c.Kept[i] {
				t.kept++
				keptTexts[c.Blocks[i].Same] = true
			}
			tallies[key] = t
		}
	}
	for i := range int32(len(c.Blocks)) {
		if key, ok := seriesOf(i); ok && !c.Kept[i] {
			t := tallies[key]
			c.Kept[i] = 2*t.kept >= t.all && c.scores[i] >= leastInSeries ||
				t.kept > 0 && keptTexts[c.Blocks[i].Same] && c.Blocks[i].Prose > 0 && c.Boxes[c.Blocks[i].Box].Card == blocks.None
		}
	}
}

// completeStructures keeps all of a table or a list of which much is kept.
func (c *Choice) completeStructures() {
	before := c.keptBefore()
	done := int32(0)
	for i := range c.Boxes {
		box := &c.Boxes[i]
		if box.First < done || !c.isStructure(box) {
			continue
		}
		kept, all := before[box.End]-before[box.First], c.Sum(box.First, box.End)
		amid := c.kept(box.First-1) && c.kept(box.End) && 2*all.Linked < all.Words && !c.chrome[box.First]
		if amid || 2*kept >= all.Words {
			for j := box.First; j < box.End; j++ {
				c.Kept[j] = true
			}
			done = box.End
		}
	}
}

// isStructure reports whether box is a table or a list of plain entries, as against one that lays out cards or a page.
func (c *Choice) isStructure(box *blocks.Box) bool {
	switch box.Atom {
	case atom.Table, atom.Ul, atom.Ol, atom.Dl, atom.Pre:
		return 2*box.Entries >= box.Len() || box.Atom == atom.Pre
	}
	return false
}

// fillHoles keeps a lone block between two kept ones of the same container.
func (c *Choice) fillHoles() {
	for i := int32(1); int(i) < len(c.Blocks)-1; i++ {
		if group := &c.Boxes[c.Group(i)]; !c.Kept[i] && c.Kept[i-1] && c.Kept[i+1] && !c.chrome[i] &&
			group.Holds(i-1) && group.Holds(i+1) && c.scores[i] >= leastInHole {
			c.Kept[i] = true
		}
	}
}

// matchHeadings keeps the title and the heading of each kept section, and drops a heading that heads nothing.
func (c *Choice) matchHeadings() {
	// following is the nearest kept block after i.
	following := int32(blocks.None)
	for i := int32(len(c.Blocks)) - 1; i >= 0; i-- {
		b := &c.Blocks[i]
		switch {
		case i == c.Title:
			c.Kept[i] = c.Kept[i] || c.Boxes[b.Box].Within&blocks.ChromeLandmarks == 0
		case b.Heading == 0 || c.chrome[i]:
		case following != blocks.None && following <= i+2 && c.Boxes[c.Group(i)].Holds(following):
			next := c.Blocks[following].Heading
			c.Kept[i] = c.Kept[i] || (next == 0 && c.Blocks[following].Section == i || next > b.Heading) && c.scores[i] >= leastHeading
		}
		if c.Kept[i] {
			following = i
		}
	}
}
