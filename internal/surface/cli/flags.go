package cli

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

// Flag is the value of a flag that sets one field of a struct.
type Flag struct {
	op.Argument
	// Variable is the one in the environment that stands in for the flag, if one does.
	Variable string

	owner reflect.Value
	given bool
}

// Set takes the text of one use of the flag.
func (f *Flag) Set(text string) error {
	f.given = true
	return f.Argument.Set(f.owner, text)
}

// list returns the values of a flag that may be repeated.
func (f *Flag) list() []string { return f.In(f.owner).Interface().([]string) }

// String is the default that help shows: none, since the help line says it in words.
func (f *Flag) String() string { return "" }

// Type is the word that stands for the value in help.
func (f *Flag) Type() string {
	t := f.Argument.Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t == reflect.TypeFor[time.Duration]():
		return "TIME"
	case t.Kind() == reflect.Bool:
		return "bool"
	case t.Kind() == reflect.Int || t.Kind() == reflect.Int64 || t.Kind() == reflect.Float64:
		return "N"
	default:
		return "TEXT"
	}
}

// bindFlags adds a flag for each argument of the struct owner, but for those named in except.
func bindFlags(flags *pflag.FlagSet, owner reflect.Value, except ...string) []*Flag {
	var bound []*Flag
	for _, argument := range op.Arguments(owner.Type()) {
		if argument.Flag == "" || isNamed(argument, except...) {
			continue
		}
		help := argument.Help
		if len(argument.Enum) > 0 {
			help += " (" + strings.Join(argument.Enum, ", ") + ")"
		}
		value := &Flag{Argument: argument, owner: owner}
		flag := flags.VarPF(value, argument.Flag, argument.ShortFlag, help)
		if value.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
		bound = append(bound, value)
	}
	return bound
}

// bindSettings is bindFlags for flags that are also PORTHOLE_NAME, which readEnvironment reads.
func bindSettings(flags *pflag.FlagSet, owner reflect.Value) []*Flag {
	bound := bindFlags(flags, owner)
	for _, flag := range bound {
		flag.Variable = "PORTHOLE_" + strings.ToUpper(strings.ReplaceAll(flag.Flag, "-", "_"))
	}
	return bound
}

func isNamed(argument op.Argument, names ...string) bool {
	return slices.Contains(names, argument.Name) || slices.Contains(names, argument.Flag)
}

// readEnvironment gives each flag that was not typed the value of its variable.
func readEnvironment(flags []*Flag) error {
	for _, flag := range flags {
		text := os.Getenv(flag.Variable)
		if flag.given || text == "" {
			continue
		}
		values := []string{text}
		if flag.IsList() {
			values = flag.Split(text)
		}
		for _, value := range values {
			if err := flag.Set(value); err != nil {
				return fault.New(fault.BadRequest, "%s: %w", flag.Variable, err).WithHint("Correct the variable or unset it.")
			}
		}
	}
	return nil
}
