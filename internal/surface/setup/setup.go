// Package setup adds porthole to the settings of MCP clients, and installs its skill.
// Settings are edited as text, so that every byte outside porthole's own entry stays as it was.
package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
)

// Request says what to set up.
type Request struct {
	Client string
	// Config replaces the client's usual settings file.
	Config string
	// Flags are those of `porthole mcp`. With nil, an entry that is already there keeps its own.
	Flags []string
	Skill bool
	// Print reads and writes nothing: each File gets the Text that it would be given.
	Print bool
}

// Result says what was done to which files.
type Result struct {
	Client string `json:"client"`
	Files  []File `json:"files"`
}

// File is a settings file or a skill.
type File struct {
	Path string `json:"path"`
	// Status is created, updated, unchanged or printed.
	Status string `json:"status"`
	// Replaced is the command line that porthole's entry had before, if it had another.
	Replaced []string `json:"replaced,omitempty"`
	Text     string   `json:"text,omitempty"`
}

func (r *Result) String() string {
	var text strings.Builder
	changed := false
	for _, f := range r.Files {
		changed = changed || f.Status != unchanged
		fmt.Fprintf(&text, "%s %s\n", f.Status, f.Path)
		if f.Replaced != nil {
			fmt.Fprintf(&text, "  its entry was: %s\n", strings.Join(f.Replaced, " "))
		}
	}
	if changed {
		fmt.Fprintf(&text, "Restart %s to use porthole.\n", r.Client)
	}
	return text.String()
}

// Run sets a client up to start this very program. Nothing is written unless every file could be read and edited.
func Run(request Request) (*Result, error) {
	program, err := ownPath()
	if err != nil {
		return nil, err
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, fault.New(fault.NotFound, "there is no home folder: %w", err).WithHint("Set that variable.")
	}
	return machine{system: runtime.GOOS, home: home, env: os.Getenv, environ: os.Environ()}.run(request, program)
}

func (m machine) run(request Request, program string) (*Result, error) {
	changes, err := m.plan(request, program)
	if err != nil {
		return nil, err
	}
	result := &Result{Client: request.Client}
	for _, c := range changes {
		done := File{Path: c.path, Status: "printed", Text: c.after}
		if !request.Print {
			if done, err = c.apply(); err != nil {
				return nil, err
			}
		}
		result.Files = append(result.Files, done)
	}
	return result, nil
}

func (m machine) plan(request Request, program string) ([]*change, error) {
	at := slices.Index(Clients(), request.Client)
	if at < 0 {
		return nil, fault.New(fault.BadRequest, "there is no client %q", request.Client).WithHint("Name one of %s.", strings.Join(Clients(), ", "))
	}
	c := clients()[at]
	if request.Skill && c.skill == nil {
		return nil, fault.New(fault.BadRequest, "%s runs no commands, so the skill is of no use to it", c.name).WithHint("Leave out --skill.")
	}
	paths := c.settings(m)
	if request.Config != "" {
		paths = []string{request.Config}
	}
	var changes []*change
	for _, path := range paths {
		settings, err := begin(path, request.Print)
		if err != nil {
			return nil, err
		}
		if err := settings.addServer(c.format, program, request.Flags, m.variables()); err != nil {
			return nil, fault.New(fault.BadRequest, "%s was left as it is: %w", settings.path, err).
				WithHint("Mend the file and run this again, or add by hand what --print shows.")
		}
		changes = append(changes, settings)
	}
	if !request.Skill {
		return changes, nil
	}
	skill, err := begin(c.skill(m), request.Print)
	if err != nil {
		return nil, err
	}
	skill.after = skillText(program, c.skillAsRule)
	return append(changes, skill), nil
}

// caches are where go run, uvx and npx keep a program. A client that was given such a path would stop working.
var caches = []struct{ folder, holds, install string }{
	{"/go-build", "build", "go install ./cmd/porthole"},
	{"/archive-v0/", "copy", "uv tool install porthole-browser"},
	{"/_npx/", "copy", "npm install -g porthole-browser"},
}

// ownPath prefers the name that the program was called by: a package manager's link outlives the version it points to.
func ownPath() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("finding porthole's own path: %w", err)
	}
	for _, cache := range caches {
		if strings.Contains(filepath.ToSlash(path), cache.folder) {
			return "", fault.New(fault.BadRequest, "%s is a temporary %s, which will be deleted", path, cache.holds).
				WithHint("Run `%s`, then `porthole setup`.", cache.install)
		}
	}
	if called, same := leadsTo(os.Args[0], path); same {
		return called, nil
	}
	return path, nil
}
