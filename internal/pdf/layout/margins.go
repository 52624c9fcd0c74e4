package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	// leastRepeats is on how many pages a line must stand to be a running head.
	leastRepeats = 3
	// marginGap, in ems between baselines, sets a running head apart from the text.
	marginGap = 1.7
)

// marginLine is the top or the bottom line of a page.
type marginLine struct {
	page     int
	baseline float64
	// numberOnly is true for a bare page number.
	numberOnly bool
}

// withoutRunningHeads returns each page's spans. A line that recurs at the top or the bottom is kept only where it
// first stands, and a bare page number not at all.
func withoutRunningHeads(pages []Page) [][]Span {
	type key struct {
		text string
		// offset is the line's number less its page's, which is the same on all pages for a page number.
		offset, height int
	}
	alike := map[key][]marginLine{}
	spans := make([][]Span, len(pages))
	for i, page := range pages {
		spans[i] = slices.Clone(page.Spans)
		for _, line := range marginRows(page.Spans) {
			if line.text() == page.Label {
				spans[i] = slices.DeleteFunc(spans[i], func(s Span) bool { return onLine(s, line.baseline) })
			}
			words, height := strings.Fields(line.text()), int(math.Round(line.baseline/2))
			at := key{text: line.text(), height: height}
			alike[at] = append(alike[at], marginLine{page: i, baseline: line.baseline})
			for j, word := range words {
				if number, err := strconv.Atoi(word); err == nil {
					at = key{strings.Join(slices.Concat(words[:j], []string{"#"}, words[j+1:]), " "), number - i, height}
					alike[at] = append(alike[at], marginLine{i, line.baseline, len(words) == 1})
				}
			}
		}
	}
	for _, lines := range alike {
		for i, line := range lines {
			if len(lines) >= leastRepeats && (i > 0 || line.numberOnly) {
				spans[line.page] = slices.DeleteFunc(spans[line.page], func(s Span) bool { return onLine(s, line.baseline) })
			}
		}
	}
	return spans
}

func onLine(s Span, baseline float64) bool { return math.Abs(s.Baseline-baseline) < s.Size/2 }

// marginRows returns a page's top and bottom rows, if they stand apart from the rest and are no larger than it.
func marginRows(spans []Span) (found []row) {
	const mostWords = 40
	spans = slices.Clone(spans)
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Baseline, b.Baseline) })
	rows := rowsOf(spans)
	if len(rows) < 2 {
		return nil
	}
	for _, pair := range [][2]row{{rows[0], rows[1]}, {rows[len(rows)-1], rows[len(rows)-2]}} {
		edge, next := pair[0], pair[1]
		apart := math.Abs(edge.baseline-next.baseline) >= marginGap*edge.Size
		if apart && edge.Size < larger*rows[len(rows)/2].Size && len(edge.words) <= mostWords {
			found = append(found, edge)
		}
	}
	return found
}
