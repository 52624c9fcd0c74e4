package cli

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/surface/op"
)

type observeFlags struct {
	Output   string `json:"-" flag:"output,o" help:"The file for the screenshot (default: one of porthole's own, which the next observe replaces)"`
	FullPage bool   `json:"full_page" help:"Picture the whole page, not only what is on screen"`
	Budget   int    `json:"budget" help:"The most tokens that the map may cost (default 3000)"`
	Tab      string `json:"tab" help:"The tab to use instead of the current one"`
}

func (a *app) observeCommand() *cobra.Command {
	var flags observeFlags
	command := &cobra.Command{
		Use:     "observe [URL]",
		Short:   "Show a page's map, take a screenshot with the same refs, and say what could not be seen",
		Example: examples([]string{"porthole observe -t work", "porthole observe https://example.com -o page.png"}),
		GroupID: groupOperations,
		RunE: func(command *cobra.Command, words []string) error {
			if len(words) > 1 {
				return fault.New(fault.BadRequest, "observe takes one URL")
			}
			source := porthole.Source{Tab: flags.Tab}
			if len(words) == 1 {
				if err := setSource(command, &source, words[0]); err != nil {
					return err
				}
			}
			return a.withClient(command, func(client *porthole.Client) error { return a.observe(command, client, source, flags) })
		},
	}
	bindFlags(command.Flags(), reflect.ValueOf(&flags).Elem())
	return command
}

func (a *app) observe(command *cobra.Command, client *porthole.Client, source porthole.Source, flags observeFlags) (err error) {
	if flags.Output == "" {
		if flags.Output, err = home.Path(home.Cache, "observe", cmp.Or(a.options.Session, "page")+".png"); err != nil {
			return err
		}
	}
	picture, err := client.Screenshot(command.Context(), porthole.ScreenshotRequest{Source: source, Annotate: true, FullPage: flags.FullPage, Output: flags.Output})
	if err != nil {
		return err
	}
	page, err := client.Map(command.Context(), porthole.MapRequest{Source: porthole.Source{Tab: flags.Tab}, Budget: flags.Budget})
	if err != nil {
		return err
	}
	picture.Notes = slices.DeleteFunc(picture.Notes, func(note string) bool { return slices.Contains(page.Notes, note) })
	text := strings.TrimSuffix(page.Text, "\n") + "\nScreenshot: " + op.Caption(picture)
	page.Notes = append(page.Notes, picture.Notes...)
	return a.print(command, observation{*page, picture}, func() string { return text })
}
