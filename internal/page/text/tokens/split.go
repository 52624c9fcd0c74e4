package tokens

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// Split cuts text into parts of at most budget tokens, which joined are text again. It prefers to
// cut after a paragraph, then a line, a sentence and a word, and never cuts a character: one that
// alone is over the budget becomes a part.
func Split(text string, budget int) []string { return slices.Collect(SplitSeq(text, budget)) }

// SplitSeq is Split for a caller that may stop early, since a long text takes seconds.
func SplitSeq(text string, budget int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			part := FirstPart(rest, budget)
			if rest = rest[len(part):]; !yield(part) {
				return
			}
		}
	}
}

// FirstPart returns the first of the parts that Split gives.
func FirstPart(text string, budget int) string {
	_, size := utf8.DecodeRuneInString(text)
	return cmp.Or(Prefix(text, budget), text[:size])
}

// Prefix returns the start of text that fits the budget, cut where Split would. It may be empty.
func Prefix(text string, budget int) string {
	for room := budget; room > 0; room-- {
		end := fittingPrefix(text, room)
		if end == len(text) {
			return text
		}
		// A cut can change how the characters before it join, so the result is counted again.
		if prefix := text[:naturalEnd(text[:end])]; Count(prefix) <= budget {
			return prefix
		}
	}
	return ""
}

// Truncate returns text if it fits the budget, and else its start and an ellipsis.
func Truncate(text string, budget int) string {
	if Fits(text, budget) {
		return text
	}
	for room := budget - 1; room >= 0; room-- {
		if cut := strings.TrimRight(text[:fittingPrefix(text, room)], " \n") + "…"; Count(cut) <= budget {
			return cut
		}
	}
	return ""
}

// naturalEnd returns the best place to cut in the second half of text.
func naturalEnd(text string) int {
	half := len(text) / 2
	for _, marks := range [...][]string{{"\n\n"}, {"\n"}, {". ", "? ", "! ", "。", "！", "？"}, {" ", "，", "、"}} {
		end := 0
		for _, mark := range marks {
			if at := strings.LastIndex(text[half:], mark); at >= 0 {
				end = max(end, half+at+len(mark))
			}
		}
		if end > 0 {
			return end
		}
	}
	return len(text)
}

// window bounds the bytes that are searched for one piece, so that cutting an endless word stays linear.
const window = 4096

// fittingPrefix returns the length of the whole pieces that fit. A piece that is longer than any
// word is cut inside.
func fittingPrefix(text string, budget int) int {
	end := 0
	for end < len(text) {
		rest := text[end:]
		piece := rest[:pieceEnd(rest[:runeStart(rest, window+longestToken*min(max(budget, 0), len(rest)))])]
		if len(piece) > longestToken {
			if inside := fittingRunes(piece, budget); inside < len(piece) {
				return end + inside
			}
		}
		count := countPiece(valid(piece))
		if count > budget {
			if end == 0 {
				return fittingRunes(piece, budget)
			}
			break
		}
		budget -= count
		end += len(piece)
	}
	return end
}

// fittingRunes finds a start of piece that fits. It merges a sample that grows until it is over the budget.
func fittingRunes(piece string, budget int) int {
	if budget <= 0 {
		return 0
	}
	if budget >= len(piece) && utf8.ValidString(piece) {
		return len(piece)
	}
	for size := min(budget, len(piece)) + utf8.UTFMax; ; {
		sample := piece[:runeStart(piece, size)]
		ends := tokenEnds(sample)
		if len(ends) <= budget && len(sample) < len(piece) {
			size = size*(budget+1)/len(ends) + size/8 + utf8.UTFMax
			continue
		}
		// Text that is cut between two tokens keeps the tokens before, unless it is not all runes.
		for last := min(budget, len(ends)) - 1; last >= 0; last -= 1 + last/16 {
			start := sample[:runeStart(sample, ends[last])]
			if len(start) == ends[last] && utf8.ValidString(start) || countPiece(valid(start)) <= budget {
				return len(start)
			}
		}
		return 0
	}
}

// runeStart returns the last boundary between runes at or before i.
func runeStart(text string, i int) int {
	if i >= len(text) {
		return len(text)
	}
	for back := 0; back < utf8.UTFMax && back <= i; back++ {
		if utf8.RuneStart(text[i-back]) {
			return i - back
		}
	}
	return i
}
