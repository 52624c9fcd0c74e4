package webmcp

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/wait"
)

const (
	// answerShare is how much of the caller's time a tool may take; the rest is for reading the page.
	answerShare = 0.8
	// dialogPulse is how often a silent tool is checked for a dialog that holds it up.
	dialogPulse = 100 * time.Millisecond
	// maxReplies allows for the page's own calls of its tools while ours is awaited.
	maxReplies = 64
)

// Outcome is how a call that reached the page ended.
type Outcome struct {
	// Output is what the tool returned, as JSON.
	Output json.RawMessage
	// Failure is the tool's own error, or its silence. The page may have changed all the same.
	Failure error
	Notes   []string
}

type reply struct {
	InvocationID, Status, ErrorText string
	Output                          json.RawMessage
	Exception                       struct{ Description string }
}

// Call runs a tool from List in a tab that the caller holds, and waits for the page to settle.
// An error means that the tool was not called.
func Call(ctx context.Context, t *tab.Tab, tool Tool, arguments json.RawMessage) (*Outcome, error) {
	note, err := tool.check(arguments)
	if err != nil {
		return nil, err
	}
	outcome := &Outcome{}
	if note != "" {
		outcome.Notes = append(outcome.Notes, note)
	}
	replies := make(chan reply, maxReplies)
	defer t.Session().Observe(func(event cdp.Event) {
		var r reply
		if event.Method == "WebMCP.toolResponded" && event.Decode(&r) == nil && len(replies) < cap(replies) {
			replies <- r
		}
	})()
	watch, err := t.Watch(ctx)
	if err != nil {
		return nil, err
	}
	defer watch.Stop()
	var begun struct{ InvocationID string }
	// Newer browsers take toolId, and each ignores the other's parameters.
	params := cdp.Params{"frameId": tool.frameID, "toolName": tool.Name, "toolId": tool.id, "input": arguments}
	switch err := t.Call(ctx, "WebMCP.invokeTool", params, &begun); {
	case cdp.Refused(err):
		return nil, fault.New(fault.NotFound, "the page did not take the call: %w", err).WithHint("List the tools again.")
	case err != nil:
		outcome.Failure = err
	case tool.NeedsSubmit:
		outcome.Notes = append(outcome.Notes, "the form is filled in but not sent, as the page wants that confirmed: click its submit button")
	default:
		outcome.Output, outcome.Failure = await(ctx, t, begun.InvocationID, replies)
	}
	settled, err := watch.Settle(ctx)
	if failure := cmp.Or(outcome.Failure, err, settled.Failure); failure != nil {
		outcome.Failure = failure
		if fault.From(failure).Retryable || err != nil || settled.Failure != nil {
			outcome.Failure = fault.AfterInput(failure, hint.MaybeDone)
		}
	}
	for _, text := range settled.Pending {
		outcome.Notes = append(outcome.Notes, "still pending: "+text)
	}
	return outcome, nil
}

func await(ctx context.Context, t *tab.Tab, id string, replies <-chan reply) (json.RawMessage, error) {
	ctx, cancel := wait.Share(ctx, answerShare)
	defer cancel()
	pulse := time.NewTicker(dialogPulse)
	defer pulse.Stop()
	for {
		select {
		case r := <-replies:
			if r.InvocationID == id {
				return r.result()
			}
		case <-pulse.C:
			if dialog := t.Dialog(); dialog != nil && dialog.Type != "alert" {
				return nil, fault.Hinted(fault.New(fault.NotActionable, "the tool is waiting on a %s dialog: %s", dialog.Type, quoted(dialog.Message)),
					hint.AnswerDialog)
			}
		case <-t.Done():
			return nil, t.Session().Err()
		case <-ctx.Done():
			t.Session().Send("WebMCP.cancelInvocation", cdp.Params{"invocationId": id})
			return nil, fault.Hinted(fault.New(fault.Timeout, "the tool did not answer in time, and was told to stop"),
				"It may have done part of its work: <map the page> before calling it again, with a longer timeout.").WithRetryable(false)
		}
	}
}

func (r reply) result() (json.RawMessage, error) {
	if r.Status == "Completed" || r.Status == "Success" {
		return r.Output, nil
	}
	thrown, _, _ := strings.Cut(r.Exception.Description, "\n    at ")
	return nil, fault.Hinted(fault.New(fault.ScriptError, "the tool failed: %s", quoted(cmp.Or(thrown, r.ErrorText, r.Status))),
		hint.ToolFailed)
}
