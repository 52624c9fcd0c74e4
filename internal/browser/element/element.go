// Package element works on one live element from an isolated world, where a page cannot have
// changed the built-ins: it aims the pointer, reads fields back and scrolls.
package element

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
)

// script is an expression that gives a module's `methods`, each of which takes an element first.
type script string

var (
	//go:embed aim.bundle.js
	aimScript script
	//go:embed caret.bundle.js
	caretScript script
	//go:embed field.bundle.js
	fieldScript script
	//go:embed pane.bundle.js
	paneScript script
	//go:embed scroll.bundle.js
	scrollScript script
	//go:embed validity.bundle.js
	validityScript script
)

// ErrGone means that an element, or its document, no longer exists.
var ErrGone = errors.New("the element has gone")

// UnlessGone returns err, or nil if it is ErrGone.
func UnlessGone(err error) error {
	if errors.Is(err, ErrGone) {
		return nil
	}
	return err
}

// group names the handles of this package, so that Release frees them together.
const group = "element"

// Element is a handle to a live element.
type Element struct {
	// Session reaches the element's frame.
	Session *cdp.Session

	tab   *tab.Tab
	frame *dom.Frame
	// host is the iframe element that holds the frame, or nil.
	host   *dom.Node
	object string
}

type remote struct {
	ObjectID    string
	Description string
	Value       rawJSON
}

// rawJSON keeps a value as it was sent.
type rawJSON []byte

func (r *rawJSON) UnmarshalJSON(data []byte) error {
	*r = append((*r)[:0], data...)
	return nil
}

type evaluation struct {
	Result           remote
	ExceptionDetails *struct {
		Text      string
		Exception remote
	}
}

// Open returns handles to nodes of one frame, in one round trip.
func Open(ctx context.Context, t *tab.Tab, nodes ...*dom.Node) ([]*Element, error) {
	ids := make([]int32, len(nodes))
	for i, n := range nodes {
		ids[i] = n.BackendID
	}
	return openIDs(ctx, t, nodes[0], ids)
}

// One returns a handle to a node.
func One(ctx context.Context, t *tab.Tab, n *dom.Node) (*Element, error) {
	elements, err := Open(ctx, t, n)
	if err != nil {
		return nil, err
	}
	return elements[0], nil
}

// ByID returns a handle to an element that is in the same frame as neighbour, but maybe not in the tree.
func ByID(ctx context.Context, t *tab.Tab, neighbour *dom.Node, backendID int32) (*Element, error) {
	elements, err := openIDs(ctx, t, neighbour, []int32{backendID})
	if err != nil {
		return nil, err
	}
	return elements[0], nil
}

func openIDs(ctx context.Context, t *tab.Tab, inFrame *dom.Node, ids []int32) ([]*Element, error) {
	frame := inFrame.Scope.Frame
	session, err := t.SessionOf(frame)
	if err != nil {
		return nil, gone(err)
	}
	world, err := t.World(ctx, frame)
	if err != nil {
		return nil, gone(err)
	}
	sent := make([]*cdp.Pending, len(ids))
	for i, id := range ids {
		sent[i] = session.Send("DOM.resolveNode", cdp.Params{"backendNodeId": id, "executionContextId": world, "objectGroup": group})
	}
	elements := make([]*Element, len(ids))
	for i, pending := range sent {
		var reply struct{ Object remote }
		if err := t.Await(ctx, pending, &reply); err != nil {
			return nil, gone(err)
		}
		elements[i] = &Element{Session: session, tab: t, frame: frame, host: hostOf(inFrame), object: reply.Object.ObjectID}
	}
	return elements, nil
}

// hostOf returns the iframe element that n is shown in, or nil in the top frame.
func hostOf(n *dom.Node) *dom.Node {
	return n.Closest(func(outer *dom.Node) bool { return outer.Scope.Frame != n.Scope.Frame })
}

// Release frees the handles that were made in a session.
func Release(session *cdp.Session) {
	session.Send("Runtime.releaseObjectGroup", cdp.Params{"objectGroup": group})
}

func gone(err error) error {
	if cdp.Refused(err) {
		return fmt.Errorf("%w: %w", ErrGone, err)
	}
	return err
}

// call is one method of a script, with its options and the other elements that it needs.
type call struct {
	script   script
	method   string
	options  any
	others   []*Element
	asHandle bool
}

func (e *Element) send(c call) *cdp.Pending {
	arguments := []cdp.Params{{"value": c.options}}
	for _, other := range c.others {
		arguments = append(arguments, cdp.Params{"objectId": other.object})
	}
	return e.Session.Send("Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "function(...rest){return " + string(c.script) + "." + c.method + "(this,...rest)}",
		"objectId":            e.object, "arguments": arguments, "awaitPromise": true, "returnByValue": !c.asHandle, "objectGroup": group,
	})
}

func (e *Element) receive(ctx context.Context, pending *cdp.Pending) (remote, error) {
	var reply evaluation
	if err := e.tab.Await(ctx, pending, &reply); err != nil {
		return remote{}, gone(err)
	}
	if thrown := reply.ExceptionDetails; thrown != nil {
		return remote{}, fmt.Errorf("working on an element: %s %s", thrown.Text, thrown.Exception.Description)
	}
	return reply.Result, nil
}

func await[T any](ctx context.Context, e *Element, pending *cdp.Pending) (T, error) {
	var value T
	result, err := e.receive(ctx, pending)
	if err != nil || len(result.Value) == 0 {
		return value, err
	}
	return value, json.Unmarshal(result.Value, &value)
}

func ask[T any](ctx context.Context, e *Element, c call) (T, error) {
	return await[T](ctx, e, e.send(c))
}

// related returns the element that a method gives, or nil.
func (e *Element) related(ctx context.Context, c call) (*Element, error) {
	c.asHandle = true
	result, err := e.receive(ctx, e.send(c))
	if err != nil || result.ObjectID == "" {
		return nil, err
	}
	other := *e
	other.object = result.ObjectID
	return &other, nil
}

// Key returns the element's identity in captures.
func (e *Element) Key(ctx context.Context) (dom.Key, error) {
	var reply struct{ Node struct{ BackendNodeID int32 } }
	err := e.tab.Await(ctx, e.Session.Send("DOM.describeNode", cdp.Params{"objectId": e.object}), &reply)
	return dom.Key{Document: e.frame.Document, Node: reply.Node.BackendNodeID}, gone(err)
}
