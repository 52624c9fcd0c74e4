package batch

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/web/fetch"
)

// columnNames head the column of sources. Of two such columns, the one whose name comes first is read.
var columnNames = []string{"url", "urls", "link", "links", "source", "sources", "address", "page", "pages", "path", "file", "website"}

// restOfURL matches what follows a comma or a semicolon in URLs and in no cell: Paris,_Texas; a;session=1; 7,1148,title.html; @52.5,13.4,15z.
var restOfURL = lazy.Regexp(`^(_\S*|[^\s:]*=\S*|\d+,\S*\.html?|-?\d+\.\d+,[\d.]+z\S*)$`)

var startOfJSON = lazy.Regexp(`^[\[{]+\s*["']`)

// layout says where the sources stand in a list's lines.
type layout struct {
	// separator is 0 for a list in which each line is one source.
	separator rune
	column    int
	// doubtful are the characters that, in a line of a plain list, may as well begin another cell as belong to its URL.
	doubtful string
	// heading is nil if there is none. It stands on line headingAt, and what is above it is a title.
	heading   []string
	headingAt int
	// open is the start of a row whose quoted cell goes on in the next line.
	open listLine
}

// layoutOf tells a table from a plain list. A URL may hold commas and semicolons too, so that takes evidence.
func layoutOf(sample []listLine, savedAsTable bool) (*layout, error) {
	if len(sample) > 0 && startOfJSON().MatchString(trim(sample[0].text)) {
		return nil, fault.New(fault.BadRequest, "the list is JSON").WithHint("Give one URL on each line, as `jq -r '.[]'` prints them.")
	}
	var tables []*table
	for _, separator := range "\t;,|" {
		t := readTable(sample, separator)
		// An export of no rows has only its heading.
		if len(sample) == 1 && filled(t.heading) > 1 && slices.ContainsFunc(t.heading, isNamed) {
			return &t.layout, nil
		}
		tables = append(tables, t)
	}
	best := slices.MaxFunc(tables, func(a, b *table) int {
		return cmp.Or(a.evidence(savedAsTable)-b.evidence(savedAsTable), a.split-b.split)
	})
	switch best.evidence(savedAsTable) {
	case noCells:
		return plainLayout(sample, tables, savedAsTable), nil
	case mayBeCells:
		return nil, urlOrCells(best.firstDoubt, best.separator)
	default:
		return &best.layout, best.chooseColumn()
	}
}

func urlOrCells(line int, separator rune) error {
	return fault.New(fault.BadRequest, "line %d of the list may be one URL, or cells with %q between them", line, separator).
		WithHint("For whole URLs, put each in quotation marks or, unless it is a .csv file, begin the list with the line url. " +
			"For cells, put commas or tabs between them and begin with their headings, as in url,title.")
}

func plainLayout(sample []listLine, tables []*table, savedAsTable bool) *layout {
	plain := &layout{}
	for _, line := range sample {
		if text := bare(line.text); namesSource(text) || home.Exists(text) {
			break
		} else if isNamed(text) {
			plain.heading, plain.headingAt = []string{text}, line.number
		}
	}
	// A heading of several words may be that of several columns.
	if plain.heading == nil || strings.Contains(plain.heading[0], " ") {
		plain.doubtful = " "
	}
	for _, t := range tables {
		if plain.heading == nil && (t.isRectangular() || savedAsTable) {
			plain.doubtful += string(t.separator)
		}
	}
	return plain
}

// sourceIn returns the source that a line holds or ends, or "".
func (l *layout) sourceIn(line listLine) (text string, err error) {
	switch {
	case line.number <= l.headingAt:
	case l.separator == 0:
		text, err = l.wholeLine(line)
	default:
		text, err = l.cellIn(line)
	}
	if l.column < len(l.heading) && text == l.heading[l.column] {
		return "", err // Lists that were joined repeat their heading.
	}
	return text, err
}

func (l *layout) wholeLine(line listLine) (string, error) {
	text := bare(line.text)
	if isQuoted := !strings.HasPrefix(strings.TrimLeft(trim(line.text), ",;"), text); isQuoted {
		return text, nil
	}
	for _, separator := range l.doubtful {
		if first, rest, found := strings.Cut(text, string(separator)); found && isURL(first) && !continuesURL(separator, rest) && !home.Exists(text) {
			return "", urlOrCells(line.number, separator)
		}
	}
	return text, nil
}

