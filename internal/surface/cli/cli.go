// Package cli is the porthole command. Results go to standard output, everything else to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

// The exit statuses.
const (
	exitDone    = 0
	exitFailed  = 1
	exitRefused = 2
	// exitNoSession is only for webmuxd's `has`.
	exitNoSession   = 3
	exitInterrupted = 130
)

// The groups of commands in --help.
const (
	groupOperations = "operations"
	groupSteps      = "steps"
	groupSessions   = "sessions"
	groupRunning    = "running"
)

// app holds what the common flags say.
type app struct {
	options porthole.Options
	output  struct {
		JSON bool `json:"json" help:"Write the result, or the error, as JSON"`
	}
}

// Main runs the command line of this process and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)

	boundHeap()
	a := &app{}
	root := a.rootCommand()
	command := root
	args, err := translateFlags(root, os.Args[1:])
	if err == nil {
		root.SetArgs(shieldNegatives(root, args))
		command, err = root.ExecuteContextC(ctx)
	}
	if _, shown := errors.AsType[shownError](err); err != nil && !shown {
		a.report(command, err)
	}
	return ExitStatus(ctx, err)
}

// Commands returns the whole tree of commands, for what describes them.
func Commands() *cobra.Command { return new(app).rootCommand() }

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "porthole",
		Short: "A real browser for an AI agent: small maps of pages, and actions that say what changed",
		Example: examples([]string{
			"porthole map https://example.com",
			"porthole find 'intent:login' https://example.com",
			"porthole mcp",
		}),
		Args: refuseUnknownCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			if asked, _ := command.Flags().GetBool("version"); asked {
				_, err := fmt.Fprintln(command.OutOrStdout(), "porthole", version.Number)
				return err
			}
			return command.Help()
		},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.Flags().BoolP("version", "v", false, "version for porthole")
	common := slices.Concat(
		bindSettings(root.PersistentFlags(), reflect.ValueOf(&a.output).Elem()),
		bindSettings(root.PersistentFlags(), reflect.ValueOf(&a.options).Elem()),
	)
	root.PersistentPreRunE = func(command *cobra.Command, words []string) error {
		if err := readEnvironment(common); err != nil {
			return err
		}
		return a.splitTarget(command, words)
	}

	root.AddGroup(
		&cobra.Group{ID: groupOperations, Title: "Operations:"},
		&cobra.Group{ID: groupSteps, Title: "One step of act:"},
		&cobra.Group{ID: groupSessions, Title: "A browser that outlives the command:"},
		&cobra.Group{ID: groupRunning, Title: "Running porthole:"},
	)
	cobra.EnableCommandSorting = false
	for _, operation := range op.All() {
		root.AddCommand(a.operationCommand(operation))
	}
	root.AddCommand(a.newTabCommand(), a.observeCommand())
	for _, kind := range op.StepKinds() {
		root.AddCommand(a.stepCommand(stepCommand(kind)))
	}
	root.AddCommand(a.newCommand(), a.lsCommand(), a.killCommand(), a.profileCommand(), a.shareCommand(), a.hostCommand())
	root.AddCommand(a.mcpCommand(), a.serveCommand(), a.workerCommand(), a.pipeCommand())
	root.AddCommand(a.setupCommand(), a.installCommand(), a.infoCommand(), a.versionCommand(), completionCommand())
	root.AddCommand(a.webmuxdCommands()...)
	shortenHelp(root)
	return root
}

// withClient runs use with a client that is closed afterwards, so that no browser is left.
func (a *app) withClient(command *cobra.Command, use func(*porthole.Client) error) error {
	options := a.options
	options.Log = command.ErrOrStderr()
	client, err := porthole.New(options)
	if err != nil {
		return err
	}
	err = use(client)
	if closeErr := client.Close(); err == nil {
		return closeErr
	}
	return err
}

// print writes a result in the form that the flags ask for.
func (a *app) print(command *cobra.Command, value any, text func() string) error {
	if a.output.JSON {
		return plainjson.Write(command.OutOrStdout(), value)
	}
	written := text()
	if written != "" && written[len(written)-1] != '\n' {
		written += "\n"
	}
	_, err := fmt.Fprint(command.OutOrStdout(), untrusted.WithoutControls(written))
	return err
}

// shownError is a failure that the printed result already tells of.
type shownError struct{ error }

func (e shownError) Unwrap() error { return e.error }

func (a *app) report(command *cobra.Command, err error) {
	failure := fault.From(err)
	if failure.Code == fault.BadRequest && failure.Hint == "" {
		failure.Hint = fmt.Sprintf("See `%s --help`.", command.CommandPath())
	}
	// An error quotes a word that is in the wrong place, which may be an address with a login.
	for _, word := range os.Args[1:] {
		if plain := dom.WithoutUser(word); plain != word {
			withoutLogin := strings.NewReplacer(word, plain)
			failure.Message, failure.Hint = withoutLogin.Replace(failure.Message), withoutLogin.Replace(failure.Hint)
		}
	}
	// A wrong flag stops the parser before it reaches a later --json.
	asJSON := a.output.JSON || slices.Contains(os.Args, "--json")
	if asJSON && plainjson.Write(command.OutOrStdout(), op.RefusalOf(failure)) == nil {
		return
	}
	command.PrintErrln(untrusted.WithoutControls(failure.Error()))
}

// ExitStatus is that of a command that ran in ctx and ended with err.
func ExitStatus(ctx context.Context, err error) int {
	if err == nil {
		return exitDone
	}
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if errors.Is(err, errNotRunning) {
		return exitNoSession
	}
	switch fault.From(err).Code {
	case fault.BadRequest, fault.BlockedURL, fault.RobotsRefused, fault.Forbidden:
		return exitRefused
	default:
		return exitFailed
	}
}
