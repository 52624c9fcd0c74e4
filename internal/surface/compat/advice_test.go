package compat

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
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

func TestNoHintAboutAPageNamesAToolThatTheSetLacks(t *testing.T) {
	nativeTool := regexp.MustCompile(`(?i)\b(map|act|handoff)\b|\b(call|use|with|or) find\b`)
	inSource(t, func(n ast.Node) {
		// Hints are sentences, and messages are not.
		text := textOf(n)
		if !strings.HasSuffix(text, ".") {
			return
		}
		if got := shadowWebAdvice.on(fault.Hinted(&fault.Error{}, hint.Hint(text))).Hint; nativeTool.MatchString(got) {
			t.Errorf("an agent that has only shadow-web's tools would be told: %s (see package hint)", got)
		}
	}, "../../hint", "../../browser", "../../page/meaning/barrier", "../../web")
}

func TestPagesWordsInAHintAreNotReworded(t *testing.T) {
	const offered = `Nearest: @4 link "Use map", @5 link "<Call map>".`
	failure := fault.Hinted(fault.New(fault.NotFound, "nothing"), hint.MapAgain)
	if got := pageMapAdvice.on(failure).Hint; got != "Call get_page_map for the current refs." {
		t.Errorf("the hint is %q", got)
	}
	if got := pageMapAdvice.on(failure.WithHint("%s", offered)).Hint; got != offered {
		t.Errorf("the page's words became %q", got)
	}
}
