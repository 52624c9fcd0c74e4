package op

import (
	"cmp"

	"example.com/porthole"
)

// logBudget is what a log may cost a Model that names no budget.
const logBudget = 1500

func logEntry() entry[porthole.LogRequest, porthole.LogResult] {
	return entry[porthole.LogRequest, porthole.LogResult]{
		About: About{
			Name:    "log",
			Summary: "Show the steps that were done, or a tab's console or requests",
			Help: "KIND is actions (the journal: each step with its actor, target, outcome and changes), console or network.\n" +
				"A named session's actions can still be read after it has ended.",
			Tool:        "See past steps, or the tab's console or requests, to learn why something failed.",
			Positional:  []string{"kind"},
			Examples:    []string{"porthole log -t work", "porthole log network -t work --errors --bodies --filter /api/"},
			ExampleCall: `{"kind":"network","errors":true}`,
			ReadOnly:    true,
		},
		method:   (*porthole.Client).Log,
		forModel: func(request *porthole.LogRequest) { request.Budget = cmp.Or(request.Budget, logBudget) },
		text:     func(_ porthole.LogRequest, result *porthole.LogResult) string { return result.Text },
	}
}
