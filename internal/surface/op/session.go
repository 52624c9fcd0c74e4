package op

import (
	"encoding/json"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
)

// sessionArgument is taken by every operation of a server that holds several sessions.
const sessionArgument = "session"

// WithSession adds the session to a schema of arguments, and returns it.
func WithSession(schema *jsonschema.Schema, description string) *jsonschema.Schema {
	schema.Properties[sessionArgument] = &jsonschema.Schema{Type: "string", Description: description}
	schema.PropertyOrder = append(schema.PropertyOrder, sessionArgument)
	return schema
}

// CutSession takes the session out of a call's arguments. What else is wrong with them is left for CallJSON to say.
func CutSession(arguments []byte) (name string, rest []byte, err error) {
	var given map[string]json.RawMessage
	if readable := json.Unmarshal(arguments, &given) == nil; !readable || given[sessionArgument] == nil {
		return "", arguments, nil
	}
	if value := given[sessionArgument]; json.Unmarshal(value, &name) != nil {
		var number json.Number
		if json.Unmarshal(value, &number) != nil {
			return "", nil, fault.New(fault.BadRequest, "session must be a string").WithHint(`Give any name, such as "work".`)
		}
		name = number.String()
	}
	delete(given, sessionArgument)
	rest, err = plainjson.Marshal(given)
	return name, rest, err
}
