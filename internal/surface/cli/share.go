package cli

import (
	"cmp"
	"fmt"
	"reflect"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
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
				kind := map[bool]string{false: "Read-only", true: "Writable"}[link.Writable]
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

// waitForPerson makes the handoff command print its link and then wait, where other surfaces leave that to a later call.
func (a *app) waitForPerson(command *cobra.Command, operation *op.Op, request reflect.Value) {
	noWait := command.Flags().Bool("no-wait", false, "Print the link and end; a later handoff with no reason waits")
	command.RunE = func(command *cobra.Command, words []string) error {
		if err := setPositional(command, operation, request, words); err != nil {
			return err
		}
		if *noWait && a.options.Session == "" {
			return fault.New(fault.BadRequest, "without a session the browser ends with the command").WithHint("Add -t ID, or leave out --no-wait.")
		}
		return a.withClient(command, func(client *porthole.Client) error {
			return a.handOff(command, client, operation, request, *noWait)
		})
	}
}

func (a *app) handOff(command *cobra.Command, client *porthole.Client, operation *op.Op, request reflect.Value, noWait bool) error {
	started := time.Now()
	for first := true; ; first = false {
		outcome, err := operation.Call(command.Context(), client, request, op.Program)
		if err != nil {
			return err
		}
		result := outcome.Value.(*porthole.HandoffResult)
		if first && result.Waiting() {
			result.Hint = printSSHHint(command, result.URL)
		}
		switch limit := a.options.Timeout; {
		case !result.Waiting() || noWait:
			return a.print(command, result, outcome.Text)
		case limit > 0 && time.Since(started) >= limit:
			return fault.New(fault.Timeout, "nobody pressed Done within %s", limit).WithHint("In a session the link still works: `porthole handoff -t ID` waits again.")
		case first && a.output.JSON:
			command.PrintErrln("Open this link, and press Done when you have finished: " + result.URL)
		case first:
			command.PrintErrln("Open this link, and press Done when you have finished:")
			err = a.print(command, result, outcome.Text)
		}
		if err != nil {
			return err
		}
		request = operation.NewRequest()
	}
}
