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

// stepCommand is one kind of step as a command of its own.
type stepCommand op.StepKind

func (a *app) stepCommand(kind stepCommand) *cobra.Command {
	request := &porthole.ActRequest{Steps: []porthole.Step{{Do: kind.Name}}}
	step := &request.Steps[0]
	name := strings.ReplaceAll(kind.Name, "_", "-")
	example := strings.TrimSpace("porthole " + name + " -t work " + kind.Example)
	command := &cobra.Command{
		Use: strings.TrimSpace(name + " " + kind.Usage), Short: kind.Summary, Example: examples([]string{example}), GroupID: groupSteps,
		RunE: func(command *cobra.Command, words []string) error {
			if !kind.fill(step, words) {
				return kind.wrongUsage(command.Use, example)
			}
			// There is one --timeout, which here is the wait's.
			if flag := command.Flag("timeout"); kind.Observes && flag != nil && flag.Changed {
				step.Timeout = a.options.Timeout.Seconds()
				a.options.Timeout += op.WaitMargin
			}
			return a.run(command, op.Named("act"), reflect.ValueOf(request).Elem())
		},
	}
	if strings.Contains(kind.Usage, "ELEMENT") {
		command.Long = kind.Summary + ". ELEMENT is a ref, such as '@12', or visible text."
	}
	if name != kind.Name {
		command.Aliases = []string{kind.Name}
	}
	bindFlags(command.Flags(), reflect.ValueOf(request).Elem(), "steps")
	bindFlags(command.Flags(), reflect.ValueOf(step).Elem(), kind.keysWithoutFlag()...)
	return command
}

func (s stepCommand) wrongUsage(usage, example string) error {
	advice := ""
	if strings.Contains(s.Usage, "ELEMENT") {
		advice = "Put a ref in quotes, since PowerShell drops a bare one. "
	}
	return fault.New(fault.BadRequest, "the usage is: %s", usage).WithHint("%sFor example: %s", advice, example)
}

func (s stepCommand) keysWithoutFlag() []string {
	// Values and to are always words.
	flags := slices.DeleteFunc(slices.Clone(s.Keys), func(key string) bool { return key == "values" || key == "to" })
	if strings.Contains(s.Usage, "ELEMENT") {
		flags = append([]string{"within", "css", "x", "y"}, flags...)
	}
	var keys []string
	for _, argument := range op.Arguments(reflect.TypeFor[porthole.Step]()) {
		if !slices.Contains(flags, argument.Name) {
			keys = append(keys, argument.Name)
		}
	}
	return keys
}

// fill puts the command's words into the step, and reports whether they fit its usage.
func (s stepCommand) fill(step *porthole.Step, shielded []string) bool {
	var words, given []string
	for _, word := range shielded {
		words = append(words, strings.TrimPrefix(word, shield))
	}
	if step.CSS != "" || step.X != nil {
		given = []string{"target"}
	}
	keys, lacking := op.KeysOfWords(op.StepKind(s), words, given...)
	for i, key := range keys {
		switch key {
		case "target":
			step.Target = words[i] // A step reads "@12" there as a ref.
		case "to":
			step.To = words[i]
		case "text":
			step.Text = &words[i]
		case "values":
			step.Values = append(step.Values, words[i])
		default:
			step.Value = words[i]
		}
	}
	return !lacking && len(keys) == len(words)
}

// shield hides a word's minus sign from the flag parser. No real argument can hold it.
const shield = "\x00"

// shieldNegatives keeps a step's negative numbers, as in `scroll -300`, from being read as flags.
func shieldNegatives(root *cobra.Command, args []string) []string {
	command, _, err := root.Find(args)
	if err != nil || command.GroupID != groupSteps {
		return args
	}
	shielded := slices.Clone(args)
	for i := 1; i < len(args); i++ {
		flag := command.Flag(strings.TrimPrefix(args[i-1], "--"))
		isFlagValue := strings.HasPrefix(args[i-1], "--") && flag != nil && flag.NoOptDefVal == ""
		if len(args[i]) > 1 && args[i][0] == '-' && strings.Contains("0123456789.", args[i][1:2]) && !isFlagValue {
			shielded[i] = shield + args[i]
		}
	}
	return shielded
}
