package cli

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
)

// errNotRunning is the answer of `has` for a session that is not there.
var errNotRunning = errors.New("the session is not running")

// webmuxdCommands are those of webmuxd that porthole spells otherwise. Each works, or says what replaces it. Help lists none.
func (a *app) webmuxdCommands() []*cobra.Command {
	kinds := op.StepKinds()
	key := a.stepCommand(stepCommand(kinds[slices.IndexFunc(kinds, func(kind op.StepKind) bool { return kind.Name == "press" })]))
	key.Use = strings.Replace(key.Use, "press", "key", 1)
	commands := []*cobra.Command{
		key, a.urlCommand(), a.captureCommand(), a.tabCommand("select-tab", "switch"), a.tabCommand("kill-tab", "close"),
		a.hasCommand(), a.statusCommand(), a.attachCommand(),
		replaced("send", "Use `porthole act`, whose steps look like [{\"do\":\"click\",\"target\":\"Pay\"}]: see `porthole act --help`."),
		replaced("stop", "A load is stopped at --timeout, or by the next `porthole goto`. `porthole kill` ends a session."),
		replaced("bundle", "`porthole log --json` gives the journal, and `porthole screenshot -o FILE` a picture."),
		replaced("move-tab", "Tabs stay in the order in which they were opened: see `porthole tabs`."),
	}
	for _, command := range commands {
		command.Hidden = true
	}
	return commands
}

func replaced(name, hint string) *cobra.Command {
	return &cobra.Command{Use: name, DisableFlagParsing: true, RunE: func(*cobra.Command, []string) error {
		return fault.New(fault.BadRequest, "there is no command %q", name).WithHint("%s", hint)
	}}
}

func (a *app) urlCommand() *cobra.Command {
	command := &cobra.Command{Use: "url", Short: "Print the current tab's address", Args: noWords}
	id := command.Flags().String("tab", "", "The tab to use instead of the current one")
	command.RunE = func(command *cobra.Command, _ []string) error {
		tabs, err := a.listTabs(command)
		if err != nil {
			return err
		}
		for _, tab := range tabs {
			if tab.ID == *id || *id == "" && tab.Current {
				return a.print(command, tab, func() string { return tab.URL })
			}
		}
		return fault.New(fault.NotFound, "no such tab is open").WithHint("Name the session with -t ID; `porthole tabs` lists its tabs.")
	}
	return command
}

func (a *app) captureCommand() *cobra.Command {
	var source porthole.Source
	command := &cobra.Command{Use: "capture", Short: "Print the page's text, or take a screenshot", Args: noWords}
	command.Flags().StringVar(&source.Tab, "tab", "", "The tab to use instead of the current one")
	command.Flags().Bool("text", true, "Print the text")
	shot := command.Flags().String("shot", "", "The file for a screenshot")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if *shot != "" {
			return a.run(command, op.Named("screenshot"), reflect.ValueOf(porthole.ScreenshotRequest{Source: source, Output: *shot}))
		}
		return a.run(command, op.Named("read"), reflect.ValueOf(porthole.ReadRequest{Source: source, Format: "text"}))
	}
	return command
}

func (a *app) tabCommand(name, action string) *cobra.Command {
	request := porthole.TabsRequest{Action: action}
	command := &cobra.Command{Use: name, Short: "The same as tabs " + action, Args: noWords, RunE: func(command *cobra.Command, _ []string) error {
		return a.run(command, op.Named("tabs"), reflect.ValueOf(request))
	}}
	command.Flags().StringVar(&request.Tab, "tab", "", "The tab, unless -t names it as SESSION:TAB")
	return command
}

func (a *app) hasCommand() *cobra.Command {
	return &cobra.Command{Use: "has", Short: "Exit with 0 if a session is running, else with 3", Args: noWords, RunE: func(command *cobra.Command, _ []string) error {
		status, err := a.sessionStatus(command)
		if fault.Is(err, fault.SessionNotFound) || err == nil && !daemon.IsRunning(status) {
			return shownError{errNotRunning}
		}
		return err
	}}
}

