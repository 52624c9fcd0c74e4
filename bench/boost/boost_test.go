package boost

import (
	"bytes"
	"testing"

	"example.com/porthole/internal/page/meaning/learned"
)

// grid has a row for each pair of values of two features.
func grid() (data Data) {
	data.Width = 2
	for i := range 32 * 32 {
		data.Rows, data.Weights = append(data.Rows, learned.Row{uint8(i / 32), uint8(i % 32)}), append(data.Weights, 1)
	}
	return data
}

func TestForestLearnsAnInteractionAndRepeatsItself(t *testing.T) {
	data := grid()
	labels := make([]float32, len(data.Rows))
	for i, row := range data.Rows {
		if row[0] > 9 != (row[1] > 20) {
			labels[i] = 1
		}
	}
	settings := Settings{Trees: 30, Depth: 3, Rate: 0.3, Features: 1, Sample: 400, Ridge: 1, MinLeaf: 0.1}
	forest := Binary(data, labels, settings)
	for i, p := range forest.Probabilities(data.Rows) {
		if p > 0.5 != (labels[i] == 1) {
			t.Fatalf("row %v scores %v", data.Rows[i][:2], p)
		}
	}
	if !bytes.Equal(forest, Binary(data, labels, settings)) {
		t.Error("the same data gave another forest")
	}
}

func TestEachClassWinsItsOwnRows(t *testing.T) {
	data := grid()
	labels := make([]int, len(data.Rows))
	for i, row := range data.Rows {
		labels[i] = int(row[1]) / 11
	}
	for class, forest := range Classes(data, labels, 3, Settings{Trees: 10, Depth: 2, Rate: 0.3, Features: 1, Ridge: 1, MinLeaf: 0.1}) {
		for i, margin := range forest.Margins(data.Rows) {
			if margin > 0 != (labels[i] == class) {
				t.Fatalf("class %d gives row %v the margin %v", class, data.Rows[i][:2], margin)
			}
		}
	}
}
