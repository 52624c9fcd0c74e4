package blocks

import (
	"iter"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
)

// Draft is the first judgement of a page's blocks, made without knowing the kind of page.
type Draft struct {
	*Page
	// Rows hold each block's features, of which there are Width.
	Rows  []learned.Row
	Width int
	// Scores are the blocks' probabilities of being main content.
	Scores []float32
}

// DraftOf scores the blocks of doc.
var DraftOf = dom.Memo(func(doc *dom.Document) *Draft {
	model := learned.For(doc)
	draft := Of(doc).Describe(model.BlockWords)
	draft.Scores = model.Draft.Probabilities(draft.Rows)
	return draft
})

// The weights that the lexicon of blocks holds for a word. A name has one for any ancestor and
// one for the nearest; a word of text has one for each place where it can stand.
const (
	OnPath = 0
	Nearby = 1

	inLabel    = 0
	inSentence = 1
	InSection  = 2

	// LexiconWidth is the most weights that a word has.
	LexiconWidth = 3
)

// Nearby yields the few innermost boxes around a block.
func (p *Page) Nearby(b *Block) iter.Seq[int32] {
	const reach = 3
	return func(yield func(int32) bool) {
		for box, n := b.Box, 0; box > 0 && n < reach && yield(box); n++ {
			box = p.Boxes[box].Parent
		}
	}
}

// TextWeight says which weight the block's opening words take.
func (b *Block) TextWeight() int {
	if b.Words < proseWords {
		return inLabel
	}
	return inSentence
}

// wording is what the lexicon makes of a page's names and words.
type wording struct {
	boxes  []boxWording
	blocks [][LexiconWidth]float32
	// known of seen words are in the lexicon: few, on a page in another language.
	known, seen int32
}

type boxWording struct {
	own [LexiconWidth]float32
	// path adds up the box and its ancestors; worst and best are the extremes among them.
	path, worst, best float32
}

func (p *Page) weighWords(lexicon learned.Lexicon) *wording {
	w := &wording{boxes: make([]boxWording, len(p.Boxes)), blocks: make([][LexiconWidth]float32, len(p.Blocks))}
	for i := 1; i < len(p.Boxes); i++ {
		box, parent := &w.boxes[i], &w.boxes[p.Boxes[i].Parent]
		lexicon.Sum(p.Boxes[i].Names, box.own[:])
		own := box.own[OnPath]
		box.path, box.worst, box.best = parent.path+own, min(parent.worst, own), max(parent.best, own)
	}
	for i := range p.Blocks {
		w.known += lexicon.Sum(p.Blocks[i].Opening, w.blocks[i][:])
		w.seen += int32(len(p.Blocks[i].Opening))
	}
	return w
}

// of returns the log-odds that block i gets from all names around it, from the nearby ones,
// from its own words and from those of its section's heading.
func (w *wording) of(p *Page, i int32) (path, nearby, text, section float32) {
	b := &p.Blocks[i]
	for box := range p.Nearby(b) {
		nearby += w.boxes[box].own[Nearby]
	}
	if heading := b.Heads(i); heading != None {
		section = w.blocks[heading][InSection]
	}
	return w.boxes[b.Box].path, nearby, w.blocks[i][b.TextWeight()], section
}

// Heads returns the heading that governs block i, which is i itself for a heading, or None.
func (b *Block) Heads(i int32) int32 {
	if b.Heading > 0 {
		return i
	}
	return b.Section
}

// WithoutWords returns the page as a lexicon sees one in a language that it does not know.
func (p *Page) WithoutWords() *Page {
	foreign := *p
	foreign.Blocks = append([]Block(nil), p.Blocks...)
	for i := range foreign.Blocks {
		foreign.Blocks[i].Opening = nil
	}
	return &foreign
}
