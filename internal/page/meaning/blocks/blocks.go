// Package blocks cuts a page's text into blocks (a paragraph, a heading, a cell, a menu entry),
// describes each, and gives it a first score as main content.
//
// It goes by tags and text, not by boxes or computed styles, so that a saved page and a live one
// are described alike.
package blocks

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
	"example.com/porthole/internal/page/structure/title"
)

// None stands where an index has nothing to point at.
const None = -1

// Page is a document's readable text. It does not point into the tree, so a trainer can keep many.
type Page struct {
	// Blocks are in reading order.
	Blocks []Block
	// Boxes are the elements that hold blocks, parents before children. Boxes[0] holds all.
	Boxes []Box
	// Title is the block that heads the page, or None.
	Title int32
	// Core is the box in which prose is densest.
	Core int32

	// before[i] adds up Blocks[:i].
	before []Tally
	// Paths is how many different values Block.Path takes, and Texts how many Block.Same does.
	Paths, Texts int32
}

// Block is text between two line-breaking tags.
type Block struct {
	// Text has its white space collapsed.
	Text string
	// Opening is the first few words.
	Opening []learned.Word
	Tally
	// First and Last are the indexes of the block's first and last text nodes.
	First, Last int32
	// Box is the innermost element that holds the whole block.
	Box int32
	// Heading is the block's level as a heading, or 0. Section is the last heading before it, or None.
	Heading, Section int32
	// Path is shared by blocks that are reached through the same tags and classes, and Same by
	// blocks with the same text.
	Path, Same int32
	// Says holds the stock phrases that a short block contains.
	Says Phrase

	shape
	// bold, aside, control and code count the words in such elements; aside is italic or small.
	bold, aside, control, code int32
	// beforeLink counts the words before the first linked one, and afterLink those after the last.
	beforeLink, afterLink int32
	// inPage and offSite count links by where they lead.
	inPage, offSite int32
}

// Tally counts what a block or a run of blocks holds.
type Tally struct {
	Words, Linked, Links int32
	// Prose is the unlinked words of blocks that are long enough to be sentences.
	Prose int32
	// Images and Fields are counted with the first block that ends after them.
	Images, Fields   int32
	Headings, Prices int32
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(o Tally) Tally { return t.add(o, 1) }

func (t Tally) add(o Tally, sign int32) Tally {
	return Tally{
		t.Words + sign*o.Words, t.Linked + sign*o.Linked, t.Links + sign*o.Links, t.Prose + sign*o.Prose,
		t.Images + sign*o.Images, t.Fields + sign*o.Fields, t.Headings + sign*o.Headings, t.Prices + sign*o.Prices,
	}
}

// Box is an element that holds at least one whole block.
type Box struct {
	// Names are the words of its tag, role, class and id.
	Names []learned.Word
	// Node is the element's index in the document.
	Node int32
	// Parent is None for Boxes[0]. Wider is the nearest ancestor with more blocks, or Boxes[0].
	Parent, Wider int32
	// First and End bound its blocks.
	First, End int32
	// Twins is how many children of its parent look like it, and Rank its place among them.
	Twins, Rank int32
	// Card is the nearest box, itself included, that holds several blocks and has twins, or None.
	Card int32
	Atom atom.Atom
	// Within and Hints include those of its ancestors; Own are its own hints.
	Within     Landmark
	Hints, Own Hint
	// Entries counts the cells and list items in it.
	Entries int32

	depth int32
	// gravity is the prose that stands directly in the box, and half of that one level down.
	gravity int32
}

// Len is how many blocks the box holds.
func (b *Box) Len() int32 { return b.End - b.First }

// Holds reports whether the block with that index lies in the box.
func (b *Box) Holds(block int32) bool { return b.First <= block && block < b.End }

// Sum adds up the blocks from first to before end, as far as they exist.
func (p *Page) Sum(first, end int32) Tally {
	last := int32(len(p.Blocks))
	return p.before[max(0, min(end, last))].add(p.before[max(0, min(first, last))], -1)
}

// Total adds up the whole page.
func (p *Page) Total() Tally { return p.before[len(p.Blocks)] }

// Group returns the innermost box that holds block i and others beside it.
func (p *Page) Group(i int32) int32 {
	box := p.Blocks[i].Box
	if p.Boxes[box].Len() > 1 {
		return box
	}
	return p.Boxes[box].Wider
}

// Nearest returns for each box the nearest of itself and its ancestors that matches, or Boxes[0].
func (p *Page) Nearest(match func(*Box) bool) []int32 {
	nearest := make([]int32, len(p.Boxes))
	for i := 1; i < len(p.Boxes); i++ {
		if box := &p.Boxes[i]; match(box) {
			nearest[i] = int32(i)
		} else {
			nearest[i] = nearest[box.Parent]
		}
	}
	return nearest
}

// Of cuts doc into blocks.
var Of = dom.Memo(func(doc *dom.Document) *Page {
	p := cut(doc)
	p.relate(doc)
	p.Title = p.firstBlockIn(title.Of(doc))
	return p
})

// IsJump reports whether the block is nothing but links to other places on its page.
func (b *Block) IsJump() bool { return b.Links > 0 && b.inPage == b.Links && b.Linked == b.Words }
