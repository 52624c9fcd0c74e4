package op

import (
	"example.com/porthole"
	"example.com/porthole/internal/page/output/pagemap"
)

func mapEntry() entry[porthole.MapRequest, porthole.MapResult] {
	return entry[porthole.MapRequest, porthole.MapResult]{
		About: About{
			Name:    "map",
			Summary: "Show a page as an agent needs it: its content and controls, within a budget",
			Help: "SOURCE is a URL, which a browser renders, or a file (.gz too) or - for standard input, which are read\n" +
				"without one. What does not fit the budget is folded, and each fold says how to open it.",
			Tool: "Start here. Open url in the browser, or look at the current tab: its text and controls in reading order, each control " +
				"with a ref, as in [@12 button Save]. What is folded names the call that opens it.",
			Positional: []string{"source"},
			Examples: []string{
				"porthole map https://example.com",
				"porthole map page.html --budget 1000 --part 2",
				"porthole map http://localhost:3000 --allow-local --json",
			},
			ExampleCall: `{"url":"https://example.com"}`,
			ReadOnly:    true,
		},
		method: (*porthole.Client).Map,
		forModel: func(request *porthole.MapRequest) {
			if request.Format == "packet" && request.Budget == 0 {
				request.Budget = pagemap.DefaultBudget
			}
		},
		text: func(_ porthole.MapRequest, result *porthole.MapResult) string { return result.Text },
	}
}
