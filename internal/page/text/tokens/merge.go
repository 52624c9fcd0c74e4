package tokens

import "sync/atomic"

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
		return len(tokenEnds(piece))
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

// tokenEnds is mergeShort in n log n time. It returns where each token ends.
func tokenEnds(piece string) []int {
	type part struct {
		previous, next int32
		rank           uint32
	}
	size := int32(len(piece))
	parts := make([]part, size+1)
	for i := range size + 1 {
		parts[i] = part{i - 1, i + 1, noRank}
	}
	queue := make(mergeQueue, 0, size)
	offer := func(i int32) {
		parts[i].rank = noRank
		if next := parts[i].next; next < size {
			parts[i].rank = rank(piece[i:parts[next].next])
		}
		if parts[i].rank != noRank {
			queue.push(uint64(parts[i].rank)<<32 | uint64(i))
		}
	}
	for i := range size {
		offer(i)
	}
	count := size
	for len(queue) > 0 {
		best := queue.pop()
		i := int32(best)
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
	ends := make([]int, 0, count)
	for i := int32(0); i < size; i = parts[i].next {
		ends = append(ends, int(parts[i].next))
	}
	return ends
}

// mergeQueue is a heap of rank<<32 | offset, so that the least is the next merge. container/heap would allocate for each.
type mergeQueue []uint64

func (q *mergeQueue) push(merge uint64) {
	*q = append(*q, merge)
	heap, at := *q, len(*q)-1
	for ; at > 0 && heap[(at-1)/2] > merge; at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at] = merge
}

func (q *mergeQueue) pop() uint64 {
	heap, end := *q, len(*q)-1
	least, last, at := heap[0], heap[end], 0
	for child := 1; child < end; child = 2*at + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at], *q = last, heap[:end]
	return least
}
