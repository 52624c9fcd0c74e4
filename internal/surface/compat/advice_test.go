package compat

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
)

// inSource visits the syntax of the Go files that match the patterns, and of those in the folders that do.
func inSource(t *testing.T, visit func(ast.Node), patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		roots, _ := filepath.Glob(pattern)
		if len(roots) == 0 {
			t.Fatalf("there is no %s", pattern)
		}
		for _, root := range roots {
			err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
				if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
					return err
				}
				file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
				if err == nil {
					ast.Inspect(file, func(n ast.Node) bool { visit(n); return true })
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

// textOf returns the value of a string literal, and "" for any other node.
func textOf(n ast.Node) (text string) {
	if literal, ok := n.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ = strconv.Unquote(literal.Value)
	}
	return text
}

func TestEveryPhraseThatIsRewordedIsStillWritten(t *testing.T) {
	var native, replaced []string
	inSource(t, func(n ast.Node) {
		if text := textOf(n); text != "" {
			native = append(native, text)
		}
	}, "../../../*.go", "../../browser", "../../page", "../../session")
	for pair := range slices.Chunk(nativeWays, 2) {
		replaced = append(replaced, pair[0])
	}
	inSource(t, func(n ast.Node) {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			return
		}
		if name, ok := call.Fun.(*ast.Ident); ok && (name.Name == "renamed" || name.Name == "reworded") {
			for pair := range slices.Chunk(call.Args[1:], 2) {
				// A part's number is filled in as the text is written.
				replaced = append(replaced, strings.TrimRight(textOf(pair[0]), "0123456789)"))
			}
		}
	}, ".")

	for _, phrase := range replaced {
		if !slices.ContainsFunc(native, func(text string) bool { return strings.Contains(text, phrase) }) {
			t.Errorf("%q is reworded for the other systems' tools, but nothing says it any more", phrase)
		}
	}
}

func TestNoHintAboutAPageNamesAToolThatTheSetLacks(t *testing.T) {
	nativeTool := regexp.MustCompile(`(?i)\b(map|act|handoff)\b|\b(call|use|with|or) find\b`)
	inSource(t, func(n ast.Node) {
		// Hints are sentences, and messages are not.
		hint := textOf(n)
		if !strings.HasSuffix(hint, ".") {
			return
		}
		if got := shadowWebAdvice.on(&fault.Error{Hint: hint}).Hint; nativeTool.MatchString(got) {
			t.Errorf("an agent that has only shadow-web's tools would be told: %s", got)
		}
	}, "../../browser", "../../page/barrier", "../../web")
}
