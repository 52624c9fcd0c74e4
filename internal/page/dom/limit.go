package dom

import "example.com/porthole/internal/fault"

// DefaultMaxNodes is the most nodes that a page may have unless the caller raises it.
const DefaultMaxNodes = 500_000

// TooManyNodes is the error for a page past the node limit.
func TooManyNodes(limit int) error {
	return fault.New(fault.TooLarge, "the page has more than %d nodes", limit).
		WithHint("Raise max_nodes (--max-nodes), or use a smaller page.").
		WithDetails(fault.Details{Limit: "max_nodes"})
}
