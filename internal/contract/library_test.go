package contract

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const module = "example.com/porthole"

// compiled imports the library and what it builds on, as the compiler sees them.
func compiled(t *testing.T) types.Importer {
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", module)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		files[path] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
}

func TestGoAPIOnlyGrows(t *testing.T) {
	library, err := compiled(t).Import(module)
	if err != nil {
		t.Fatal(err)
	}
	var api facts
	// public has the name in the root package of each type that is declared elsewhere.
	public := map[string]string{}
	for _, name := range library.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := library.Scope().Lookup(name).(type) {
		case *types.TypeName:
			public[types.Unalias(object.Type()).String()] = name
			api.addType(name, types.Unalias(object.Type()))
		case *types.Const:
			api.add("%s const %s = %s", name, object.Type(), object.Val().ExactString())
		case *types.Func:
			api.add("%s func%s", name, signature(object.Signature()))
		default:
			api.add("%s var %s", name, object.Type())
		}
	}
	ours := regexp.MustCompile(regexp.QuoteMeta(module) + `[\w/]*\.\w+`)
	for i, fact := range api {
		api[i] = ours.ReplaceAllStringFunc(fact, func(full string) string {
			name, inRoot := strings.CutPrefix(full, module+".")
			if !inRoot {
				if name = public[full]; name == "" {
					t.Errorf("no user can name %s, in: %s\nHide it, or add it to internal/publish/names.go.", full, fact)
				}
			}
			return name
		})
	}
	if !t.Failed() {
		api.compare(t, "go")
	}
}

func (f *facts) addType(name string, declared types.Type) {
	if record, ok := declared.Underlying().(*types.Struct); ok {
		f.add("%s struct", name)
		for i := range record.NumFields() {
			field := record.Field(i)
			switch {
			case field.Embedded():
				f.add("%s embeds %s", name, field.Type())
			case field.Exported():
				key, _, _ := strings.Cut(reflect.StructTag(record.Tag(i)).Get("json"), ",")
				f.add("%s.%s %s json:%q", name, field.Name(), field.Type(), key)
			}
		}
	} else {
		f.add("%s %s", name, declared.Underlying())
	}
	onValue := types.NewMethodSet(declared)
	for method := range types.NewMethodSet(types.NewPointer(declared)).Methods() {
		if function := method.Obj().(*types.Func); function.Exported() {
			receiver := "*"
			if onValue.Lookup(nil, function.Name()) != nil {
				receiver = ""
			}
			f.add("%s.%s method of %s%[1]s %[4]s", name, function.Name(), receiver, signature(function.Signature()))
		}
	}
}

// signature leaves out the names of parameters, on which no caller depends.
func signature(s *types.Signature) string {
	list := func(tuple *types.Tuple, variadic bool) string {
		var spelt []string
		for variable := range tuple.Variables() {
			spelt = append(spelt, variable.Type().String())
		}
		if last := len(spelt) - 1; variadic {
			spelt[last] = "..." + strings.TrimPrefix(spelt[last], "[]")
		}
		return "(" + strings.Join(spelt, ", ") + ")"
	}
	return list(s.Params(), s.Variadic()) + " " + list(s.Results(), false)
}

func TestGoCodeInTheManualCompiles(t *testing.T) {
	const aroundFragment = `package main
		import ("context"; "errors"; "fmt"; "example.com/porthole")
		var _, _ = errors.New, fmt.Print
		func _(ctx context.Context, client *porthole.Client) error { %s }`
	blocks := regexp.MustCompile("(?s)```go\r?\n(.*?)```").FindAllStringSubmatch(string(readFile(t, "../../docs/go.md")), -1)
	if len(blocks) == 0 {
		t.Fatal("docs/go.md has no code")
	}
	checker := types.Config{Importer: compiled(t)}
	for _, block := range blocks {
		source := block[1]
		if !strings.HasPrefix(source, "package ") {
			source = fmt.Sprintf(aroundFragment, source)
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "block.go", source, 0)
		if err == nil {
			_, err = checker.Check("main", positions, []*ast.File{file}, nil)
		}
		if err != nil {
			t.Errorf("%v, in:\n%s", err, block[1])
		}
	}
}
