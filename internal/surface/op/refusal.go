package op

import "example.com/porthole/internal/fault"

// Refusal is the JSON of a failed call, the same on every surface.
type Refusal struct {
	Error *fault.Error `json:"error"`
	// Kind and Detail repeat the error's own, where Scavenge's scripts look for them.
	Kind   string `json:"kind,omitempty"`
	Detail string `json:"detail,omitempty"`
}

// RefusalOf returns the JSON of a call that ended with err.
func RefusalOf(err error) Refusal {
	failure := fault.From(err)
	return Refusal{failure, failure.Kind, failure.Detail}
}
