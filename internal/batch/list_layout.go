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
	"unicode/utf8"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/fetch"
)

// columnNames head the column of sources. Of two such columns, the one whose name comes first is read.
var columnNames = []string{"url", "urls", "link", "links", "source", "sources", "address", "page", "pages", "path", "file", "website"}

// layout says where the sources stand in a list's lines.
type layout struct {
	// separator is 0 for a list in which each line is one source.
	separator rune
	column    int
	// heading is nil if there is none. It stands on line headingAt, and what is above it is a title.
	heading   []string
	headingAt int
	// open is the start of a row whose quoted cell goes on in the next line.
	open listLine
}

// layoutOf tells a table from a plain list. A URL may hold commas and semicolons too, so that takes evidence.
func layoutOf(sample []listLine, savedAsTable bool) (*layout, error) {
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
		return plainLayout(sample), nil
	case mayBeCells:
		return nil, fault.New(fault.BadRequest, "line %d of the list may be one URL, or cells with %q between them", best.firstRow, best.separator).
			WithHint("For whole URLs, begin the list with the line url. For cells, begin it with their headings, as in url%ctitle.", best.separator)
	default:
		return &best.layout, best.chooseColumn()
	}
}

func plainLayout(sample []listLine) *layout {
	plain := &layout{}
	for _, line := range sample {
		if text := bare(line.text); namesSource(text) || home.Exists(text) {
			break
		} else if isNamed(text) {
			plain.heading, plain.headingAt = []string{text}, line.number
		}
	}
	return plain
}

// sourceIn returns the source that a line holds or ends, or "".
func (l *layout) sourceIn(line listLine) (string, error) {
	if line.number <= l.headingAt {
		return "", nil
	}
	text := line.text
	if l.separator != 0 {
		number, cells := l.row(line)
		switch {
		case len(l.open.text) > maxLineBytes:
			return "", l.finish()
		case l.column >= len(cells):
			return "", nil
		case l.heading != nil && filled(cells[min(len(cells), len(l.heading)):]) > 0:
			return "", unreadableList(fmt.Errorf("line %d has more cells than the heading; put a cell that holds %q in quotation marks", number, l.separator))
		}
		text = cells[l.column]
	}
	if text = bare(text); l.column < len(l.heading) && text == l.heading[l.column] {
		return "", nil // Lists that were joined repeat their heading.
	}
	return text, nil
}

// row returns the cells of the row that ends with line, and where it began. A comment has none.
func (l *layout) row(line listLine) (number int, cells []string) {
	if l.open.text != "" {
		line, l.open = listLine{l.open.number, l.open.text + "\n" + line.text}, listLine{}
	}
	text := strings.TrimLeft(line.text, " \uFEFF")
	switch {
	case strings.HasPrefix(text, "#"):
	case !strings.Contains(text, `"`):
		cells = strings.Split(text, string(l.separator))
	default:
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
	}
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
	// rows are those that name a source. The first is on line firstRow, and split counts those of several cells.
	rows            [][]string
	firstRow, split int
	// quoted is true if a row begins with a quoted cell.
	quoted bool
}

func readTable(sample []listLine, separator rune) *table {
	t := &table{layout: layout{separator: separator}}
	for _, line := range sample {
		if line.text = strings.TrimRight(line.text, " "); !strings.Contains(line.text, `"`) {
			line.text = withoutComment(line.text)
		}
		number, cells := t.row(line)
		if home.Exists(trim(line.text)) {
			cells = []string{line.text}
		}
		switch {
		case slices.ContainsFunc(cells, namesSource):
			if t.rows = append(t.rows, cells); len(t.rows) == 1 {
				t.firstRow = number
			}
			if filled(cells) > 1 {
				t.split++
				t.quoted = t.quoted || strings.HasPrefix(line.text, `"`)
			}
		case t.rows == nil && (slices.ContainsFunc(cells, isNamed) || filled(cells) > max(1, filled(t.heading)-1)):
			t.heading, t.headingAt = cells, line.number
			for i, cell := range cells {
				t.heading[i] = bare(cell)
			}
		}
	}
	t.open = listLine{}
	return t
}

// The grades of evidence that a separator stands between cells.
const (
	noCells = iota
	mayBeCells
	likelyCells
	plainlyCells
	headedCells
)

func (t *table) evidence(savedAsTable bool) int {
	var sourceLater, values, words int
	for _, cells := range t.rows {
		if filled(cells) < 2 {
			continue
		}
		next := cells[1]
		switch first, _ := utf8.DecodeRuneInString(next); {
		case !namesSource(cells[0]):
			sourceLater++
		case next == "" || first == ' ' || namesSource(next), unicode.IsLetter(first) && !strings.ContainsAny(next, "/?=&%"):
			words++
		case !strings.ContainsAny(next, "?=&_"):
			values++
		}
	}
	switch {
	case t.split == 0:
		return noCells
	case filled(t.heading) > 1:
		return headedCells
	case t.separator == '\t' || t.quoted || sourceLater > 0:
		return plainlyCells
	case t.heading != nil:
		return noCells
	case savedAsTable && (words > 0 || values == len(t.rows)):
		return likelyCells
	case words == len(t.rows):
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
		if column < len(t.heading) && isNamed(t.heading[column]) {
			return nameRank(t.heading[column])
		}
		return 2 * len(columnNames)
	}
	slices.Sort(columns)
	slices.SortStableFunc(columns, func(a, b int) int { return rank(a) - rank(b) })
	t.column = columns[0]
	if filled(t.heading) < 2 {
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

func isNamed(heading string) bool { return nameRank(heading) >= 0 }

// namesSource tells a URL or a page's file from a title or a number.
func namesSource(cell string) bool {
	text := bare(cell)
	if named, err := fetch.ParseSource(text); err == nil && named.URL != "" && (strings.Contains(text, ".") || strings.Contains(text, "//")) {
		return true
	}
	isPage := slices.Contains(pageExtensions, filepath.Ext(strings.TrimSuffix(strings.ToLower(text), ".gz")))
	return isPage && !strings.ContainsAny(text, ",;|") || strings.ContainsAny(text, `/\.`) && home.Exists(text)
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if trim(cell) != "" {
			count++
		}
	}
	return count
}
