package contract

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The types of the packages' arguments and results are those in tools.golden and results.golden. These record their names.

func TestPythonPackageOnlyGrows(t *testing.T) {
	python := exec.CommandContext(t.Context(), "python3", "-B", "testdata/python_surface.py")
	python.Env, python.Stderr = append(os.Environ(), "PYTHONPATH=../../sdk/python"), os.Stderr
	output, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	facts(strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' || r == '\r' })).compare(t, "python")
}

// These match the declarations as Biome lays them out: an export at the start of a line, and its members indented once.
var (
	exported = regexp.MustCompile(`^export (?:declare )?(class|interface|function) (\w+)`)
	member   = regexp.MustCompile(`^  (?:static |readonly )?([\w\[\].]+)(\?:|:|\()`)
)

func TestTypeScriptPackageOnlyGrows(t *testing.T) {
	var names facts
	for _, file := range []string{"index.d.ts", "api.d.ts"} {
		declarations, err := os.ReadFile("../../sdk/typescript/types/" + file)
		if err != nil {
			t.Fatal(err)
		}
		owner := ""
		for line := range strings.Lines(string(declarations)) {
			if found := exported.FindStringSubmatch(line); found != nil {
				owner = found[2]
				names.add("%s %s", owner, found[1])
			} else if found := member.FindStringSubmatch(line); found != nil && found[2] == "(" {
				names.add("%s.%s method", owner, found[1])
			} else if found != nil {
				names.add("%s.%s key", owner, found[1])
			}
		}
	}
	names.compare(t, "typescript")
}
