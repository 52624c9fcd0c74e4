package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/named"
)

// recallLog prints the journal that an ended session left. If it left none, the answer is notFound.
func (a *app) recallLog(command *cobra.Command, request porthole.LogRequest, notFound error) error {
	folder, err := named.Folder(a.options.Session)
	if err != nil {
		return err
	}
	report, err := journal.Recall(folder, journal.Query(request))
	if errors.Is(err, journal.ErrNone) {
		return notFound
	}
	if err != nil {
		return err
	}
	return a.print(command, report, func() string { return report.Text })
}
