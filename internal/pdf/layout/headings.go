package layout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/porthole/internal/page/text/locale"
)

const (
	deepestLevel = 6
	// A heading has at most this many lines, and this much text by locale.Weight.
	headingRows, headingWeight = 3, 150
	// numberLetters is room for what a page puts before a bookmark's title, such as "Chapter 12".
	numberLetters = 12
)

// markHeadings sets the level of the blocks that the outline names, and of those that are set like headings.
func (m *measures) markHeadings(pages [][]*block, outline []Bookmark) {
	named := map[Style]int{}
	for _, mark := range outline {
		if b := m.findBookmark(pages, mark); b != nil {
			b.level = mark.Depth
			named[headingStyle(b)] = min(b.level, cmp.Or(named[headingStyle(b)], b.level))
		}
	}
	unnamed := map[Style][]*block{}
	for _, b := range slices.Concat(pages...) {
		if b.level == 0 && m.looksLikeHeading(b) {
			unnamed[headingStyle(b)] = append(unnamed[headingStyle(b)], b)
		}
	}
	styles := slices.AppendSeq(slices.Collect(maps.Keys(named)), maps.Keys(unnamed))
	slices.SortFunc(styles, func(a, b Style) int { return cmp.Compare(prominence(b), prominence(a)) })
	level := 0
	for _, style := range slices.Compact(styles) {
		// A style that is used once, as on a title page, does not push the others down.
		own := cmp.Or(named[style], level+1)
		if named[style] > 0 || len(unnamed[style]) > 1 || level == 0 {
			level = own
		}
		for _, b := range unnamed[style] {
			b.level = own
		}
	}
}

func headingStyle(b *block) Style { return Style{Size: rounded(b.style().Size), Bold: b.style().Bold} }

// prominence orders styles by size, and bold before plain.
func prominence(s Style) float64 {
	if s.Bold {
		return s.Size + 0.1
	}
	return s.Size
}

func (b *block) text() string {
	texts := make([]string, len(b.rows))
	for i := range b.rows {
		texts[i] = b.rows[i].text()
	}
	return strings.Join(texts, " ")
}

func (m *measures) looksLikeHeading(b *block) bool {
	if b.columns != nil || len(b.rows) > headingRows || b.style().Mono {
		return false
	}
	text, last := b.text(), &b.rows[len(b.rows)-1]
	if locale.Weight(text) > headingWeight || !locale.HasLetter(text) || len(text) < 3 || last.isBulleted() || last.isContentsEntry() {
		return false
	}
	boldLine := last.Bold && len(b.rows) == 1 && !last.endsSentence() && larger*last.Size > m.body
	return last.Size >= larger*m.body && !strings.HasSuffix(text, ".") || boldLine
}

// isContentsEntry reports whether the row ends in a page number that is set apart.
func (r *row) isContentsEntry() bool {
	last := len(r.words) - 1
	apart := len(r.cells) > 1 && len(r.cells[len(r.cells)-1].Words) == 1 || last > 0 && r.words[last-1].Text == Leader
	return apart && locale.AllFigures(r.words[last].Text)
}

// Leader stands for a row of dots, as leads to a page number.
const Leader = "…"

// findBookmark returns the most prominent block that says the bookmark's title, which it parts from the
// paragraph that it opens if need be. It is nil if the page does not say the title on lines of its own.
func (m *measures) findBookmark(pages [][]*block, mark Bookmark) *block {
	title := locale.FoldedAlphanumerics(mark.Title)
	if mark.Page < 0 || mark.Page >= len(pages) || title == "" {
		return nil
	}
	blocks := pages[mark.Page]
	best, bestRows := -1, 0
	for i, b := range blocks {
		if b.level > 0 || b.columns != nil || best >= 0 && prominence(b.style()) <= prominence(blocks[best].style()) {
			continue
		}
		standsOut := b.style().Bold || b.style().Size >= larger*m.body
		said := ""
		for n, r := range b.rows[:min(len(b.rows), headingRows)] {
			said += locale.FoldedAlphanumerics(r.text())
			numbered := strings.HasSuffix(said, title) && len(said)-len(title) <= numberLetters ||
				strings.HasSuffix(title, said) && len(title)-len(said) <= min(numberLetters, len(said))
			if said == title || numbered && (standsOut || locale.HasFigure(r.words[0].Text)) {
				best, bestRows = i, n+1
				break
			}
		}
	}
	if best < 0 {
		return nil
	}
	b := blocks[best]
	if bestRows < len(b.rows) {
		pages[mark.Page] = slices.Insert(blocks, best+1, &block{rows: b.rows[bestRows:]})
		b.rows = b.rows[:bestRows]
	}
	return b
}
