// Package generate writes the methods and types of the Python and TypeScript packages from the registry.
// Its test compares them with the files in sdk, and `make docs` writes them. The binary does not hold it.
package generate

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/pipe"
)

const notice = "Written from porthole's registry by `make docs`. Change the code, not this file."

// api is all that both packages declare.
type api struct {
	options []op.Argument
	methods []pipe.Method
	// inputs are the structs inside arguments, and results those inside results. Each comes after those that it holds.
	inputs, results []reflect.Type
	// aliases has the Go API's name for each internal type, by "package.Type".
	aliases map[string]string
}

// Files returns the generated files by their paths under sdk. root is the project's folder.
func Files(root string) (map[string]string, error) {
	aliases, err := readAliases(path.Join(root, "types.go"))
	if err != nil {
		return nil, err
	}
	aliases["fault.Error"] = "Failure" // Both languages have an Error of their own.
	a := &api{options: pipe.Options(), methods: pipe.Methods(), aliases: aliases}
	collect(&a.results, reflect.TypeFor[porthole.Error]())
	for _, method := range a.methods {
		collect(&a.results, method.Result)
		for _, argument := range method.Arguments {
			collect(&a.inputs, argument.Type)
		}
	}
	named := map[string]reflect.Type{}
	for _, t := range slices.Concat(a.inputs, a.results) {
		if other := named[a.name(t)]; other != nil || a.name(t) == "" {
			return nil, fmt.Errorf("%v needs a name of its own, in internal/publish (it shares one with %v)", t, other)
		}
		named[a.name(t)] = t
	}
	return map[string]string{
		"python/porthole/types.py": python{a}.types(), "python/porthole/_methods.py": python{a}.methodClasses(),
		"typescript/types/api.d.ts": typescript{a}.declarations(), "typescript/lib/calls.js": typescript{a}.calls(),
	}, nil
}

func readAliases(file string) (map[string]string, error) {
	parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	aliases := map[string]string{}
	for node := range ast.Preorder(parsed) {
		if alias, ok := node.(*ast.TypeSpec); ok {
			aliases[types.ExprString(alias.Type)] = alias.Name.Name
		}
	}
	return aliases, nil
}

func (a *api) name(t reflect.Type) string {
	if alias := a.aliases[t.String()]; alias != "" {
		return alias
	}
	return t.Name()
}

func collect(found *[]reflect.Type, t reflect.Type) {
	switch shape := shapeOf(t); {
	case shape == optional, shape == list, shape == table:
		collect(found, t.Elem())
	case shape == record && !slices.Contains(*found, t):
		// Listed first, so that a type that holds itself is not entered again.
		*found = append(*found, t)
		for _, key := range keysOf(t) {
			collect(found, key.kind)
		}
		*found = append(slices.DeleteFunc(*found, func(other reflect.Type) bool { return other == t }), t)
	}
}

// shape is what a Go type is in JSON.
type shape int

const (
	nothing shape = iota
	anything
	text
	filePath
	binary
	integer
	number
	boolean
	optional
	list
	table
	record
)

func shapeOf(t reflect.Type) shape {
	switch t {
	case nil:
		return nothing
	case reflect.TypeFor[json.RawMessage]():
		return anything
	case reflect.TypeFor[time.Time]():
		return text
	case reflect.TypeFor[pipe.Path]():
		return filePath
	case reflect.TypeFor[[]byte]():
		return binary
	case reflect.TypeFor[json.Number](), reflect.TypeFor[time.Duration]():
		return number
	}
	switch zero := reflect.Zero(t); {
	case zero.CanInt(), zero.CanUint():
		return integer
	case zero.CanFloat():
		return number
	}
	shapes := map[reflect.Kind]shape{
		reflect.String: text, reflect.Bool: boolean, reflect.Pointer: optional,
		reflect.Slice: list, reflect.Array: list, reflect.Map: table, reflect.Struct: record,
	}
	if known, ok := shapes[t.Kind()]; ok {
		return known
	}
	return anything
}

// key is one key of a result's JSON.
type key struct {
	name      string
	kind      reflect.Type
	omissible bool
}

func keysOf(t reflect.Type) (keys []key) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.IsExported() && name != "" && name != "-" {
			keys = append(keys, key{name, field.Type, strings.Contains(options, "omit")})
		}
	}
	return keys
}

// bare returns what a pointer points to, and any other type as it is.
func bare(t reflect.Type) reflect.Type {
	if shapeOf(t) == optional {
		return t.Elem()
	}
	return t
}

func mapAll[From, To any](all []From, change func(From) To) (changed []To) {
	for _, one := range all {
		changed = append(changed, change(one))
	}
	return changed
}
