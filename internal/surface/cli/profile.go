package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/profile"
)

func (a *app) profileCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "profile",
		Short:   "List, import, export and remove the logins that --profile keeps",
		Example: examples([]string{"porthole profile import work state.json", "porthole profile ls"}),
		GroupID: groupSessions,
		Args:    refuseUnknownCommand,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(
		&cobra.Command{Use: "ls", Short: "List the profiles", Example: examples([]string{"porthole profile ls"}), Args: noWords, RunE: a.listProfiles},
		onProfile("import NAME FILE", "Add a Playwright storage-state file to a profile", a.importProfile),
		onProfile("export NAME [FILE]", "Write a profile as a Playwright storage-state file, or to standard output", exportProfile),
		onProfile("rm NAME", "Forget a profile's logins", func(command *cobra.Command, p profile.Profile, _ string) error {
			if err := p.Remove(); err != nil {
				return err
			}
			summary := p.Summary()
			return a.print(command, summary, func() string { return "removed " + summary.Name })
		}),
	)
	return command
}

// onProfile makes a command whose words are those of use: a profile's name, and perhaps a file.
func onProfile(use, summary string, run func(command *cobra.Command, p profile.Profile, file string) error) *cobra.Command {
	most := strings.Count(use, " ")
	example := "porthole profile " + strings.NewReplacer("NAME", "work", "[FILE]", "state.json", "FILE", "state.json").Replace(use)
	return &cobra.Command{Use: use, Short: summary, Example: examples([]string{example}), RunE: func(command *cobra.Command, words []string) error {
		if len(words) < most-strings.Count(use, "[") || len(words) > most {
			return fault.New(fault.BadRequest, "the command is `porthole profile %s`", use).WithHint("For example: %s", example)
		}
		p, err := profile.Named(words[0])
		if err != nil {
			return err
		}
		return run(command, p, strings.Join(words[1:], ""))
	}}
}

func (a *app) listProfiles(command *cobra.Command, _ []string) error {
	summaries, err := profile.List()
	if err != nil {
		return err
	}
	return a.print(command, profileList{summaries}, func() string { return profileTable(summaries...) })
}

func profileTable(summaries ...profile.Summary) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tCOOKIES\tORIGINS\tSTATE")
	for _, s := range summaries {
		state := "free"
		if s.Problem != "" {
			state = s.Problem
		} else if len(s.Holders) > 0 {
			state = "in use by " + s.Holders[0].String()
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%s\n", s.Name, s.Cookies, s.Origins, state)
	}
	_ = table.Flush() // a strings.Builder does not fail
	return text.String()
}

func (a *app) importProfile(command *cobra.Command, p profile.Profile, file string) error {
	notes, err := p.Import(file)
	if err != nil {
		return err
	}
	for _, note := range notes {
		command.PrintErrln("note: " + note)
	}
	summary := p.Summary()
	return a.print(command, summary, func() string { return profileTable(summary) })
}

func exportProfile(command *cobra.Command, p profile.Profile, file string) error {
	data, err := p.Export()
	if err != nil {
		return err
	}
	if file != "" && file != "-" {
		return home.WriteFile(file, data)
	}
	_, err = command.OutOrStdout().Write(data)
	return err
}
