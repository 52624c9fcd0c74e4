package op

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// toolsBudget is what a listing or a tool's result may cost a Model.
const toolsBudget = 3000

func pageToolsEntry() entry[porthole.PageToolsRequest, porthole.PageToolsResult] {
	return entry[porthole.PageToolsRequest, porthole.PageToolsResult]{
		About: About{
			Name:       "page_tools",
			Summary:    "List or call the tools that a page offers through WebMCP",
			Help:       "With no NAME the tools are listed. ARGUMENTS is a JSON object, which is checked against the tool's schema.",
			Tool:       "List the tools that the page itself offers through WebMCP, or call one by name.",
			Positional: []string{"name", "arguments"},
			Examples: []string{
				"porthole page-tools --url https://example.com",
				`porthole page-tools -t work add_todo '{"text":"Buy milk"}'`,
			},
			ExampleCall: `{"name":"add_todo","arguments":{"text":"Buy milk"}}`,
			Destructive: true,
		},
		method: (*porthole.Client).PageTools,
		text: func(_ porthole.PageToolsRequest, result *porthole.PageToolsResult) string {
			return toolsText(result, func(body string) (string, bool) { return body, false })
		},
		modelText: func(_ porthole.PageToolsRequest, result *porthole.PageToolsResult) string {
			return toolsText(result, func(body string) (string, bool) {
				return tokens.Truncate(body, toolsBudget), !tokens.Fits(body, toolsBudget)
			})
		},
		failure: func(result *porthole.PageToolsResult) error {
			if result.Error == nil {
				return nil
			}
			return result.Error
		},
	}
}

func toolsText(result *porthole.PageToolsResult, fit func(string) (fitted string, cut bool)) string {
	head, lines := "ok", []string(nil)
	switch {
	case result.Error != nil:
		head = "failed: " + result.Error.Error()
	case len(result.Tools) > 0:
		head, lines = fmt.Sprintf("tools: %d", len(result.Tools)), toolLines(result.Tools, fit)
	case result.Tools != nil:
		head = "the page offers no WebMCP tools"
	case len(result.Result) > 0:
		lines = append(lines, "result: "+untrusted.Inline(string(result.Result)))
	}
	for _, note := range result.Notes {
		lines = append(lines, "! "+untrusted.Inline(note))
	}
	if len(lines) > 0 {
		body, cut := fit(strings.Join(lines, "\n"))
		if head += "\n" + untrusted.Wrap(body); cut {
			head += "\nNote: cut to fit; the command line gives all of it"
		}
	}
	if result.Tools == nil {
		head += "\n" + cmp.Or(result.Changes, "the page shows the same")
	}
	return head
}

// toolLines leaves out the schemas when they would push tools out. A call that does not fit gets its schema back.
func toolLines(tools []porthole.PageTool, fit func(string) (string, bool)) []string {
	var full, brief []string
	for _, tool := range tools {
		line := pagemap.Flagged(untrusted.Clean(tool.Name + ": " + tool.Description))
		if tool.NeedsSubmit {
			line += " (fills in a form, without sending it)"
		}
		full = append(full, strings.TrimSpace(line+"\n  "+untrusted.Inline(string(tool.InputSchema))))
		brief = append(brief, untrusted.Shorten(line, maxTabText))
	}
	if _, cut := fit(strings.Join(full, "\n")); cut {
		return append(brief, "! schemas are left out to fit; a call with wrong arguments shows its tool's")
	}
	return full
}
