package packet

import (
	"slices"
	"sort"
)

// Since returns what changed from before to p: the units that are new or have moved, and the places
// of those that went. With before's units, that is enough to verify p's digest.
func (p *Packet) Since(before *Packet) *Packet {
	stays := make([]bool, len(before.Units))
	var fresh []Unit
	for i, old := range matches(before.Units, p.Units) {
		if old < 0 {
			fresh = append(fresh, p.Units[i])
		} else {
			stays[old] = true
		}
	}
	diff := p.with(fresh)
	diff.PreviousDigest = before.Digest
	for i, stayed := range stays {
		switch {
		case stayed:
		case i > 0 && !stays[i-1]:
			diff.Removed[len(diff.Removed)-1].Count++
		default:
			diff.Removed = append(diff.Removed, Run{i, 1})
		}
	}
	return diff
}

// matches returns for each unit of after the index of the same unit in before, or -1. The indexes rise.
func matches(before, after []Unit) []int {
	matched := slices.Repeat([]int{-1}, len(after))
	// The equal ends are paired first, so that a repeated text is not taken for its twin.
	for len(before) > 0 && len(after) > 0 && before[len(before)-1].Digest == after[len(after)-1].Digest {
		before, after = before[:len(before)-1], after[:len(after)-1]
		matched[len(after)] = len(before)
	}
	places := map[string][]int{}
	for i, unit := range before {
		places[unit.Digest] = append(places[unit.Digest], i)
	}
	// The longest rising run of candidates: ends[n] is the unit that ends the best run of n+1.
	candidate, previous := make([]int, len(after)), make([]int, len(after))
	var ends []int
	for i, unit := range after {
		unused := places[unit.Digest]
		if len(unused) == 0 {
			continue
		}
		candidate[i], places[unit.Digest], previous[i] = unused[0], unused[1:], -1
		length := sort.Search(len(ends), func(n int) bool { return candidate[ends[n]] > candidate[i] })
		if length > 0 {
			previous[i] = ends[length-1]
		}
		ends = slices.Replace(ends, length, min(length+1, len(ends)), i)
	}
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
			matched[i] = candidate[i]
		}
	}
	return matched
}
