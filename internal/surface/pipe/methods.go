package pipe

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/op"
)

// Method is one call that the packages offer.
type Method struct {
	Name, Summary string
	// Slots are the words of a step's short form, and Usage is how its command names them.
	Slots []op.Slot
	Usage string
	// Arguments are taken by name. Where the language allows it, those in Positional may also come first, in that order.
	Arguments  []op.Argument
	Positional []string
	// Result is nil for a call that gives nothing.
	Result reflect.Type

	run func(context.Context, target, message) (any, error)
}

// sharing asks for a link to the viewer.
type sharing struct {
	Writable bool          `json:"writable" help:"Let the link's holder drive the browser"`
	TTL      time.Duration `json:"ttl" help:"The seconds that the link lasts (default 3600)"`
}

// timeLimit is the argument that every operation and step takes.
func timeLimit(help string) op.Argument {
	return op.Argument{Name: "timeout", Type: reflect.TypeFor[time.Duration](), Help: help}
}

const callLimitHelp = "The seconds that the call may take (default 30)"

// Methods returns the operations, the steps, and the calls about the session.
func Methods() (methods []Method) {
	for _, operation := range op.All() {
		methods = append(methods, operationMethod(operation))
	}
	for _, kind := range op.StepKinds() {
		methods = append(methods, stepMethod(kind))
	}
	return append(methods,
		Method{
			Name: "view_url", Summary: "Give a link at which you can watch the browser and take over", Result: reflect.TypeFor[string](),
			run: func(ctx context.Context, t target, _ message) (any, error) { return t.viewURL(ctx) },
		},
		Method{
			Name: "share", Summary: "Make a link at which somebody else can watch. It is read-only and lasts an hour",
			Arguments: op.Arguments(reflect.TypeFor[sharing]()), Result: reflect.TypeFor[access.Link](), run: share,
		},
		Method{
			Name: "revoke", Summary: "End the links that were shared",
			run: func(ctx context.Context, t target, _ message) (any, error) { return nil, t.revoke(ctx) },
		},
		Method{
			Name: "kill", Summary: "End a named session, which closing leaves running",
			run: func(ctx context.Context, t target, _ message) (any, error) { return nil, t.kill(ctx) },
		},
	)
}

func call(ctx context.Context, t target, m message) (any, error) {
	methods := Methods()
	at := slices.IndexFunc(methods, func(method Method) bool { return method.Name == m.Call })
	if at < 0 {
		return nil, fault.New(fault.BadRequest, "this porthole has no call %q", m.Call).WithHint("Use the binary that came with the package.")
	}
	// After the last word, JavaScript's undefined stands for no arguments. In a word's place it is refused.
	if last := len(m.Words) - 1; last >= len(methods[at].Slots) && string(m.Words[last]) == "null" {
		m.Words = m.Words[:last]
	}
	if len(m.Words) > 0 && methods[at].Slots == nil {
		return nil, fault.New(fault.BadRequest, "%s takes its arguments by name", m.Call).WithHint("Give them in one object.")
	}
	return methods[at].run(ctx, t, m)
}

func operationMethod(operation *op.Op) Method {
	method := Method{
		Name: operation.Name, Summary: operation.Summary, Result: operation.Result,
		Arguments: named(operation.Request),
		run: func(ctx context.Context, t target, m message) (any, error) {
			if err := checkSource(m); err != nil {
				return nil, err
			}
			return operate(ctx, t, operation, m.Arguments)
		},
	}
	for _, a := range fileArguments(operation.Request) {
		method.Arguments = append(method.Arguments, a.Argument)
	}
	method.Arguments = append(method.Arguments, timeLimit(callLimitHelp))
	for _, name := range operation.Positional {
		if name == "source" {
			name = "url"
		}
		if slices.ContainsFunc(method.Arguments, func(a op.Argument) bool { return a.Name == name }) {
			method.Positional = append(method.Positional, name)
		}
	}
	return method
}

// checkSource refuses a call whose only source is empty, which would be answered from the current tab as if that were it.
func checkSource(m message) error {
	given := slices.DeleteFunc([]string{"url", "html", "file"}, func(name string) bool { return m.Arguments[name] == nil })
	if len(given) == 1 && string(m.Arguments[given[0]]) == `""` {
		return fault.New(fault.BadRequest, "%s was given an empty %s", m.Call, given[0]).WithHint("Give a page, or leave it out for the current tab's.")
	}
	return nil
}

// named returns the arguments of a struct that JSON can give.
func named(request reflect.Type) []op.Argument {
	return slices.DeleteFunc(slices.Clone(op.Arguments(request)), func(a op.Argument) bool { return a.Name == "" })
}

// operate returns a pointer to an operation's result, in which no list is null.
func operate(ctx context.Context, t target, operation *op.Op, arguments map[string]json.RawMessage) (any, error) {
	data, err := t.operate(ctx, operation, arguments)
	if err != nil {
		return nil, err
	}
	result := reflect.New(operation.Result)
	if err := json.Unmarshal(data, result.Interface()); err != nil {
		return nil, fault.New(fault.Internal, "the result of %s cannot be read: %w", operation.Name, err)
	}
	fillLists(result)
	return result.Interface(), nil
}

func share(ctx context.Context, t target, m message) (any, error) {
	var request sharing
	if err := decode(m.Call, m.Arguments, &request); err != nil {
		return nil, err
	}
	if request.TTL == 0 {
		request.TTL = access.DefaultTTL
	}
	link, err := t.share(ctx, request)
	if err != nil {
		return nil, err
	}
	return link, nil
}

// decode sets the fields of the struct that request points to.
func decode(call string, arguments map[string]json.RawMessage, request any) error {
	data, err := plainjson.Marshal(arguments)
	if err == nil {
		_, err = op.Decode(call, data, reflect.ValueOf(request).Elem())
	}
	if err != nil {
		return fault.New(fault.BadRequest, "%w", err)
	}
	return nil
}
