package serve

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

//go:embed reference.html
var referenceTemplate string

type referenceEntry struct {
	endpoint
	Arguments, Result []field
}

// field is a row of the reference's tables. Its Name is a path, such as steps[].do.
type field struct {
	Name, Type, Help string
	Values           []any
	Required         bool
}

func (s *server) reference() ([]byte, error) {
	page := struct {
		Version, URL string
		NeedsKey     bool
		Entries      []referenceEntry
	}{Version: version.Number, URL: strings.TrimSuffix(s.address.URL, "/"), NeedsKey: s.settings.Keys != ""}
	for _, e := range s.endpoints() {
		entry := referenceEntry{endpoint: e, Arguments: fieldsOf("", e.arguments)}
		if e.result != nil {
			result, err := op.ResultSchema(e.result)
			if err != nil {
				return nil, err
			}
			entry.Result = fieldsOf("", result)
		}
		page.Entries = append(page.Entries, entry)
	}
	parsed, err := template.New("").Parse(referenceTemplate)
	if err != nil {
		return nil, err
	}
	var written bytes.Buffer
	err = parsed.Execute(&written, page)
	return written.Bytes(), err
}

func fieldsOf(prefix string, schema *jsonschema.Schema) (fields []field) {
	if schema == nil {
		return nil
	}
	for _, name := range schema.PropertyOrder {
		property, path := schema.Properties[name], prefix+name
		fields = append(fields, field{path, typeOf(property), property.Description, property.Enum, slices.Contains(schema.Required, name)})
		fields = slices.Concat(fields, fieldsOf(path+".", property), fieldsOf(path+"[].", property.Items))
	}
	return fields
}

func typeOf(schema *jsonschema.Schema) string {
	if schema.Items != nil {
		return "array of " + typeOf(schema.Items)
	}
	return cmp.Or(schema.Type, strings.Join(schema.Types, " or "), "any")
}
