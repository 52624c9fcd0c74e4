package action

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/text/untrusted"
)

//go:embed eval.bundle.js
var toJSON string

const (
	evalGroup = "eval"
	// maxThrown, in bytes, is how much of an exception is repeated.
	maxThrown = 300
)

type scriptValue struct {
	ObjectID, Description, UnserializableValue string
	Value                                      json.RawMessage
}

// script is a caller's JavaScript on its way through one frame's own world.
type script struct {
	place   *place
	session *cdp.Session
	// element is the handle of the step's element, or "".
	element string
}

func (r *run) eval(ctx context.Context, step Step) error {
	evaluate := func(s script) error {
		defer s.session.Send("Runtime.releaseObjectGroup", cdp.Params{"objectGroup": evalGroup})
		return r.settled(ctx, s.place, func() (err error) {
			r.outcome.Result, err = s.run(ctx, step.Value)
			if cdp.Refused(err) {
				r.unconfirmed("the page was left before the script gave a result")
				return nil
			}
			return err
		})
	}
	if !step.namesElement() {
		return evaluate(script{place: r.here, session: r.here.tab.Session()})
	}
	return r.on(ctx, step, target.Anything, func(s *subject) error {
		session, err := s.place.tab.SessionOf(s.node.Scope.Frame)
		if err != nil {
			return err
		}
		var reply struct{ Object scriptValue }
		err = s.place.tab.Await(ctx, session.Send("DOM.resolveNode", cdp.Params{"backendNodeId": s.node.BackendID, "objectGroup": evalGroup}), &reply)
		if cdp.Refused(err) {
			return errPageChanged
		} else if err != nil {
			return err
		}
		return evaluate(script{s.place, session, reply.Object.ObjectID})
	})
}

// run takes an expression, a function, or statements. Only what compiles is run, so nothing runs twice.
func (s script) run(ctx context.Context, source string) (json.RawMessage, error) {
	value, err := s.define(ctx, "return ("+strings.TrimRight(source, "; \n\t")+"\n)")
	if fault.Is(err, fault.ScriptError) {
		if s.element != "" || strings.Contains(source, "return") {
			value, err = s.define(ctx, source+"\n")
		} else {
			value, err = s.call(ctx, "Runtime.evaluate", cdp.Params{"expression": source, "replMode": true, "awaitPromise": true})
		}
	}
	if err != nil {
		return nil, err
	}
	if value.ObjectID == "" {
		return json.RawMessage(cmp.Or(string(value.Value), "null")), nil
	}
	params := cdp.Params{"objectId": value.ObjectID, "functionDeclaration": toJSON, "awaitPromise": true}
	if s.element != "" {
		params["arguments"] = []cdp.Params{{"objectId": s.element}}
	}
	if value, err = s.call(ctx, "Runtime.callFunctionOn", params); err != nil {
		return nil, err
	}
	var text string
	if json.Unmarshal(value.Value, &text) != nil || !json.Valid([]byte(text)) {
		return nil, fault.New(fault.ScriptError, "the script's result cannot be written as JSON").WithHint("Return plain data.")
	}
	return json.RawMessage(text), nil
}

// define compiles a function with the given body, in which el is the step's element.
func (s script) define(ctx context.Context, body string) (scriptValue, error) {
	function := "(async function(el, element = el){" + body + "})"
	if s.element == "" {
		return s.call(ctx, "Runtime.evaluate", cdp.Params{"expression": function})
	}
	return s.call(ctx, "Runtime.callFunctionOn", cdp.Params{"objectId": s.element, "functionDeclaration": "function(){return " + function + "}"})
}

func (s script) call(ctx context.Context, method string, params cdp.Params) (scriptValue, error) {
	params["objectGroup"], params["userGesture"] = evalGroup, true
	var reply struct {
		Result           scriptValue
		ExceptionDetails *struct {
			Text      string
			Exception scriptValue
		}
	}
	if err := s.place.tab.Await(ctx, s.session.Send(method, params), &reply); err != nil {
		return scriptValue{}, err
	}
	if thrown := reply.ExceptionDetails; thrown != nil {
		message, _, _ := strings.Cut(cmp.Or(thrown.Exception.Description, string(thrown.Exception.Value), thrown.Text), "\n    at ")
		return scriptValue{}, fault.New(fault.ScriptError, "the script threw %s", untrusted.Shorten(untrusted.Inline(message), maxThrown)).
			WithHint("Give an expression, a function, or statements that return. The step's element is el.")
	}
	return reply.Result, nil
}
