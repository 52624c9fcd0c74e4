package blocks

import (
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/record"
)

// cardTwins separates a repeated card, row or post from two columns that happen to look alike.
const cardTwins = 3

// relate fills in what depends on more than one block.
func (p *Page) relate(doc *dom.Document) {
	p.before = make([]Tally, len(p.Blocks)+1)
	section := int32(None)
	for i := range p.Blocks {
		b := &p.Blocks[i]
		p.before[i+1] = p.before[i].Plus(b.Tally)
		p.Boxes[b.Box].End = int32(i + 1)
		if b.Section = section; b.Heading > 0 {
			section = int32(i)
		}
	}
	for i := len(p.Boxes) - 1; i > 0; i-- {
		box := &p.Boxes[i]
		switch box.Atom {
		case atom.Td, atom.Th, atom.Li, atom.Dt, atom.Dd:
			box.Entries++
		}
		parent := &p.Boxes[box.Parent]
		parent.End, parent.Entries = max(parent.End, box.End), parent.Entries+box.Entries
	}
	p.numberBlocks(p.findTwins(doc))
	p.findCore()
}

// findTwins relates each box to its parent and siblings, and returns the number of each one's path.
func (p *Page) findTwins(doc *dom.Document) (paths []int32) {
	type step struct {
		from int32
		look record.Look
	}
	type trail struct {
		path int32
		// eldest is the first box of the latest family to take this step.
		eldest int32
	}
	trails := make(map[step]trail, len(p.Boxes)/2)
	paths = make([]int32, len(p.Boxes))
	eldest := make([]int32, len(p.Boxes))
	for i := int32(1); int(i) < len(p.Boxes); i++ {
		box := &p.Boxes[i]
		key := step{paths[box.Parent], record.LookOf(doc, doc.Nodes[box.Node])}
		t, seen := trails[key]
		if !seen {
			t.path = int32(len(trails) + 1)
		}
		if !seen || p.Boxes[t.eldest].Parent != box.Parent {
			t.eldest = i
			trails[key] = t
		}
		paths[i], eldest[i] = t.path, t.eldest
		box.Rank = p.Boxes[t.eldest].Twins
		p.Boxes[t.eldest].Twins++
	}
	p.Paths = int32(len(trails) + 1)
	p.Boxes[0].Card = None
	for i := int32(1); int(i) < len(p.Boxes); i++ {
		box := &p.Boxes[i]
		parent := &p.Boxes[box.Parent]
		box.Twins, box.Wider, box.Card = p.Boxes[eldest[i]].Twins, parent.Wider, parent.Card
		if parent.Len() > box.Len() {
			box.Wider = box.Parent
		}
		if box.Twins >= cardTwins && box.Len() > 1 {
			box.Card = i
		}
	}
	return paths
}

func (p *Page) numberBlocks(paths []int32) {
	texts := make(map[string]int32, len(p.Blocks))
	for i := range p.Blocks {
		b := &p.Blocks[i]
		same, seen := texts[b.Text]
		if !seen {
			same = int32(len(texts))
			texts[b.Text] = same
		}
		b.Path, b.Same = paths[b.Box], same
	}
	p.Texts = int32(len(texts))
}

func (p *Page) findCore() {
	for i := range p.Blocks {
		group := &p.Boxes[p.Group(int32(i))]
		group.gravity += p.Blocks[i].Prose
		p.Boxes[group.Wider].gravity += p.Blocks[i].Prose / 2
	}
	for i := range p.Boxes {
		if p.Boxes[i].gravity > p.Boxes[p.Core].gravity {
			p.Core = int32(i)
		}
	}
}

// firstBlockIn returns the first block with text of n, or None. n may be nil.
func (p *Page) firstBlockIn(n *dom.Node) int32 {
	if n == nil {
		return None
	}
	return int32(slices.IndexFunc(p.Blocks, func(b Block) bool { return b.Last >= n.Index && b.First < n.End }))
}
