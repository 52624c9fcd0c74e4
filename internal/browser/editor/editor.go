// Package editor reads the models of code editors and terminals. They draw only the lines that are
// on screen, or draw on a canvas, so the tree does not hold their text.
package editor

import (
	"context"
	_ "embed"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

//go:embed model.bundle.js
var script string

// group names the handles of this package, so that they are freed together.
const group = "editor"

// Model is what an editor holds.
type Model struct {
	// Text has "\n" between its lines. A terminal's is all that it has printed and still keeps.
	Text     string
	Terminal bool
	// Line and Column place the caret. They count from 0, and Column in UTF-16 units.
	Line, Column int
	Selected     string
}

// Reader reads the editors of one frame.
type Reader struct {
	Session *cdp.Session
	// Await waits for a reply, and notices when that can never come.
	Await func(ctx context.Context, call *cdp.Pending, result any) error
}

type handle struct {
	ObjectID string `json:"objectId"`
}

type reading struct {
	Model
	// ListensTo is set, in place of the model, when only a listener for that event leads to the editor.
	ListensTo string
}

// Read returns the model behind each of the elements that take an editor's keys, or nil where there is none.
func (r Reader) Read(ctx context.Context, nodes ...*dom.Node) ([]*Model, error) {
	defer r.Session.Send("Runtime.releaseObjectGroup", cdp.Params{"objectGroup": group})
	inputs, err := r.resolve(ctx, nodes)
	if err != nil {
		return nil, err
	}
	readings, err := r.read(ctx, inputs)
	if slices.ContainsFunc(readings, func(one *reading) bool { return one != nil && one.ListensTo != "" }) {
		if err = r.linkAll(ctx, inputs, readings); err == nil {
			readings, err = r.read(ctx, inputs)
		}
	}
	models := make([]*Model, len(nodes))
	for i, one := range readings[:min(len(readings), len(nodes))] {
		if one != nil && one.ListensTo == "" {
			one.Text, one.Selected = strings.ReplaceAll(one.Text, "\r\n", "\n"), strings.ReplaceAll(one.Selected, "\r\n", "\n")
			models[i] = &one.Model
		}
	}
	return models, err
}

func (r Reader) resolve(ctx context.Context, nodes []*dom.Node) ([]handle, error) {
	sent := make([]*cdp.Pending, len(nodes))
	for i, n := range nodes {
		sent[i] = r.Session.Send("DOM.resolveNode", cdp.Params{"backendNodeId": n.BackendID, "objectGroup": group})
	}
	handles := make([]handle, len(nodes))
	for i, call := range sent {
		var reply struct{ Object handle }
		if err := r.Await(ctx, call, &reply); err != nil {
			return nil, err
		}
		handles[i] = reply.Object
	}
	return handles, nil
}

func (r Reader) read(ctx context.Context, inputs []handle) ([]*reading, error) {
	var reply struct{ Result struct{ Value []*reading } }
	err := r.Await(ctx, r.call("read", true, inputs...), &reply)
	return reply.Result.Value, err
}

// noteOwner is the condition of a breakpoint that never stops.
const noteOwner = `globalThis[Symbol.for("porthole.owners")]?.push(this), false`

// linkAll finds editors that keep to themselves, once for each. Only the debugger can tell which object a
// listener belongs to. (Runtime.queryObjects could list them all, but crashes some pages.)
func (r Reader) linkAll(ctx context.Context, inputs []handle, readings []*reading) error {
	r.Session.Send("Debugger.enable", cdp.Params{"maxScriptsCacheSize": 0})
	defer r.Session.Send("Debugger.disable", nil)
	// Should the page have a debugger statement, it must not stop there.
	r.Session.Send("Debugger.setSkipAllPauses", cdp.Params{"skip": true})
	for i, one := range readings[:min(len(readings), len(inputs))] {
		if one == nil || one.ListensTo == "" {
			continue
		}
		listeners, err := r.listeners(ctx, inputs[i], one.ListensTo)
		if err != nil {
			return err
		}
		for _, listener := range listeners {
			r.Session.Send("Debugger.setBreakpointOnFunctionCall", cdp.Params{"objectId": listener.ObjectID, "condition": noteOwner})
		}
		if err := r.Await(ctx, r.call("link", true, append([]handle{inputs[i]}, listeners...)...), nil); err != nil {
			return err
		}
	}
	return nil
}

func (r Reader) listeners(ctx context.Context, input handle, event string) (found []handle, err error) {
	var listening struct{ Result handle }
	if err := r.Await(ctx, r.call("listening", false, input), &listening); err != nil || listening.Result.ObjectID == "" {
		return nil, err
	}
	var reply struct {
		Listeners []struct {
			Type    string
			Handler handle
		}
	}
	err = r.Await(ctx, r.Session.Send("DOMDebugger.getEventListeners", cdp.Params{"objectId": listening.Result.ObjectID}), &reply)
	for _, listener := range reply.Listeners {
		if listener.Type == event && listener.Handler.ObjectID != "" {
			found = append(found, listener.Handler)
		}
	}
	return found, err
}

func (r Reader) call(method string, byValue bool, arguments ...handle) *cdp.Pending {
	passed := make([]cdp.Params, len(arguments))
	for i, argument := range arguments {
		passed[i] = cdp.Params{"objectId": argument.ObjectID}
	}
	return r.Session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "function(...rest){return " + script + "." + method + "(...rest)}",
		"objectId":            arguments[0].ObjectID, "arguments": passed, "returnByValue": byValue, "objectGroup": group, "silent": true,
	})
}
