package cli

import (
	"reflect"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// waitForPerson makes the handoff command print its link and then wait, where other surfaces leave that to a later call.
func (a *app) waitForPerson(command *cobra.Command, operation *op.Op, request reflect.Value) {
	noWait := command.Flags().Bool("no-wait", false, "Print the link and end; a later handoff with no reason waits")
	command.RunE = func(command *cobra.Command, words []string) error {
		if err := setPositional(command, operation, request, words); err != nil {
			return err
		}
		if *noWait && a.options.Session == "" {
			return fault.New(fault.BadRequest, "without a session the browser ends with the command").WithHint("Add -t ID, or leave out --no-wait.")
		}
		return a.withClient(command, func(client *porthole.Client) error {
			return a.handOff(command, client, operation, request, *noWait)
		})
	}
}

func (a *app) handOff(command *cobra.Command, client *porthole.Client, operation *op.Op, request reflect.Value, noWait bool) error {
	started := time.Now()
	for first := true; ; first = false {
		outcome, err := operation.Call(command.Context(), client, request, op.Program)
		if err != nil {
			return err
		}
		result := outcome.Value.(*porthole.HandoffResult)
		if first && result.Waiting() {
			result.Hint = printSSHHint(command, result.URL)
		}
		switch limit := a.options.Timeout; {
		case !result.Waiting() || noWait:
			return a.print(command, result, outcome.Text)
		case limit > 0 && time.Since(started) >= limit:
			return fault.New(fault.Timeout, "nobody pressed Done within %s", limit).WithHint("In a session the link still works: `porthole handoff -t ID` waits again.")
		case first && a.output.JSON:
			command.PrintErrln("Open this link, and press Done when you have finished: " + result.URL)
		case first:
			command.PrintErrln("Open this link, and press Done when you have finished:")
			err = a.print(command, result, outcome.Text)
		}
		if err != nil {
			return err
		}
		request = operation.NewRequest()
	}
}
