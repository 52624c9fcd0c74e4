package untrusted

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Data is Clean for text in a format that a program reads, such as CSV or HTML. That holds no refs, folds or
// header lines to pose as, so only a chat's own markup is defused, and with no quotes that would end a field.
func Data(text string) string {
	cleaned := rewrite(Visible(text), "<[:", func(text string, i int) (int, string) {
		start, with := replacement(text, i)
		return start, strings.ReplaceAll(with, `"`, "'")
	})
	// Text that needs nothing else keeps its own kinds of space and line break.
	if cleaned != text && slices.Equal(strings.Fields(cleaned), strings.Fields(text)) {
		return text
	}
	return cleaned
}

// JSON applies Data to each string of a JSON text, which stays JSON with the same members in the same order.
func JSON(text []byte) ([]byte, error) {
	var out bytes.Buffer
	lenient := []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}
	decoder, encoder := jsontext.NewDecoder(bytes.NewReader(text), lenient...), jsontext.NewEncoder(&out, lenient...)
	for {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return bytes.TrimSpace(out.Bytes()), nil
		} else if err != nil {
			return nil, err
		}
		if token.Kind() == '"' {
			token = jsontext.String(Data(token.String()))
		}
		if err := encoder.WriteToken(token); err != nil {
			return nil, err
		}
	}
}
