// Package compat offers porthole's operations under the names and in the shapes of other systems' MCP tools.
// Each tool is an op.Op, so it has the decoding, the terms and the errors of the native ones.
package compat

import (
	"embed"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
)

//go:embed instructions
var instructions embed.FS

const native = "native"

type set struct {
	name  string
	tools func() []*op.Op
}

func sets() []set {
	return []set{
		{native, op.All}, {"shadow-web", shadowWeb}, {"pagemap", pageMap}, {"scavenge", scavenge}, {"browser-use", browserUse},
	}
}

// Choose returns the tools of the named sets, each tool once. A name may be several, separated by commas.
func Choose(names []string) (chosen mcp.Tools, err error) {
	all, wanted := sets(), split(names)
	if len(wanted) == 0 {
		return mcp.Native(), nil
	}
	for _, name := range wanted {
		if !slices.Contains(Names(), name) {
			return chosen, fault.New(fault.BadRequest, "there is no tool set %q", name).
				WithHint("--tools takes one or more of %s, separated by commas.", strings.Join(Names(), ", "))
		}
	}
	for _, s := range slices.DeleteFunc(all, func(s set) bool { return !slices.Contains(wanted, s.name) }) {
		if s.name == native {
			chosen = mcp.Native()
			continue
		}
		text, err := instructions.ReadFile("instructions/" + s.name + ".txt")
		if err != nil {
			return chosen, err
		}
		chosen.Instructions += string(text)
		for _, tool := range s.tools() {
			// Sets that share a name share the tool.
			if op.Find(chosen.Operations, tool.Name) == nil {
				chosen.Operations = append(chosen.Operations, tool)
			}
		}
	}
	return chosen, nil
}

// Has reports whether names, as Choose reads them, hold a set.
func Has(names []string, name string) bool { return slices.Contains(split(names), name) }

func split(names []string) []string {
	return strings.FieldsFunc(strings.Join(names, ","), func(r rune) bool { return r == ',' || r == ' ' })
}

// Names returns the names of the tool sets.
func Names() (names []string) {
	for _, s := range sets() {
		names = append(names, s.name)
	}
	return names
}
