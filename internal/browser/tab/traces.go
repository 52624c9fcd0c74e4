package tab

import (
	"cmp"
	"context"
	"strconv"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// Traces is what the last action did that no capture shows. Its texts are the page's, and untrusted.
type Traces struct {
	// Stored names the cookies, the keys of storage and the object stores that it changed.
	Stored []string
	// Events are the types of those that it set off in media and in the window, and the kinds of its calls
	// in the watcher's calls.js.
	Events []string
	// PutOff names work of its that may yet do something, and is no longer waited for.
	PutOff string
	// Drew is true when it drew on a canvas, and MayHaveDrawn when a loop or a worker did, which may show its effect.
	Drew, MayHaveDrawn bool
	// Selected is the text that it selected.
	Selected string
	// CaretMoved is true when the caret moved within its field, and Blurred when a key took the focus from everything.
	CaretMoved, Blurred bool

	// Focused has what took the focus, unless that is only a control that was pressed. Scrolled has the panes that moved.
	Focused, Scrolled []*dom.Node `json:"-"`
	// Incidental has the elements that changed only for the pointer's arrival, for the focus, or by the page's own doing.
	Incidental []*dom.Node `json:"-"`
}

type tracesReply struct {
	Result           struct{ Value Traces }
	ExceptionDetails *struct{}
}

// Traces asks each frame what the last action did. The nodes are those of doc, a capture taken after it.
// whole is false when the page did not say.
func (t *Tab) Traces(ctx context.Context, doc *dom.Document) (all Traces, whole bool) {
	var frames []*cdp.Pending
	lists := map[string][]*cdp.Pending{"focused": nil, "scrolled": nil, "incidental": nil}
	t.mu.Lock()
	for id, r := range t.frames.realms {
		if stuck := t.frames.stuck[r.session]; t.frames.actsAlone(id) || stuck != nil && !stuck.Answered() {
			continue
		}
		for name := range lists {
			lists[name] = append(lists[name], evaluateNodes(r, "tracedNodes("+strconv.Quote(name)+")"))
		}
		if id != t.targetID {
			frames = append(frames, evaluate(r, "readTraces()"))
		}
	}
	t.mu.Unlock()
	var main tracesReply
	whole = t.Await(ctx, evaluate(realm{session: t.session}, "readTraces()"), &main) == nil && main.ExceptionDetails == nil
	all = main.Result.Value
	ctx, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	for _, call := range frames {
		var reply tracesReply
		if call.Wait(ctx, &reply) == nil {
			all.add(reply.Result.Value)
		}
	}
	all.Focused, all.Scrolled = nodesIn(ctx, doc, lists["focused"]), nodesIn(ctx, doc, lists["scrolled"])
	all.Incidental = nodesIn(ctx, doc, lists["incidental"])
	return all, whole
}

func (t *Traces) add(frame Traces) {
	t.Stored, t.Events = append(t.Stored, frame.Stored...), append(t.Events, frame.Events...)
	t.Drew, t.MayHaveDrawn = t.Drew || frame.Drew, t.MayHaveDrawn || frame.MayHaveDrawn
	t.CaretMoved, t.Blurred = t.CaretMoved || frame.CaretMoved, t.Blurred || frame.Blurred
	t.Selected, t.PutOff = cmp.Or(t.Selected, frame.Selected), cmp.Or(t.PutOff, frame.PutOff)
}
