package train

import (
	"slices"

	"example.com/porthole/bench/boost"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/learned"
)

// view is a page as the classifier may meet it.
type view struct {
	draft    *blocks.Draft
	evidence classify.Evidence
	weight   float32
}

// views returns the page as it is, then as a file without an address, then in an unknown language.
func (t *trainer) views(i int) []view {
	whole := view{t.drafts[i], t.samples[i].evidence, t.samples[i].share()}
	file := view{whole.draft, whole.evidence, 0.3}
	file.evidence.Address = nil
	if t.samples[i].disguised {
		return []view{file}
	}
	draft := *whole.draft
	draft.Page = draft.WithoutWords()
	foreign := view{&draft, whole.evidence, 0.3}
	foreign.evidence.Title = nil
	if address := foreign.evidence.Address; address != nil {
		foreign.evidence.Address = new(*address)
		foreign.evidence.Address.Words = nil
	}
	return []view{whole, file, foreign}
}

// typed returns those of some samples whose type is known.
func (t *trainer) typed(indexes []int) []int {
	return slices.DeleteFunc(slices.Clone(indexes), func(i int) bool { return t.samples[i].class == untyped })
}

func (t *trainer) fitTypes() {
	bagsOf := func(i int) [][]learned.Word {
		bags := classify.Bags(t.drafts[i], t.samples[i].evidence)
		return bags[:]
	}
	v := newVocabulary(t.samples, minSites, func(i int, add func([]learned.Word)) {
		for _, words := range bagsOf(i) {
			add(words)
		}
	})
	pages := make([]typedPage, len(t.samples))
	for i, s := range t.samples {
		pages[i].class = s.class
		for _, words := range bagsOf(i) {
			pages[i].bags = append(pages[i].bags, v.bag(words))
		}
	}
	examples := make([]boost.Data, len(t.samples))
	t.model.TypeWords = crossFit(t,
		func(indexes []int) learned.Lexicon { return fitTypeWords(v, pick(pages, t.typed(indexes))) },
		func(lexicon learned.Lexicon, i int) {
			for _, view := range t.views(i) {
				row, width := classify.Describe(view.draft, view.evidence, lexicon)
				examples[i] = boost.Data{Rows: append(examples[i].Rows, row), Width: width, Weights: append(examples[i].Weights, view.weight)}
			}
		})
	t.model.Types = crossFit(t,
		func(indexes []int) []learned.Forest {
			var data boost.Data
			var labels []int
			for _, i := range t.typed(indexes) {
				data = boost.Data{Rows: append(data.Rows, examples[i].Rows...), Width: examples[i].Width, Weights: append(data.Weights, examples[i].Weights...)}
				for range examples[i].Rows {
					labels = append(labels, t.samples[i].class)
				}
			}
			return boost.Classes(data, labels, len(classify.Learned), typeSettings)
		},
		func(forests []learned.Forest, i int) { t.odds[i] = classify.Judge(examples[i].Rows[0], forests) })
}
