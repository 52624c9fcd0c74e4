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
	// Unlinked is true when nothing leads from the input to its editor.
	Unlinked bool
}

// Read returns the model behind each of the elements that take an editor's keys, or nil where there is none.
func (r Reader) Read(ctx context.Context, nodes ...*dom.Node) ([]*Model, error) {
	defer r.Session.Send("Runtime.releaseObjectGroup", cdp.Params{"objectGroup": group})
	inputs, err := r.resolve(ctx, nodes)
	if err != nil {
		return nil, err
	}
	readings, err := r.read(ctx, inputs)
	if slices.ContainsFunc(readings, func(one *reading) bool { return one != nil && one.Unlinked }) {
		if err = r.search(ctx, inputs); err == nil {
			readings, err = r.read(ctx, inputs)
		}
	}
	models := make([]*Model, len(nodes))
	for i, one := range readings[:min(len(readings), len(nodes))] {
		if one != nil && !one.Unlinked {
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
	err := r.Await(ctx, r.call("read", inputs), &reply)
	return reply.Result.Value, err
}

// search has the browser list the frame's objects. That walks the whole heap, so it is done once for each editor.
func (r Reader) search(ctx context.Context, inputs []handle) error {
	var prototype struct{ Result handle }
	params := cdp.Params{"objectId": inputs[0].ObjectID, "functionDeclaration": "() => Object.prototype", "objectGroup": group}
	if err := r.Await(ctx, r.Session.Send("Runtime.callFunctionOn", params), &prototype); err != nil {
		return err
	}
	var all struct{ Objects handle }
	params = cdp.Params{"prototypeObjectId": prototype.Result.ObjectID, "objectGroup": group}
	if err := r.Await(ctx, r.Session.Send("Runtime.queryObjects", params), &all); err != nil {
		return err
	}
	return r.Await(ctx, r.call("search", append([]handle{all.Objects}, inputs...)), nil)
}

func (r Reader) call(method string, arguments []handle) *cdp.Pending {
	passed := make([]cdp.Params, len(arguments))
	for i, argument := range arguments {
		passed[i] = cdp.Params{"objectId": argument.ObjectID}
	}
	return r.Session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "function(...rest){return " + script + "." + method + "(...rest)}",
		"objectId":            arguments[0].ObjectID, "arguments": passed, "returnByValue": true, "silent": true,
	})
}
