package train

import (
	"cmp"
	"slices"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/meaning/blocks"
)

const (
	// seedWords is the shortest run of words that is no coincidence.
	seedWords = 3
	// maxSeeds bounds the work on a phrase that a page repeats without end.
	maxSeeds = 40
)

// alignment matches a page's words with the answer's, each at most once, so that of two copies
// of a text only the one in the right surroundings counts as content.
type alignment struct {
	page, answer []string
	// starts[i] is where block i begins in page.
	starts []int
	// matched marks the words of page that have a partner, and used those of answer.
	matched, used []bool
}

// label returns for each block the share of its words that are in the answer, and their number.
func label(page *blocks.Page, answer string) (labels, words []float32) {
	a := &alignment{answer: corpus.Words(answer), starts: []int{0}}
	for i := range page.Blocks {
		a.page = append(a.page, corpus.Words(page.Blocks[i].Text)...)
		a.starts = append(a.starts, len(a.page))
	}
	a.matched, a.used = make([]bool, len(a.page)), make([]bool, len(a.answer))
	a.matchRuns()
	a.matchShortBlocks()
	labels, words = make([]float32, len(page.Blocks)), make([]float32, len(page.Blocks))
	for i := range labels {
		words[i] = float32(a.starts[i+1] - a.starts[i])
		labels[i] = a.share(i)
	}
	return labels, words
}

func (a *alignment) share(block int) float32 {
	words := a.matched[a.starts[block]:a.starts[block+1]]
	count := 0
	for _, matched := range words {
		if matched {
			count++
		}
	}
	return float32(count) / float32(max(1, len(words)))
}

type run struct{ page, answer, length int }

// matchRuns pairs common runs of words, the longest first.
func (a *alignment) matchRuns() {
	seeds := map[[seedWords]string][]int{}
	for j := 0; j+seedWords <= len(a.answer); j++ {
		if seed := [seedWords]string(a.answer[j:]); len(seeds[seed]) < maxSeeds {
			seeds[seed] = append(seeds[seed], j)
		}
	}
	var runs []run
	for i := 0; i+seedWords <= len(a.page); i++ {
		for _, j := range seeds[[seedWords]string(a.page[i:])] {
			if i > 0 && j > 0 && a.page[i-1] == a.answer[j-1] {
				continue
			}
			r := run{i, j, seedWords}
			for i+r.length < len(a.page) && j+r.length < len(a.answer) && a.page[i+r.length] == a.answer[j+r.length] {
				r.length++
			}
			runs = append(runs, r)
		}
	}
	slices.SortStableFunc(runs, func(x, y run) int { return cmp.Compare(y.length, x.length) })
	for _, r := range runs {
		for k := range r.length {
			if !a.matched[r.page+k] && !a.used[r.answer+k] {
				a.matched[r.page+k], a.used[r.answer+k] = true, true
			}
		}
	}
}

// matchShortBlocks gives what is left of the answer to whole blocks that are too short for a
// run, first to those beside content.
func (a *alignment) matchShortBlocks() {
	left := map[string][]int{}
	for j, word := range a.answer {
		if !a.used[j] {
			left[word] = append(left[word], j)
		}
	}
	count := len(a.starts) - 1
	for _, reach := range []int{1, 3, 8} {
		for block := range count {
			words := a.page[a.starts[block]:a.starts[block+1]]
			if len(words) == 0 || len(words) >= seedWords || a.share(block) > 0 || !a.nearContent(block, reach) {
				continue
			}
			at := slices.IndexFunc(left[words[0]], func(j int) bool {
				end := min(j+len(words), len(a.answer))
				return slices.Equal(a.answer[j:end], words) && !slices.Contains(a.used[j:end], true)
			})
			for k := 0; at >= 0 && k < len(words); k++ {
				a.matched[a.starts[block]+k], a.used[left[words[0]][at]+k] = true, true
			}
		}
	}
}

func (a *alignment) nearContent(block, reach int) bool {
	for other := max(0, block-reach); other <= min(block+reach, len(a.starts)-2); other++ {
		if a.share(other) > 0.5 {
			return true
		}
	}
	return false
}
