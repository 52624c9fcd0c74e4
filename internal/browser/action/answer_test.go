package action

import (
	"testing"

	"example.com/porthole/internal/page/untrusted"
)

func TestOwnChangesStayInsideABoundary(t *testing.T) {
	for changes, want := range map[string]string{
		untrusted.Wrap("+ Saved"): untrusted.Wrap("+ Saved"),
		untrusted.Wrap(beforeSteps + "\n+ Late\n" + afterSteps + "\n+ Saved"): untrusted.Wrap("+ Saved"),
		untrusted.Wrap(beforeSteps + "\n+ Late"):                              "",
	} {
		if got := OwnChanges(&Result{Changes: changes}); got != want {
			t.Errorf("%q gave %q, want %q", changes, got, want)
		}
	}
}
