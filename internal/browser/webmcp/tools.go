// Package webmcp lists and calls the tools that a page offers to agents.
package webmcp

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/text/untrusted"
)

// maxQuoted bounds, in bytes, the page's words in an error.
const maxQuoted = 600

// Tool is what a page says of one of its tools. All of it is untrusted.
type Tool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"input_schema,omitempty"`
	ReadOnly    bool            `json:"read_only,omitempty"`
	// NeedsSubmit marks a form that a call only fills in.
	NeedsSubmit bool `json:"needs_submit,omitempty"`

	frameID, id string
}

type announced struct {
	Name, Description, FrameID, ToolID string
	InputSchema                        json.RawMessage
	BackendNodeID                      int
	Annotations                        struct{ ReadOnly, Autosubmit bool }
}

// List returns the tools of a tab's page, by name. A browser without WebMCP has none.
func List(ctx context.Context, t *tab.Tab) ([]Tool, error) {
	var mu sync.Mutex
	tools := []Tool{}
	defer t.Session().Observe(func(event cdp.Event) {
		var added struct{ Tools []announced }
		if event.Method != "WebMCP.toolsAdded" || event.Decode(&added) != nil {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		for _, a := range added.Tools {
			tools = slices.DeleteFunc(tools, func(known Tool) bool { return known.Name == a.Name && known.frameID == a.FrameID })
			tools = append(tools, Tool{
				Name: a.Name, Description: a.Description, InputSchema: a.InputSchema, ReadOnly: a.Annotations.ReadOnly,
				NeedsSubmit: a.BackendNodeID != 0 && !a.Annotations.Autosubmit, frameID: a.FrameID, id: a.ToolID,
			})
		}
	})()
	// Turning the domain on announces every tool before the reply, so there is no table to keep in step.
	t.Session().Send("WebMCP.disable", nil)
	if err := t.Call(ctx, "WebMCP.enable", nil, nil); err != nil && !cdp.Refused(err) {
		return nil, err
	}
	mu.Lock()
	defer mu.Unlock()
	listed := slices.Clone(tools)
	slices.SortStableFunc(listed, func(a, b Tool) int { return strings.Compare(a.Name, b.Name) })
	return listed, nil
}

// Named returns the one tool of that name.
func Named(tools []Tool, name string) (Tool, error) {
	var names []string
	var found []Tool
	for _, tool := range tools {
		if names = append(names, tool.Name); tool.Name == name {
			found = append(found, tool)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return Tool{}, fault.Hinted(fault.New(fault.Ambiguous, "%d frames of the page offer a tool %q", len(found), name), hint.ToolInFrames)
	case len(tools) == 0:
		return Tool{}, fault.Hinted(fault.New(fault.NotFound, "the page offers no WebMCP tools"), "<Use map and act>.")
	}
	return Tool{}, fault.New(fault.NotFound, "the page has no tool %q", name).WithHint("It has: %s.", quoted(strings.Join(names, ", ")))
}

func quoted(text string) string { return untrusted.Shorten(untrusted.Inline(text), maxQuoted) }
