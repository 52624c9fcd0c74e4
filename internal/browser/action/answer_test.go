package action

import (
	"slices"
	"testing"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/output/pagemap"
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

func TestFailuresThatDifferOnlyInAnIDTakeOneLine(t *testing.T) {
	r := run{Runner: &Runner{Secrets: secret.New()}}
	for _, path := range []string{"t/kq/hit", "api/cart", "t/x7/hit", "api/user", "t/zz/hit"} {
		logged := &tab.Event{Kind: tab.Request, Method: "POST", URL: "https://a.example/" + path, Status: 500}
		r.events = append(r.events, Event{Kind: string(logged.Kind), URL: logged.URL, Status: logged.Status, Earlier: true, logged: logged})
	}
	if got := r.finalEvents(9); len(got) != 3 || got[0].Text != "POST https://a.example/t/*/hit: HTTP 500 (3 times)" {
		t.Errorf("got %v", got)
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

func TestStepsOwnChangesLeaveOutWhatChangedBeforeThem(t *testing.T) {
	appeared := func(text string) []pagemap.Change {
		return []pagemap.Change{{Kind: pagemap.Appeared, Values: []pagemap.Value{{After: text}}}}
	}
	r := run{Runner: &Runner{Secrets: secret.New()}}
	result := &Result{changes: Changes{{Diff: appeared("Saved"), budget: 100}}}
	result.Changes = r.compose([]string{"+ Late"}, result.changes.lines(hint.Wording{}), "")

	if want := untrusted.Wrap("since the last call:\n+ Late\nafter the steps:\n+ Saved"); result.Changes != want {
		t.Errorf("the answer is %q", result.Changes)
	}
	if got := ChangesOf(result).Text(hint.Wording{}); got != "+ Saved" {
		t.Errorf("the steps' own changes are %q", got)
	}
}
