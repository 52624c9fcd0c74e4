// Package align pairs the equal items of two lists, for telling what changed between two captures.
package align

import (
	"slices"
	"sort"
)

// Lists pairs equal keys of two lists without changing the order of either. partner holds, by
// index into after, the index into before, or -1. Keys that occur once in each list anchor the
// rest, as in a patience diff, so the time is close to linear.
func Lists(before, after []string) (partner []int) {
	a := newAligner(before, after)
	a.match(Stretch{0, len(before), 0, len(after)}, 0)
	return a.partner
}

// InOrder is Lists for a plainer rule: it pairs the equal ends, and then the nth of each key with its nth, as far as they keep their order.
func InOrder(before, after []string) (partner []int) {
	a := newAligner(before, after)
	// The ends come first, so that a repeated key is not taken for its twin.
	for _, p := range rising(a.pairs(a.matchEnd(Stretch{0, len(before), 0, len(after)}), false)) {
		a.partner[p.new] = p.old
	}
	return a.partner
}

// maxAlignDepth bounds how often a stretch is searched for anchors again.
const maxAlignDepth = 6

type aligner struct {
	before, after []string
	partner       []int
}

func newAligner(before, after []string) *aligner {
	return &aligner{before: before, after: after, partner: slices.Repeat([]int{-1}, len(after))}
}

// Stretch is before[OldFrom:OldTo] and after[NewFrom:NewTo].
type Stretch struct{ OldFrom, OldTo, NewFrom, NewTo int }

func (s Stretch) twoSided() bool { return s.OldFrom < s.OldTo && s.NewFrom < s.NewTo }

func (a *aligner) match(s Stretch, depth int) {
	for s.twoSided() && a.before[s.OldFrom] == a.after[s.NewFrom] {
		a.partner[s.NewFrom] = s.OldFrom
		s.OldFrom, s.NewFrom = s.OldFrom+1, s.NewFrom+1
	}
	s = a.matchEnd(s)
	if !s.twoSided() || depth > maxAlignDepth {
		return
	}
	anchors := rising(a.pairs(s, true))
	if len(anchors) == 0 {
		anchors = rising(a.pairs(s, false))
	}
	for _, anchor := range anchors {
		a.match(Stretch{s.OldFrom, anchor.old, s.NewFrom, anchor.new}, depth+1)
		a.partner[anchor.new] = anchor.old
		s.OldFrom, s.NewFrom = anchor.old+1, anchor.new+1
	}
	if len(anchors) > 0 {
		a.match(s, depth+1)
	}
}

// matchEnd pairs the equal keys at the end of s, and returns the rest of it.
func (a *aligner) matchEnd(s Stretch) Stretch {
	for s.twoSided() && a.before[s.OldTo-1] == a.after[s.NewTo-1] {
		s.OldTo, s.NewTo = s.OldTo-1, s.NewTo-1
		a.partner[s.NewTo] = s.OldTo
	}
	return s
}

type pair struct{ old, new int }

// pairs matches the nth of each key before with the nth after, or only the keys that occur once in both.
func (a *aligner) pairs(s Stretch, unique bool) []pair {
	type places struct {
		old       []int
		new, used int
	}
	byKey := make(map[string]*places, s.OldTo-s.OldFrom)
	for i := s.OldFrom; i < s.OldTo; i++ {
		if byKey[a.before[i]] == nil {
			byKey[a.before[i]] = &places{}
		}
		byKey[a.before[i]].old = append(byKey[a.before[i]].old, i)
	}
	for _, key := range a.after[s.NewFrom:s.NewTo] {
		if found := byKey[key]; found != nil {
			found.new++
		}
	}
	var pairs []pair
	for i := s.NewFrom; i < s.NewTo; i++ {
		if found := byKey[a.after[i]]; found != nil && found.used < len(found.old) && (!unique || found.new == 1 && len(found.old) == 1) {
			pairs = append(pairs, pair{found.old[found.used], i})
			found.used++
		}
	}
	return pairs
}

// rising returns the longest subsequence of pairs whose old places rise.
func rising(pairs []pair) []pair {
	var tails []int
	previous := make([]int, len(pairs))
	for i, p := range pairs {
		length := sort.Search(len(tails), func(k int) bool { return pairs[tails[k]].old > p.old })
		if length > 0 {
			previous[i] = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, i)
		}
		tails[length] = i
	}
	longest := make([]pair, len(tails))
	for k, at := len(tails)-1, 0; k >= 0; k, at = k-1, previous[at] {
		if k == len(tails)-1 {
			at = tails[k]
		}
		longest[k] = pairs[at]
	}
	return longest
}

// Gaps returns the stretches between the pairs of partner, for lists whose first has oldCount keys.
func Gaps(partner []int, oldCount int) []Stretch {
	var found []Stretch
	var s Stretch
	for i := 0; i <= len(partner); i++ {
		if s.OldTo, s.NewTo = oldCount, i; i < len(partner) {
			s.OldTo = partner[i]
		}
		if s.OldTo < 0 {
			continue
		}
		if s.OldFrom < s.OldTo || s.NewFrom < s.NewTo {
			found = append(found, s)
		}
		s.OldFrom, s.NewFrom = s.OldTo+1, i+1
	}
	return found
}
