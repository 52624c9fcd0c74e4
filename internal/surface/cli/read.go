package cli

import (
	"cmp"
	"reflect"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
)

// addReadFlags gives the read command deep-read-web's spelling of a signed-in read.
func addReadFlags(command *cobra.Command, value reflect.Value) {
	const pageFlag = "HTML_PAGE"
	request := value.Addr().Interface().(*porthole.ReadRequest)
	page := command.Flags().String(pageFlag, "", "The same as `URL` --format html --login")
	command.PreRunE = func(command *cobra.Command, words []string) error {
		if command.Flags().Changed("auth-timeout") && request.AuthTimeout < 1 {
			return fault.New(fault.BadRequest, "--auth-timeout takes whole seconds above zero")
		}
		if !command.Flags().Changed(pageFlag) {
			return nil
		}
		if *page == "" || len(words) > 0 || request.URL != "" {
			return fault.New(fault.BadRequest, "--%s takes the one URL to read", pageFlag)
		}
		request.URL, request.Format, request.Login = *page, cmp.Or(request.Format, "html"), true
		return nil
	}
}
