package op

import (
	"encoding/json"
	"io"

	"example.com/porthole/internal/fault"
)

// Refusal is the JSON of a failed call, the same on every surface.
type Refusal struct {
	Error *fault.Error `json:"error"`
}

// WriteJSON writes value on one line, leaving <, > and & as they are.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
