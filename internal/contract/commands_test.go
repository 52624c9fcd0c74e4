package contract

import (
	"context"
	"go/constant"
	"go/types"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/fault/httpstatus"
	"example.com/porthole/internal/surface/cli"
)

func TestCommandLineOnlyGrows(t *testing.T) {
	var line facts
	line.addCommand(cli.Commands())
	line.compare(t, "commands")
}

func (f *facts) addCommand(command *cobra.Command) {
	if command.Hidden {
		return
	}
	path := command.CommandPath()
	f.add("%s", path)
	for i, word := range wordsOf(command) {
		f.add("%s word %d: %s", path, i+1, word)
	}
	for _, alias := range command.Aliases {
		f.add("%s is also %s", path, alias)
	}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) { f.addFlag(path+" --"+flag.Name, flag) })
	for _, child := range command.Commands() {
		f.addCommand(child)
	}
}

// wordsOf says of each word that a command takes whether it may be left out or repeated. Its name is only wording.
func wordsOf(command *cobra.Command) (words []string) {
	for _, word := range strings.Fields(command.Use)[1:] {
		if strings.HasPrefix(strings.TrimPrefix(word, "["), "-") {
			break
		}
		kind := "needed"
		if strings.HasPrefix(word, "[") {
			kind = "optional"
		}
		if strings.Contains(word, "...") {
			kind += ", repeats"
		}
		words = append(words, kind)
	}
	return words
}

// statedDefault finds a figure that a flag's help gives as its default.
var statedDefault = regexp.MustCompile(`\(default (\d[\w.]*(?: [KMG]iB)?)`)

func (f *facts) addFlag(name string, flag *pflag.Flag) {
	if flag.Shorthand != "" {
		f.add("%s is also -%s", name, flag.Shorthand)
	}
	if found := statedDefault.FindStringSubmatch(flag.Usage); found != nil {
		f.add("%s defaults to %s", name, found[1])
	} else if flag.DefValue != "" && flag.DefValue != "false" {
		f.add("%s defaults to %s", name, flag.DefValue)
	}
	bound, ok := flag.Value.(*cli.Flag)
	if !ok {
		f.add("%s %s", name, flag.Value.Type())
		return
	}
	kind := bound.Argument.Type
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	f.add("%s %s", name, kind)
	for _, value := range bound.Enum {
		f.add("%s takes %s", name, value)
	}
	if bound.Variable != "" {
		f.add("%s is also $%s", name, bound.Variable)
	}
}

func TestErrorCodesKeepTheirStatuses(t *testing.T) {
	library, err := compiled(t).Import(module)
	if err != nil {
		t.Fatal(err)
	}
	var codes facts
	for _, name := range library.Scope().Names() {
		declared, ok := library.Scope().Lookup(name).(*types.Const)
		if !ok || !types.Identical(declared.Type(), library.Scope().Lookup("ErrorCode").Type()) {
			continue
		}
		code := fault.Code(constant.StringVal(declared.Val()))
		failure := fault.New(code, "failed")
		codes.add("%s: exit %d, HTTP %d, retryable %t", code, cli.ExitStatus(t.Context(), failure), httpstatus.Of(code), failure.Retryable)
	}
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	codes.add("(done): exit %d", cli.ExitStatus(t.Context(), nil))
	codes.add("(interrupted): exit %d", cli.ExitStatus(interrupted, interrupted.Err()))
	codes.compare(t, "errors")
}
