package home

import "example.com/porthole/internal/fault"

// NewerFormat reports a file that a later porthole wrote. Whoever meets one must leave it as it is.
func NewerFormat(path string, found, known int) *fault.Error {
	return fault.New(fault.StorageFailed, "%s was written by a newer porthole: it has format %d, and this one reads %d", path, found, known).
		WithHint("It was left as it is. Upgrade porthole, or move the file away.")
}
