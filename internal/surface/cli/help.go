package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// everydayFlags are the global flags that the help of each command repeats. All of them would bury the command's own.
var everydayFlags = []string{
	"json", "session", "browser", "cdp", "headed", "profile", "proxy", "timeout", "allow-local", "allow-host", "only-host", "ignore-robots", "user",
}

// shortenHelp keeps a command's help to what is about it, and has help refuse a topic that there is not.
func shortenHelp(root *cobra.Command) {
	cobra.AddTemplateFunc("everyday", func(all *pflag.FlagSet) string {
		few := pflag.NewFlagSet("", pflag.ContinueOnError)
		all.VisitAll(func(flag *pflag.Flag) {
			if slices.Contains(everydayFlags, flag.Name) {
				few.AddFlag(flag)
			}
		})
		return few.FlagUsages() + "\n`porthole --help` has the rest: limits, logins, secrets, devices, search engines."
	})
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), ".InheritedFlags.FlagUsages", "everyday .InheritedFlags", 1))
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
