package learned

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
)

func TestTreeSendsRowsByThreshold(t *testing.T) {
	tree := &Tree{}
	tree.Feature[1], tree.Threshold[1] = 200, 7
	for leaf := range tree.Leaf {
		tree.Leaf[leaf] = float32(leaf/(Leaves/2))*3 - 1
	}
	rows := make([]Row, batchSize+3)
	want := make([]float32, len(rows))
	for i := range rows {
		if rows[i][200], want[i] = uint8(i%Levels), -2; i%Levels > 7 {
			want[i] = 4
		}
	}
	if got := Forest(nil).Append(tree).Append(tree).Margins(rows); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestLexiconKnowsExactlyItsWords(t *testing.T) {
	weights := map[Word][]float32{}
	for i := range 100 {
		weights[NewWord('.', fmt.Sprint("w", i))] = []float32{1, -0.5}
	}
	lexicon := NewLexicon(weights, 2)
	for i := range 200 {
		var sums, want [2]float32
		if i < 100 {
			want = [2]float32{1, -0.5}
		}
		if lexicon.Sum([]Word{NewWord('.', fmt.Sprint("w", i))}, sums[:]); sums != want {
			t.Errorf("word %d weighs %v", i, sums)
		}
	}
}

func TestADamagedOrOlderModelIsRefused(t *testing.T) {
	if !bytes.Equal(shipped().Encode(), shippedData) {
		t.Error("the embedded model does not survive decoding")
	}
	for _, data := range [][]byte{nil, []byte("porthole model 0\n"), []byte(header), shippedData[:len(shippedData)-1]} {
		if _, err := Decode(data); err == nil {
			t.Errorf("%d bytes were accepted", len(data))
		}
	}
}

func TestCountsNeverFallAsTheyGrow(t *testing.T) {
	for n := range int32(100_000) {
		if logLevel(n+1) < logLevel(n) {
			t.Fatalf("%d has a lower level than %d", n+1, n)
		}
	}
}
