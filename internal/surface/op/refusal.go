package op

import "example.com/porthole/internal/fault"

// Refusal is the JSON of a failed call, the same on every surface.
type Refusal struct {
	Error *fault.Error `json:"error"`
}
