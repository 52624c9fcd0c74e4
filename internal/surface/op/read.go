package op

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/porthole"
)

// modelReadBudget is how many tokens of a page a model gets unless it asks for more.
const modelReadBudget = 3000

func readEntry() entry[porthole.ReadRequest, porthole.ReadResult] {
	return entry[porthole.ReadRequest, porthole.ReadResult]{
		About: About{
			Name:    "read",
			Summary: "Print a page's main content as Markdown or text, or the whole page as HTML",
			Help: "Menus, banners, sidebars and footers are left out. JSON, Markdown and plain text are printed as they are.\n" +
				"A server's error page fails with http_error, so that a script never stores it as content.",
			Tool:       "Get a page's main content as Markdown, without menus or refs: for articles and docs. The html formats give the whole page.",
			Positional: []string{"source"},
			Examples: []string{
				"porthole read https://example.com/article",
				"porthole read https://wiki.example.com/private --login",
				"porthole read page.html --format text",
				"porthole read https://example.com/manual --budget 2000 --part 2",
			},
			ExampleCall: `{"url":"https://example.com/article"}`,
			ReadOnly:    true,
		},
		method: (*porthole.Client).Read,
		text:   func(_ porthole.ReadRequest, result *porthole.ReadResult) string { return result.Content },
		forModel: func(request *porthole.ReadRequest) {
			request.Budget, request.ForModel = cmp.Or(request.Budget, modelReadBudget), true
		},
		modelText: readForModel,
		remarks:   readRemarks,
	}
}

func readForModel(request porthole.ReadRequest, result *porthole.ReadResult) string {
	var text strings.Builder
	text.WriteString(result.Content)
	for _, note := range result.Notes {
		text.WriteString("\nNote: " + note)
	}
	if result.Parts > 1 {
		fmt.Fprintf(&text, "\nPart %d of %d.", result.Part, result.Parts)
	}
	if result.Part < result.Parts {
		fmt.Fprintf(&text, " Next: read part=%d", result.Part+1)
		if request.Format != "" {
			text.WriteString(" format=" + request.Format)
		}
		if request.Budget != modelReadBudget {
			fmt.Fprintf(&text, " budget=%d", request.Budget)
		}
		if section := cmp.Or(result.Section, request.Section); section != "" {
			fmt.Fprintf(&text, " section=%q", section)
		}
		if request.CSS != "" {
			fmt.Fprintf(&text, " css=%q", request.CSS)
		}
		if request.Outline {
			text.WriteString(" outline=true")
		}
		if request.Tab != "" {
			text.WriteString(" tab=" + request.Tab)
		}
	}
	return text.String()
}

func readRemarks(result *porthole.ReadResult) []string {
	remarks := append([]string(nil), result.Notes...)
	if result.Part < result.Parts {
		remarks = append(remarks, fmt.Sprintf("Part %d of %d. Get the next with --part %d.", result.Part, result.Parts, result.Part+1))
	}
	return remarks
}
