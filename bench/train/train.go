// Package train fits the model of internal/page/meaning/learned to a corpus.
//
// Each stage learns from what the stages before it say about pages of sites that they did not
// see, as they will in use. So every stage is fitted once without each part of the sites, and
// once on all of them for the model itself.
package train

import (
	"example.com/porthole/bench/boost"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/meaning/learned"
)

const (
	// parts is how many parts the sites are split into within one training.
	parts = 4
	// minSites is on how many sites a word must occur to be learned.
	minSites = 6
	// Of blocks that weigh less than lightBlock, as few as one in maxStride is learned from.
	lightBlock = 0.008
	maxStride  = 7
)

var (
	draftSettings = boost.Settings{Trees: 120, Depth: 6, Rate: 0.12, Features: 0.3, Sample: 30_000, Ridge: 3, MinLeaf: 0.7}
	typeSettings  = boost.Settings{Trees: 100, Depth: 4, Rate: 0.08, Features: 0.15, Ridge: 3, MinLeaf: 1}
	finalSettings = boost.Settings{Trees: 150, Depth: 6, Rate: 0.05, Features: 0.25, Sample: 40_000, Ridge: 3, MinLeaf: 1}
)

// trainer holds, for each sample, what the stages so far made of it without having seen its site.
type trainer struct {
	samples []*Sample
	model   learned.Model
	drafts  []*blocks.Draft
	odds    []classify.Odds
}

// Fit trains a model. The same samples give the same model.
func Fit(samples []*Sample) *learned.Model {
	t := &trainer{samples: samples, drafts: make([]*blocks.Draft, len(samples)), odds: make([]classify.Odds, len(samples))}
	t.fitBlockWords()
	t.fitDraft()
	t.fitTypes()
	t.fitFinal()
	return &t.model
}

// crossFit gives apply each sample with a model fitted without its part, and returns the model of all.
func crossFit[M any](t *trainer, fit func(indexes []int) M, apply func(model M, index int)) M {
	var all []int
	for part := range parts {
		var inside, outside []int
		for i, s := range t.samples {
			if s.Fold(parts) == part {
				inside = append(inside, i)
			} else {
				outside = append(outside, i)
			}
		}
		model := fit(outside)
		for _, i := range inside {
			apply(model, i)
		}
		all = append(all, inside...)
	}
	return fit(all)
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}

func (t *trainer) fitBlockWords() {
	v := newVocabulary(t.samples, minSites, func(i int, add func([]learned.Word)) {
		page := t.samples[i].blocks
		for j := range page.Boxes {
			add(page.Boxes[j].Names)
		}
		for j := range page.Blocks {
			add(page.Blocks[j].Opening)
		}
	})
	pages := make([]wordedPage, len(t.samples))
	for i, s := range t.samples {
		pages[i] = v.word(s)
	}
	t.model.BlockWords = crossFit(t,
		func(indexes []int) learned.Lexicon { return fitBlockWords(v, pick(pages, indexes)) },
		func(lexicon learned.Lexicon, i int) { t.drafts[i] = t.samples[i].blocks.Describe(lexicon) })
}

// fitBlocks fits a forest to the blocks of some samples, whose features rowsOf gives.
func (t *trainer) fitBlocks(indexes []int, rowsOf func(i int) ([]learned.Row, int), settings boost.Settings) learned.Forest {
	count := 0
	for _, i := range indexes {
		count += len(t.samples[i].labels)
	}
	data := boost.Data{Rows: make([]learned.Row, 0, count)}
	var labels []float32
	for _, i := range indexes {
		s := t.samples[i]
		rows, width := rowsOf(i)
		data.Width = max(data.Width, width)
		for j, weight := range s.weights {
			// Most blocks are a word or two of a menu: one of every few stands for the rest.
			stride := max(1, min(int(lightBlock/weight), maxStride))
			if weight > 0 && j%stride == 0 {
				data.Rows, data.Weights = append(data.Rows, rows[j]), append(data.Weights, weight*float32(stride)*s.share())
				labels = append(labels, s.labels[j])
			}
		}
	}
	return boost.Binary(data, labels, settings)
}

func (t *trainer) fitDraft() {
	rowsOf := func(i int) ([]learned.Row, int) { return t.drafts[i].Rows, t.drafts[i].Width }
	t.model.Draft = crossFit(t,
		func(indexes []int) learned.Forest { return t.fitBlocks(indexes, rowsOf, draftSettings) },
		func(forest learned.Forest, i int) { t.drafts[i].Scores = forest.Probabilities(t.drafts[i].Rows) })
}

func (t *trainer) fitFinal() {
	rowsOf := func(i int) ([]learned.Row, int) {
		return content.Describe(t.drafts[i], t.odds[i], t.samples[i].evidence.Declared)
	}
	all := make([]int, len(t.samples))
	for i := range all {
		all[i] = i
	}
	t.model.Final = t.fitBlocks(all, rowsOf, finalSettings)
}
