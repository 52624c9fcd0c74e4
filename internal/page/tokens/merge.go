package tokens

import (
	"container/heap"
	"sync/atomic"
)

// shortPiece separates pieces that are merged by scanning an array on the stack from those that need a heap.
const shortPiece = 96

const (
	// tinyPiece is the most bytes that fit in one word of recent beside their number and their count.
	tinyPiece  = 7
	countBits  = 3
	recentBits = 13
)

// recent holds the counts of tiny pieces. Text repeats its words, and a look into the vocabulary misses the processor's cache.
var recent [1 << recentBits]atomic.Uint64

// countPiece returns the number of tokens that byte-pair encoding makes of one piece.
func countPiece(piece string) int {
	if len(piece) == 1 {
		return 1
	}
	if len(piece) > tinyPiece {
		return merge(piece)
	}
	key := uint64(1)
	for i := range len(piece) {
		key = key<<8 | uint64(piece[i])
	}
	slot := &recent[key*0x9E3779B97F4A7C15>>(64-recentBits)]
	if known := slot.Load(); known>>countBits == key {
		return int(known & (1<<countBits - 1))
	}
	count := merge(piece)
	slot.Store(key<<countBits | uint64(count))
	return count
}

func merge(piece string) int {
	switch {
	case rank(piece) != noRank:
		return 1
	case len(piece) <= shortPiece:
		return mergeShort(piece)
	default:
		return mergeLong(piece)
	}
}

// mergeShort joins the neighbours with the lowest rank, leftmost first, until none make a token.
func mergeShort(piece string) int {
	var starts [shortPiece + 1]uint8
	var ranks [shortPiece]uint32
	count := len(piece)
	for i := range count + 1 {
		starts[i] = uint8(i)
	}
	joined := func(i int) uint32 { return rank(piece[starts[i]:starts[i+2]]) }
	for i := range count - 1 {
		ranks[i] = joined(i)
	}
	for count > 1 {
		best := 0
		for i, r := range ranks[:count-1] {
			if r < ranks[best] {
				best = i
			}
		}
		if ranks[best] == noRank {
			break
		}
		copy(starts[best+1:], starts[best+2:count+1])
		copy(ranks[best:], ranks[best+1:count])
		count--
		if best > 0 {
			ranks[best-1] = joined(best - 1)
		}
		if best < count-1 {
			ranks[best] = joined(best)
		}
	}
	return count
}

// mergeLong is mergeShort in n log n time.
func mergeLong(piece string) int {
	type part struct {
		previous, next int
		rank           uint32
	}
	parts := make([]part, len(piece)+1)
	for i := range parts {
		parts[i] = part{i - 1, i + 1, noRank}
	}
	var queue mergeQueue
	offer := func(i int) {
		parts[i].rank = noRank
		if next := parts[i].next; next < len(piece) {
			parts[i].rank = rank(piece[i:parts[next].next])
		}
		if parts[i].rank != noRank {
			heap.Push(&queue, uint64(parts[i].rank)<<32|uint64(i))
		}
	}
	for i := range len(piece) {
		offer(i)
	}
	count := len(piece)
	for len(queue) > 0 {
		best := heap.Pop(&queue).(uint64)
		i := int(uint32(best))
		if parts[i].rank != uint32(best>>32) {
			continue
		}
		gone := &parts[parts[i].next]
		gone.rank, parts[i].next, parts[gone.next].previous = noRank, gone.next, i
		count--
		offer(i)
		if i > 0 {
			offer(parts[i].previous)
		}
	}
	return count
}

// mergeQueue holds rank<<32 | offset, so that the least is the next merge.
type mergeQueue []uint64

func (q mergeQueue) Len() int           { return len(q) }
func (q mergeQueue) Less(i, j int) bool { return q[i] < q[j] }
func (q mergeQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *mergeQueue) Push(merge any)    { *q = append(*q, merge.(uint64)) }

func (q *mergeQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
