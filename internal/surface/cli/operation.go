package cli

import (
	"cmp"
	"errors"
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/op"
)

func (a *app) operationCommand(operation *op.Op) *cobra.Command {
	request := operation.NewRequest()
	command := &cobra.Command{
		Use:     usageLine(operation),
		Short:   operation.Summary,
		Long:    operation.Summary + ".\n\n" + operation.Help,
		Example: examples(operation.Examples),
		GroupID: groupOperations,
		RunE: func(command *cobra.Command, words []string) error {
			if err := setPositional(command, operation, request, words); err != nil {
				return err
			}
			if err := a.needImageFile(request); err != nil {
				return err
			}
			err := a.run(command, operation, request)
			if query, isLog := request.Interface().(porthole.LogRequest); isLog && fault.Is(err, fault.SessionNotFound) {
				return a.recallLog(command, query, err)
			}
			return err
		},
	}
	if command.Name() != operation.Name {
		command.Aliases = []string{operation.Name}
	}
	bindFlags(command.Flags(), request, operation.Positional...)
	switch operation.Name {
	case "read":
		addReadFlags(command, request)
	case op.Batch:
		a.streamBatch(command, operation, request)
	case op.Flow:
		a.adaptFlow(command, operation, request)
	case op.Handoff:
		a.waitForPerson(command, operation, request)
	}
	return command
}

// run calls an operation and prints its result.
func (a *app) run(command *cobra.Command, operation *op.Op, request reflect.Value) error {
	return a.withClient(command, func(client *porthole.Client) error {
		outcome, err := operation.Call(command.Context(), client, request, op.Program)
		if err != nil {
			return err
		}
		if err := a.print(command, outcome.Value, outcome.Text); err != nil {
			return err
		}
		for _, remark := range outcome.Remarks {
			command.PrintErrln(untrusted.WithoutControls(remark))
		}
		if outcome.Failure != nil {
			return shownError{outcome.Failure}
		}
		return nil
	})
}

// needImageFile refuses a screenshot that would go nowhere.
func (a *app) needImageFile(request reflect.Value) error {
	if shot, is := request.Interface().(porthole.ScreenshotRequest); is && shot.Output == "" && !a.output.JSON {
		return fault.New(fault.BadRequest, "screenshot needs a file to write").WithHint("Add -o page.png, or --json for the image in base64.")
	}
	return nil
}

// recallLog prints the journal that an ended session left. If it left none, the answer is notFound.
func (a *app) recallLog(command *cobra.Command, request porthole.LogRequest, notFound error) error {
	folder, err := named.Folder(a.options.Session)
	if err != nil {
		return err
	}
	report, err := journal.Recall(folder, journal.Query(request))
	if errors.Is(err, journal.ErrNone) {
		return notFound
	}
	if err != nil {
		return err
	}
	return a.print(command, report, func() string { return report.Text })
}

// addReadFlags gives the read command deep-read-web's spelling of a signed-in read.
func addReadFlags(command *cobra.Command, value reflect.Value) {
	const pageFlag = "HTML_PAGE"
	request := value.Addr().Interface().(*porthole.ReadRequest)
	page := command.Flags().String(pageFlag, "", "The same as `URL` --format html --login")
	command.PreRunE = func(command *cobra.Command, words []string) error {
		if command.Flags().Changed("auth-timeout") && request.AuthTimeout < 1 {
			return fault.New(fault.BadRequest, "--auth-timeout takes whole seconds above zero")
		}
		if !command.Flags().Changed(pageFlag) {
			return nil
		}
		if *page == "" || len(words) > 0 || request.URL != "" {
			return fault.New(fault.BadRequest, "--%s takes the one URL to read", pageFlag)
		}
		request.URL, request.Format, request.Login = *page, cmp.Or(request.Format, "html"), true
		return nil
	}
}
