package cli

import (
	"errors"
	"os"
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/flow"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/op"
)

// errStopped gives a run that stopped the status 1, whatever stopped it.
var errStopped = shownError{errors.New("the flow stopped")}

// adaptFlow makes the flow command write the lines of rows as they come, and save from a session that has ended.
func (a *app) adaptFlow(command *cobra.Command, operation *op.Op, value reflect.Value) {
	request := value.Addr().Interface().(*porthole.FlowRequest)
	command.RunE = func(command *cobra.Command, words []string) error {
		if err := setPositional(command, operation, value, words); err != nil {
			return err
		}
		if request.Output == "-" {
			request.Output = ""
		}
		if request.Rows != "" {
			return a.runRows(command, *request)
		}
		err := a.run(command, operation, value)
		if request.Action == "save" && fault.Is(err, fault.SessionNotFound) {
			if request.YAML, err = a.recallFlow(command, *request, err); err != nil {
				return err
			}
			a.options.Session = ""
			return a.run(command, operation, value)
		}
		if _, shown := errors.AsType[shownError](err); shown {
			if a.options.Session == "" && a.options.CDP == "" && !a.output.JSON {
				command.PrintErrln("This run's browser has closed. To go on from a step or by hand, run the flow in a session, with -t.")
			}
			return errStopped
		}
		return err
	}
}

// recallFlow makes a flow of the steps that an ended session left. If it left none, the answer is notFound.
func (a *app) recallFlow(command *cobra.Command, request porthole.FlowRequest, notFound error) (string, error) {
	folder, err := named.Folder(a.options.Session)
	if err != nil {
		return "", err
	}
	done, err := journal.RecallSteps(folder, request.Since, request.Tab)
	if errors.Is(err, journal.ErrNone) {
		return "", notFound
	} else if err != nil {
		return "", err
	}
	// What needed masking was never stored.
	text, notes, err := flow.FileOf(done, request.Param, func(text string) string { return text })
	for _, note := range notes {
		command.PrintErrln("note: " + note)
	}
	return text, err
}

func (a *app) runRows(command *cobra.Command, request porthole.FlowRequest) error {
	return a.withClient(command, func(client *porthole.Client) error {
		meter := &progress{out: os.Stderr, unit: "rows"}
		request.EachRow = func(line porthole.FlowRow) {
			if request.Output == "" {
				meter.clear()
				_ = plainjson.Write(command.OutOrStdout(), line) // A reader that has gone ends the process by its signal.
			}
		}
		ctx := command.Context()
		result, err := client.Flow(caller.With(ctx, caller.Terms{Progress: meter.show}), request)
		meter.clear()
		if err != nil && ctx.Err() != nil && request.Output != "" {
			command.PrintErrln("Interrupted. Run the same command to go on.")
			return shownError{err}
		} else if err != nil {
			return err
		}
		command.PrintErrln(result.Text)
		if a.output.JSON && request.Output != "" {
			err = plainjson.Write(command.OutOrStdout(), result)
		}
		if err == nil && !result.OK {
			return errStopped
		}
		return err
	})
}
