package cli

import (
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/op"
)

func (a *app) newTabCommand() *cobra.Command {
	const example = "porthole new-tab -t work -u https://example.com"
	request := porthole.TabsRequest{Action: "open"}
	command := &cobra.Command{
		Use:     "new-tab [-u URL]",
		Short:   "Open a tab and make it the current one",
		Example: examples([]string{example}),
		GroupID: groupOperations,
		RunE: func(command *cobra.Command, words []string) error {
			if len(words) == 1 && request.URL == "" {
				request.URL = words[0]
			} else if len(words) > 0 {
				return fault.New(fault.BadRequest, "new-tab takes one URL").WithHint("For example: %s", example)
			}
			return a.run(command, op.Named("tabs"), reflect.ValueOf(request))
		},
	}
	command.Flags().StringVarP(&request.URL, "url", "u", "", "The page to open; without one the tab is empty")
	return command
}
