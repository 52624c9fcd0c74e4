package content

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/meaning/blocks"
)

// longestHole, in blocks, separates a gap in a text from what stands between two texts.
const longestHole = 8

// The scores below which a block stays out even though structure speaks for it.
const (
	leastInSeries = 0.15
	leastInHole   = 0.25
	leastHeading  = 0.03
)

// series is the blocks that are alike within one container: a text's paragraphs, or the same part of each card.
type series struct{ container, path int32 }

func (c *choice) seriesOf(i int32) (series, bool) {
	b := &c.Blocks[i]
	if card := c.Boxes[b.Box].Card; card != blocks.None {
		return series{c.Boxes[card].Parent, b.Path}, !c.chrome[i]
	}
	return series{c.Group(i), b.Path}, !c.chrome[i] && b.Prose > 0
}

// completeSeries keeps the rest of a series that is mostly kept, and what a series says again.
func (c *choice) completeSeries() {
	type tally struct{ kept, all int32 }
	tallies := map[series]tally{}
	keptTexts := make([]bool, c.Texts)
	for i := range c.count() {
		if key, ok := c.seriesOf(i); ok {
			t := tallies[key]
			if t.all++; c.kept[i] {
				t.kept++
				keptTexts[c.Blocks[i].Same] = true
			}
			tallies[key] = t
		}
	}
	for i := range c.count() {
		if key, ok := c.seriesOf(i); ok && !c.kept[i] {
			b, t := &c.Blocks[i], tallies[key]
			c.kept[i] = 2*t.kept >= t.all && c.scores[i] >= leastInSeries || t.kept > 0 && b.Prose > 0 && keptTexts[b.Same]
		}
	}
}

// completeStructures keeps all of a table or a list of which much is kept, or which carries on a kept text.
func (c *choice) completeStructures() {
	before := c.keptBefore()
	done := int32(0)
	for i := range c.Boxes {
		box := &c.Boxes[i]
		if box.First < done || !c.isStructure(box) {
			continue
		}
		kept, all := before[box.End]-before[box.First], c.Sum(box.First, box.End)
		follows := c.keeps(box.First-1) && (c.keeps(box.End) || box.Atom == atom.Table && c.Boxes[box.Wider].Holds(box.First-1))
		if 2*kept >= all.Words || follows && 2*all.Linked < all.Words && !c.chrome[box.First] {
			for j := box.First; j < box.End; j++ {
				c.kept[j] = true
			}
			done = box.End
		}
	}
}

// isStructure reports whether box is a table or a list of plain entries, as against one that lays out cards or a page.
func (c *choice) isStructure(box *blocks.Box) bool {
	switch box.Atom {
	case atom.Table, atom.Ul, atom.Ol, atom.Dl, atom.Pre:
		return 2*box.Entries >= box.Len() || box.Atom == atom.Pre
	}
	return false
}

// fillHoles keeps what stands between kept blocks of one container, if it is a lone doubtful
// block or something that only an author puts there: code, a caption, a quote, a folded answer.
func (c *choice) fillHoles() {
	const authored = blocks.Pre | blocks.Figure | blocks.Quote | blocks.Details | blocks.Definition
	for first := int32(1); first < c.count(); first++ {
		if c.kept[first] || !c.kept[first-1] {
			continue
		}
		end := first
		for end < c.count() && !c.kept[end] {
			end++
		}
		for i := first; i < end; i++ {
			b, group := &c.Blocks[i], &c.Boxes[c.Group(i)]
			kind := c.Boxes[b.Box].Within &^ c.best.Within
			amid := c.keeps(end) && c.best.Holds(first-1) && c.best.Holds(end) && end-first <= longestHole
			lone := end-first == 1 && c.keeps(end) && group.Holds(first-1) && group.Holds(end)
			c.kept[i] = !c.chrome[i] && (lone && c.scores[i] >= leastInHole || amid && kind&authored != 0 ||
				kind&blocks.Pre != 0 && (c.best.Holds(i) || i == first))
		}
		first = end
	}
}

// matchHeadings keeps the title and the heading of each kept section, and drops one that announced related pages.
func (c *choice) matchHeadings() {
	// following is the nearest kept block after i.
	following := int32(blocks.None)
	for i := int32(len(c.Blocks)) - 1; i >= 0; i-- {
		b := &c.Blocks[i]
		switch {
		case i == c.Title:
			c.kept[i] = c.kept[i] || c.Boxes[b.Box].Within&blocks.ChromeLandmarks == 0
		case b.Heading > 0 && b.Says&blocks.SaysRelated != 0 && !c.keeps(i+1):
			c.kept[i] = false
		case b.Heading == 0 || c.chrome[i]:
		case following != blocks.None && following <= i+2 && c.Boxes[c.Group(i)].Holds(following):
			next := c.Blocks[following].Heading
			c.kept[i] = c.kept[i] || (next == 0 && c.Blocks[following].Section == i || next > b.Heading) && c.scores[i] >= leastHeading
		}
		if c.kept[i] {
			following = i
		}
	}
}

// keepPrice keeps the first price after a product's name, which the model learned to leave out.
func (c *choice) keepPrice() {
	const reach = 30
	for i := c.Title + 1; c.Title != blocks.None && i < min(c.count(), c.Title+reach); i++ {
		if c.Blocks[i].Prices > 0 && !c.chrome[i] {
			c.kept[i] = true
			return
		}
	}
}
