package cli

import (
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/serve"
)

func (a *app) serveCommand() *cobra.Command {
	var settings serve.Settings
	var permissions mcp.Permissions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve many agents over HTTP: MCP at /mcp, and POST /v1/NAME",
		Long: "Serve many agents over HTTP: MCP at /mcp, and POST /v1/NAME. The reference is at /docs.\n\n" +
			"A call's session names an isolated browser context that belongs to its key. Logs go to standard error, as JSON.",
		Example: examples([]string{"porthole serve", "porthole serve --host 0.0.0.0 --keys keys.txt --daily-quota 10000"}),
		GroupID: groupRunning,
		Args:    noWords,
	}
	flags := append(bindSettings(command.Flags(), reflect.ValueOf(&settings).Elem()), bindSettings(command.Flags(), reflect.ValueOf(&permissions).Elem())...)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := readEnvironment(flags); err != nil {
			return err
		}
		return serve.Run(command.Context(), settings, permissions, a.options, command.ErrOrStderr())
	}
	return command
}
