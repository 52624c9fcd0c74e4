package cli

import (
	"os"
	"reflect"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/serve"
)

func (a *app) mcpCommand() *cobra.Command {
	var settings struct {
		Transport string `json:"transport" enum:"stdio,http" help:"How the client connects; http is the same as porthole serve"`
		mcp.Permissions
	}
	var server serve.Settings
	command := &cobra.Command{
		Use:     "mcp",
		Short:   "Serve the operations as MCP tools on standard input and output",
		Long:    "Serve the operations as MCP tools on standard input and output.\n\nThe browser starts at first use and ends when the client leaves.",
		Example: examples([]string{"porthole mcp", "porthole mcp --allow-host localhost:3000", "porthole mcp --transport http --port 8000", "porthole mcp --tools native,pagemap"}),
		GroupID: groupRunning,
		Args:    noWords,
	}
	flags := bindSettings(command.Flags(), reflect.ValueOf(&settings).Elem())
	serverFlags := bindSettings(command.Flags(), reflect.ValueOf(&server).Elem())
	for _, flag := range serverFlags {
		command.Flags().Lookup(flag.Flag).Hidden = !isNamed(flag.Argument, "host", "port", "keys", "tools")
		if isNamed(flag.Argument, "tools") {
			flags = append(flags, flag)
		}
	}
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := readEnvironment(flags); err != nil {
			return err
		}
		if allow, _ := strconv.ParseBool(os.Getenv("PAGEMAP_ALLOW_LOCAL")); allow && compat.Has(server.Tools, "pagemap") {
			a.options.AllowLocal = true
		}
		switch settings.Transport {
		case "http":
			if err := readEnvironment(serverFlags); err != nil {
				return err
			}
			return serve.Run(command.Context(), server, settings.Permissions, a.options, command.ErrOrStderr())
		case "", "stdio":
			tools, err := compat.Choose(server.Tools)
			if err != nil {
				return err
			}
			if a.options.Session != "" {
				tools = compat.InSession(tools, a.options)
			}
			return a.withClient(command, func(client *porthole.Client) error {
				return mcp.ServeStdio(command.Context(), mcp.NewServer(client, tools.WithSecrets(command.Context(), client), settings.Permissions), os.Stdin, os.Stdout)
			})
		default:
			return fault.New(fault.BadRequest, "there is no transport %q", settings.Transport).WithHint("Use stdio or http.")
		}
	}
	return command
}
