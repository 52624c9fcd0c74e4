package cli

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/daemon"
)

func (a *app) newCommand() *cobra.Command {
	var settings daemon.Settings
	command := &cobra.Command{
		Use:   "new",
		Short: "Start a session, and print the address at which a person can watch it",
		Long: "Start a session, and print the address at which a person can watch it.\n\n" +
			"Other commands use it with -t ID. It keeps the options that it is started with until `porthole kill`.\n" +
			"The same id again gives the same session.",
		Example: examples([]string{"porthole new --id work", "porthole map -t work https://example.com"}),
		GroupID: groupSessions,
		Args:    noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			settings.ID = cmp.Or(settings.ID, a.options.Session, "default")
			options := a.options
			options.Log = command.ErrOrStderr()
			status, err := daemon.Start(command.Context(), settings, options)
			if err != nil {
				return err
			}
			printSSHHint(command, status.ViewURL)
			if status.Secrets != "" {
				command.PrintErrln(status.Secrets)
			}
			return a.print(command, status, func() string { return status.ViewURL })
		},
	}
	bindFlags(command.Flags(), reflect.ValueOf(&settings).Elem())
	return command
}

func (a *app) lsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "ls",
		Short:   "List the sessions",
		Example: examples([]string{"porthole ls"}),
		GroupID: groupSessions,
		Args:    noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			statuses, err := daemon.List(command.Context(), func(err error) { command.PrintErrln("note: " + err.Error()) })
			if err != nil {
				return err
			}
			for _, status := range statuses {
				status.ViewURL = "" // it holds a token, which a listing should not spread
				status.Secrets = ""
			}
			return a.print(command, sessionList{statuses}, func() string { return sessionTable(statuses) })
		},
	}
}

func sessionTable(statuses []*daemon.Status) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tSTATE\tPORT\tPID\tSTARTED")
	for _, s := range statuses {
		if s.Started.IsZero() {
			fmt.Fprintf(table, "%s\t%s\t-\t-\t-\n", s.ID, s.State)
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%s\n", s.ID, s.State, s.Port, s.PID, s.Started.Local().Format(time.DateTime))
	}
	_ = table.Flush() // a strings.Builder does not fail
	return text.String()
}

func (a *app) killCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "kill [ID]",
		Short:   "End a session and its browser; its journal stays",
		Example: examples([]string{"porthole kill -t work"}),
		GroupID: groupSessions,
		RunE: func(command *cobra.Command, words []string) error {
			id := a.options.Session
			if len(words) > 0 {
				id = words[0]
			}
			if id == "" || len(words) > 1 {
				return fault.New(fault.BadRequest, "kill takes one session").WithHint("For example: porthole kill -t work")
			}
			if err := daemon.Kill(command.Context(), id); err != nil {
				return err
			}
			return a.print(command, killed{ID: id, State: "ended"}, func() string { return "ended " + id })
		},
	}
}

func (a *app) hostCommand() *cobra.Command {
	return &cobra.Command{
		// The id is an argument only so that the process list shows it.
		Use:    daemon.HostCommand + " ID",
		Hidden: true,
		RunE: func(command *cobra.Command, _ []string) error {
			return daemon.Host(command.Context(), os.Stdin, os.Stdout)
		},
	}
}
