package webmcp

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/fault"
)

// The size of a schema, with its references written out, past which it is taken to have no end.
const (
	maxSchemaVisits = 100_000
	maxSchemaDepth  = 64
)

// check holds arguments to the tool's schema, which the browser does not. A schema that cannot be used gives a note.
func (tool Tool) check(arguments json.RawMessage) (note string, err error) {
	var given map[string]any
	if json.Unmarshal(arguments, &given) != nil || given == nil {
		return "", fault.New(fault.BadRequest, "a tool's arguments must be a JSON object").WithHint(`Write them as {"name":"value"}.`)
	}
	if len(tool.InputSchema) == 0 {
		return "", nil
	}
	const unchecked = "the tool's schema cannot be used, so the arguments were not checked"
	var schema jsonschema.Schema
	if json.Unmarshal(tool.InputSchema, &schema) != nil {
		return unchecked, nil //nolint:nilerr // The page's mistake need not stop the call.
	}
	// With no loader, a schema cannot make porthole fetch anything.
	resolved, err := schema.Resolve(nil)
	if err != nil || mayLoop(tool.InputSchema) {
		return unchecked, nil //nolint:nilerr // As above.
	}
	if err := resolved.Validate(given); err != nil {
		return "", fault.New(fault.BadRequest, "the arguments do not fit the tool, so it was not called: %s", quoted(err.Error())).
			WithHint("Its schema: %s", quoted(string(tool.InputSchema)))
	}
	return "", nil
}

// mayLoop reports whether a schema has a reference that could lead back to itself, on which the
// validator would recurse until the process died.
func mayLoop(schema json.RawMessage) bool {
	var root map[string]any
	if json.Unmarshal(schema, &root) != nil {
		return false
	}
	var safe func(value any, depth int) bool
	visits := 0
	safe = func(value any, depth int) bool {
		if visits++; visits > maxSchemaVisits || depth > maxSchemaDepth {
			return false
		}
		var inner []any
		switch value := value.(type) {
		case []any:
			inner = value
		case map[string]any:
			inner = slices.Collect(maps.Values(value))
			if _, rebased := value["$id"].(string); rebased && depth > 0 || value["$dynamicRef"] != nil {
				return false
			}
			if pointer, refers := value["$ref"].(string); refers {
				target := follow(root, pointer)
				if inner = append(inner, target); target == nil {
					return false
				}
			}
		}
		return !slices.ContainsFunc(inner, func(v any) bool { return !safe(v, depth+1) })
	}
	return !safe(root, 0)
}

// follow returns what a plain pointer such as "#/$defs/address" names, or nil.
func follow(root map[string]any, pointer string) (target any) {
	path, ok := strings.CutPrefix(pointer, "#/")
	if !ok || strings.ContainsAny(path, "~%") {
		return nil
	}
	target = root
	for key := range strings.SplitSeq(path, "/") {
		object, _ := target.(map[string]any)
		target = object[key]
	}
	return target
}
