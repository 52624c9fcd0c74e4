package daemon

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
)

// readOnlyCalls lists the operations that a read-only link may call, with the arguments that it may give.
// Whatever is added to the registry is refused until it is listed here.
var readOnlyCalls = map[string][]string{
	"map":        {"tab", "budget", "part", "format", "diff", "section", "css", "outline"},
	"find":       {"tab", "budget", "part", "query"},
	"read":       {"tab", "budget", "part", "format", "section", "css", "outline"},
	"extract":    {"tab", "budget", "part", "format", "kind", "index", "max_rows", "offset", "section", "css"},
	"screenshot": {"tab", "annotate"},
	"log":        {"tab", "budget", "kind", "filter", "errors", "before", "limit"},
	"tabs":       {},
}

// readOnlyArguments returns the arguments of a call that changes nothing, written afresh so that they can be read in one way only.
func readOnlyArguments(operation string, arguments []byte) ([]byte, error) {
	allowed, listed := readOnlyCalls[operation]
	if !listed {
		return nil, access.ErrReadOnly("call " + operation)
	}
	given := map[string]json.RawMessage{}
	if err := json.Unmarshal(arguments, &given); err != nil && len(bytes.TrimSpace(arguments)) > 0 {
		return nil, fault.New(fault.BadRequest, "the arguments are not a JSON object: %w", err)
	}
	if operation == "tabs" && string(given["action"]) == `"list"` {
		delete(given, "action")
	}
	// The session keeps the last packet, to tell the agent what changed since.
	if format := ""; json.Unmarshal(given["format"], &format) == nil && strings.EqualFold(format, "packet") {
		return nil, access.ErrReadOnly("take a packet")
	}
	for name := range given {
		if !slices.Contains(allowed, name) {
			return nil, access.ErrReadOnly("call " + operation + " with " + name)
		}
	}
	return json.Marshal(given)
}
