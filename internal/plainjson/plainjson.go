// Package plainjson writes JSON that leaves <, > and & as they are: their escapes cost tokens, and no result is put into HTML.
package plainjson

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// Write writes value and a line break, in one call of w.Write.
func Write(w io.Writer, value any) error {
	encoder := json.NewEncoder(controlEscaper{w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Marshal returns value on one line.
func Marshal(value any) (json.RawMessage, error) {
	var line bytes.Buffer
	err := Write(&line, value)
	return bytes.TrimSpace(line.Bytes()), err
}

// Quote returns text as a JSON string.
func Quote(text string) string {
	quoted, _ := Marshal(text) // A string always encodes.
	return string(quoted)
}

// controlEscaper escapes U+0080 to U+009F, which JSON allows in a string and a terminal obeys.
type controlEscaper struct{ io.Writer }

func (w controlEscaper) Write(text []byte) (int, error) {
	const lead, firstControl, lastControl = 0xC2, 0x80, 0x9F
	var escaped []byte
	copied := 0
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], lead)
		if at += next + 1; next < 0 || at == len(text) {
			break
		}
		if text[at] >= firstControl && text[at] <= lastControl {
			escaped = fmt.Appendf(append(escaped, text[copied:at-1]...), `\u%04x`, text[at])
			copied = at + 1
		}
	}
	if escaped == nil {
		return w.Writer.Write(text)
	}
	_, err := w.Writer.Write(append(escaped, text[copied:]...))
	return len(text), err
}
