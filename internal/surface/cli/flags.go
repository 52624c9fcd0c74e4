package cli

import (
	"os"
	"reflect"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// argumentFlag is a flag that sets one field of a struct.
type argumentFlag struct {
	op.Argument
	owner reflect.Value
	given bool
}

func (f *argumentFlag) Set(text string) error {
	f.given = true
	return f.Argument.Set(f.owner, text)
}

// String is the default that help shows: none, since the help line says it in words.
func (f *argumentFlag) String() string { return "" }

func (f *argumentFlag) Type() string {
	t := f.Argument.Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t == reflect.TypeFor[time.Duration]():
		return "TIME"
	case t.Kind() == reflect.Bool:
		return "bool"
	case t.Kind() == reflect.Int || t.Kind() == reflect.Int64:
		return "N"
	default:
		return "TEXT"
	}
}

// bindFlags adds a flag for each argument of the struct owner, but for those named in except.
func bindFlags(flags *pflag.FlagSet, owner reflect.Value, except ...string) []*argumentFlag {
	var bound []*argumentFlag
	for _, argument := range op.Arguments(owner.Type()) {
		if argument.Flag == "" || isNamed(argument, except...) {
			continue
		}
		help := argument.Help
		if len(argument.Enum) > 0 {
			help += " (" + strings.Join(argument.Enum, ", ") + ")"
		}
		value := &argumentFlag{Argument: argument, owner: owner}
		flag := flags.VarPF(value, argument.Flag, argument.ShortFlag, help)
		if value.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
		bound = append(bound, value)
	}
	return bound
}

func isNamed(argument op.Argument, names ...string) bool {
	for _, name := range names {
		if name == argument.Name || name == argument.Flag {
			return true
		}
	}
	return false
}

// readEnvironment gives each flag that was not typed the value of PORTHOLE_NAME.
func readEnvironment(flags []*argumentFlag) error {
	for _, flag := range flags {
		variable := "PORTHOLE_" + strings.ToUpper(strings.ReplaceAll(flag.Flag, "-", "_"))
		text := os.Getenv(variable)
		if flag.given || text == "" {
			continue
		}
		values := []string{text}
		if flag.IsList() {
			values = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
		}
		for _, value := range values {
			if err := flag.Set(value); err != nil {
				return fault.New(fault.BadRequest, "%s: %w", variable, err).WithHint("Correct the variable or unset it.")
			}
		}
	}
	return nil
}
