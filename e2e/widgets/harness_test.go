//go:build widgets

// Package widgets runs everyday jobs on real component libraries, each judged by the page's own state.
package widgets

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/install"
)

// job is one act call on one page, and what must come of it.
type job struct {
	library, name string
	// page is a file in pages/, with "?example" if it holds several.
	page string
	// steps are JSON objects with commas between them.
	steps string
	// want is the page's state afterwards, as JSON: window.state, or what it returns if it is a function.
	want string
	// fails is the error's code, for a job that must be refused and leave the state at want.
	fails string
	// These are regular expressions for the first map, the answer and the map afterwards. With "!" in front, one must not match.
	before, answer, after []string
}

type verdict string

const (
	done        verdict = "done"
	notDone     verdict = "not done"
	falseAnswer verdict = "false answer"
)

const (
	// patience is how long a call may take on a loaded machine.
	patience = 90 * time.Second
	// stateDelay is how long a page may take to store what it was given.
	stateDelay = 2 * time.Second
)

var (
	client *porthole.Client
	site   string
	totals = struct {
		verdicts    map[verdict]int
		libraries   map[string]bool
		unconfirmed int
	}{verdicts: map[verdict]int{}, libraries: map[string]bool{}}
)

func TestMain(m *testing.M) {
	status, err := runInBrowser(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func runInBrowser(m *testing.M) (int, error) {
	// The browser is found before the home moves, since one that was downloaded lives in the real home.
	browser, err := install.Find(install.Options{Browser: os.Getenv("PORTHOLE_BROWSER")})
	if err != nil {
		return 0, fmt.Errorf("the tests need a browser; run `make test-widgets`: %w", err)
	}
	home, err := os.MkdirTemp("", "widgets")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(home)
	if err := os.Setenv("PORTHOLE_HOME", home); err != nil {
		return 0, err
	}
	server := httptest.NewServer(pages())
	defer server.Close()
	site = server.URL
	client, err = porthole.New(porthole.Options{Browser: browser.Path, AllowLocal: true, OnlyHost: []string{"127.0.0.1"}, Timeout: patience})
	if err != nil {
		return 0, err
	}
	status := m.Run()
	count := totals.verdicts
	fmt.Printf("%d jobs on %d libraries: %d done (%d of them unconfirmed), %d not done, %d false answers\n",
		count[done]+count[notDone]+count[falseAnswer], len(totals.libraries), count[done], totals.unconfirmed, count[notDone], count[falseAnswer])
	return status, client.Close()
}

// run makes each job a subtest, named LIBRARY/NAME.
func run(t *testing.T, jobs []job) {
	for _, j := range jobs {
		t.Run(j.library+"/"+j.name, func(t *testing.T) {
			outcome := notDone
			defer func() {
				totals.verdicts[outcome]++
				totals.libraries[j.library] = true
			}()
			outcome = j.try(t)
		})
	}
}

func (j job) try(t *testing.T) verdict {
	if err := build(j.page); err != nil {
		t.Fatal(err)
	}
	act(t, fmt.Sprintf(`{"do":"goto","value":%q}`, site+"/pages/"+j.page))
	evaluate(t, "await window.whenReady()")
	before := look(t)
	result := act(t, j.steps)
	state, right := awaitState(t, j.want)
	t.Logf("\n%s\n%s\n%s", before, j.steps, result)

	outcome := j.judge(result, right)
	if outcome == falseAnswer && result.OK && j.unconfirmed(t, result) {
		outcome = notDone // Nothing was claimed.
	}
	if outcome != done {
		t.Errorf("%s: the state is %s, want %s; the error is %v, want %s", outcome, state, j.want, result.Err(), cmp.Or(j.fails, "none"))
		return outcome
	}
	wantMatches(t, "the first map", before, j.before)
	wantMatches(t, "the answer", result.Text, j.answer)
	if j.after != nil {
		after := look(t)
		t.Logf("\n%s", after)
		wantMatches(t, "the map afterwards", after, j.after)
	}
	if t.Failed() {
		return notDone
	}
	if j.unconfirmed(t, result) {
		totals.unconfirmed++
	}
	return done
}

// judge compares what porthole said with what the page holds.
func (j job) judge(result *porthole.ActResult, stateIsRight bool) verdict {
	if j.fails == "" {
		switch {
		case result.OK != stateIsRight:
			return falseAnswer
		case result.OK:
			return done
		}
		return notDone
	}
	switch {
	case result.OK || !stateIsRight:
		return falseAnswer
	case string(result.Steps[len(result.Steps)-1].Error.Code) == j.fails:
		return done
	}
	return notDone
}

// save ends a job. That nothing comes of it on a page excuses no step before it.
const save = `,{"do":"click","target":"Save"}`

func (j job) unconfirmed(t *testing.T, result *porthole.ActResult) bool {
	steps := result.Steps
	if strings.HasSuffix(j.steps, save) {
		steps = steps[:len(steps)-1]
	}
	encoded, err := json.Marshal(steps)
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(decode[[]map[string]any](t, string(encoded)), func(step map[string]any) bool {
		return step["outcome"] == "unconfirmed"
	})
}

// awaitState returns the page's state once it is the wanted one, or has had time to be.
func awaitState(t *testing.T, want string) (state string, right bool) {
	for deadline := time.Now().Add(stateDelay); ; {
		late := time.Now().After(deadline)
		state = evaluate(t, "await window.readState()")
		if right = reflect.DeepEqual(decode[any](t, state), decode[any](t, want)); right || late {
			return state, right
		}
	}
}

func wantMatches(t *testing.T, what, text string, patterns []string) {
	for _, pattern := range patterns {
		if pattern[0] == '!' {
			if regexp.MustCompile(pattern[1:]).MatchString(text) {
				t.Errorf("%s should not match %s", what, pattern[1:])
			}
		} else if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("%s should match %s", what, pattern)
		}
	}
}

func act(t *testing.T, steps string) *porthole.ActResult {
	result, err := client.Act(t.Context(), porthole.ActRequest{Steps: decode[[]porthole.Step](t, "["+steps+"]")})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// evaluate returns the JSON of a script's value.
func evaluate(t *testing.T, script string) string {
	result := act(t, fmt.Sprintf(`{"do":"eval","value":%q}`, script))
	if !result.OK {
		t.Fatal(result)
	}
	return cmp.Or(string(result.Steps[0].Result), "null")
}

func look(t *testing.T) string {
	result, err := client.Map(t.Context(), porthole.MapRequest{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Text
}

func decode[T any](t *testing.T, text string) T {
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}
