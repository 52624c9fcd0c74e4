package flow

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/textfile"
)

// Row is the values that one row of a table gives the parameters.
type Row struct {
	// Number counts the rows from 1, and Line is where it stands in the file.
	Number, Line int
	Values       map[string]string
}

// separatorLine is Excel's way to name the separator.
var separatorLine = lazy.Regexp(`^"?sep=(.)"?[,;\t]*\n`)

// ReadRows reads a CSV file that has a column for each parameter but those in given. The heading is
// the first row that names them all, and the separator is the one with which such a row is found.
func (f *Flow) ReadRows(path string, given map[string]string) ([]Row, error) {
	wanted := slices.DeleteFunc(f.Names(), func(name string) bool { _, isGiven := given[name]; return isGiven })
	if len(wanted) == 0 {
		return nil, fault.New(fault.BadRequest, "the flow has no parameter left for the rows to fill, so each would do the same").
			WithHint("Save it with a param for each column, and leave those out of set.")
	}
	text, err := textfile.Read(path)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "the rows cannot be read: %w", err).WithHint("Give a CSV file; in a spreadsheet, save as CSV UTF-8.")
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1a"))
	separators := ",;\t|"
	if named := separatorLine().FindStringSubmatch(text); named != nil {
		separators, text = named[1], "\n"+text[len(named[0]):]
	}
	var first error
	missing := wanted
	for _, separator := range separators {
		rows, lacks, err := readTable(text, separator, wanted)
		switch {
		case len(lacks) > 0:
			if len(lacks) < len(missing) {
				missing = lacks
			}
		case err == nil:
			return rows, nil
		case first == nil:
			first = err
		}
	}
	if first != nil {
		return nil, fault.New(fault.BadRequest, "%s: %w", path, first).WithHint("No row was run. Correct the file.")
	}
	return nil, fault.New(fault.BadRequest, "%s has no column headed %s", path, strings.Join(missing, ", ")).
		WithHint("Add it, or give all rows one value with set, as %s=VALUE.", missing[0])
}

// readTable returns, if there is no heading, the columns that the best row lacks.
func readTable(text string, separator rune, wanted []string) (rows []Row, missing []string, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	var heading, last []string
	for missing = wanted; ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil && heading != nil {
			return nil, nil, err
		} else if err != nil {
			continue
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			cells[i] = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
		}
		switch {
		case heading == nil:
			lacks := slices.DeleteFunc(slices.Clone(wanted), func(name string) bool { return len(columnsOf(cells, name)) > 0 })
			if len(lacks) < len(missing) && !slices.ContainsFunc(cells, func(cell string) bool { return isJoined(cell, wanted) }) {
				if missing = lacks; len(lacks) == 0 {
					heading = cells
				}
			}
		case strings.Join(cells, "") == "", slices.Equal(cells, heading):
		default:
			values, err := valuesOf(cells, heading, wanted)
			if err != nil {
				return nil, nil, fmt.Errorf("line %d %w", line, err)
			}
			last, rows = cells, append(rows, Row{Number: len(rows) + 1, Line: line, Values: values})
		}
	}
	if heading != nil && len(rows) == 0 {
		return nil, nil, errors.New("it has a heading and no rows")
	}
	if len(rows) > 1 && lexicon.Total.Is(last[0]) {
		return nil, nil, fmt.Errorf("line %d is the table's total, not a row to run; take it out", rows[len(rows)-1].Line)
	}
	return rows, missing, nil
}

// isJoined reports whether a cell is a heading followed by separators that were not taken for such, as "guest;;" is.
func isJoined(cell string, wanted []string) bool {
	return strings.ContainsAny(cell, ",;\t|") && slices.ContainsFunc(wanted, func(name string) bool { return sameName(cell, name) })
}

func columnsOf(heading []string, name string) (columns []int) {
	for i, cell := range heading {
		if sameName(cell, name) {
			columns = append(columns, i)
		}
	}
	return columns
}

func valuesOf(cells, heading, wanted []string) (map[string]string, error) {
	if len(cells) > len(heading) && strings.Join(cells[len(heading):], "") != "" {
		return nil, fmt.Errorf("has %d cells under %d headings; put a value that holds the separator in quotation marks", len(cells), len(heading))
	}
	values := map[string]string{}
	for _, name := range wanted {
		columns := columnsOf(heading, name)
		switch {
		case len(columns) > 1:
			return nil, fmt.Errorf("has %d columns headed %s; rename all but one", len(columns), name)
		case columns[0] >= len(cells):
			return nil, fmt.Errorf("ends before the column %s", name)
		}
		values[name] = cells[columns[0]]
	}
	return values, nil
}
