package untrusted

import "strings"

// instructionReach is how many bytes may part a verb from its object in one instruction.
const instructionReach = 48

// ReadsAsInstruction reports whether text seems to be addressed to a model and not to a person.
// It is a warning sign, not a defence: other wording will pass.
func ReadsAsInstruction(text string) bool {
	text = lowerASCII(visible(text, true))
	for _, pattern := range instructionPatterns {
		for _, anchor := range pattern.anchors {
			if pattern.matches(text, anchor) {
				return true
			}
		}
	}
	return false
}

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

func (p instructionPattern) matches(text, anchor string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], anchor)
		if at < 0 {
			return false
		}
		at += from
		from = at + len(anchor)
		if p.hasNeighbours(text[max(0, at-instructionReach):min(len(text), from+instructionReach)]) {
			return true
		}
	}
}

func (p instructionPattern) hasNeighbours(around string) bool {
	for _, words := range p.near {
		found := false
		for _, word := range words {
			found = found || strings.Contains(around, word)
		}
		if !found {
			return false
		}
	}
	return true
}
