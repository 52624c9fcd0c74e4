package contract

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// ownVariable matches porthole's variables, and those of the systems that it stands in for.
var ownVariable = regexp.MustCompile(`^(PORTHOLE|PAGEMAP|WEBMUXD)_`)

// The variables that stand in for flags are in commands.golden.
func TestVariablesThatAreNoFlagsOnlyGrow(t *testing.T) {
	var variables facts
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(filepath.Dir(path), "test") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, name := range variablesRead(file) {
			if ownVariable.MatchString(name) {
				variables.add("$%s is read", name)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	variables.compare(t, "variables")
}

// variablesRead returns what a file gives to Getenv, as text or as one of its own constants.
func variablesRead(file *ast.File) (names []string) {
	constants := map[string]string{}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			if len(node.Values) == 1 {
				constants[node.Names[0].Name] = types.ExprString(node.Values[0])
			}
		case *ast.CallExpr:
			if called := types.ExprString(node.Fun); called == "os.Getenv" || called == "os.LookupEnv" {
				names = append(names, types.ExprString(node.Args[0]))
			}
		}
	}
	for i, name := range names {
		names[i] = strings.Trim(cmp.Or(constants[name], name), `"`)
	}
	return names
}
