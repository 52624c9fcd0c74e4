package cli

import (
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/web/fetch"
)

// The positional arguments that are no field of a request: one fills its Source, the other is the URL or the tab that tabs acts on.
const sourceWord, targetWord = "source", "target"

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
	given := len(words)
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
			if name == stepsWord {
				var err error
				if word, err = readSteps(word, command.InOrStdin()); err != nil {
					return err
				}
			}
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
		// It is not quoted, since it may be the rest of a flag's value, such as a header's token.
		return wrongWords(operation, "argument %d is one too many (put quotes around text with spaces)", given-len(words)+1)
	}
	return nil
}

// setSource reads SOURCE: a URL, a file or "-". source.URL may already hold --url.
func setSource(command *cobra.Command, source *porthole.Source, word string) error {
	named, err := fetch.ParseSource(word)
	switch {
	case fault.Is(err, fault.BlockedURL) && source.URL == "":
		source.URL = word // The operation refuses it, in its own terms.
	case err != nil:
		return err
	case named.Stdin:
		source.Reader = command.InOrStdin()
	case named.Path != "":
		source.File = named.Path
	case source.URL != "":
		return fault.New(fault.BadRequest, "SOURCE is a URL, and --url names another").
			WithHint("Leave out --url: it only gives the address of a file or of standard input.")
	default:
		source.URL = named.URL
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
