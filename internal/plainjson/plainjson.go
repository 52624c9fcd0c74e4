// Package plainjson writes JSON that leaves <, > and & as they are: their escapes cost tokens, and no result is put into HTML.
package plainjson

import (
	"bytes"
	"encoding/json"
	"io"
)

// Write writes value and a line break, in one call of w.Write.
func Write(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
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
