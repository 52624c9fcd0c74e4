package dom

import (
	"math"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/fault"
)

// DefaultMaxNodes is the most nodes that a page may have unless the caller raises it.
const DefaultMaxNodes = 500_000

// Lines, attributes and comments are no nodes, but each costs many times the two bytes in which a page can write it.
// So many are allowed for each node of the limit.
const linesPerNode, partsPerNode = 2, 4

// MaxParts is the most attributes and comments that a page may have. A lower limit on nodes does not lower it.
func MaxParts(maxNodes int) int { return partsPerNode * sizeLimit(maxNodes) }

// sizeLimit is small enough to be multiplied.
func sizeLimit(maxNodes int) int {
	return min(max(maxNodes, DefaultMaxNodes), math.MaxInt/partsPerNode)
}

// TooManyNodes is the error for a page past the node limit.
func TooManyNodes(limit int) error { return TooMany("nodes", limit) }

// TooMany is the error for a page past a limit that max_nodes sets.
func TooMany(what string, limit int) error {
	return fault.New(fault.TooLarge, "the page has more than %d %s", limit, what).
		WithHint("Raise max_nodes (--max-nodes), or use a smaller page.").
		WithDetails(fault.Details{Limit: "max_nodes"})
}

// CheckLines refuses a page whose texts have too many lines.
func CheckLines(d *Document, maxNodes int) error {
	lines, limit := 0, linesPerNode*sizeLimit(maxNodes)
	for _, n := range d.Nodes {
		if n.Kind == TextNode && n.Parent.Atom != atom.Script && n.Parent.Atom != atom.Style {
			lines += strings.Count(n.Text, "\n")
		}
	}
	if lines > limit {
		return TooMany("lines", limit)
	}
	return nil
}
