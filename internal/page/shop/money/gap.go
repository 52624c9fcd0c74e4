package money

import (
	"unicode"
	"unicode/utf8"
)

// Marks that stand between the text nodes of a flattened tree.
const (
	// seam is an element boundary that a price may span.
	seam = '\x1f'
	// blockSeam is a seam between blocks, which binds less tightly.
	blockSeam = '\x1c'
	// centsSeam is a boundary after which two digits are set as cents.
	centsSeam = '\x1d'
	// wall is a boundary that no price spans.
	wall = '\x1e'
)

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\u200e' || r == '\u200f' || r == '\u2060' || r == '\ufeff'
}

// gap is the blanks and seams between two parts of a price.
type gap struct{ spaced, seamed, block, cents bool }

func (g *gap) add(r rune) bool {
	switch {
	case r == seam:
		g.seamed = true
	case r == blockSeam:
		g.seamed, g.block = true, true
	case r == centsSeam:
		g.seamed, g.cents = true, true
	case isBlank(r):
		g.spaced = true
	default:
		return false
	}
	return true
}

// width ranks gaps: a sign between two numbers belongs to the nearer.
func (g gap) width() int {
	width := 0
	if g.spaced {
		width++
	}
	if g.seamed {
		width += 2
	}
	if g.block {
		width += 4
	}
	return width
}

func gapAfter(text string, at int) (g gap, end int) {
	for {
		r, size := runeAt(text, at)
		if !g.add(r) {
			return g, at
		}
		at += size
	}
}

func gapBefore(text string, at int) int {
	var g gap
	for {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		if !g.add(r) {
			return at
		}
		at -= size
	}
}
