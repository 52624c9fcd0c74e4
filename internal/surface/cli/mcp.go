package cli

import (
	"os"
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/surface/mcp"
)

func (a *app) mcpCommand() *cobra.Command {
	var settings struct {
		AllowEval bool   `json:"allow_eval" help:"Let the model run JavaScript in pages"`
		Files     string `json:"files" help:"The one folder that the model may upload from and save to (default: one of porthole's own)"`
	}
	command := &cobra.Command{
		Use:     "mcp",
		Short:   "Serve the operations as MCP tools on standard input and output",
		Long:    "Serve the operations as MCP tools on standard input and output.\n\nThe browser starts at first use and ends when the client leaves.",
		Example: examples([]string{"porthole mcp", "porthole mcp --allow-host localhost:3000"}),
		GroupID: groupRunning,
		Args:    noWords,
	}
	flags := bindFlags(command.Flags(), reflect.ValueOf(&settings).Elem())
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := readEnvironment(flags); err != nil {
			return err
		}
		return a.withClient(command, func(client *porthole.Client) error {
			server := mcp.NewServer(client, mcp.Permissions{AllowEval: settings.AllowEval, Files: settings.Files})
			return mcp.ServeStdio(command.Context(), server, os.Stdin, os.Stdout)
		})
	}
	return command
}
