// Package boost fits gradient-boosted trees to rows of small integer features.
// The same data and settings give the same trees.
package boost

import (
	"math"
	"math/rand/v2"

	"example.com/porthole/internal/page/meaning/learned"
)

// Settings say how a forest is grown.
type Settings struct {
	Trees int
	// Depth is at most learned.Depth.
	Depth int
	// Rate shrinks each tree.
	Rate float32
	// Features is the share of the features that a tree may use.
	Features float64
	// Sample is about how many rows a tree is grown on, or 0 for all.
	Sample int
	// Ridge pulls small leaves towards 0, and MinLeaf is the least curvature in one; both are in units of weight.
	Ridge, MinLeaf float32
}

// Data is the examples to learn from. Each has Width features.
type Data struct {
	Rows    []learned.Row
	Width   int
	Weights []float32
}

// Binary fits the log-odds of labels, which are between 0 and 1.
func Binary(data Data, labels []float32, s Settings) learned.Forest {
	g := newGrower(data, s)
	margins := make([]float32, len(data.Rows))
	slopes := make([]slope, len(data.Rows))
	var forest learned.Forest
	for range s.Trees {
		for i, margin := range margins {
			slopes[i] = slopeOf(sigmoid(margin), labels[i], data.Weights[i])
		}
		forest = g.extend(forest, slopes, margins)
	}
	return forest
}

// Classes fits a forest for each class; their margins give probabilities through softmax.
func Classes(data Data, labels []int, classes int, s Settings) []learned.Forest {
	g := newGrower(data, s)
	forests := make([]learned.Forest, classes)
	margins, slopes := make([][]float32, classes), make([][]slope, classes)
	for class := range classes {
		margins[class], slopes[class] = make([]float32, len(labels)), make([]slope, len(labels))
	}
	odds := make([]float32, classes)
	for range s.Trees {
		for i, label := range labels {
			for class := range odds {
				odds[class] = margins[class][i]
			}
			Softmax(odds)
			for class, p := range odds {
				slopes[class][i] = slopeOf(p, 0, data.Weights[i])
			}
			slopes[label][i] = slopeOf(odds[label], 1, data.Weights[i])
		}
		for class := range forests {
			forests[class] = g.extend(forests[class], slopes[class], margins[class])
		}
	}
	return forests
}

// Softmax turns margins into probabilities in place.
func Softmax(margins []float32) {
	var sum float32
	for i, margin := range margins {
		margins[i] = float32(math.Exp(float64(margin)))
		sum += margins[i]
	}
	for i := range margins {
		margins[i] /= sum
	}
}

// slope is the first and second derivative of the loss.
type slope struct{ gradient, curvature float32 }

func slopeOf(p, label, weight float32) slope {
	return slope{weight * (p - label), weight * p * (1 - p)}
}

// sigmoid is learned.Probability through (1+x/64)^64 for the exponential, which is several
// times faster and close enough for a gradient.
func sigmoid(margin float32) float32 {
	x := min(max(margin, -margin), 16) / 64
	e := 1 + x + x*x/2
	for range 6 {
		e *= e
	}
	if margin < 0 {
		return 1 / (1 + e)
	}
	return e / (1 + e)
}

// extend adds a tree to forest and its output to margins.
func (g *grower) extend(forest learned.Forest, slopes []slope, margins []float32) learned.Forest {
	tree := g.grow(g.sample(slopes))
	before := len(forest)
	forest = forest.Append(tree)
	for i, step := range forest[before:].Margins(g.Rows) {
		margins[i] += step
	}
	return forest
}

// sample draws rows in proportion to how much they can still teach, and weighs them up to match.
// Most blocks are plainly boilerplate, so a small sample loses little.
func (g *grower) sample(slopes []slope) []example {
	size := func(s slope) float32 { return max(s.gradient, -s.gradient) + s.curvature }
	var total float64
	for _, s := range slopes {
		total += float64(size(s))
	}
	scale := float32(float64(g.Sample) / total)
	g.examples = g.examples[:0]
	due := g.random.Float32()
	for i, s := range slopes {
		chance := float32(1)
		if g.Sample > 0 {
			chance = min(1, size(s)*scale)
		}
		if due -= chance; due < 0 {
			due++
			g.examples = append(g.examples, example{&g.Rows[i], slope{s.gradient / chance, s.curvature / chance}})
		}
	}
	return g.examples
}

func newGrower(data Data, s Settings) *grower {
	return &grower{Data: data, Settings: s, random: rand.New(rand.NewPCG(1, 2))}
}
