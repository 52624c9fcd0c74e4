package cli

import (
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// The positional arguments that are no field of a request: one fills its Source, the other is the URL or the tab that tabs acts on.
const sourceWord, targetWord = "source", "target"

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
	bindFlags(command.Flags(), request, operation.Positional...)
	if operation.Name == "read" {
		addReadFlags(command, request)
	}
	if operation.Name == op.Batch {
		a.streamBatch(command, operation, request)
	}
	if operation.Name == op.Handoff {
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
			command.PrintErrln(remark)
		}
		if outcome.Failure != nil {
			return shownError{outcome.Failure}
		}
		return nil
	})
}

func usageLine(operation *op.Op) string {
	words := []string{strings.ReplaceAll(operation.Name, "_", "-")}
	for _, name := range operation.Positional {
		word := strings.ToUpper(name)
		argument := positional(operation, name)
		if argument.IsList() {
			word += "..."
		}
		if !argument.Required {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// positional returns the argument of that name, or the zero Argument for SOURCE.
func positional(operation *op.Op, name string) op.Argument {
	arguments := op.Arguments(operation.Request)
	if at := slices.IndexFunc(arguments, func(a op.Argument) bool { return isNamed(a, name) }); at >= 0 {
		return arguments[at]
	}
	return op.Argument{}
}

func setPositional(command *cobra.Command, operation *op.Op, request reflect.Value, words []string) error {
	for _, name := range operation.Positional {
		argument := positional(operation, name)
		if len(words) == 0 {
			if argument.Required {
				return wrongWords(operation, "%s is missing", strings.ToUpper(name))
			}
			continue
		}
		taken := words[:1]
		if argument.IsList() {
			taken = words
		}
		words = words[len(taken):]
		for _, word := range taken {
			if name == sourceWord {
				if err := setSource(command, request.FieldByName("Source").Addr().Interface().(*porthole.Source), word); err != nil {
					return err
				}
			} else if name == targetWord {
				setTarget(request.Addr().Interface().(*porthole.TabsRequest), word)
			} else if err := argument.Set(request, word); err != nil {
				return wrongWords(operation, "%s: %w", strings.ToUpper(name), err)
			}
		}
	}
	if len(words) > 0 {
		return wrongWords(operation, "%q is one argument too many (put quotes around text with spaces)", words[0])
	}
	return nil
}

func setTarget(request *porthole.TabsRequest, word string) {
	if request.Action == "open" {
		request.URL = word
	} else {
		request.Tab = word
	}
}

func wrongWords(operation *op.Op, format string, args ...any) error {
	return fault.New(fault.BadRequest, format, args...).WithHint("For example: %s", operation.Examples[0])
}
