package op

import (
	"example.com/porthole"
	"example.com/porthole/internal/browser/action"
)

// StepKind describes one kind of step.
type StepKind = action.Kind

// StepKinds returns every kind of step.
func StepKinds() []StepKind { return action.Kinds() }

// ElementOf names what a step acted on by its role and name alone.
func ElementOf(step porthole.StepResult) string { return action.ElementOf(step) }

// listedEnums gives the values of the arguments that a table lists, not a tag.
var listedEnums = map[string]func() []string{"do": action.KindNames}

func actEntry() entry[porthole.ActRequest, porthole.ActResult] {
	return entry[porthole.ActRequest, porthole.ActResult]{
		About: About{
			Name:    "act",
			Summary: "Do steps in the page, and tell what changed",
			Help: "STEPS is a JSON list. Each step has \"do\" and, as needed, an element (ref, target, css, or x and y) and a\n" +
				"value. The steps stop at the first failure. With - for STEPS, they are read from standard input.",
			Tool: "Do steps in the current tab, in order, until one fails. Waits for their effects and says what changed, so do not map again. " +
				"Name an element in one way: ref, target, css, or x and y.",
			Positional: []string{"steps"},
			Examples: []string{
				`porthole act '[{"do":"goto","value":"https://example.com"},{"do":"click","target":"Learn more"}]'`,
			},
			ExampleCall: `{"steps":[{"do":"type","target":"Email","value":"a@example.com"},{"do":"click","ref":12}]}`,
			Destructive: true,
		},
		method:  (*porthole.Client).Act,
		text:    func(_ porthole.ActRequest, result *porthole.ActResult) string { return result.String() },
		failure: (*porthole.ActResult).Err,
	}
}
