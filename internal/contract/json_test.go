package contract

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/page/packet"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/surface/cli"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/setup"
)

func TestToolsOnlyGrow(t *testing.T) {
	var tools facts
	for _, set := range compat.Names() {
		chosen, err := compat.Choose([]string{set})
		if err != nil {
			t.Fatal(err)
		}
		for _, tool := range chosen.Operations {
			name := set + "/" + tool.Name
			// A Program's schema also has the arguments that tools/list leaves out.
			tools.addArguments(name, tool.Schema(op.Program))
			if tool.ReadOnly {
				tools.add("%s is read-only", name)
			}
		}
	}
	tools.compare(t, "tools")
}

func TestResultsKeepTheirKeys(t *testing.T) {
	types := map[string]reflect.Type{
		"(error)": reflect.TypeFor[op.Refusal](), "(packet)": reflect.TypeFor[packet.Packet](),
		"new": reflect.TypeFor[daemon.Status](), "share": reflect.TypeFor[access.Link](), "share --revoke": reflect.TypeFor[daemon.Revocation](),
		"profile": reflect.TypeFor[profile.Summary](), "setup": reflect.TypeFor[setup.Result](),
		"install": reflect.TypeFor[install.Installed](), "info": reflect.TypeFor[install.Report](),
	}
	for _, operation := range op.All() {
		types[operation.Name] = operation.Result
	}
	var results facts
	for name, result := range types {
		schema, err := op.ResultSchema(result)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		results.addResult(name, schema)
	}
	for _, line := range []string{"version", "ls", "profile ls"} {
		for key := range printedBy(t, line) {
			results.add("%s.%s is always there", line, key)
		}
	}
	results.compare(t, "results")
}

// printedBy runs a command whose result has no type of its own.
func printedBy(t *testing.T, line string) (result map[string]json.RawMessage) {
	t.Setenv(home.Variable, t.TempDir())
	var printed bytes.Buffer
	root := cli.Commands()
	root.SetOut(&printed)
	root.SetArgs(strings.Fields(line + " --json"))
	if err := root.ExecuteContext(t.Context()); err != nil || json.Unmarshal(printed.Bytes(), &result) != nil {
		t.Fatalf("%s printed %s: %v", line, &printed, err)
	}
	return result
}

func (f *facts) addArguments(path string, schema *jsonschema.Schema) {
	walk(path, schema, func(path string, schema *jsonschema.Schema) {
		f.add("%s %s", path, typeOf(schema))
		for _, value := range schema.Enum {
			f.add("%s takes %v", path, value)
		}
		if schema.Default != nil {
			f.add("%s defaults to %s", path, schema.Default)
		}
		for _, name := range schema.Required {
			f.add("%s.%s%s", path, name, required)
		}
	})
}

func (f *facts) addResult(path string, schema *jsonschema.Schema) {
	walk(path, schema, func(path string, schema *jsonschema.Schema) {
		f.add("%s %s", path, typeOf(schema))
		for _, name := range schema.Required {
			f.add("%s.%s is always there", path, name)
		}
	})
}

// walk visits a schema and then all that it holds.
func walk(path string, schema *jsonschema.Schema, visit func(path string, schema *jsonschema.Schema)) {
	if schema == nil {
		return
	}
	visit(path, schema)
	for name, property := range schema.Properties {
		walk(path+"."+name, property, visit)
	}
	walk(path+"[]", schema.Items, visit)
	if schema.Properties == nil {
		walk(path+".*", schema.AdditionalProperties, visit)
	}
}

func typeOf(schema *jsonschema.Schema) string {
	return cmp.Or(schema.Type, strings.Join(slices.Sorted(slices.Values(schema.Types)), "|"), "any")
}
