package content

import (
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/learned"
)

// mass is some words, and how many of them are expected to be content.
type mass struct{ words, content float32 }

func (m mass) plus(o mass) mass  { return mass{m.words + o.words, m.content + o.content} }
func (m mass) minus(o mass) mass { return mass{m.words - o.words, m.content - o.content} }

// gain is positive where content outweighs boilerplate.
func (m mass) gain() float32 { return 2*m.content - m.words }

// reviewer writes, after a block's first features, what the first scores of the others say about it.
type reviewer struct {
	*blocks.Draft
	learned.Writer
	odds classify.Odds
	// before[i] adds up Blocks[:i], and scoresBefore their scores alone.
	before       []mass
	scoresBefore []float32
	total        mass
	// best is the box in which content most outweighs boilerplate; runFirst and runEnd bound the
	// run of blocks in which it does.
	best             *blocks.Box
	runFirst, runEnd int32
	// For each box, the nearest around it that holds best, and that holds a good part of the page.
	withBest, wide []int32
	byPath         []mass
	// bestCopy is the highest score among the blocks with a text; bestEarlier among those described so far.
	bestCopy, bestEarlier []float32
	// sectionEnd is, for each block, the next heading.
	sectionEnd []int32
}

// Describe returns the features that the final forest reads, and how many they are.
func Describe(draft *blocks.Draft, odds classify.Odds, declared classify.Declared) ([]learned.Row, int) {
	r := newReviewer(draft, odds)
	rows := append([]learned.Row(nil), draft.Rows...)
	for i := range int32(len(rows)) {
		r.Writer = learned.Writer{Row: &rows[i], Len: draft.Width}
		r.page()
		r.Flag(declared.News())
		r.neighbours(i)
		r.containers(i)
		r.likes(i)
		r.position(i)
	}
	return rows, r.Len
}

func newReviewer(draft *blocks.Draft, odds classify.Odds) *reviewer {
	n := int32(len(draft.Blocks))
	r := &reviewer{
		Draft: draft, odds: odds, before: make([]mass, n+1), scoresBefore: make([]float32, n+1), sectionEnd: make([]int32, n),
		byPath:   make([]mass, draft.Paths),
		bestCopy: make([]float32, draft.Texts), bestEarlier: make([]float32, draft.Texts),
	}
	for i := range n {
		b, own := &draft.Blocks[i], r.own(i)
		r.before[i+1], r.scoresBefore[i+1] = r.before[i].plus(own), r.scoresBefore[i]+draft.Scores[i]
		r.byPath[b.Path] = r.byPath[b.Path].plus(own)
		r.bestCopy[b.Same] = max(r.bestCopy[b.Same], draft.Scores[i])
	}
	for i, end := n-1, n; i >= 0; i-- {
		if r.sectionEnd[i] = end; draft.Blocks[i].Heading > 0 {
			end = i
		}
	}
	r.total = r.before[n]
	r.findBest()
	r.withBest = draft.Nearest(func(b *blocks.Box) bool { return b.First <= r.best.First && r.best.End <= b.End })
	r.wide = draft.Nearest(func(b *blocks.Box) bool { return b.Len() > 1 && 8*r.in(b).words >= r.total.words })
	return r
}

func (r *reviewer) findBest() {
	r.best = &r.Boxes[0]
	for i := range r.Boxes {
		if box := &r.Boxes[i]; r.in(box).gain() >= r.in(r.best).gain() {
			r.best = box
		}
	}
	lowest := int32(0)
	for i := range int32(len(r.before)) {
		if r.before[i].gain() <= r.before[lowest].gain() {
			lowest = i
		}
		if r.between(lowest, i).gain() > r.between(r.runFirst, r.runEnd).gain() {
			r.runFirst, r.runEnd = lowest, i
		}
	}
}

func (r *reviewer) own(i int32) mass {
	words := float32(r.Blocks[i].Words)
	return mass{words, float32(words * r.Scores[i])}
}

func (r *reviewer) clamp(i int32) int32 { return max(0, min(i, int32(len(r.Blocks)))) }

func (r *reviewer) between(first, end int32) mass {
	return r.before[r.clamp(end)].minus(r.before[r.clamp(first)])
}

func (r *reviewer) in(box *blocks.Box) mass { return r.between(box.First, box.End) }

// mean writes the share of m that is content. Less than a word is what rounding leaves of nothing.
func (r *reviewer) mean(m mass) {
	if m.words < 0.5 {
		m.words = 0
	}
	r.Share(max(0, m.content), m.words)
}

func (r *reviewer) score(i int32) {
	if i < 0 || int(i) >= len(r.Scores) {
		r.Level(0)
	} else {
		r.Share(r.Scores[i], 1)
	}
}

func (r *reviewer) page() {
	for _, odds := range r.odds {
		// Coarse, or the trees would know a page by its exact odds.
		r.Level(int(odds*4 + 0.5))
	}
	r.Level(int(4 * r.in(r.best).content / (r.total.content + 1)))
	r.Offset(int32(r.total.content))
}

func (r *reviewer) neighbours(i int32) {
	for offset := int32(-2); offset <= 2; offset++ {
		r.score(i + offset)
	}
	for _, reach := range [...]int32{4, 12} {
		r.mean(r.between(i-reach, i))
		r.mean(r.between(i+1, i+1+reach))
	}
	first, end := r.clamp(i-6), r.clamp(i+7)
	r.Share(r.scoresBefore[end]-r.scoresBefore[first], float32(end-first))

	heading := r.Blocks[i].Heads(i)
	r.score(heading)
	r.mean(r.between(heading, r.sectionEnd[i]))
}

func (r *reviewer) containers(i int32) {
	group := r.Group(i)
	wider := r.Boxes[group].Wider
	widest := r.Boxes[wider].Wider
	for _, box := range [...]int32{group, wider, widest, r.Boxes[widest].Wider, r.wide[r.Blocks[i].Box]} {
		m := r.in(&r.Boxes[box])
		r.mean(m.minus(r.own(i)))
		r.Share(m.content, r.total.content)
	}
}

// likes writes how blocks with the same markup, in sister cards or with the same text fared.
func (r *reviewer) likes(i int32) {
	b := &r.Blocks[i]
	r.mean(r.byPath[b.Path])
	r.Share(r.byPath[b.Path].content, r.total.content)
	var card, cards mass
	if index := r.Boxes[b.Box].Card; index != blocks.None {
		card, cards = r.in(&r.Boxes[index]), r.in(&r.Boxes[r.Boxes[index].Parent])
	}
	r.mean(card)
	r.mean(cards)
	r.Share(cards.content, r.total.content)
	r.Share(r.bestEarlier[b.Same], 1)
	r.Share(r.bestCopy[b.Same]-r.Scores[i], 1)
	r.bestEarlier[b.Same] = max(r.bestEarlier[b.Same], r.Scores[i])
}

func (r *reviewer) position(i int32) {
	r.Share(r.before[i].content, r.total.content)
	r.Count(int32(r.before[i].content))
	r.Count(int32(max(0, r.total.content-r.before[i+1].content)))
	r.Offset(i - max(r.best.First, min(i, r.best.End-1)))
	r.Offset(i - max(r.runFirst, min(i, r.runEnd-1)))
	r.Offset(i - r.runFirst)
	r.Offset(i - r.runEnd)
	r.mean(r.in(&r.Boxes[r.withBest[r.Blocks[i].Box]]).minus(r.in(r.best)))
	title := max(r.Title, 0)
	r.mean(r.between(min(i, title), max(i, title)))
}
