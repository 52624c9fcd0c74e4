package boost

import (
	"math/rand/v2"

	"example.com/porthole/internal/page/meaning/learned"
)

type example struct {
	row *learned.Row
	slope
}

// histogram adds up slopes by level, for each feature that the tree may use.
type histogram [][learned.Levels]slope

type grower struct {
	Data
	Settings
	random *rand.Rand

	tree     *learned.Tree
	features []uint8
	examples []example
	// spare has a histogram for each depth.
	spare [learned.Depth + 1]histogram
}

func (g *grower) grow(examples []example) *learned.Tree {
	g.tree, g.features = new(learned.Tree), g.features[:0]
	for feature := range g.Width {
		if g.random.Float64() < g.Features {
			g.features = append(g.features, uint8(feature))
		}
	}
	g.fork(1, 0, examples, g.count(0, examples))
	return g.tree
}

func (g *grower) count(depth int, examples []example) histogram {
	if g.spare[depth] == nil {
		g.spare[depth] = make(histogram, g.Width)
	}
	h := g.spare[depth][:len(g.features)]
	clear(h)
	for _, e := range examples {
		for i, feature := range g.features {
			bin := &h[i][e.row[feature]%learned.Levels]
			bin.gradient += e.gradient
			bin.curvature += e.curvature
		}
	}
	return h
}

// fork splits examples at one fork of the tree and goes on below it.
func (g *grower) fork(at, depth int, examples []example, h histogram) {
	var sum slope
	for _, e := range examples {
		sum = slope{sum.gradient + e.gradient, sum.curvature + e.curvature}
	}
	found := false
	if depth < g.Depth {
		g.tree.Feature[at], g.tree.Threshold[at], found = g.bestSplit(h, sum)
	}
	if !found {
		below := learned.Depth - depth
		for leaf := at << below; leaf < (at+1)<<below; leaf++ {
			g.tree.Leaf[leaf-learned.Leaves] = -g.Rate * sum.gradient / (sum.curvature + g.Ridge)
		}
		return
	}
	low := partition(examples, g.tree.Feature[at], g.tree.Threshold[at])
	smallAt, small, large := 2*at, examples[:low], examples[low:]
	if len(small) > len(large) {
		smallAt, small, large = smallAt+1, large, small
	}
	// Only the smaller side is counted; the other is what remains of the parent.
	var counted histogram
	if depth+1 < g.Depth {
		counted = g.count(depth+1, small)
		for i := range h {
			for level, s := range &counted[i] {
				h[i][level].gradient -= s.gradient
				h[i][level].curvature -= s.curvature
			}
		}
	}
	g.fork(smallAt, depth+1, small, counted)
	g.fork(smallAt^1, depth+1, large, h)
}

func (g *grower) bestSplit(h histogram, sum slope) (feature, threshold uint8, found bool) {
	worth := func(gradient, curvature float32) float32 { return gradient * gradient / (curvature + g.Ridge) }
	best := worth(sum.gradient, sum.curvature)
	for i := range h {
		var low slope
		for level, s := range &h[i] {
			if s.curvature == 0 {
				continue
			}
			low = slope{low.gradient + s.gradient, low.curvature + s.curvature}
			if sum.curvature-low.curvature < g.MinLeaf {
				break
			}
			split := worth(low.gradient, low.curvature) + worth(sum.gradient-low.gradient, sum.curvature-low.curvature)
			if low.curvature >= g.MinLeaf && split > best {
				best, feature, threshold, found = split, g.features[i], uint8(level), true
			}
		}
	}
	return feature, threshold, found
}

// partition moves the examples at or below the threshold to the front and returns how many they are.
func partition(examples []example, feature, threshold uint8) int {
	low := 0
	for i, e := range examples {
		if e.row[feature] <= threshold {
			examples[i], examples[low] = examples[low], e
			low++
		}
	}
	return low
}
