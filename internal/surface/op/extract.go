package op

import (
	"cmp"

	"example.com/porthole"
)

// What a model gets unless it asks for more. One that names max_rows has asked, and gets as much as
// MCP clients commonly accept from one call.
const (
	modelRows          = 50
	modelExtractBudget = 4000
	askedExtractBudget = 20_000
)

func extractEntry() entry[porthole.ExtractRequest, porthole.ExtractResult] {
	return entry[porthole.ExtractRequest, porthole.ExtractResult]{
		About: About{
			Name:    "extract",
			Summary: "Give a page's tables, forms, lists, items, metadata or product as data",
			Help: "KIND is tables, forms, lists, items (the cards of a listing or of search results), metadata, product or all.\n" +
				"The result is JSON, or one table as CSV or typed records. What it lacks is said on standard error.",
			Tool: "Get a page's data as JSON. items: the cards of a listing or of search results. product: name, price, stock, options. " +
				"forms: fields with their refs.",
			Positional: []string{"kind", "source"},
			Examples: []string{
				"porthole extract tables report.html --index 1 --format csv",
				"porthole extract items https://shop.example/shoes --scroll --max-rows 200",
				"porthole extract product https://shop.example/p/123",
			},
			ExampleCall: `{"kind":"tables","url":"https://example.com"}`,
			ReadOnly:    true,
		},
		method: (*porthole.Client).Extract,
		forModel: func(request *porthole.ExtractRequest) {
			if request.MaxRows == nil && request.Pages <= 1 {
				request.MaxRows, request.Budget = new(modelRows), cmp.Or(request.Budget, modelExtractBudget)
			}
			request.Budget = cmp.Or(request.Budget, askedExtractBudget)
		},
		text:      func(_ porthole.ExtractRequest, result *porthole.ExtractResult) string { return result.Data() },
		modelText: func(_ porthole.ExtractRequest, result *porthole.ExtractResult) string { return result.Text() },
		remarks:   func(result *porthole.ExtractResult) []string { return result.Notes },
	}
}
