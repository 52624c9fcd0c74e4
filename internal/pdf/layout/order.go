package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/text/locale"
)

// row is the spans on one baseline. Its Style is that of the widest.
type row struct {
	cells []Span
	words []Word
	extent
	Style
	baseline float64
}

func (r *row) text() string { return textOf(r.words) }

func newRow(cells []Span) row {
	widest := slices.MaxFunc(cells, func(a, b Span) int { return cmp.Compare(extentOf(a.Words).width(), extentOf(b.Words).width()) })
	r := row{cells: cells, Style: widest.Style, baseline: widest.Baseline}
	for _, cell := range cells {
		r.words = append(r.words, cell.Words...)
	}
	r.extent = extentOf(r.words)
	return r
}

// rowsOf joins the spans that follow each other on a baseline.
func rowsOf(spans []Span) (rows []row) {
	for len(spans) > 0 {
		end := 1
		for end < len(spans) && math.Abs(spans[end].Baseline-spans[0].Baseline) < max(spans[end].Size, spans[0].Size)/2 {
			end++
		}
		rows, spans = append(rows, newRow(spans[:end:end])), spans[end:]
	}
	return rows
}

// run is rows that are read from top to bottom without a jump: a column, or a part of one.
type run struct {
	rows []row
	extent
}

func newRun(rows []row) run {
	r := run{rows, rows[0].extent}
	for _, row := range rows {
		r.extent = r.with(row.extent)
	}
	return r
}

func (r run) top() float64    { return r.rows[0].baseline - r.rows[0].Size }
func (r run) bottom() float64 { return r.rows[len(r.rows)-1].baseline }

func (r run) spans() (spans []Span) {
	for _, row := range r.rows {
		spans = append(spans, row.cells...)
	}
	return spans
}

const (
	// runGap, in ems between baselines, is more than paragraphs have between them.
	runGap = 3.5
	// mostRuns separates a page of text from a drawing with labels, which has no order to find.
	mostRuns = 300
)

// runsOf returns a page's text in reading order. Most files draw it in that order, so theirs is kept
// unless the places of the text say otherwise.
func runsOf(spans []Span) (runs []run) {
	for rows := rowsOf(spans); len(rows) > 0; {
		end := 1
		for ; end < len(rows); end++ {
			if down := rows[end].baseline - rows[end-1].baseline; down < 0 || down > runGap*rows[end].Size {
				break
			}
		}
		runs, rows = append(runs, splitColumns(rows[:end])...), rows[end:]
	}
	if len(runs) > mostRuns {
		return runs
	}
	return sortRuns(joinSideBySide(runs), !slices.ContainsFunc(spans, isRightToLeft))
}

func isRightToLeft(s Span) bool {
	return strings.ContainsFunc(s.Words[0].Text, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) })
}

// sortRuns puts each run after those above it and those beside it to the left.
func sortRuns(runs []run, leftFirst bool) []run {
	precedes := func(a, b run) bool {
		if 3*a.overlap(b.extent) > min(a.width(), b.width()) {
			return a.top() < b.top()
		}
		return leftFirst && a.left < b.left && a.top() < b.bottom() && b.top() < a.bottom()
	}
	waiting := make([]int, len(runs))
	for i := range runs {
		for _, other := range runs {
			if precedes(other, runs[i]) {
				waiting[i]++
			}
		}
	}
	sorted := make([]run, 0, len(runs))
	for len(runs) > 0 {
		// In a cycle, the file's order decides.
		at := max(0, slices.Index(waiting, 0))
		next := runs[at]
		sorted, runs, waiting = append(sorted, next), slices.Delete(runs, at, at+1), slices.Delete(waiting, at, at+1)
		for i := range runs {
			if precedes(next, runs[i]) {
				waiting[i]--
			}
		}
	}
	return sorted
}

