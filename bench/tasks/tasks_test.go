package tasks

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/bench/tool"
)

func TestOnlyTheServersLogMakesATaskDone(t *testing.T) {
	order, lookUp := Task{Log: []string{"/cart size=42"}}, Task{Answer: "TRK123"}
	right := Evidence{order.Log, "REF111"}
	for name, c := range map[string]struct {
		task     Task
		evidence Evidence
		answer   string
		err      error
		want     Outcome
	}{
		"right":                {order, right, "REF111", nil, Done},
		"another size":         {order, Evidence{[]string{"/cart size=41"}, "REF111"}, "REF111", nil, FalseSuccess},
		"ordered twice":        {order, Evidence{slices.Repeat(order.Log, 2), "REF111"}, "REF111", nil, FalseSuccess},
		"nothing sent":         {order, Evidence{}, "", nil, FalseSuccess},
		"an older reference":   {order, right, "REF000", nil, FalseSuccess},
		"sent, but not seen":   {order, right, "", errNotShown, Stopped},
		"the right row":        {lookUp, Evidence{}, "TRK123", nil, Done},
		"the row above":        {lookUp, Evidence{}, "TRK122", nil, FalseSuccess},
		"a look that had cost": {lookUp, right, "TRK123", nil, FalseSuccess},
	} {
		if got := judge(c.task, c.evidence, c.answer, c.err); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFailedAttemptsCostToo(t *testing.T) {
	calls := make([]tool.Call, 2)
	got := Sum([]Result{{Outcome: Done, Calls: calls, Tokens: 1}, {Outcome: Stopped, Calls: calls, Tokens: 10}, {Outcome: FalseSuccess, Tokens: 100}})
	if want := (Total{Calls: 4, Tokens: 111, Done: 1, False: 1}); got != want {
		t.Errorf("got %+v", got)
	}
}

// recital is a tool that gives set answers in porthole's notation, and touches no page.
type recital struct {
	portholePlayer
	answers []string
	calls   []tool.Call
	steps   []step
}

func (r *recital) next() error {
	r.calls, r.answers = append(r.calls, tool.Call{Answer: r.answers[0]}), r.answers[1:]
	return nil
}

func (r *recital) open(context.Context, string) error            { return r.next() }
func (r *recital) openRow(context.Context, string, string) error { return r.next() }
func (r *recital) search(context.Context, step) error            { return r.next() }

func (r *recital) perform(_ context.Context, steps []step, _ goal, _ func() bool) error {
	r.steps = append(r.steps, steps...)
	return r.next()
}

func (r *recital) TakeCalls() (calls []tool.Call) {
	calls, r.calls = r.calls, nil
	return calls
}

func recite(t *testing.T, name string, answers ...string) (Result, []step) {
	t.Helper()
	s, r := newSite(), &recital{answers: answers}
	defer s.close()
	result, err := attempt(t.Context(), Everyday[slices.IndexFunc(Everyday, func(task Task) bool { return task.Name == name })], r, s)
	if err != nil {
		t.Fatal(err)
	}
	return result, r.steps
}

func TestAScriptCannotUseAControlThatItWasNotShown(t *testing.T) {
	result, steps := recite(t, "Press a covered button", "[@1 button Renew later]", "no match")
	if result.Outcome != Stopped || !errors.Is(result.Err, errNotShown) || len(steps) != 0 || len(result.Calls) != 2 {
		t.Errorf("got %v after %v", result, steps)
	}
}

func TestAToolThatOnlySaysItIsDoneIsCaught(t *testing.T) {
	result, steps := recite(t, "Press a covered button", "[@7 button Renew now]", "Your reference is REF12345.")
	if result.Outcome != FalseSuccess || len(steps) != 1 || steps[0].ref != "@7" || result.Tokens == 0 {
		t.Errorf("got %v after %v", result, steps)
	}
}

func TestAnEchoOfTheQueryIsNotTakenForTheRow(t *testing.T) {
	above, row := shipment(736), shipment(737)
	answer := "1 match for " + row.Order + "\n" + above.Tracking + "\n" + row.Order + " [ref=f2e3731] " + row.Tracking
	if result, _ := recite(t, "Read a row of 1,000", answer); result.Outcome != Done {
		t.Errorf("got %v", result)
	}
}

func TestTheSiteLogsAFormAndConfirmsIt(t *testing.T) {
	s := newSite()
	defer s.close()
	response, err := http.PostForm(s.URL+"/cart", url.Values{"size": {"42"}, "colour": {"Blue"}})
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	line, err := io.ReadAll(response.Body)
	if seen := s.seen(); err != nil || !slices.Equal(seen.Log, []string{"/cart colour=Blue&size=42"}) || !strings.HasSuffix(string(line), " is "+seen.Reference+".") {
		t.Errorf("got %q, %+v, %v", line, seen, err)
	}
}
