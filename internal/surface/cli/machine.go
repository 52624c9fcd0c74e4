package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/version"
)

func (a *app) installOptions(command *cobra.Command) install.Options {
	return install.Options{
		Browser: a.options.Browser, Headed: a.options.Headed, Proxy: a.options.Proxy, AllowHosts: a.options.AllowHost,
		NoSandbox: a.options.NoSandbox, Progress: command.ErrOrStderr(),
	}
}

func (a *app) installCommand() *cobra.Command {
	var withDeps bool
	command := &cobra.Command{
		Use:     "install",
		Short:   "Find a browser, or download one",
		Long:    "Find a browser, or download one.\n\nIt is safe to run again, and the first page that needs a browser does it by itself.",
		Example: examples([]string{"porthole install", "porthole install --with-deps"}),
		GroupID: groupRunning,
		Args:    noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			installed, err := install.Install(command.Context(), a.installOptions(command), withDeps)
			if err != nil {
				return err
			}
			return a.print(command, installed, installed.String)
		},
	}
	command.Flags().BoolVar(&withDeps, "with-deps", false, "On Debian and Ubuntu, first install the distribution's Chromium, its libraries and CJK fonts")
	return command
}

func (a *app) infoCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "info",
		Short:   "Say what is installed, what is missing and how to mend it",
		Example: examples([]string{"porthole info"}),
		GroupID: groupRunning,
		Args:    noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			report := install.Info(command.Context(), a.installOptions(command))
			return a.print(command, report, report.String)
		},
	}
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print porthole's version",
		Example: examples([]string{"porthole version"}),
		GroupID: groupRunning,
		Args:    noWords,
		RunE: func(command *cobra.Command, _ []string) error {
			own := build{Version: version.Number, Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
			return a.print(command, own, func() string { return "porthole " + version.Number })
		},
	}
}
