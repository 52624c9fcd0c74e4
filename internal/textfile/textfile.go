// Package textfile turns the files that a user types or exports into text.
//
// It reads UTF-8, or the encoding that a byte order mark names. It refuses anything else, and says where.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the cause of an error about a line's bytes.
var ErrEncoding = errors.New("not text in UTF-8; save the file with the encoding UTF-8")

// Read returns a file's text. No error quotes the path, which may be a secret that was given in place of its file.
func Read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", failure.Err
	} else if err != nil {
		return "", err
	}
	return Decode(data)
}

// Decode returns the text that data holds.
func Decode(data []byte) (string, error) {
	var text strings.Builder
	for line, err := range Lines(bytes.NewReader(data), len(data)*utf8.UTFMax) {
		if err != nil {
			return "", err
		}
		text.WriteString(line)
	}
	return text.String(), nil
}

// Lines yields each line with its ending, which is LF, CRLF or CR. One that has ErrEncoding is yielded too.
// A line of more than maxBytes ends it with an error.
func Lines(r io.Reader, maxBytes int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, maxBytes+1)
		lines.Split(splitLines)
		number := 1
		for ; lines.Scan(); number++ {
			var err error
			if line := lines.Bytes(); !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
				err = fmt.Errorf("line %d is %w", number, ErrEncoding)
			}
			if !yield(lines.Text(), err) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", fmt.Errorf("line %d is longer than %d bytes", number, maxBytes))
		} else if err != nil {
			yield("", err)
		}
	}
}

func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case len(data) == 0, !atEOF && (end == 0 || end == len(data) && data[end-1] == '\r'):
		return 0, nil, nil
	case end == 0:
		end = len(data)
	case bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	}
	return end, data[:end], nil
}
