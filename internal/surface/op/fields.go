package op

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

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
