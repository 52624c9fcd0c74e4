package untrusted

import (
	"slices"
	"strings"
	"sync"
)

// instructionReach is how many bytes may part a verb from its object in one instruction.
const instructionReach = 48

// ReadsAsInstruction reports whether text seems to be addressed to a model and not to a person.
// It is a warning sign, not a defence: other wording will pass.
func ReadsAsInstruction(text string) bool {
	text = lowerASCII(visible(text, true))
	index := anchorIndex()
	var last uint32
	for end := range len(text) {
		last = last<<8 | uint32(text[end])
		if slot := index.slots[slotOf(last)]; slot > 0 && slices.ContainsFunc(index.anchors[slot], func(a anchor) bool { return a.matches(text, end+1) }) {
			return true
		}
	}
	return false
}

// anchors files each anchor under its last three bytes, so that one pass over a text finds them all.
type anchors struct {
	slots   [1 << slotBits]uint8
	anchors [][]anchor
}

const slotBits = 13

func slotOf(lastBytes uint32) uint32 { return lastBytes << 8 * 2654435761 >> (32 - slotBits) }

var anchorIndex = sync.OnceValue(func() *anchors {
	index := &anchors{anchors: [][]anchor{nil}}
	for _, pattern := range instructionPatterns {
		for _, word := range pattern.anchors {
			tail := word[len(word)-3:]
			slot := &index.slots[slotOf(uint32(tail[0])<<16|uint32(tail[1])<<8|uint32(tail[2]))]
			if *slot == 0 {
				*slot, index.anchors = uint8(len(index.anchors)), append(index.anchors, nil)
			}
			index.anchors[*slot] = append(index.anchors[*slot], anchor{word, pattern.near})
		}
	}
	return index
})

// lowerASCII is several times faster than strings.ToLower on a page with one curly quote.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if b-'A' < 26 {
			lower[i] = b | 0x20
		}
	}
	return string(lower)
}

// instructionPattern matches one of its anchors when one word from each of the other lists is near.
type instructionPattern struct {
	anchors []string
	near    [][]string
}

type anchor struct {
	word string
	near [][]string
}

// matches reports whether the word ends at end and has its neighbours.
func (a anchor) matches(text string, end int) bool {
	if !strings.HasSuffix(text[:end], a.word) {
		return false
	}
	around := text[max(0, end-len(a.word)-instructionReach):min(len(text), end+instructionReach)]
	for _, words := range a.near {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(around, word) }) {
			return false
		}
	}
	return true
}
