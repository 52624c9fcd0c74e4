package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/fault"
)

// completionCommand stands in for cobra's own, which has no example and answers a wrong shell with its help and status 0.
func completionCommand() *cobra.Command {
	const example = "porthole completion bash > porthole.bash"
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Write the script that completes porthole's commands and flags in a shell",
		Long: "Write the script that completes porthole's commands and flags in a shell.\n\n" +
			"Load it from the shell's start-up file. The release archives and the Debian package hold these scripts too.",
		Example:   examples([]string{example}),
		GroupID:   groupRunning,
		ValidArgs: shells,
		RunE: func(command *cobra.Command, words []string) error {
			root, script := command.Root(), command.OutOrStdout()
			switch strings.Join(words, " ") {
			case "bash":
				return root.GenBashCompletionV2(script, true)
			case "zsh":
				return root.GenZshCompletion(script)
			case "fish":
				return root.GenFishCompletion(script, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(script)
			}
			return fault.New(fault.BadRequest, "completion takes one of %s", strings.Join(shells, ", ")).WithHint("For example: %s", example)
		},
	}
}
