package cli

import (
	"cmp"
	"fmt"
	"reflect"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/daemon"
)

func (a *app) shareCommand() *cobra.Command {
	var sharing daemon.Sharing
	command := &cobra.Command{
		Use:   "share [--revoke [LINK]]",
		Short: "Print a link at which somebody else can watch a session",
		Long: "Print a link at which somebody else can watch a session.\n\n" +
			"It is read-only and lasts an hour. When it expires or is revoked, its open connections close.",
		Example: examples([]string{"porthole share -t work", "porthole share -t work --writable --ttl 10m", "porthole share -t work --revoke"}),
		GroupID: groupSessions,
		RunE: func(command *cobra.Command, words []string) error {
			if err := checkSharing(command, sharing, words); err != nil {
				return err
			}
			id := cmp.Or(a.options.Session, "default")
			if sharing.Revoke {
				return a.revoke(command, id, words)
			}
			link, err := daemon.Share(command.Context(), id, sharing)
			if err != nil {
				return err
			}
			link.Hint = printSSHHint(command, link.URL)
			if !a.output.JSON {
				kind := "Read-only"
				if link.Writable {
					kind = "Writable"
				}
				command.PrintErrf("%s, until %s.\n", kind, link.ExpiresAt.Local().Format(time.DateTime))
			}
			return a.print(command, link, func() string { return link.URL })
		},
	}
	bindFlags(command.Flags(), reflect.ValueOf(&sharing).Elem())
	return command
}

func checkSharing(command *cobra.Command, sharing daemon.Sharing, words []string) error {
	hasTTL := command.Flags().Changed("ttl")
	switch {
	case len(words) > 1, len(words) == 1 && !sharing.Revoke:
		return fault.New(fault.BadRequest, "share takes no words, but for one link after --revoke").WithHint("Name the session with -t ID.")
	case sharing.Revoke && (sharing.Writable || hasTTL):
		return fault.New(fault.BadRequest, "--revoke makes no link, so it takes neither --writable nor --ttl")
	case hasTTL && sharing.TTL <= 0:
		return fault.New(fault.BadRequest, "a link must last for some time").WithHint("For example: --ttl 10m")
	}
	return nil
}

func (a *app) revoke(command *cobra.Command, id string, links []string) error {
	revoked, err := daemon.Revoke(command.Context(), id, links)
	if err != nil {
		return err
	}
	return a.print(command, revoked, func() string { return fmt.Sprintf("links revoked: %d", revoked.Revoked) })
}

// printSSHHint goes by this command's connection, which need not be the one that started the session.
func printSSHHint(command *cobra.Command, link string) string {
	hint := (&access.Address{URL: link}).SSHHint()
	if hint != "" {
		command.PrintErrln(hint)
	}
	return hint
}
