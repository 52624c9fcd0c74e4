package op

import (
	"cmp"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/untrusted"
)

// Flow is the name of the operation whose command writes the lines of rows as they come.
const Flow = "flow"

func flowEntry() entry[porthole.FlowRequest, porthole.FlowResult] {
	return entry[porthole.FlowRequest, porthole.FlowResult]{
		About: About{
			Name:    Flow,
			Summary: "Save the steps that worked as a file, and run it again without a model",
			Help: "ACTION is save, run, list, show, rm or export. NAME is a flow in the data folder, or a YAML file. A run exits\n" +
				"with 0 when every step held, and with 1 when it stopped. --timeout holds for each step.",
			Tool:       "Save the steps done so far as a flow, or run one in a single call.",
			Positional: []string{"action", "name"},
			Examples: []string{
				"porthole flow save book -t work --param guest=Ada",
				"porthole flow run book --set guest=Bo",
				"porthole flow run book --rows guests.csv -o done.jsonl",
				"porthole flow export book --format playwright",
			},
			ExampleCall: `{"action":"run","name":"book","set":["guest=Bo"]}`,
			Destructive: true,
		},
		method: (*porthole.Client).Flow,
		forModel: func(request *porthole.FlowRequest) {
			request.Budget, request.ForModel = cmp.Or(request.Budget, modelReadBudget), true
		},
		// A program gets a flow's result alone, as it would from read or extract.
		text: func(_ porthole.FlowRequest, result *porthole.FlowResult) string {
			switch {
			case result.Read != nil:
				return result.Read.Content
			case result.Extract != nil:
				return result.Extract.Data()
			}
			return result.Text
		},
		remarks: func(result *porthole.FlowResult) []string {
			switch {
			case result.Read != nil:
				return append(readRemarks(result.Read), result.Text)
			case result.Extract != nil:
				return append(result.Extract.Notes, result.Text)
			}
			return nil
		},
		modelText: flowForModel,
		failure:   (*porthole.FlowResult).Err,
	}
}

func flowForModel(request porthole.FlowRequest, result *porthole.FlowResult) string {
	switch {
	case result.Read != nil:
		return result.Text + "\n" + readForModel(porthole.ReadRequest{Budget: request.Budget}, result.Read)
	case result.Extract != nil:
		return result.Text + "\n" + result.Extract.Text()
	case request.Action == "show" || request.Action == "export" && result.Path == "":
		// The names of its elements are a page's words.
		return untrusted.Wrap(untrusted.Data(strings.TrimSpace(result.Text)))
	}
	return result.Text
}
