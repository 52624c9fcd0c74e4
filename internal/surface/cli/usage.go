package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// maxTypoDistance separates a slip of the fingers from another word.
const maxTypoDistance = 2

// maxOwners separates a flag that tells which command was meant from one that many have.
const maxOwners = 3

func examples(lines []string) string { return "  " + strings.Join(lines, "\n  ") }

func refuseUnknownCommand(parent *cobra.Command, words []string) error {
	if len(words) == 0 {
		return nil
	}
	// The word may be an address with a login, or the rest of a flag's value.
	shown, _, _ := strings.Cut(guard.MaskLogin(words[0]), " ")
	failure := fault.New(fault.BadRequest, "there is no command %q", shown)
	parent.SuggestionsMinimumDistance = maxTypoDistance
	if near := parent.SuggestionsFor(words[0]); len(near) > 0 {
		return failure.WithHint("Did you mean `%s %s`?", parent.CommandPath(), near[0])
	}
	if !parent.HasParent() && strings.ContainsAny(shown, "./") {
		return failure.WithHint("Did you mean `porthole map %s`?", shown)
	}
	return failure
}

func noWords(command *cobra.Command, words []string) error {
	if len(words) > 0 {
		return fault.New(fault.BadRequest, "%s takes no argument, but got %d (put quotes around a flag's value with spaces)", command.Name(), len(words))
	}
	return nil
}

func explainFlagError(command *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fault.New(fault.BadRequest, "--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	failure := fault.New(fault.BadRequest, "%w", err)
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return failure
	}
	// cobra measures nearness only between commands, so the flags pose as commands.
	names := &cobra.Command{SuggestionsMinimumDistance: maxTypoDistance}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		names.AddCommand(&cobra.Command{Use: flag.Name, Run: func(*cobra.Command, []string) {}})
	})
	if near := names.SuggestionsFor(unknown.GetSpecifiedName()); len(near) > 0 {
		return failure.WithHint("Did you mean --%s?", strings.Join(near, " or --"))
	}
	if owners := commandsWith(command.Root(), unknown.GetSpecifiedName()); len(owners) > 0 && len(owners) <= maxOwners {
		return failure.WithHint("It is a flag of %s.", strings.Join(owners, ", "))
	}
	return failure
}

func commandsWith(root *cobra.Command, flag string) (names []string) {
	for _, command := range root.Commands() {
		if !command.Hidden && command.Flags().Lookup(flag) != nil {
			names = append(names, "`"+command.CommandPath()+"`")
		}
	}
	return names
}

// everydayFlags are the global flags that the help of each command repeats. All of them would bury the command's own.
var everydayFlags = []string{
	"json", "session", "browser", "cdp", "headed", "profile", "proxy", "timeout", "allow-local", "allow-host", "only-host", "ignore-robots", "user",
}

// shortenHelp keeps a command's help to what is about it, and has help refuse a topic that there is not.
func shortenHelp(root *cobra.Command) {
	usage := root.UsageFunc()
	root.SetUsageFunc(func(command *cobra.Command) error {
		var rare []*pflag.Flag
		command.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden && !slices.Contains(everydayFlags, flag.Name) {
				flag.Hidden, rare = true, append(rare, flag)
			}
		})
		err := usage(command)
		for _, flag := range rare {
			flag.Hidden = false
		}
		if len(rare) > 0 {
			command.Println("\n`porthole --help` has the rest: limits, logins, secrets, devices, search engines.")
		}
		return err
	})
	root.SetHelpCommandGroupID(groupRunning)
	root.SetHelpCommand(&cobra.Command{
		Use:     "help [COMMAND]",
		Short:   "Say how a command is used",
		Example: examples([]string{"porthole help extract"}),
		GroupID: groupRunning,
		RunE: func(_ *cobra.Command, words []string) error {
			topic, rest, _ := root.Find(words) // What it did not find is in rest.
			if topic.HasSubCommands() && len(rest) > 0 {
				return refuseUnknownCommand(topic, rest)
			}
			topic.InitDefaultHelpFlag()
			return topic.Help()
		},
	})
}
