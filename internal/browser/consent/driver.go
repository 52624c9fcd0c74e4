package consent

import (
	"context"
	_ "embed"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

var (
	//go:embed third_party/autoconsent/autoconsent.playwright.js
	autoconsentScript string
	//go:embed third_party/autoconsent/rules.json
	autoconsentRules string
	//go:embed driver.bundle.js
	driverScript string
)

// message is what the driver passes on: "eval" asks for Code to be run among the page's own scripts,
// "started" names the rule that acts, and "end" has its Result.
type message struct {
	Type, ID, Code, CMP string
	Result              bool
}

// driver talks to driver.js in a frame's isolated world.
type driver struct {
	*visit
	session *cdp.Session
	root    *dom.Node
	object  string
}

type evaluation[T any] struct {
	Result struct {
		ObjectID string
		Value    T
	}
}

func (d *driver) run(ctx context.Context) (end message, err error) {
	if err := d.start(ctx); err != nil {
		return end, err
	}
	defer d.call("stop")
	for {
		var next evaluation[message]
		if err := d.tab.Await(ctx, d.call("next"), &next); err != nil {
			return end, err
		}
		switch m := next.Result.Value; m.Type {
		case "started":
			end.CMP = m.CMP
		case "eval":
			result, err := d.evaluateInPage(ctx, m.Code)
			if err != nil {
				return end, err
			}
			d.call("answer", m.ID, result)
		default:
			end.Result = m.Result
			return end, nil
		}
	}
}

func (d *driver) start(ctx context.Context) error {
	world, err := d.tab.World(ctx, d.root.Scope.Frame)
	if err != nil {
		return err
	}
	action := map[Mode]string{Reject: "optOut", Accept: "optIn"}[d.mode]
	source := "function(action,rules){return " + driverScript + "((setTimeout,requestIdleCallback)=>{" + autoconsentScript + "\n},action,rules)}"
	var started evaluation[struct{}]
	err = d.tab.Await(ctx, d.session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": source, "executionContextId": world, "arguments": arguments(action, autoconsentRules),
	}), &started)
	d.object = started.Result.ObjectID
	return err
}

func (d *driver) call(method string, values ...any) *cdp.Pending {
	return d.session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "function(...rest){return this." + method + "(...rest)}",
		"objectId":            d.object, "arguments": arguments(values...), "awaitPromise": true, "returnByValue": true,
	})
}

// evaluateInPage runs one of autoconsent's own snippets where the platform's API is. One that throws is false.
func (d *driver) evaluateInPage(ctx context.Context, code string) (bool, error) {
	var document struct{ Object struct{ ObjectID string } }
	if err := d.tab.Await(ctx, d.session.Send("DOM.resolveNode", cdp.Params{"backendNodeId": d.root.BackendID}), &document); err != nil {
		return false, err
	}
	var reply evaluation[bool]
	err := d.tab.Await(ctx, d.session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "async function(){try{return !!(await " + code + ")}catch{return false}}",
		"objectId":            document.Object.ObjectID, "awaitPromise": true, "returnByValue": true,
	}), &reply)
	return reply.Result.Value, err
}

func arguments(values ...any) []cdp.Params {
	list := make([]cdp.Params, len(values))
	for i, value := range values {
		list[i] = cdp.Params{"value": value}
	}
	return list
}
