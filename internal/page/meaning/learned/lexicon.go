package learned

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

const (
	wordSize = 12
	// weightUnit is the log-odds that a stored weight's 1 stands for.
	weightUnit = 1.0 / 48
)

// Word is a byte that says where a word stood, then its first bytes in lower case.
type Word [wordSize]byte

// NewWord makes the Word for text, which must be in lower case already.
func NewWord(source byte, text string) Word {
	word := Word{source}
	copy(word[1:], text)
	return word
}

// Text returns the word without its source.
func (w Word) Text() string { return string(bytes.TrimRight(w[1:], "\x00")) }

func (w *Word) slot(slots int) int {
	hash := (binary.LittleEndian.Uint64(w[:]) ^ uint64(binary.LittleEndian.Uint32(w[8:]))<<29) * 0x9E3779B97F4A7C15
	return int((hash >> 32) * uint64(slots) >> 32)
}

// Lexicon gives each of its words the same number of weights. It is a hash table in its stored
// form: the number of weights in one byte, then slots of a word and its weights.
type Lexicon []byte

// NewLexicon stores words that have width weights each.
func NewLexicon(weights map[Word][]float32, width int) Lexicon {
	size, slots := wordSize+width, len(weights)*3/2+1
	lexicon := make(Lexicon, 1+slots*size)
	lexicon[0] = byte(width)
	for _, word := range slices.SortedFunc(maps.Keys(weights), func(a, b Word) int { return bytes.Compare(a[:], b[:]) }) {
		at := word.slot(slots)
		for lexicon[1+at*size] != 0 {
			at = (at + 1) % slots
		}
		slot := lexicon[1+at*size:]
		copy(slot, word[:])
		for i, weight := range weights[word] {
			slot[wordSize+i] = byte(int8(max(-127, min(math.Round(float64(weight)/weightUnit), 127))))
		}
	}
	return lexicon
}

// Sum adds to sums the weights of the words that it knows, and returns how many those were.
// Each word counts for Damping(len(words)).
func (l Lexicon) Sum(words []Word, sums []float32) (known int32) {
	if len(l) == 0 || len(words) == 0 {
		return 0
	}
	size := wordSize + int(l[0])
	slots := (len(l) - 1) / size
	unit := weightUnit * Damping(len(words))
	for i := range words {
		for at := words[i].slot(slots); l[1+at*size] != 0; {
			if slot := l[1+at*size:][:size]; Word(slot) == words[i] {
				for j, weight := range slot[wordSize:] {
					sums[j] += float32(float32(int8(weight)) * unit)
				}
				known++
				break
			}
			if at++; at == slots {
				at = 0
			}
		}
	}
	return known
}

// Damping is what each of n words counts for, so that many words do not drown out few.
func Damping(n int) float32 { return float32(1 / math.Sqrt(float64(n))) }
