package manual

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"example.com/porthole/internal/surface/cli"
	"example.com/porthole/internal/surface/op"
)

const root = "../.."

var update = flag.Bool("update", false, "write the reference pages")

func TestReferencePagesMatchTheRegistry(t *testing.T) {
	tools, err := ToolReference(op.All())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"commands.md": CommandReference(cli.Commands()), "tools.md": tools} {
		path := filepath.Join(root, "docs", name)
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("docs/%s is out of date: run `make docs` (%v)", name, err)
		}
	}
}

func pages(t *testing.T) []Page {
	t.Helper()
	all, err := Pages(root)
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d pages: %v", len(all), err)
	}
	return all
}

func TestLinksLeadSomewhere(t *testing.T) {
	all := pages(t)
	for _, page := range all {
		for _, link := range page.Links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor := page.Resolve(link)
			if _, err := os.Stat(filepath.Join(root, file)); err != nil {
				t.Errorf("%s: %v", page.Path, err)
			} else if anchor != "" && !slices.ContainsFunc(all, func(p Page) bool { return p.Path == file && slices.Contains(p.Anchors, anchor) }) {
				t.Errorf("%s: no heading answers to %s", page.Path, link)
			}
		}
	}
}

func TestReadmeLeadsToEveryPage(t *testing.T) {
	all := pages(t)
	readme := all[slices.IndexFunc(all, func(p Page) bool { return p.Path == "README.md" })]
	for _, page := range all {
		if strings.HasPrefix(page.Path, "docs/") && !slices.Contains(readme.Links, page.Path) {
			t.Errorf("README.md has no link to %s", page.Path)
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if !command.Hidden && !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("the help of `%s` has no example of it", command.CommandPath())
		}
		for _, child := range command.Commands() {
			check(child)
		}
	}
	check(cli.Commands())
}

// The scenarios run the scripts that can run. This covers the others too, and the commands inside sentences.
func TestNamedCommandsAndFlagsExist(t *testing.T) {
	for _, page := range pages(t) {
		scripts := slices.DeleteFunc(page.Spans, func(span string) bool { return !strings.HasPrefix(span, "porthole ") })
		for _, script := range page.Scripts {
			scripts = append(scripts, script.Text)
		}
		for _, script := range scripts {
			for _, unknown := range unknownWords(t, script) {
				t.Errorf("%s: porthole has no %q, in: %s", page.Path, unknown, script)
			}
		}
	}
	if got := unknownWords(t, "porthole mpa x; ls -l | porthole map - --budgit=3 -t a && porthole profile list2"); !slices.Equal(got, []string{"mpa", "--budgit", "list2"}) {
		t.Errorf("the check itself finds %q", got)
	}
}

func unknownWords(t *testing.T, script string) (unknown []string) {
	t.Helper()
	parsed, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		t.Errorf("%v, in: %s", err, script)
		return nil
	}
	for node := range syntax.Preorder(parsed) {
		call, ok := node.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 || call.Args[0].Lit() != "porthole" {
			continue
		}
		command := cli.Commands()
		for i, argument := range call.Args[1:] {
			word, _, _ := strings.Cut(argument.Lit(), "=")
			name, isFlag := strings.CutPrefix(word, "--")
			isPlaceholder := word == strings.ToUpper(word)
			switch {
			case isFlag && name != "" && name != "help" && name != "version" && command.Flag(name) == nil:
				unknown = append(unknown, word)
			case !isFlag && !isPlaceholder && command.HasSubCommands() && i == strings.Count(command.CommandPath(), " "):
				if child, _, _ := command.Find([]string{word}); child != command {
					command = child
				} else {
					unknown = append(unknown, word)
				}
			}
		}
	}
	return unknown
}
