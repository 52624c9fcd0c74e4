package compat

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/op"
)

// mostTokens bounds what a contract leaves unbounded. It is what MCP clients commonly accept from one call.
const mostTokens = 20_000

// none is the request of a tool that has no arguments.
type none struct{}

// reads describes a tool that submits nothing to a site, and acts one that may.
func reads(name, description, example string) op.About {
	return op.About{Name: name, Tool: description, ExampleCall: example, ReadOnly: true}
}

func acts(name, description, example string) op.About {
	return op.About{Name: name, Tool: description, ExampleCall: example, Destructive: true}
}

// tool checks a request against its tags before run gets it. No set has a tool that answers a
// dialog, so one must not be left open.
func tool[Request any](about op.About, words advice, run func(context.Context, *porthole.Client, Request) (*op.Outcome, error)) *op.Op {
	return op.Define(about, func(ctx context.Context, client *porthole.Client, request Request) (*op.Outcome, error) {
		if err := check(reflect.ValueOf(request)); err != nil {
			return nil, err
		}
		terms := caller.From(ctx)
		terms.Dialogs, terms.InPassing, terms.Wording = caller.DismissDialogs, true, words.Wording
		outcome, err := run(caller.With(ctx, terms), client, request)
		if err != nil {
			return nil, words.on(err)
		}
		return outcome, nil
	})
}

// check refuses a value that is not allowed, and required text that is missing. Where empty text means something, the field is a pointer.
func check(request reflect.Value) error {
	for _, a := range op.Arguments(request.Type()) {
		switch value := a.In(request); {
		case a.Required && value.IsZero():
			return fault.New(fault.BadRequest, "%s is missing or empty", a.Name)
		case value.CanInt() && value.Int() < 0, value.CanFloat() && value.Float() < 0:
			return fault.New(fault.BadRequest, "%s cannot be negative", a.Name)
		case len(a.Enum) > 0 && !value.IsZero() && !slices.Contains(a.Enum, value.String()):
			return fault.New(fault.BadRequest, "%s cannot be %q; it is one of %s", a.Name, value.String(), strings.Join(a.Enum, ", "))
		}
	}
	return nil
}

// withSession runs what needs more of the session than the public API shows, on the terms of any other operation.
func withSession[Result any](ctx context.Context, client *porthole.Client, work func(context.Context, *session.Session) (*Result, error)) (*Result, error) {
	e := (*engine.Engine)(client)
	return engine.Perform(ctx, e, func(ctx context.Context) (*Result, error) { return work(ctx, e.Session()) })
}

// onPage runs work on a live page as it is now. With keepIfShown, a URL that the tab already shows is not loaded again.
func onPage[Result any](ctx context.Context, s *session.Session, url string, keepIfShown bool, work func(*session.Page, *pagemap.Page) (*Result, error)) (*Result, error) {
	page, err := s.OpenLive(ctx, session.Source{URL: url}, keepIfShown)
	if err != nil {
		return nil, err
	}
	defer page.Close()
	now, _, err := page.Look(ctx)
	if err != nil {
		return nil, err
	}
	return work(page, now)
}

func textual(text string) *op.Outcome { return &op.Outcome{Text: func() string { return text }} }

// asJSON answers with a result whose page text has been cleaned already.
func asJSON[Result any](result Result, err error) (*op.Outcome, error) {
	if err != nil {
		return nil, err
	}
	text, err := plainjson.Marshal(result)
	if err != nil {
		return nil, err
	}
	return textual(string(text)), nil
}

// asCleanJSON answers with a result that holds a page's own words.
func asCleanJSON[Result any](result Result) (*op.Outcome, error) {
	raw, err := plainjson.Marshal(result)
	if err != nil {
		return nil, err
	}
	cleaned, err := untrusted.JSON(raw)
	if err != nil {
		return nil, fmt.Errorf("cleaning the result: %w", err)
	}
	return textual(string(cleaned)), nil
}

// failing marks an answer as that of a call that failed, unless failure is nil.
func failing(failure *fault.Error) func(*op.Outcome, error) (*op.Outcome, error) {
	return func(outcome *op.Outcome, err error) (*op.Outcome, error) {
		if err == nil && failure != nil {
			outcome.Failure = failure
		}
		return outcome, err
	}
}
