package action

import (
	"slices"
	"testing"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/untrusted"
	"example.com/porthole/internal/secret"
)

func TestRepeatsThatFilledTheLogAreNotCountedExactly(t *testing.T) {
	for repeats, want := range map[int]string{1: "Hi", 3: "Hi (3 times)", tab.LogSize: "Hi (500 times or more)"} {
		r := run{Runner: &Runner{Secrets: secret.New()}, events: slices.Repeat([]Event{{Text: "Hi"}}, repeats)}
		if got := r.finalEvents(1); len(got) != 1 || got[0].Text != want {
			t.Errorf("%d repeats gave %v", repeats, got)
		}
	}
}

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
