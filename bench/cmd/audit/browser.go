package main

import (
	"context"
	_ "embed"
	"errors"
	"slices"

	"example.com/porthole/internal/browser/cdp"
)

//go:embed page.js
var pageScript string

// browser is the audit's own connection to porthole's browser.
type browser struct {
	conn   *cdp.Conn
	tab    *cdp.Session
	target string
}

func attach(ctx context.Context, address string) (*browser, error) {
	conn, err := cdp.Dial(ctx, address)
	return &browser{conn: conn}, err
}

func (b *browser) close() { b.conn.Close() }

// keepOneTab follows the tab that the first walk began in, and closes the others.
func (b *browser) keepOneTab(ctx context.Context) error {
	var list struct {
		TargetInfos []struct{ TargetID, Type, URL string }
	}
	if err := b.conn.Root.Call(ctx, "Target.getTargets", nil, &list); err != nil {
		return err
	}
	for _, t := range list.TargetInfos {
		var err error
		switch {
		case t.Type != "page" || t.URL == "about:blank" || t.TargetID == b.target:
		case b.tab == nil:
			var reply struct{ SessionID string }
			err = b.conn.Root.Call(ctx, "Target.attachToTarget", cdp.Params{"targetId": t.TargetID, "flatten": true}, &reply)
			b.target, b.tab = t.TargetID, b.conn.Session(reply.SessionID)
		default:
			b.conn.Root.Send("Target.closeTarget", cdp.Params{"targetId": t.TargetID})
		}
		if err != nil {
			return err
		}
	}
	if b.tab == nil {
		return errors.New("the browser has no tab")
	}
	return nil
}

// controlRoles are the accessibility tree's roles that can be acted on.
var controlRoles = []string{
	"button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "menuitemcheckbox", "menuitemradio", "option", "treeitem",
	"combobox", "textbox", "searchbox", "spinbutton", "slider", "DisclosureTriangle",
}

var pressEvents = []string{"click", "dblclick", "mousedown", "pointerdown"}

// candidate is an element that has a control's role, or else a listener for a press.
type candidate struct {
	node    int
	hasRole bool
}

// candidates are those of the top document, in an order that is the same in each run.
func (b *browser) candidates(ctx context.Context) ([]candidate, error) {
	var tree struct {
		Nodes []struct {
			Ignored          bool
			Role             struct{ Value string }
			BackendDOMNodeID int
		}
	}
	var document struct{ Result struct{ ObjectID string } }
	var heard struct {
		Listeners []struct {
			Type          string
			BackendNodeID int
		}
	}
	err := errors.Join(
		b.tab.Call(ctx, "Accessibility.getFullAXTree", nil, &tree),
		b.tab.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": pageScript + ";document"}, &document),
		b.tab.Call(ctx, "DOMDebugger.getEventListeners", cdp.Params{"objectId": document.Result.ObjectID, "depth": -1, "pierce": true}, &heard),
	)
	var found []candidate
	seen := map[int]bool{0: true}
	add := func(c candidate) {
		if !seen[c.node] {
			found, seen[c.node] = append(found, c), true
		}
	}
	for _, n := range tree.Nodes {
		if !n.Ignored && slices.Contains(controlRoles, n.Role.Value) {
			add(candidate{n.BackendDOMNodeID, true})
		}
	}
	for _, l := range heard.Listeners {
		if slices.Contains(pressEvents, l.Type) {
			add(candidate{node: l.BackendNodeID})
		}
	}
	return found, err
}

// control is a candidate that a person could press now.
type control struct {
	X, Y float64
	// Markup is its start tag and some of its text.
	Markup    string
	TakesText bool
	// Marks is how many elements have been given a data-audit number, from 0, as those whose ref would serve.
	Marks int
}

// choose returns nil unless the candidate is on screen, enabled and uncovered.
func (b *browser) choose(ctx context.Context, c candidate) (*control, error) {
	var resolved struct{ Object struct{ ObjectID string } }
	if err := b.tab.Call(ctx, "DOM.resolveNode", cdp.Params{"backendNodeId": c.node}, &resolved); cdp.Refused(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var reply struct{ Result struct{ Value *control } }
	err := b.tab.Call(ctx, "Runtime.callFunctionOn", cdp.Params{
		"objectId": resolved.Object.ObjectID, "functionDeclaration": "function (hasRole) { return globalThis.audit?.choose(this, hasRole) }",
		"arguments": []cdp.Params{{"value": c.hasRole}}, "returnByValue": true,
	}, &reply)
	return reply.Result.Value, err
}

// stayed returns the refs whose element and record are as they were when the audit took note of them.
func (b *browser) stayed(ctx context.Context) ([]heldRef, error) {
	var reply struct{ Result struct{ Value []heldRef } }
	err := b.tab.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": "globalThis.audit?.stayed()", "returnByValue": true}, &reply)
	return reply.Result.Value, err
}

type heldRef struct {
	Ref    int
	Markup string
}

func (b *browser) run(ctx context.Context, script string) error {
	return b.tab.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": script}, nil)
}

// screenshot returns a PNG of the viewport.
func (b *browser) screenshot(ctx context.Context) ([]byte, error) {
	var reply struct{ Data []byte }
	err := b.tab.Call(ctx, "Page.captureScreenshot", cdp.Params{"optimizeForSpeed": true}, &reply)
	return reply.Data, err
}
