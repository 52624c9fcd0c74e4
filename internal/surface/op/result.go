package op

import (
	"encoding/json"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

// SchemaOf describes a struct whose fields are tagged as arguments.
func SchemaOf(request reflect.Type) *jsonschema.Schema { return schemaOf(request, Program) }

// WithTimeout adds the time limit that every operation takes to a schema of arguments, and returns it.
func WithTimeout(schema *jsonschema.Schema) *jsonschema.Schema {
	if schema.Properties[timeoutArgument] == nil {
		schema.Properties[timeoutArgument] = &jsonschema.Schema{Type: "number", Description: "The seconds that the call may take (default 30)"}
		schema.PropertyOrder = append(schema.PropertyOrder, timeoutArgument)
	}
	return schema
}

// ResultSchema describes the JSON of a result.
func ResultSchema(result reflect.Type) (*jsonschema.Schema, error) {
	schema, err := jsonschema.ForType(result, &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[json.RawMessage](): {},
		reflect.TypeFor[json.Number]():     {Type: "number"},
		reflect.TypeFor[[]byte]():          {Type: "string", ContentEncoding: "base64"},
	}})
	allowMore(schema)
	return schema, err
}

// allowMore opens every object, so that a client made from the schema survives a field that is added later.
func allowMore(schema *jsonschema.Schema) {
	if schema == nil {
		return
	}
	if schema.Properties != nil {
		schema.AdditionalProperties = nil
	}
	for _, property := range schema.Properties {
		allowMore(property)
	}
	allowMore(schema.Items)
	allowMore(schema.AdditionalProperties)
}
