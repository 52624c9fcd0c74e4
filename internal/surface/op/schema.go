package op

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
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

// Field is a row of a reference table. Its Name is a path, such as steps[].do.
type Field struct {
	Name, Type, Help string
	Values           []string
	Required         bool
}

// Fields lists a schema's properties, each followed by its own.
func Fields(schema *jsonschema.Schema) []Field { return fieldsUnder("", schema) }

func fieldsUnder(prefix string, schema *jsonschema.Schema) (fields []Field) {
	if schema == nil {
		return nil
	}
	for _, name := range schema.PropertyOrder {
		property := schema.Properties[name]
		field := Field{Name: prefix + name, Type: typeName(property), Help: property.Description, Required: slices.Contains(schema.Required, name)}
		for _, value := range property.Enum {
			field.Values = append(field.Values, fmt.Sprint(value))
		}
		fields = slices.Concat(fields, []Field{field}, fieldsUnder(field.Name+".", property), fieldsUnder(field.Name+"[].", property.Items))
	}
	return fields
}

func typeName(schema *jsonschema.Schema) string {
	if schema.Items != nil {
		return "array of " + typeName(schema.Items)
	}
	return cmp.Or(schema.Type, strings.Join(schema.Types, " or "), "any")
}
