package op

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// Schema describes the operation's arguments, with no unions and no references, which strict clients refuse.
// A Model's version leaves out the rare arguments and the long descriptions.
func (o *Op) Schema(reader Reader) *jsonschema.Schema {
	schema := schemaOf(o.Request, reader)
	if reader == Model && o.native {
		// Hints say to raise it, and some models can send only what is listed.
		WithTimeout(schema).Properties[timeoutArgument].Description = "seconds"
		for _, name := range o.Unlisted {
			delete(schema.Properties, name)
			schema.PropertyOrder = slices.DeleteFunc(schema.PropertyOrder, func(listed string) bool { return listed == name })
		}
	}
	return schema
}

func schemaOf(t reflect.Type, reader Reader) *jsonschema.Schema {
	if t.Kind() == reflect.Pointer {
		return schemaOf(t.Elem(), reader)
	}
	schema := &jsonschema.Schema{Type: jsonType(t)}
	switch {
	case t == reflect.TypeFor[json.RawMessage]() && reader == Model:
		// Strict clients refuse an object with no properties, or send it empty. An object is taken all the same.
		schema.Type = "string"
	case schema.Type == "array":
		schema.Items = schemaOf(t.Elem(), reader)
	case t.Kind() == reflect.Struct:
		addProperties(schema, t, reader)
	}
	return schema
}

func addProperties(schema *jsonschema.Schema, t reflect.Type, reader Reader) {
	schema.Properties = map[string]*jsonschema.Schema{}
	for _, a := range Arguments(t) {
		if a.Name == "" || reader == Model && a.tool == "-" {
			continue
		}
		property := schemaOf(a.Type, reader)
		property.Description = a.Help
		if reader == Model {
			property.Description = a.tool
		}
		for _, value := range a.Enum {
			property.Enum = append(property.Enum, value)
		}
		if a.preset != "" {
			property.Default = json.RawMessage(a.preset)
			if property.Type == "string" {
				property.Default = json.RawMessage(strconv.Quote(a.preset))
			}
		}
		schema.Properties[a.Name] = property
		schema.PropertyOrder = append(schema.PropertyOrder, a.Name)
		if a.Required {
			schema.Required = append(schema.Required, a.Name)
		}
	}
}

func jsonType(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[json.RawMessage]():
		return "object"
	case reflect.TypeFor[time.Duration]():
		return "number"
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Int32, reflect.Int64:
		return "integer"
	case reflect.Float32, reflect.Float64:
		return "number"
	case reflect.Slice:
		return "array"
	default:
		return "object"
	}
}
