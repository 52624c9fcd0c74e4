package cli

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// stepCommand is one kind of step as a command of its own.
type stepCommand struct {
	do, summary, example string
	// words are the command's arguments: "element", or a key of the step.
	words []string
}

func (a *app) stepCommands() []*cobra.Command {
	var commands []*cobra.Command
	for _, step := range []stepCommand{
		{"goto", "Open a URL", "porthole goto https://example.com", []string{"value"}},
		{"click", "Click an element", `porthole click "Add to cart"`, []string{"element"}},
		{"type", "Replace a field's text", "porthole type Email a@example.com", []string{"element", "value"}},
		{"press", "Press a key or chord", "porthole press Enter", []string{"value"}},
	} {
		commands = append(commands, a.stepCommand(step))
	}
	return commands
}

func (a *app) stepCommand(step stepCommand) *cobra.Command {
	return &cobra.Command{
		Use:     step.do + " " + strings.ToUpper(strings.Join(step.words, " ")),
		Short:   step.summary,
		Example: examples([]string{step.example}),
		GroupID: groupSteps,
		RunE: func(command *cobra.Command, words []string) error {
			if len(words) != len(step.words) {
				return fault.New(fault.BadRequest, "the usage is: %s", command.Use).WithHint("For example: %s", step.example)
			}
			request := porthole.ActRequest{Steps: make([]porthole.Step, 1)}
			if err := step.fill(&request.Steps[0], words); err != nil {
				return err
			}
			return a.run(command, op.Named("act"), reflect.ValueOf(request))
		},
	}
}

func (s stepCommand) fill(step *porthole.Step, words []string) error {
	keys := map[string]string{"do": s.do}
	for i, key := range s.words {
		if key == "element" {
			key = "target"
			if strings.HasPrefix(words[i], "@") {
				key = "ref"
			}
		}
		keys[key] = words[i]
	}
	data, err := json.Marshal(keys)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, step)
}
