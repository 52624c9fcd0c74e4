package op

import (
	"strings"

	"example.com/porthole"
)

// Handoff is the name of the operation whose command keeps calling until the person is done.
const Handoff = "handoff"

func handoffEntry() entry[porthole.HandoffRequest, porthole.HandoffResult] {
	return entry[porthole.HandoffRequest, porthole.HandoffResult]{
		About: About{
			Name:    Handoff,
			Summary: "Let a person take over the browser, for a sign-in, a code or a captcha",
			Help: "A call with a new reason gives a link at once; the viewer shows the reason and a Done button. A further\n" +
				"call waits for Done and says what changed. The command does both, unless --no-wait is given.",
			Tool: "Let the user take over the browser for a sign-in, a code or a captcha. Call with reason and show them the link, " +
				"then call with no arguments to wait until they are done.",
			Positional:  []string{"reason"},
			Examples:    []string{`porthole handoff -t work "Enter the code from your phone"`, `porthole handoff -t work "Sign in" --no-wait --json`},
			ExampleCall: `{"reason":"Enter the code from your phone"}`,
		},
		method: (*porthole.Client).Handoff,
		text: func(_ porthole.HandoffRequest, result *porthole.HandoffResult) string {
			if result.Waiting() {
				return result.URL
			}
			return handoffEnd(result)
		},
		modelText: func(_ porthole.HandoffRequest, result *porthole.HandoffResult) string {
			if result.Waiting() {
				return strings.TrimSpace("waiting. Show the user this link, then call handoff with no reason to wait for them:\n" + result.URL + "\n" + result.Hint)
			}
			return handoffEnd(result)
		},
	}
}

func handoffEnd(result *porthole.HandoffResult) string {
	return strings.TrimSpace(result.Status + "\n" + result.Changes)
}