// continuesURL reports whether what follows a separator is plainly more of the URL before it.
func continuesURL(separator rune, rest string) bool {
	if separator == ' ' {
		return isPageFile(rest) && !strings.Contains(rest, "://")
	}
	return restOfURL().MatchString(rest)
}

func (l *layout) cellIn(line listLine) (string, error) {
	number, cells := l.row(line)
	if len(l.open.text) > maxLineBytes {
		return "", l.finish()
	}
	var text string
	if l.column < len(cells) {
		text = bare(cells[l.column])
	}
	// A title may begin with # too, so such a row is a comment only if it has no source in its place.
	if len(cells) == 0 || isComment(cells[0]) && !namesSource(text) {
		return "", nil
	}
	if l.heading != nil && filled(cells[min(len(cells), len(l.heading)):]) > 0 {
		return "", unreadableList(fmt.Errorf("line %d has more cells than the heading; put a cell that holds %q in quotation marks", number, l.separator))
	}
	if strings.Trim(text, "-:") != "" { // Dashes stand for nothing, or rule off the heading.
		return text, nil
	}
	switch elsewhere := slices.IndexFunc(cells, namesSource); {
	case elsewhere >= 0 && filled(cells) == 1:
		return bare(cells[elsewhere]), nil
	case elsewhere >= 0 && l.column >= len(cells):
		return "", unreadableList(fmt.Errorf("line %d has too few cells; its source belongs in column %d", number, l.column+1))
	default:
		return "", nil
	}
}

// row returns the cells of the row that ends with line, and where it began.
func (l *layout) row(line listLine) (number int, cells []string) {
	if l.open.text != "" {
		line, l.open = listLine{l.open.number, l.open.text + "\n" + line.text}, listLine{}
	}
	text := strings.TrimLeft(line.text, " \uFEFF")
	if !strings.Contains(text, `"`) {
		return line.number, strings.Split(text, string(l.separator))
	}
	read := func(text string, lazy bool) ([]string, error) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = l.separator, lazy, l.separator != '\t'
		return reader.Read()
	}
	if _, err := read(text, false); errors.Is(err, csv.ErrQuote) {
		if _, err := read(text+`"`, false); err == nil {
			l.open = line
			return line.number, nil
		}
	}
	cells, _ = read(text, true) // It takes any quotation mark.
	return line.number, cells
}

func (l *layout) finish() error {
	if l.open.text != "" {
		return unreadableList(fmt.Errorf("line %d opens a quotation mark that is not closed", l.open.number))
	}
	return nil
}

// table is a list's first lines, split at one separator.
type table struct {
	layout
	// rows are those that name a source, and split counts those with several filled cells.
	rows  [][]string
	split int
	// doubts counts the split rows that are not plainly one URL. The first is on line firstDoubt.
	doubts, firstDoubt int
	// plainly is true if a split row cannot be one URL: it begins with a quoted cell, or with one that is no source.
	plainly bool
}

func readTable(sample []listLine, separator rune) *table {
	t := &table{layout: layout{separator: separator}}
	inRows := false
	for _, line := range sample {
		if isComment(line.text) && t.open.text == "" && filled(t.heading) < 2 {
			continue
		}
		line.text = strings.TrimRight(line.text, " ")
		if before := withoutComment(line.text); !strings.Contains(line.text, `"`) && namesSource(before) {
			line.text = before
		}
		number, cells := t.row(line)
		if home.Exists(trim(line.text)) {
			cells = []string{line.text}
		}
		switch {
		case slices.ContainsFunc(cells, namesSource):
			inRows = true
			t.addRow(number, cells, strings.HasPrefix(line.text, `"`))
		case inRows || isComment(line.text):
		case filled(cells) > 1 && strings.Contains(line.text, "://"):
			inRows = true
		case t.isBetterHeading(cells):
			t.heading, t.headingAt = cells, line.number
			for i, cell := range cells {
				t.heading[i] = bare(cell)
			}
		}
	}
	t.open = listLine{}
	return t
}

