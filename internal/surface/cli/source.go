package cli

import (
	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
)

// setSource reads SOURCE: a URL, a file or "-". source.URL may already hold --url.
func setSource(command *cobra.Command, source *porthole.Source, word string) error {
	named, err := fetch.ParseSource(word)
	switch {
	case fault.Is(err, fault.BlockedURL) && source.URL == "":
		source.URL = word // The operation refuses it, in its own terms.
	case err != nil:
		return err
	case named.Stdin:
		source.Reader = command.InOrStdin()
	case named.Path != "":
		source.File = named.Path
	case source.URL != "":
		return fault.New(fault.BadRequest, "SOURCE is a URL, and --url names another").
			WithHint("Leave out --url: it only gives the address of a file or of standard input.")
	default:
		source.URL = named.URL
	}
	return nil
}