// joinSideBySide puts together a form or a table that the file draws column by column.
func joinSideBySide(runs []run) []run {
	for i := 0; i < len(runs); i++ {
		for j := i + 1; j < len(runs); j++ {
			if !sharesRows(runs[i], runs[j]) {
				continue
			}
			spans := append(runs[i].spans(), runs[j].spans()...)
			slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Baseline, b.Baseline) })
			rows := rowsOf(spans)
			for k, r := range rows {
				slices.SortStableFunc(r.cells, func(a, b Span) int { return cmp.Compare(a.Words[0].Left, b.Words[0].Left) })
				rows[k] = newRow(r.cells)
			}
			runs[i], runs, j = newRun(rows), slices.Delete(runs, j, j+1), j-1
		}
	}
	return runs
}

// sharesRows reports whether two runs hold short entries, and each row of the shorter stands beside one of the other.
func sharesRows(a, b run) bool {
	if len(a.rows) < len(b.rows) {
		a, b = b, a
	}
	for _, r := range b.rows {
		beside := func(o row) bool { return math.Abs(o.baseline-r.baseline) < r.Size/4 && o.overlap(r.extent) < 0 }
		if !slices.ContainsFunc(a.rows, beside) {
			return false
		}
	}
	isShort := func(r run) bool { spans := r.spans(); return 2*len(fullLines(spans)) < len(spans) }
	return isShort(a) && isShort(b)
}

// A line of a column is at least this wide, in ems, and holds this much text, by locale.Weight.
const columnEms, columnWeight = 9, 20

func isLong(s Span) bool {
	return extentOf(s.Words).width() >= columnEms*s.Size && locale.Weight(textOf(s.Words)) >= columnWeight
}

// fullLines returns the spans that are long, and nearly as wide as the widest.
func fullLines(spans []Span) []Span {
	widest := 0.0
	for _, s := range spans {
		widest = max(widest, extentOf(s.Words).width())
	}
	return slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return extentOf(s.Words).width() < 0.7*widest || !isLong(s) })
}

// isColumn tells lines of running text from the cells of a table.
func isColumn(spans []Span) bool {
	const fewLines, manyLines = 3, 8
	full, carriedOn := fullLines(spans), 0
	for _, s := range full {
		if startsInSentence(s.Words[0].Text) {
			carriedOn++
		}
	}
	return len(full) >= fewLines && 2*len(full) > len(spans) && (2*carriedOn >= len(full) || len(full) >= manyLines && 10*len(full) >= 9*len(spans))
}

// splitColumns parts rows that the file draws line by line across columns of text.
func splitColumns(rows []row) []run {
	if len(rows) == 0 {
		return nil
	}
	// tried holds, for each place of a gutter, the row up to which it has been looked at.
	tried := map[int]int{}
	leftmost := newRun(rows).left
	for i, r := range rows {
		for _, cell := range r.cells {
			gutter := cell.Words[0].Left - cell.Size/2
			if gutter < leftmost+columnEms*cell.Size || tried[int(gutter)] > i || !isLong(cell) {
				continue
			}
			first, end := openAround(rows, i, gutter)
			tried[int(gutter)] = end
			spans := run{rows: rows[first:end]}.spans()
			isLeft := func(s Span) bool { return s.Words[0].Left < gutter }
			left := slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return !isLeft(s) })
			right := slices.DeleteFunc(spans, isLeft)
			if isColumn(left) && isColumn(right) {
				return slices.Concat(splitColumns(rows[:first]), splitColumns(rowsOf(left)), splitColumns(rowsOf(right)), splitColumns(rows[end:]))
			}
		}
	}
	return []run{newRun(rows)}
}

// openAround bounds the rows around row i in which no text lies across x.
func openAround(rows []row, i int, x float64) (first, end int) {
	open := func(r row) bool {
		return !slices.ContainsFunc(r.cells, func(s Span) bool { e := extentOf(s.Words); return e.left < x && x < e.right })
	}
	first, end = i, i+1
	for first > 0 && open(rows[first-1]) {
		first--
	}
	for end < len(rows) && open(rows[end]) {
		end++
	}
	return first, end
}
