package blocks

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/meaning/learned"
)

// regionWords is about the size of a section, a sidebar or a footer.
const regionWords = 120

// describer writes the features of a page's blocks.
type describer struct {
	*Page
	learned.Writer
	wording *wording
	total   Tally
	// For each box, the nearest around it that is a region, that holds the title and that holds the core.
	region, withTitle, withCore []int32
	byPath                      []pathTally
	// copies counts the blocks with each text, and met those described so far.
	copies, met []int32
	// The words on the page that lie in main and in article elements.
	inMain, inArticle int32
	// The last headings so far that announce comments or related pages, or None.
	lastComments, lastRelated int32
}

type pathTally struct{ blocks, words, linked, prose int32 }

// Describe returns a Draft with each block's features and no scores yet.
func (p *Page) Describe(lexicon learned.Lexicon) *Draft {
	d := newDescriber(p, lexicon)
	rows := make([]learned.Row, len(p.Blocks))
	for i := range int32(len(rows)) {
		d.Writer = learned.Writer{Row: &rows[i]}
		b := &p.Blocks[i]
		d.text(b)
		d.markup(b)
		d.words(i)
		d.neighbours(i)
		d.containers(i)
		d.repetition(i)
		d.position(i)
	}
	return &Draft{Page: p, Rows: rows, Width: d.Len}
}

func newDescriber(p *Page, lexicon learned.Lexicon) *describer {
	d := &describer{
		Page: p, wording: p.weighWords(lexicon), total: p.Total(), lastComments: None, lastRelated: None,
		byPath: make([]pathTally, p.Paths), copies: make([]int32, p.Texts), met: make([]int32, p.Texts),
	}
	core := &p.Boxes[p.Core]
	d.region = p.Nearest(func(b *Box) bool { return b.Len() > 1 && p.Sum(b.First, b.End).Words >= regionWords })
	d.withTitle = p.Nearest(func(b *Box) bool { return b.Holds(p.Title) })
	d.withCore = p.Nearest(func(b *Box) bool { return b.First <= core.First && core.End <= b.End })
	for i := range p.Blocks {
		b := &p.Blocks[i]
		t := &d.byPath[b.Path]
		*t = pathTally{t.blocks + 1, t.words + b.Words, t.linked + b.Linked, t.prose + b.Prose}
		d.copies[b.Same]++
		if p.Boxes[b.Box].Within&Main != 0 {
			d.inMain += b.Prose
		}
		if p.Boxes[b.Box].Within&Article != 0 {
			d.inArticle += b.Prose
		}
	}
	return d
}

func (d *describer) text(b *Block) {
	d.Count(b.Words)
	d.Ratio(b.Linked, b.Words)
	d.Ratio(b.bold, b.Words)
	d.Ratio(b.aside, b.Words)
	d.Ratio(b.control, b.Words)
	d.Ratio(b.code, b.Words)
	d.Ratio(b.digits, b.runes)
	d.Ratio(b.capitals, b.runes)
	d.Count(b.commas)
	d.Count(b.stops)
	d.Count(b.Links)
	d.Count(b.inPage)
	d.Count(b.offSite)
	d.Count(b.Images)
	d.Count(b.Fields)
	d.Level(int(b.ending))
	d.Flag(b.priced)
	d.Flag(b.dated)
	d.Flag(b.copyright || b.Says&SaysLegal != 0)
	d.Flag(b.separated)
	d.Flag(b.labelled)
	d.Flag(b.addressed)
	d.Flag(b.IsPointer())
	d.Count(b.afterLink)
	d.Flag(b.Says&(SaysRelated|SaysComments) != 0)
	d.Flag(b.Says&(SaysMore|SaysShare|SaysSubscribe|SaysAccount|SaysReply|SaysBuy|SaysSort) != 0)
}

func (d *describer) markup(b *Block) {
	box := &d.Boxes[b.Box]
	d.Level(int(b.Heading))
	d.Flag(box.Atom == atom.Time)
	for bit := range landmarkCount {
		// Saved pages come without their frames, so nothing can be learned about them.
		if landmark := Landmark(1) << bit; landmark != Embed {
			d.Flag(box.Within&landmark != 0)
		}
	}
	// A hint on a wrapper of the whole page says nothing about one block.
	pageWide := d.Boxes[d.withCore[b.Box]].Hints
	for bit := range hintCount {
		d.Level(int(box.Hints>>bit&1 + box.Hints&^pageWide>>bit&1))
	}
}

