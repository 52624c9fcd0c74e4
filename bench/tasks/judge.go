// Package tasks is a benchmark of scripted multi-step tasks on a loopback site. No model takes part: each
// task is one script, which a player for each tool carries out in that tool's own idioms.
package tasks

import (
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/bench/tool"
)

// Outcome is the judge's verdict on one attempt.
type Outcome string

// An attempt that ends in an error has Stopped, whatever it did before. One that ends with an answer is
// Done if the server agrees, and else a FalseSuccess.
const (
	Done         Outcome = "done"
	Stopped      Outcome = "stopped with an error"
	FalseSuccess Outcome = "false success"
)

// Evidence is what the server saw and said during an attempt.
type Evidence struct {
	// Log has each request that changes something, as its path and sorted form.
	Log []string
	// Reference is the code with which it confirmed the last of them.
	Reference string
}

func judge(task Task, evidence Evidence, answer string, err error) Outcome {
	right := task.Answer
	if right == "" {
		right = evidence.Reference
	}
	switch {
	case err != nil:
		return Stopped
	case answer != "" && answer == right && slices.Equal(evidence.Log, task.Log):
		return Done
	}
	return FalseSuccess
}

// Result is one tool's attempt at one task.
type Result struct {
	Task     string
	Outcome  Outcome
	Err      error
	Evidence Evidence
	Calls    []tool.Call
	// Tokens counts the calls as written, and their answers.
	Tokens int
}

// String gives the transcript.
func (r Result) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "==== %s: %s, %d tokens\n", r.Task, r.Outcome, r.Tokens)
	for _, call := range r.Calls {
		fmt.Fprintf(&text, ">>> %s\n%s\n", call.Request, call.Answer)
	}
	fmt.Fprintf(&text, "---- the server's log: %q\n", r.Evidence.Log)
	if r.Err != nil {
		fmt.Fprintf(&text, "---- %v\n", r.Err)
	}
	return text.String()
}

// Total sums results.
type Total struct{ Calls, Tokens, Done, False float64 }

// Sum counts the cost of every attempt, whatever its outcome.
func Sum(results []Result) (total Total) {
	for _, r := range results {
		total.Calls += float64(len(r.Calls))
		total.Tokens += float64(r.Tokens)
		switch r.Outcome {
		case Done:
			total.Done++
		case FalseSuccess:
			total.False++
		}
	}
	return total
}
