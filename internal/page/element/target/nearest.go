package target

import (
	"cmp"
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// Nearest returns up to limit controls of a kind, those whose names are most like text first.
func Nearest(doc *dom.Document, text string, kind Kind, limit int) []*dom.Node {
	wanted := letterPairs(text)
	type scored struct {
		node  *dom.Node
		score float64
	}
	var ranked []scored
	for _, c := range control.All(doc) {
		if kind.Takes(c) && c.Name != "" {
			ranked = append(ranked, scored{c.Node, likeness(wanted, letterPairs(c.Name))})
		}
	}
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	var nodes []*dom.Node
	for _, one := range ranked[:min(limit, len(ranked))] {
		// Names that are far less alike than the best would only be noise.
		if one.score >= ranked[0].score/2 {
			nodes = append(nodes, one.node)
		}
	}
	return nodes
}

func letterPairs(text string) map[[2]rune]bool {
	pairs := map[[2]rune]bool{}
	last := ' '
	for _, r := range locale.Fold(text) + " " {
		pairs[[2]rune{last, r}], last = true, r
	}
	return pairs
}

func likeness(a, b map[[2]rune]bool) float64 {
	shared := 0
	for pair := range a {
		if b[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}