func (d *describer) words(i int32) {
	path, nearby, text, section := d.wording.of(d.Page, i)
	box := &d.wording.boxes[d.Blocks[i].Box]
	d.Margin(path+nearby+text+section, 8)
	d.Margin(path+nearby, 6)
	d.Margin(path-d.wording.boxes[d.withCore[d.Blocks[i].Box]].path, 4)
	d.Margin(path-d.wording.boxes[d.Core].path, 6)
	d.Margin(nearby, 3)
	d.Margin(box.worst, 2)
	d.Margin(box.best, 2)
	d.Margin(text, 3)
	d.Margin(section, 3)
	d.Flag(2*d.wording.known > d.wording.seen)
}

func (d *describer) neighbours(i int32) {
	for _, j := range [...]int32{i - 1, i + 1} {
		var other Block
		if j >= 0 && int(j) < len(d.Blocks) {
			other = d.Blocks[j]
		}
		d.Count(other.Words)
		d.Ratio(other.Linked, other.Words)
		d.Level(int(other.Heading))
		d.Flag(other.Path == d.Blocks[i].Path)
	}
	for _, around := range [...]Tally{d.Sum(i-4, i), d.Sum(i+1, i+5), d.Sum(i-15, i), d.Sum(i+1, i+16)} {
		d.Count(around.Prose)
		d.Ratio(around.Linked, around.Words)
	}
	near := d.Sum(i-3, i+4)
	d.Count(near.Images)
	d.Count(near.Fields)
	d.Count(near.Prices)
}

func (d *describer) containers(i int32) {
	group := d.Group(i)
	wider := d.Boxes[group].Wider
	for _, index := range [...]int32{group, wider, d.Boxes[wider].Wider, d.region[d.Blocks[i].Box]} {
		box := &d.Boxes[index]
		sum := d.Sum(box.First, box.End)
		d.Count(sum.Words)
		d.Count(sum.Words / box.Len())
		d.Ratio(sum.Linked, sum.Words)
		d.Ratio(sum.Prose, d.total.Prose)
		d.Ratio(box.gravity, d.Boxes[d.Core].gravity)
		d.Ratio(i-box.First, box.Len()-1)
	}
}

func (d *describer) repetition(i int32) {
	b := &d.Blocks[i]
	alike := d.byPath[b.Path]
	d.Count(alike.blocks)
	d.Count(alike.words / alike.blocks)
	d.Ratio(alike.linked, alike.words)
	d.Ratio(alike.words, d.total.Words)
	d.Ratio(alike.prose, d.total.Prose)
	d.Count(d.copies[b.Same])
	d.Count(d.met[b.Same])
	d.met[b.Same]++

	var card Box
	if index := d.Boxes[b.Box].Card; index != None {
		card = d.Boxes[index]
	}
	sum := d.Sum(card.First, card.End)
	d.Count(card.Twins)
	d.Count(card.Rank)
	d.Count(sum.Words)
	d.Count(sum.Images)
	d.Count(sum.Prices)
	d.Ratio(sum.Linked, sum.Words)
}

func (d *describer) position(i int32) {
	b, core := &d.Blocks[i], &d.Boxes[d.Core]
	d.Ratio(d.before[i].Prose, d.total.Prose)
	d.Count(d.before[i].Prose)
	d.Count(d.total.Prose - d.before[i+1].Prose)
	d.Count(d.total.Prose)
	d.Ratio(d.total.Prices*8, int32(len(d.Blocks)))
	d.Ratio(d.inMain, d.total.Prose)
	d.Ratio(d.inArticle, d.total.Prose)
	d.Ratio(d.Sum(core.First, core.End).Prose, d.total.Prose)

	d.Offset(i - max(core.First, min(i, core.End-1)))
	joint := &d.Boxes[d.withCore[b.Box]]
	d.Ratio(d.Sum(core.First, core.End).Words, d.Sum(joint.First, joint.End).Words)
	d.Count(d.Boxes[b.Box].depth - joint.depth)

	d.Flag(d.Title != None)
	title := max(d.Title, 0)
	d.Offset(i - title)
	d.Offset(d.before[i].Prose - d.before[title].Prose)
	joint = &d.Boxes[d.withTitle[b.Box]]
	d.Ratio(d.Sum(joint.First, joint.End).Words, d.total.Words)

	d.section(i)
}

func (d *describer) section(i int32) {
	b := &d.Blocks[i]
	var heading Block
	if at := b.Heads(i); at != None {
		heading = d.Blocks[at]
		d.Count(i - at + 1)
	} else {
		d.Count(0)
	}
	d.Level(int(heading.Heading))
	d.Flag(heading.Says&(SaysRelated|SaysSubscribe|SaysShare) != 0)
	if b.Heading > 0 && i > d.Title && b.Says&SaysComments != 0 {
		d.lastComments = i
	}
	if b.Heading > 0 && i > d.Title && b.Says&SaysRelated != 0 {
		d.lastRelated = i
	}
	for _, at := range [...]int32{d.lastComments, d.lastRelated} {
		if at == None {
			d.Count(0)
		} else {
			d.Count(i - at + 1)
		}
	}
}
