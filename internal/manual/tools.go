package manual

import (
	"fmt"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/surface/op"
)

// ToolReference returns the page that describes the operations as MCP tools and HTTP routes.
func ToolReference(operations []*op.Op) (string, error) {
	var p page
	p.WriteString(generatedNote)
	p.paragraph("# Tools and routes")
	p.paragraph("Each operation is an MCP tool and `POST /v1/NAME`, with the same arguments. A tool answers with text within a budget;\n" +
		"a route, and a command with `--json`, with the keys below. Every one also takes `timeout` (seconds), and `session` on a\n" +
		"[server](serving.md). To save tokens, `tools/list` leaves out the arguments marked *unlisted*; the tool takes them all the same.\n" +
		"The tool sets of other systems are in [migrating](migrating.md).")
	var links []string
	for _, operation := range operations {
		links = append(links, link(operation.Name))
	}
	p.paragraph("%s", strings.Join(links, ", "))
	for _, operation := range operations {
		if err := p.tool(operation); err != nil {
			return "", err
		}
	}
	return p.text(), nil
}

func (p *page) tool(operation *op.Op) error {
	p.paragraph("## %s", operation.Name)
	about := prose(operation.Summary) + "."
	if operation.ReadOnly {
		about += " Read-only."
	} else if operation.Destructive {
		about += " It may do what cannot be undone."
	}
	p.paragraph("%s", about)
	p.code("json", operation.ExampleCall)
	p.table([]string{"Argument", "Type", "Meaning"}, argumentRows(operation))

	result, err := op.ResultSchema(operation.Result)
	if err != nil {
		return err
	}
	p.paragraph("Result: `%s`", outline(result))
	return nil
}

func argumentRows(operation *op.Op) (rows [][]string) {
	listed := map[string]bool{}
	for _, field := range op.Fields(operation.Schema(op.Model)) {
		listed[field.Name] = true
	}
	for _, field := range op.Fields(operation.Schema(op.Program)) {
		kind, help := field.Type, prose(field.Help)
		if field.Required {
			kind += ", required"
		}
		if !listed[field.Name] {
			kind += ", *unlisted*"
		}
		for i, value := range field.Values {
			separator := ", "
			if i == 0 {
				separator = ": "
			}
			help += fmt.Sprintf("%s`%s`", separator, value)
		}
		rows = append(rows, []string{"`" + field.Name + "`", kind, strings.TrimPrefix(help, ": ")})
	}
	return rows
}

// outline writes a schema's keys as in `url, steps[{ok, error{code}}]`.
func outline(schema *jsonschema.Schema) string {
	var keys []string
	for _, name := range schema.PropertyOrder {
		keys = append(keys, name+shape(schema.Properties[name]))
	}
	return strings.Join(keys, ", ")
}

func shape(schema *jsonschema.Schema) string {
	switch {
	case schema.Items != nil:
		return "[" + shape(schema.Items) + "]"
	case len(schema.PropertyOrder) > 0:
		return "{" + outline(schema) + "}"
	}
	return ""
}
