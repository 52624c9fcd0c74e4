package learned

import (
	"encoding/binary"
	"math"
)

const (
	// Depth is the depth of every tree. Trees are complete, so walking one takes no branch.
	Depth = 6
	// Leaves is how many leaves a tree has.
	Leaves = 1 << Depth
	// treeSize is a feature and a threshold for each fork, then two bytes for each leaf.
	treeSize = 4 * Leaves
	// leafUnit is the log-odds that a leaf's 1 stands for.
	leafUnit = 1.0 / 4096
	// batchSize rows stay in the processor's nearest cache while all trees pass over them.
	batchSize = 64
)

// Tree is a decision tree under construction. Fork 1 is the root; a row goes from fork i to
// 2i+1 if its Feature[i] is above Threshold[i], else to 2i.
type Tree struct {
	Feature, Threshold [Leaves]uint8
	Leaf               [Leaves]float32
}

// Forest is a sum of trees in their stored form, which is used as it lies.
type Forest []byte

// Append adds a tree.
func (f Forest) Append(t *Tree) Forest {
	f = append(append(f, t.Feature[:]...), t.Threshold[:]...)
	for _, leaf := range t.Leaf {
		units := max(math.MinInt16, min(math.Round(float64(leaf)/leafUnit), math.MaxInt16))
		f = binary.LittleEndian.AppendUint16(f, uint16(int16(units)))
	}
	return f
}

// Margins returns the log-odds of each row.
func (f Forest) Margins(rows []Row) []float32 {
	margins := make([]float32, len(rows))
	for start := 0; start < len(rows); start += batchSize {
		batch := rows[start:min(start+batchSize, len(rows))]
		var sums [batchSize]int32
		for rest := f; len(rest) >= treeSize; rest = rest[treeSize:] {
			(*storedTree)(rest).add(batch, &sums)
		}
		for i := range batch {
			margins[start+i] = float32(sums[i]) * leafUnit
		}
	}
	return margins
}

type storedTree [treeSize]byte

// add walks four rows at once, since each step of one walk must wait for the step before.
func (t *storedTree) add(rows []Row, sums *[batchSize]int32) {
	i := 0
	for ; i+4 <= len(rows); i += 4 {
		four := (*[4]Row)(rows[i:])
		a, b, c, d := uint8(1), uint8(1), uint8(1), uint8(1)
		for range Depth {
			a, b, c, d = t.step(a, &four[0]), t.step(b, &four[1]), t.step(c, &four[2]), t.step(d, &four[3])
		}
		sums[i] += t.leaf(a)
		sums[i+1] += t.leaf(b)
		sums[i+2] += t.leaf(c)
		sums[i+3] += t.leaf(d)
	}
	for ; i < len(rows); i++ {
		at := uint8(1)
		for range Depth {
			at = t.step(at, &rows[i])
		}
		sums[i] += t.leaf(at)
	}
}

// step relies on features and thresholds being below 128: the difference's top bit is the answer.
func (t *storedTree) step(fork uint8, row *Row) uint8 {
	return 2*fork + (t[fork+Leaves]-row[t[fork]])>>7
}

func (t *storedTree) leaf(at uint8) int32 {
	return int32(int16(uint16(t[2*at]) | uint16(t[2*at+1])<<8))
}

// Probabilities returns the probability of each row.
func (f Forest) Probabilities(rows []Row) []float32 {
	scores := f.Margins(rows)
	for i, margin := range scores {
		scores[i] = Probability(margin)
	}
	return scores
}

// Probability turns log-odds into a probability.
func Probability(margin float32) float32 {
	return float32(1 / (1 + math.Exp(-float64(margin))))
}
