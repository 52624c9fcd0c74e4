package contract

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/porthole/internal/page/output/packet"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/cli"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/op"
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
	types := cli.Results()
	types["(error)"], types["(packet)"] = reflect.TypeFor[op.Refusal](), reflect.TypeFor[packet.Packet]()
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
	results.compare(t, "results")
}

func TestCommandsPrintTheTypesThatAreRecorded(t *testing.T) {
	enterHome(t)
	// The stored session gets a process and a socket that cannot be anybody's.
	record, err := named.Find("work")
	if err == nil {
		record.PID, record.Socket = math.MaxInt32, filepath.Join(t.TempDir(), "none", "socket")
		err = record.Save()
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"version", "ls", "profile ls", "kill work"} {
		var printed bytes.Buffer
		root := cli.Commands()
		root.SetOut(&printed)
		root.SetArgs(strings.Fields(line + " --json"))
		result := reflect.New(cli.Results()[strings.TrimSuffix(line, " work")]).Interface()
		if err := root.ExecuteContext(t.Context()); err != nil || json.Unmarshal(printed.Bytes(), result) != nil {
			t.Fatalf("%s printed %s: %v", line, &printed, err)
		}
		if got, want := canonical(t, printed.Bytes()), canonical(t, encode(t, result)); got != want {
			t.Errorf("%s printed %s, but its type has %s", line, got, want)
		}
	}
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
