// Package learned holds the trained model behind main content and page type, and the means to
// evaluate it: boosted trees over small integer features, and weights for words.
//
// The model is made by bench/cmd/train. It is used in place in the binary, so loading it costs nothing.
package learned

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"
	"sync/atomic"

	"example.com/porthole/internal/page/dom"
)

// header names the format and its version, which changes with the layout or the features.
const header = "porthole model 1\n"

// Model is everything that was learned, in the order in which it is applied.
type Model struct {
	// BlockWords and Draft give each block of text a first score.
	BlockWords Lexicon
	Draft      Forest
	// TypeWords and Types, a forest for each type, judge the kind of page.
	TypeWords Lexicon
	Types     []Forest
	// Final scores each block again, knowing the kind of page and the other blocks' first scores.
	Final Forest
}

// Encode returns the model's stored form: the header, then each part after its length.
func (m *Model) Encode() []byte {
	parts := [][]byte{m.BlockWords, m.Draft, m.TypeWords, m.Final}
	for _, forest := range m.Types {
		parts = append(parts, forest)
	}
	data := []byte(header)
	for _, part := range parts {
		data = append(binary.LittleEndian.AppendUint32(data, uint32(len(part))), part...)
	}
	return data
}

// Decode reads what Encode wrote. The model shares data's memory.
func Decode(data []byte) (*Model, error) {
	data, ok := bytes.CutPrefix(data, []byte(header))
	if !ok {
		return nil, errors.New("not a model of this version: train it again")
	}
	var parts [][]byte
	for len(data) >= 4 && int(binary.LittleEndian.Uint32(data)) <= len(data)-4 {
		end := 4 + binary.LittleEndian.Uint32(data)
		parts, data = append(parts, data[4:end]), data[end:]
	}
	if len(data) > 0 || len(parts) < 4 {
		return nil, errors.New("the model is cut short: train it again")
	}
	m := &Model{BlockWords: parts[0], Draft: parts[1], TypeWords: parts[2], Final: parts[3]}
	for _, part := range parts[4:] {
		m.Types = append(m.Types, part)
	}
	return m, nil
}

//go:embed model.bin
var shippedData []byte

var shipped = sync.OnceValue(func() *Model {
	m, err := Decode(shippedData)
	if err != nil {
		panic("the embedded model: " + err.Error())
	}
	return m
})

var chosen = dom.Memo(func(*dom.Document) *atomic.Pointer[Model] { return new(atomic.Pointer[Model]) })

// For returns the model that judges doc: the embedded one, unless Use chose another.
func For(doc *dom.Document) *Model {
	if m := chosen(doc).Load(); m != nil {
		return m
	}
	return shipped()
}

// Use has doc judged by m, so that a benchmark can use a model that never saw the page's site.
// It must come before any analysis of doc.
func Use(doc *dom.Document, m *Model) { chosen(doc).Store(m) }
