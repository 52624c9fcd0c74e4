package batch

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/textfile"
)

const (
	maxLineBytes = 64 << 10
	// sampleLines is how many of a list's first lines decide how it is laid out.
	sampleLines = 1000
)

// listLine is a line that is not empty.
type listLine struct {
	number int
	text   string
}

// readList calls add with each source of a list, in whatever form an editor or a spreadsheet saved it.
func readList(path string, add func(string) error) (err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return unreadableList(err)
		}
		defer file.Close()
	}
	return parseList(file, slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(path))), add)
}

func parseList(r io.Reader, savedAsTable bool, add func(string) error) error {
	var held []listLine
	var form *layout
	flush := func() (err error) {
		if form == nil {
			if form, err = layoutOf(held, savedAsTable); err != nil {
				return err
			}
		}
		for _, line := range held {
			source, err := form.sourceIn(line)
			if err == nil && source != "" {
				err = add(source)
			}
			if err != nil {
				return err
			}
		}
		held = held[:0]
		return nil
	}
	number := 0
	for text, err := range textfile.Lines(r, maxLineBytes) {
		// A file's name may be any bytes.
		if err != nil && (!errors.Is(err, textfile.ErrEncoding) || !home.Exists(trim(text))) {
			return unreadableList(err)
		}
		if number++; trim(text) != "" {
			held = append(held, listLine{number, strings.TrimRight(text, "\r\n")})
		}
		if len(held) == sampleLines {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	if err := flush(); err != nil {
		return err
	}
	return form.finish()
}

func unreadableList(err error) error {
	return fault.New(fault.BadRequest, "the list cannot be read: %w", err).
		WithHint("Give a text file with one URL or path on each line, or a table with one column headed url.")
}

// hyperlink matches a spreadsheet's formula for a link, and captures its address.
var hyperlink = lazy.Regexp(`(?i)^=HYPERLINK\(\s*"([^"]+)"\s*[,;)]`)

func isComment(text string) bool { return strings.HasPrefix(trim(text), "#") }

// bare returns a source without its comment, quotes, formula and padding, or "".
func bare(text string) string {
	if text = trim(text); text == "" || isComment(text) {
		return ""
	}
	if home.Exists(text) {
		return text
	}
	text, _, _ = strings.Cut(withoutComment(text), "\t")
	// A spreadsheet writes the separators of empty cells.
	text = trim(strings.Trim(trim(text), ",;"))
	for _, pair := range []string{`""`, `''`, "<>"} {
		if len(text) >= 2 && text[0] == pair[0] && text[len(text)-1] == pair[1] {
			text = trim(strings.ReplaceAll(text[1:len(text)-1], `""`, `"`))
			break
		}
	}
	if link := hyperlink().FindStringSubmatch(text); link != nil {
		return link[1]
	}
	return text
}

func withoutComment(text string) string {
	if text, _, _ = strings.Cut(text, " # "); strings.Contains(text, "://") {
		text, _, _ = strings.Cut(text, " #")
	}
	return text
}

// trim also drops what is pasted unseen, such as the byte order mark of a list that was appended to another.
func trim(text string) string {
	const endOfDOSFile = 0x1A
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == endOfDOSFile })
}
