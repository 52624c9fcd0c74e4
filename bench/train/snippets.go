package train

import (
	"slices"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/meaning/blocks"
)

const (
	// snippetWeight is what a quoted block counts for, however short: someone chose it as a test.
	snippetWeight = 0.1
	// inferredWeight is what a label that follows from the snippets counts for, beside one from a whole answer.
	inferredWeight = 0.5
)

// labelBySnippets labels a page of which only a few passages are known to be content, and a few not to be.
// What lies between the former and looks like them is content, and what lies outside their container is not.
// The other blocks teach nothing.
func (s *Sample) labelBySnippets() {
	page := s.blocks
	var wanted []int32
	alike := make([]bool, page.Paths)
	for _, snippet := range s.With {
		found := quoting(page, snippet)
		for _, i := range found {
			alike[page.Blocks[i].Path] = true
		}
		if len(found) == 1 {
			wanted = append(wanted, found[0])
		}
	}
	if len(wanted) == 0 {
		return
	}
	first, last := slices.Min(wanted), slices.Max(wanted)
	container := &page.Boxes[page.Group(first)]
	for !container.Holds(last) {
		container = &page.Boxes[container.Parent]
	}
	s.labels, s.weights = make([]float32, len(page.Blocks)), make([]float32, len(page.Blocks))
	scale := inferredWeight / float32(page.Sum(first, last+1).Words+page.Total().Words/10+20)
	for i := range int32(len(page.Blocks)) {
		b := &page.Blocks[i]
		inHead := page.Title != blocks.None && page.Title <= i && i < first
		switch {
		case alike[b.Path] && first <= i && i <= last && b.Prose > 0:
			s.labels[i], s.weights[i] = 1, float32(b.Words+1)*scale
		case !alike[b.Path] && !container.Holds(i) && !inHead && len(wanted) > 1:
			s.weights[i] = float32(b.Words+1) * scale
		}
	}
	for _, snippet := range s.Without {
		found := quoting(page, snippet)
		for _, i := range found {
			s.labels[i], s.weights[i] = 0, max(s.weights[i], snippetWeight/float32(len(found)))
		}
	}
	for _, i := range wanted {
		s.labels[i], s.weights[i] = 1, max(s.weights[i], snippetWeight)
	}
}

func quoting(page *blocks.Page, snippet string) (found []int32) {
	for i := range page.Blocks {
		if corpus.Quotes(page.Blocks[i].Text, snippet) {
			found = append(found, int32(i))
		}
	}
	return found
}
