package collect

import (
	"context"
	_ "embed"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

//go:embed pane.js
var paneScript string

// objectGroup names the page's objects that a collection holds, so that they are released together.
const objectGroup = "collect"

// pane is what scrolls a record.
type pane struct {
	tab     *tab.Tab
	session *cdp.Session
	object  string
}

// position is a pane's state in CSS pixels.
type position struct {
	Top     float32 `json:"top"`
	Height  float32 `json:"height"`
	MaxTop  float32 `json:"maxTop"`
	Left    float32 `json:"left"`
	Width   float32 `json:"width"`
	MaxLeft float32 `json:"maxLeft"`
	// IsPage is true when the top page itself scrolls, which leaves page coordinates as they are.
	IsPage bool `json:"isPage"`
	// RecordTop is how far below the pane's upper edge the record is.
	RecordTop float32 `json:"recordTop"`
}

type remoteObject struct {
	ID    string   `json:"objectId"`
	Value position `json:"value"`
}

func paneOf(ctx context.Context, t *tab.Tab, record *dom.Node) (*pane, error) {
	session, err := t.SessionOf(record.Scope.Frame)
	if err != nil {
		return nil, err
	}
	world, err := t.World(ctx, record.Scope.Frame)
	if err != nil {
		return nil, err
	}
	var resolved struct {
		Object remoteObject `json:"object"`
	}
	params := cdp.Params{"backendNodeId": record.BackendID, "executionContextId": world, "objectGroup": objectGroup}
	if err := t.Await(ctx, session.Send("DOM.resolveNode", params), &resolved); err != nil {
		return nil, err
	}
	p := &pane{tab: t, session: session, object: resolved.Object.ID}
	handle, err := p.call(ctx, strings.TrimSuffix(strings.TrimSpace(paneScript), ";"), false, cdp.Params{"objectId": p.object})
	p.object = handle.ID
	return p, err
}

func (p *pane) call(ctx context.Context, function string, byValue bool, arguments ...cdp.Params) (remoteObject, error) {
	var reply struct {
		Result    remoteObject `json:"result"`
		Exception *struct {
			Text string `json:"text"`
		} `json:"exceptionDetails"`
	}
	err := p.tab.Await(ctx, p.session.Send("Runtime.callFunctionOn", cdp.Params{
		"objectId": p.object, "functionDeclaration": function, "arguments": append([]cdp.Params{}, arguments...),
		"returnByValue": byValue, "awaitPromise": true,
	}), &reply)
	if err == nil && reply.Exception != nil {
		err = fault.New(fault.ScriptError, "the page could not be scrolled: %s", reply.Exception.Text)
	}
	return reply.Result, err
}

func (p *pane) position(ctx context.Context) (position, error) {
	result, err := p.call(ctx, "function () { return this.state() }", true)
	return result.Value, err
}

func (p *pane) moveTo(ctx context.Context, top, left float32) error {
	_, err := p.call(ctx, "function (top, left) { return this.moveTo(top, left) }", true, cdp.Params{"value": top}, cdp.Params{"value": left})
	return err
}

func (p *pane) release() {
	p.session.Send("Runtime.releaseObjectGroup", cdp.Params{"objectGroup": objectGroup})
}
