package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/setup"
)

func (a *app) setupCommand() *cobra.Command {
	var request setup.Request
	command := &cobra.Command{
		Use:   "setup CLIENT [-- FLAGS]",
		Short: "Add porthole to an MCP client's settings",
		Long: "Add porthole to an MCP client's settings, and leave the rest of the file as it is.\n\n" +
			"CLIENT is one of " + strings.Join(setup.Clients(), ", ") + ".\n" +
			"FLAGS are those of `porthole mcp`. Without --, an entry that is already there keeps its own.",
		Example: examples([]string{
			"porthole setup claude-code --skill",
			"porthole setup cursor -- --allow-host localhost:3000",
			"porthole setup codex --print",
		}),
		GroupID:   groupRunning,
		ValidArgs: setup.Clients(),
		RunE: func(command *cobra.Command, words []string) error {
			if dash := command.ArgsLenAtDash(); dash >= 0 {
				words, request.Flags = words[:dash], append([]string{}, words[dash:]...)
			}
			if len(words) != 1 {
				return fault.New(fault.BadRequest, "setup takes one client").WithHint("Name one of %s.", strings.Join(setup.Clients(), ", "))
			}
			request.Client = words[0]
			if err := checkServerFlags(command, request.Flags); err != nil {
				return err
			}
			result, err := setup.Run(request)
			if err != nil {
				return err
			}
			if !request.Print || a.output.JSON {
				return a.print(command, result, result.String)
			}
			return a.printFiles(command, result.Files)
		},
	}
	command.Flags().BoolVar(&request.Print, "print", false, "Print what would be added, and change nothing")
	command.Flags().BoolVar(&request.Skill, "skill", false, "Also install the skill that teaches the command line; for Cursor, as a rule of the project in this folder")
	command.Flags().StringVar(&request.Config, "config", "", "Edit this `FILE`, such as a project's, instead of the user's own settings")
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && newServerCommand().Flag(unknown.GetSpecifiedName()) != nil {
			return misplacedServerFlag(unknown.GetSpecifiedName())
		}
		return explainFlagError(command, err)
	})
	return command
}

// printFiles keeps standard output to what can be pasted.
func (a *app) printFiles(command *cobra.Command, files []setup.File) error {
	for i, file := range files {
		command.PrintErrf("For %s:\n", file.Path)
		if i+1 < len(files) && files[i+1].Text == file.Text {
			continue
		}
		if err := a.print(command, nil, func() string { return file.Text }); err != nil {
			return err
		}
	}
	return nil
}

// checkServerFlags finds a mistake now, since a client shows little of why a server did not start.
func checkServerFlags(command *cobra.Command, flags []string) (err error) {
	command.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Name != "json" {
			err = misplacedServerFlag(flag.Name)
		}
	})
	if err != nil {
		return err
	}
	server := newServerCommand()
	if err := server.ParseFlags(flags); err != nil {
		return explainFlagError(server, err)
	}
	if strings.Contains(strings.ReplaceAll(strings.Join(flags, " "), "=", " "), "--transport http") {
		return fault.New(fault.BadRequest, "a client talks to the server that it starts over stdio").WithHint("Leave out --transport.")
	}
	if _, err := compat.Choose(server.Flag("tools").Value.(*Flag).list()); err != nil {
		return err
	}
	return noWords(server, server.Flags().Args())
}

// newServerCommand returns `porthole mcp` with flags that set nothing in this run.
func newServerCommand() *cobra.Command {
	server, _, _ := (&app{}).rootCommand().Find([]string{"mcp"})
	return server
}

func misplacedServerFlag(name string) error {
	return fault.New(fault.BadRequest, "--%s is a flag of the server", name).WithHint("Put it after --, as in `porthole setup CLIENT -- --%s`.", name)
}