func (a *app) statusCommand() *cobra.Command {
	return &cobra.Command{Use: "status", Short: "Print a session's line of ls", Args: noWords, RunE: func(command *cobra.Command, _ []string) error {
		status, err := a.sessionStatus(command)
		if err != nil {
			return err
		}
		status.ViewURL = "" // It holds a token.
		return a.print(command, status, func() string { return sessionTable([]*daemon.Status{status}) })
	}}
}

func (a *app) attachCommand() *cobra.Command {
	command := &cobra.Command{Use: "attach", Short: "Print the address of a session's viewer", Args: noWords, RunE: func(command *cobra.Command, _ []string) error {
		status, err := a.sessionStatus(command)
		if err != nil {
			return err
		}
		if !daemon.IsRunning(status) {
			return fault.New(fault.SessionNotFound, "session %s is %s", status.ID, status.State).WithHint("Start it again with `porthole new --id %s`.", status.ID)
		}
		printSSHHint(command, status.ViewURL)
		return a.print(command, status, func() string { return status.ViewURL })
	}}
	command.Flags().BoolP("print-only", "p", true, "Only print it, as is always done")
	return command
}

func (a *app) sessionStatus(command *cobra.Command) (*daemon.Status, error) {
	if a.options.Session == "" {
		return nil, fault.New(fault.BadRequest, "%s needs a session", command.Name()).WithHint("Name it with -t ID; `porthole ls` lists them.")
	}
	return daemon.StatusOf(command.Context(), a.options.Session)
}

func (a *app) listTabs(command *cobra.Command) (tabs []porthole.Tab, err error) {
	err = a.withClient(command, func(client *porthole.Client) error {
		result, err := client.Tabs(command.Context(), porthole.TabsRequest{})
		if err == nil {
			tabs = result.Tabs
		}
		return err
	})
	return tabs, err
}

// splitTarget reads -t SESSION:TAB, and gives the command that tab as its --tab.
func (a *app) splitTarget(command *cobra.Command, words []string) error {
	session, name, _ := strings.Cut(a.options.Session, ":")
	if session == "" {
		return nil
	}
	if a.options.Session = session; name == "" {
		return nil
	}
	flag := command.Flags().Lookup("tab")
	if listsTabs := command.Name() == "tabs" && len(words) == 0; flag == nil || flag.Changed || listsTabs {
		return fault.New(fault.BadRequest, "%s cannot take a tab in -t here", command.Name()).WithHint("Write -t %s.", session)
	}
	tabs, err := a.listTabs(command)
	if err != nil {
		return err
	}
	id, err := tabNamed(tabs, name)
	if err != nil {
		return err
	}
	return flag.Value.Set(id)
}

// tabNamed finds a tab by its place counted from 0, its id, its title, or a part of its title.
func tabNamed(tabs []porthole.Tab, name string) (id string, err error) {
	tests := []func(int, porthole.Tab) bool{
		func(_ int, tab porthole.Tab) bool { return tab.ID == strings.Replace(name, "t_", "t", 1) },
		func(_ int, tab porthole.Tab) bool { return tab.Title == name },
		func(_ int, tab porthole.Tab) bool {
			return strings.Contains(strings.ToLower(tab.Title), strings.ToLower(name))
		},
	}
	if place, err := strconv.Atoi(name); err == nil {
		tests = []func(int, porthole.Tab) bool{func(at int, _ porthole.Tab) bool { return at == place }}
	}
	for _, matches := range tests {
		var found []string
		for at, tab := range tabs {
			if matches(at, tab) {
				found = append(found, tab.ID)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return "", fault.New(fault.Ambiguous, "%q fits the tabs %s", name, strings.Join(found, ", ")).WithHint("Name one by its id.")
		}
	}
	return "", fault.New(fault.NotFound, "there is no tab %q", name).WithHint("`porthole tabs` lists them; places count from 0.")
}
