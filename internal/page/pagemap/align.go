package pagemap

import "sort"

// align pairs equal keys of two lists without changing the order of either. partner holds, by
// index into after, the index into before, or -1. Keys that occur once in each list anchor the
// rest, as in a patience diff, so the time is close to linear.
func align(before, after []string) (partner []int) {
	a := aligner{before: before, after: after, partner: make([]int, len(after))}
	for i := range a.partner {
		a.partner[i] = -1
	}
	a.match(stretch{0, len(before), 0, len(after)}, 0)
	return a.partner
}

// maxAlignDepth bounds how often a stretch is searched for anchors again.
const maxAlignDepth = 6

type aligner struct {
	before, after []string
	partner       []int
}

// stretch is before[oldFrom:oldTo] and after[newFrom:newTo].
type stretch struct{ oldFrom, oldTo, newFrom, newTo int }

func (s stretch) twoSided() bool { return s.oldFrom < s.oldTo && s.newFrom < s.newTo }

func (a *aligner) match(s stretch, depth int) {
	for s.twoSided() && a.before[s.oldFrom] == a.after[s.newFrom] {
		a.partner[s.newFrom] = s.oldFrom
		s.oldFrom, s.newFrom = s.oldFrom+1, s.newFrom+1
	}
	for s.twoSided() && a.before[s.oldTo-1] == a.after[s.newTo-1] {
		s.oldTo, s.newTo = s.oldTo-1, s.newTo-1
		a.partner[s.newTo] = s.oldTo
	}
	if !s.twoSided() || depth > maxAlignDepth {
		return
	}
	anchors := rising(a.pairs(s, true))
	if len(anchors) == 0 {
		anchors = rising(a.pairs(s, false))
	}
	for _, anchor := range anchors {
		a.match(stretch{s.oldFrom, anchor.old, s.newFrom, anchor.new}, depth+1)
		a.partner[anchor.new] = anchor.old
		s.oldFrom, s.newFrom = anchor.old+1, anchor.new+1
	}
	if len(anchors) > 0 {
		a.match(s, depth+1)
	}
}

type pair struct{ old, new int }

// pairs matches the nth of each key before with the nth after, or only the keys that occur once in both.
func (a *aligner) pairs(s stretch, unique bool) []pair {
	type places struct {
		old       []int
		new, used int
	}
	byKey := make(map[string]*places, s.oldTo-s.oldFrom)
	for i := s.oldFrom; i < s.oldTo; i++ {
		if byKey[a.before[i]] == nil {
			byKey[a.before[i]] = &places{}
		}
		byKey[a.before[i]].old = append(byKey[a.before[i]].old, i)
	}
	for _, key := range a.after[s.newFrom:s.newTo] {
		if found := byKey[key]; found != nil {
			found.new++
		}
	}
	var pairs []pair
	for i := s.newFrom; i < s.newTo; i++ {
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

// gaps returns the stretches between the pairs of partner, for lists whose first has oldCount keys.
func gaps(partner []int, oldCount int) []stretch {
	var found []stretch
	var s stretch
	for i := 0; i <= len(partner); i++ {
		if s.oldTo, s.newTo = oldCount, i; i < len(partner) {
			s.oldTo = partner[i]
		}
		if s.oldTo < 0 {
			continue
		}
		if s.oldFrom < s.oldTo || s.newFrom < s.newTo {
			found = append(found, s)
		}
		s.oldFrom, s.newFrom = s.oldTo+1, i+1
	}
	return found
}
