package layout

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/lazy"
)

// block is a paragraph, a heading, some code or a table.
type block struct {
	rows []row
	// columns are those of a table.
	columns []extent
	// level is that of a heading, or 0.
	level int
}

func (b *block) style() Style { return b.rows[0].Style }

// larger is the least ratio of sizes that a reader takes for a difference.
const larger = 1.12

// measures are what is usual in a document.
type measures struct {
	// body is the size of most of the text, and leading the distance between its baselines, in ems.
	body, leading float64
	// compounds are the words that have a hyphen in the middle of a line.
	compounds map[string]bool
}

func measure(pages [][]run) *measures {
	const singleSpacing, doubleSpacing = 1.2, 2.4
	m := &measures{compounds: map[string]bool{}}
	sizes, leadings := map[float64]int{}, map[float64]int{}
	for _, r := range slices.Concat(pages...) {
		for i, row := range r.rows {
			if !row.Mono {
				sizes[rounded(row.Size)] += len(row.text())
			}
			if i > 0 && startsInSentence(row.words[0].Text) {
				leadings[math.Round(20*(row.baseline-r.rows[i-1].baseline)/row.Size)/20]++
			}
			for _, w := range row.words {
				if strings.Contains(w.Text, "-") {
					m.compounds[bare(w.Text)] = true
				}
			}
		}
	}
	m.body, m.leading = commonest(sizes), min(max(commonest(leadings), singleSpacing), doubleSpacing)
	return m
}

func rounded(size float64) float64 { return math.Round(2*size) / 2 }

func commonest(counts map[float64]int) (best float64) {
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		if counts[value] > counts[best] {
			best = value
		}
	}
	return best
}

func bare(word string) string { return strings.ToLower(strings.TrimFunc(word, unicode.IsPunct)) }

// startsInSentence is true for a small letter, and for a script that has no capitals.
func startsInSentence(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && !unicode.IsUpper(first)
}

func startsInLowerCase(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

func (r *row) endsSentence() bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(r.words[len(r.words)-1].Text, `"')]”’`))
	return last == ':' || unicode.Is(unicode.Sentence_Terminal, last)
}

func (r *row) hyphenated() bool { return r.cells[len(r.cells)-1].Hyphenated }

var (
	// Symbol fonts put their bullets in the private use area.
	bullet     = lazy.Regexp(`^[•◦▪▫■□●○‣⁃∙·\p{Co}]$`)
	enumerator = lazy.Regexp(`^(\d{1,3}[.)]|\(?[a-z]\)|\(\d{1,2}\)|\[\d{1,3}\]|[-–*])$`)
	numbering  = lazy.Regexp(`^(\d+|[A-Z])(\.\d+)+\.?$`)
)

func (r *row) isBulleted() bool { return len(r.words) > 1 && bullet().MatchString(r.words[0].Text) }

func (r *row) isItem() bool {
	return r.isBulleted() || len(r.words) > 1 && enumerator().MatchString(r.words[0].Text)
}

func (m *measures) blocksOf(runs []run) (blocks []*block) {
	var open *block
	for _, r := range runs {
		for i := 0; i < len(r.rows); i++ {
			if table := m.tableAt(r.rows[i:]); table != nil {
				blocks, open, i = append(blocks, table), nil, i+len(table.rows)-1
				continue
			}
			if open == nil || !m.continues(open, r.rows, i) {
				open = &block{}
				blocks = append(blocks, open)
			}
			open.rows = append(open.rows, r.rows[i])
		}
	}
	return blocks
}

// continues reports whether rows[i] belongs to the block before it.
func (m *measures) continues(b *block, rows []row, i int) bool {
	last, next := &b.rows[len(b.rows)-1], &rows[i]
	sameSize := max(last.Size, next.Size) < larger*min(last.Size, next.Size)
	inSentence := !last.endsSentence() && startsInLowerCase(next.words[0].Text)
	switch {
	case !sameSize || b.style().Mono != next.Mono && !last.hyphenated():
		return false
	case b.style().Mono:
		return i > 0
	case last.hyphenated():
		return i > 0 || inSentence
	case last.Bold != next.Bold, last.isContentsEntry(), next.isBulleted(), next.isItem() && (last.endsSentence() || b.rows[0].isItem()):
		return false
	case i == 0:
		return inSentence
	case next.baseline-last.baseline > 1.15*m.leading*next.Size:
		// An abstract or a quotation may be set more openly than the rest.
		return inSentence && next.baseline-last.baseline < 1.5*m.leading*next.Size && !endsEarly(rows, i-1)
	case inSentence:
		return true
	}
	indented := next.left > last.left+0.7*next.Size && !last.isItem()
	opens := last.endsSentence() && (indented || numbering().MatchString(next.words[0].Text))
	return !opens && !endsEarly(rows, i-1)
}

// endsEarly reports whether the line was ended on purpose: the first word of the next would have fitted on it.
func endsEarly(rows []row, i int) bool {
	const reach = 3
	line, next := rows[i], rows[i+1].words[0]
	margin := line.left + columnEms*line.Size
	for _, other := range rows[max(0, i-reach):min(len(rows), i+reach+1)] {
		if rounded(other.Size) == rounded(line.Size) {
			margin = max(margin, other.right)
		}
	}
	// Without spaces, a line can break after any character.
	const longestWordEms = 10
	width := next.Right - next.Left
	if width > longestWordEms*line.Size && !strings.Contains(next.Text, "/") {
		width = line.Size
	}
	return line.right+line.Size+width < margin
}
