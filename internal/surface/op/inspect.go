package op

import (
	"cmp"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/untrusted"
)

// inspectBudget is the tokens that a report may cost a model.
const inspectBudget = 3000

func inspectEntry() entry[porthole.InspectRequest, porthole.InspectResult] {
	return entry[porthole.InspectRequest, porthole.InspectResult]{
		About: About{
			Name:    "inspect",
			Summary: "List every place where a page states a price or availability, with its source",
			Help: "It reads the HTML, structured data, embedded state, the rendered page and the JSON that the page asked for,\n" +
				"and judges none of them. A file, or a URL with --no-render, has the first three. For one best reading, use\n" +
				"extract product.",
			Tool: "List every price or stock statement in a page's HTML, data and API responses, with its source. " +
				"For one best value, use extract kind=product.",
			Positional: []string{"source"},
			Examples: []string{
				"porthole inspect https://shop.example/p/123 --field price",
				"porthole inspect page.html --field availability --json",
			},
			ExampleCall: `{"url":"https://shop.example/p/123","field":"price"}`,
			ReadOnly:    true,
		},
		method:   (*porthole.Client).Inspect,
		text:     func(_ porthole.InspectRequest, report *porthole.InspectResult) string { return report.Text() },
		forModel: func(request *porthole.InspectRequest) { request.Budget = cmp.Or(request.Budget, inspectBudget) },
		modelText: func(_ porthole.InspectRequest, report *porthole.InspectResult) string {
			return untrusted.Wrap(report.Text())
		},
	}
}
