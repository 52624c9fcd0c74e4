package action

import (
	"slices"
	"testing"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/untrusted"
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

func TestFloodOfOneKindOfEventHidesNoOtherKind(t *testing.T) {
	r := run{Runner: &Runner{Secrets: secret.New()}}
	for _, file := range []string{"a", "b", "c", "d"} {
		r.events = append(r.events, Event{Kind: string(tab.Download), Text: file, Earlier: true})
	}
	r.events = append(r.events, Event{Kind: string(tab.PageError), Text: "error"}, Event{Kind: string(tab.DialogOpened), Text: "alert"})

	var told []string
	for _, e := range r.finalEvents(3) {
		told = append(told, e.Text)
	}

	if want := []string{"a", "alert", "error", "+3 more events (log)"}; !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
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
