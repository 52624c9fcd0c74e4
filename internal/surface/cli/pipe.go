package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/surface/pipe"
)

// pipeCommand is hidden because its messages are no public surface: a package starts only the binary that it holds.
func (a *app) pipeCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "pipe",
		Hidden: true,
		Args:   noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			// An answer to a script that was killed must not end this process before it has closed the browser.
			signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
			options := a.options
			options.Log = command.ErrOrStderr()
			if err := pipe.Serve(command.Context(), options, command.InOrStdin(), command.OutOrStdout()); err != nil {
				return err
			}
			return command.Context().Err()
		},
	}
}