func (t *table) addRow(number int, cells []string, quoted bool) {
	if t.rows = append(t.rows, cells); filled(cells) < 2 {
		return
	}
	t.split++
	t.plainly = t.plainly || quoted || !namesSource(cells[0])
	if !continuesURL(t.separator, strings.Join(cells[1:], string(t.separator))) {
		t.doubts, t.firstDoubt = t.doubts+1, cmp.Or(t.firstDoubt, number)
	}
}

// isBetterHeading tells a heading from the title above it, and from a first row that has no source.
func (t *table) isBetterHeading(cells []string) bool {
	if filled(t.heading) > 1 && slices.ContainsFunc(t.heading, isNamed) {
		return bestRank(cells) < bestRank(t.heading)
	}
	return slices.ContainsFunc(cells, isNamed) || filled(cells) > max(1, filled(t.heading)-1)
}

// isRectangular reports whether every row has the separator, as a spreadsheet writes it even before an empty cell.
func (t *table) isRectangular() bool {
	return len(t.rows) > 0 && !slices.ContainsFunc(t.rows, func(cells []string) bool { return len(cells) < 2 })
}

// tableShare separates a table, nearly all of whose rows have several cells, from a list in which some URLs hold a separator.
const tableShare = 0.65

// The grades of evidence that a separator stands between cells.
const (
	noCells = iota
	mayBeCells
	likelyCells
	plainlyCells
	headedCells
)

func (t *table) evidence(savedAsTable bool) int {
	switch {
	case t.split == 0 && !t.isRectangular():
		return noCells
	case len(t.heading) > 1:
		return headedCells
	case t.separator == '\t' || t.plainly:
		return plainlyCells
	case t.doubts == 0 || !t.isRectangular() && float64(t.doubts) < tableShare*float64(len(t.rows)):
		return noCells
	case savedAsTable && t.heading == nil:
		return likelyCells
	case savedAsTable || t.heading == nil:
		return mayBeCells
	default:
		return noCells
	}
}

// chooseColumn takes the column that is headed as one of sources, or else the only one that has any.
func (t *table) chooseColumn() error {
	var columns []int
	for _, cells := range t.rows {
		for i, cell := range cells {
			if !slices.Contains(columns, i) && namesSource(cell) {
				columns = append(columns, i)
			}
		}
	}
	rank := func(column int) int {
		return bestRank(t.heading[min(column, len(t.heading)):min(column+1, len(t.heading))])
	}
	slices.Sort(columns)
	slices.SortStableFunc(columns, func(a, b int) int { return rank(a) - rank(b) })
	t.column = columns[0]
	if len(t.heading) < 2 {
		t.heading = nil
	}
	isFirstOfTabs := t.separator == '\t' && t.column == 0 && t.heading == nil
	if len(columns) > 1 && rank(columns[0]) == rank(columns[1]) && !isFirstOfTabs {
		return unreadableList(fmt.Errorf("columns %d and %d both hold sources", columns[0]+1, columns[1]+1))
	}
	return nil
}

// nameRank is the lower the more plainly a heading names the sources, as "URL" does before "Image URL". It is -1 if it does not.
func nameRank(heading string) int {
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
	at := slices.IndexFunc(columnNames, func(name string) bool { return slices.Contains(words, name) })
	const maxWords = 3
	switch {
	case at < 0 || len(words) > maxWords || strings.ContainsAny(heading, `/\.0123456789`):
		return -1
	case len(words) > 1:
		return len(columnNames) + at
	default:
		return at
	}
}

// bestRank is the lowest nameRank among headings, or one above all if none is named.
func bestRank(headings []string) int {
	best := 2 * len(columnNames)
	for _, heading := range headings {
		if isNamed(heading) {
			best = min(best, nameRank(heading))
		}
	}
	return best
}

func isNamed(heading string) bool { return nameRank(heading) >= 0 }

// namesSource tells a URL or a page's file from a title or a number.
func namesSource(cell string) bool {
	text := bare(cell)
	return isURL(text) || isPageFile(text) && !strings.ContainsAny(text, ",;|") || strings.ContainsAny(text, `/\.`) && home.Exists(text)
}

func isURL(text string) bool {
	named, err := fetch.ParseSource(text)
	return err == nil && named.URL != "" && (strings.Contains(text, ".") || strings.Contains(text, "//"))
}

func isPageFile(name string) bool {
	return slices.Contains(pageExtensions, filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")))
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if trim(cell) != "" {
			count++
		}
	}
	return count
}
