package cli

import (
	"reflect"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/surface/queue"
)

func (a *app) workerCommand() *cobra.Command {
	var settings queue.Settings
	command := &cobra.Command{
		Use:   "worker --queue URL",
		Short: "Read pages for the batches on a NATS JetStream queue",
		Long: "Read pages for the batches on a NATS JetStream queue.\n\n" +
			"It reads only URLs, behind its own guard. At the first signal it finishes the pages that it has, and ends.",
		Example: examples([]string{"porthole worker --queue nats://queue.example:4222"}),
		GroupID: groupRunning,
		Args:    noWords,
	}
	flags := bindSettings(command.Flags(), reflect.ValueOf(&settings).Elem())
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := readEnvironment(flags); err != nil {
			return err
		}
		defer runtime.KeepAlive(make([]byte, heapFloor))
		settings.Timeout = a.options.Timeout
		return a.withClient(command, func(client *porthole.Client) error {
			return queue.Work(command.Context(), client, settings, command.ErrOrStderr())
		})
	}
	return command
}
