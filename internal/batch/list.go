package batch

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

const listHint = "Give a text file with one URL or path on each line."

// columnNames head the one column of a list that a spreadsheet saved.
var columnNames = []string{"url", "urls", "link", "links", "source", "sources", "address", "page", "pages", "path", "file"}

// readList calls add with each source of a list, in whatever form an editor or a spreadsheet saved it.
func readList(path string, add func(string) error) (err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return unreadableList(err)
		}
		defer file.Close()
	}
	lines := bufio.NewScanner(transform.NewReader(file, utf.BOMOverride(transform.Nop)))
	lines.Split(splitLines)
	for first := true; lines.Scan(); {
		text := lines.Text()
		if strings.ContainsRune(text, 0) {
			return unreadableList(errors.New("it is not text in UTF-8, or in UTF-16 with a byte order mark"))
		}
		if text = sourceIn(text); text == "" {
			continue
		}
		isHeader := first && slices.Contains(columnNames, strings.ToLower(text)) && !home.Exists(text)
		if first = false; isHeader {
			continue
		}
		if err := add(text); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return unreadableList(errors.New("a line is longer than 64 KiB"))
	} else if err != nil {
		return unreadableList(err)
	}
	return nil
}

func unreadableList(err error) error {
	return fault.New(fault.BadRequest, "the list cannot be read: %w", err).WithHint(listHint)
}

// splitLines ends a line at CR or at LF. The empty line within a CRLF is skipped like any other.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return end + 1, data[:end], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// sourceIn returns a line's source without its comment, quotes and padding, or "".
func sourceIn(line string) string {
	line = trim(line)
	if line == "" || line[0] == '#' {
		return ""
	}
	if home.Exists(line) {
		return line
	}
	if !utf8.ValidString(line) {
		line, _ = charmap.Windows1252.NewDecoder().String(line) // Every byte has a character.
	}
	line, _, _ = strings.Cut(trim(line), "\t")
	line, _, _ = strings.Cut(line, " # ")
	if strings.Contains(line, "://") {
		line, _, _ = strings.Cut(line, " #")
	}
	// A spreadsheet writes the separators of empty cells.
	line = trim(strings.Trim(trim(line), ",;"))
	for _, pair := range []string{`""`, `''`, "<>"} {
		if len(line) >= 2 && line[0] == pair[0] && line[len(line)-1] == pair[1] {
			return trim(strings.ReplaceAll(line[1:len(line)-1], `""`, `"`))
		}
	}
	return line
}

// trim also drops what is pasted unseen, such as the byte order mark of a list that was appended to another.
func trim(text string) string {
	const endOfDOSFile = 0x1A
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfDOSFile })
}
