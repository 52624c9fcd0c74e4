// Package compat offers porthole's operations under the names and in the shapes of other systems' MCP tools.
package compat

import (
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
)

type set struct {
	name  string
	tools func() mcp.Tools
}

func sets() []set {
	return []set{{"native", mcp.Native}}
}

// Choose returns the tools of the named sets, each tool once. A name may be several, separated by commas.
func Choose(names []string) (mcp.Tools, error) {
	if len(names) == 0 {
		return mcp.Native(), nil
	}
	all := sets()
	var chosen mcp.Tools
	for name := range strings.SplitSeq(strings.Join(names, ","), ",") {
		at := slices.IndexFunc(all, func(s set) bool { return s.name == strings.TrimSpace(name) })
		if at < 0 {
			return chosen, unknownSet(name, all)
		}
		tools := all[at].tools()
		if !strings.Contains(chosen.Instructions, tools.Instructions) {
			chosen.Instructions += tools.Instructions
		}
		for _, tool := range tools.Operations {
			// Sets that share a name share the tool.
			if !slices.ContainsFunc(chosen.Operations, func(other *op.Op) bool { return other.Name == tool.Name }) {
				chosen.Operations = append(chosen.Operations, tool)
			}
		}
	}
	return chosen, nil
}

func unknownSet(name string, all []set) error {
	var names []string
	for _, s := range all {
		names = append(names, s.name)
	}
	return fault.New(fault.BadRequest, "there is no tool set %q", name).WithHint("--tools takes one or more of %s, separated by commas.", strings.Join(names, ", "))
}
