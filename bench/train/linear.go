package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/porthole/bench/boost"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/learned"
)

// bag is the known words of some text, and what each counts for.
type bag struct {
	ids   []int32
	value float32
}

func (v *vocabulary) bag(words []learned.Word) bag {
	b := bag{value: learned.Damping(max(1, len(words)))}
	for _, word := range words {
		if id, ok := v.ids[word]; ok {
			b.ids = append(b.ids, id)
		}
	}
	return b
}

// pace is how a regression learns: damper slows a word's first steps, and decay pulls its weights to 0.
type pace struct {
	passes              int
	rate, damper, decay float32
}

var (
	blockPace = pace{passes: 5, rate: 0.1, damper: 0.003, decay: 0.002}
	typePace  = pace{passes: 10, rate: 0.3, damper: 0.03, decay: 0.001}
)

// linear is a logistic regression with width weights for each word, fitted by AdaGrad.
// Its gradients are gathered page by page, so a word that one page repeats takes one step.
type linear struct {
	*vocabulary
	width int
	pace
	weights, squares, pending []float32
	touched                   []int32
}

func newLinear(v *vocabulary, width int, p pace) *linear {
	n := len(v.words) * width
	return &linear{v, width, p, make([]float32, n), make([]float32, n), make([]float32, n), nil}
}

func (l *linear) sum(b bag, which int) (sum float32) {
	for _, id := range b.ids {
		sum += l.weights[int(id)*l.width+which]
	}
	return sum * b.value
}

func (l *linear) blame(b bag, which int, gradient float32) {
	for _, id := range b.ids {
		at := id*int32(l.width) + int32(which)
		if l.pending[at] == 0 {
			l.touched = append(l.touched, at)
		}
		l.pending[at] += gradient * b.value
	}
}

func (l *linear) step() {
	for _, at := range l.touched {
		if l.pending[at] == 0 {
			continue
		}
		gradient := l.pending[at] + l.decay*l.weights[at]
		l.squares[at] += gradient * gradient
		l.weights[at] -= l.rate * gradient / float32(math.Sqrt(float64(l.squares[at]+l.damper)))
		l.pending[at] = 0
	}
	l.touched = l.touched[:0]
}

// lexicon leaves out the words whose weights are too small to matter.
func (l *linear) lexicon() learned.Lexicon {
	const negligible = 0.02
	weights := map[learned.Word][]float32{}
	for id, word := range l.words {
		if own := l.weights[id*l.width:][:l.width]; slices.Max(own) > negligible || slices.Min(own) < -negligible {
			weights[word] = own
		}
	}
	return learned.NewLexicon(weights, l.width)
}

// wordedPage is a page's boxes and blocks as bags.
type wordedPage struct {
	*Sample
	names, openings []bag
}

func (v *vocabulary) word(s *Sample) wordedPage {
	p := wordedPage{s, make([]bag, len(s.blocks.Boxes)), make([]bag, len(s.blocks.Blocks))}
	for i := range p.names {
		p.names[i] = v.bag(s.blocks.Boxes[i].Names)
	}
	for i := range p.openings {
		p.openings[i] = v.bag(s.blocks.Blocks[i].Opening)
	}
	return p
}

// fitBlockWords learns how much each name and word says for a block being content.
func fitBlockWords(v *vocabulary, pages []wordedPage) learned.Lexicon {
	l := newLinear(v, blocks.LexiconWidth, blockPace)
	random := rand.New(rand.NewPCG(3, 4))
	for range blockPace.passes {
		for _, i := range random.Perm(len(pages)) {
			if pages[i].labels != nil {
				l.learnBlocks(pages[i])
			}
		}
	}
	return l.lexicon()
}

func (l *linear) learnBlocks(p wordedPage) {
	boxes := p.blocks.Boxes
	path, nearby := make([]float32, len(boxes)), make([]float32, len(boxes))
	for i := 1; i < len(boxes); i++ {
		path[i], nearby[i] = path[boxes[i].Parent]+l.sum(p.names[i], blocks.OnPath), l.sum(p.names[i], blocks.Nearby)
	}
	pathBlame, nearbyBlame := make([]float32, len(boxes)), make([]float32, len(boxes))
	for i := range p.blocks.Blocks {
		b := &p.blocks.Blocks[i]
		var section bag
		if heading := b.Heads(int32(i)); heading != blocks.None {
			section = p.openings[heading]
		}
		margin := prior(b) + path[b.Box] + l.sum(p.openings[i], b.TextWeight()) + l.sum(section, blocks.InSection)
		for box := range p.blocks.Nearby(b) {
			margin += nearby[box]
		}
		gradient := p.share() * p.weights[i] * (learned.Probability(margin) - p.labels[i])
		l.blame(p.openings[i], b.TextWeight(), gradient)
		l.blame(section, blocks.InSection, gradient)
		pathBlame[b.Box] += gradient
		for box := range p.blocks.Nearby(b) {
			nearbyBlame[box] += gradient
		}
	}
	for i := len(boxes) - 1; i > 0; i-- {
		pathBlame[boxes[i].Parent] += pathBlame[i]
		l.blame(p.names[i], blocks.OnPath, pathBlame[i])
		l.blame(p.names[i], blocks.Nearby, nearbyBlame[i])
	}
	l.step()
}

// prior is roughly what length and links say of a block, so that the words need not learn it.
func prior(b *blocks.Block) float32 {
	return 0.6*float32(math.Log(float64(b.Words+1))) - 1.5 - float32(b.Linked)/float32(b.Words+1)
}

// typedPage is the bags that describe a page, with its type.
type typedPage struct {
	bags  []bag
	class int
}

// fitTypeWords learns how much each word says for each type.
func fitTypeWords(v *vocabulary, pages []typedPage) learned.Lexicon {
	l := newLinear(v, len(classify.Learned), typePace)
	const leftOut = 0.3
	random := rand.New(rand.NewPCG(5, 6))
	for range typePace.passes {
		for _, i := range random.Perm(len(pages)) {
			// Now and then a bag is left out, so that each learns to stand without the others.
			bags := slices.DeleteFunc(slices.Clone(pages[i].bags), func(bag) bool { return random.Float32() < leftOut })
			var odds classify.Odds
			for class := range odds {
				for _, b := range bags {
					odds[class] += l.sum(b, class)
				}
			}
			boost.Softmax(odds[:])
			odds[pages[i].class]--
			for class, gradient := range odds {
				for _, b := range bags {
					l.blame(b, class, gradient)
				}
			}
			l.step()
		}
	}
	return l.lexicon()
}
