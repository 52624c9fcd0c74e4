// Package op is the registry of operations. One entry gives an operation of the public API its
// command, its MCP tool, its HTTP route, its JSON Schema and its reference text.
//
// An operation's arguments are the fields of its request, described by struct tags:
//
//	json      the argument's one name; "-" keeps it from MCP and HTTP
//	flag      the flag of a json:"-" field; "-" means no flag; ",o" adds a short form
//	help      the line in --help and in the reference
//	tool      the description in tools/list, where every token counts; "-" accepts the argument without listing it
//	enum      the allowed values, separated by commas
//	default   what the argument is when a call in JSON leaves it out, where that is not its zero
//	split     the characters that part a list's values in a variable, where those are not a comma and a space
//	required  "true" when the argument must be given
package op

import (
	"context"
	"reflect"

	"example.com/porthole"
)

// About describes an operation to the people and the models who call it.
type About struct {
	// Name is the tool's and the route's name. The command has "-" for "_".
	Name string
	// Summary is the command's line in --help, and Help the paragraph in its own help.
	Summary, Help string
	// Tool is the description in tools/list.
	Tool string
	// Unlisted names arguments of an embedded struct that this tool does not offer.
	Unlisted []string
	// Positional names the arguments that the command takes as words, in order. "source" is SOURCE,
	// and a list of strings takes all the remaining words.
	Positional []string
	// Examples are command lines; ExampleCall is the JSON of a right call, shown after a wrong one.
	Examples    []string
	ExampleCall string
	// ReadOnly operations submit nothing to a site. Destructive ones may do what cannot be undone.
	ReadOnly, Destructive bool
}

// Op is an operation with its types erased, so that a surface can treat all alike.
type Op struct {
	About
	// Request and Result are the struct types of the Go method.
	Request, Result reflect.Type

	// native is false for an operation from Define, whose arguments are another system's.
	native bool
	call   func(ctx context.Context, client *porthole.Client, request reflect.Value, reader Reader) (*Outcome, error)
}

// Reader is who a result's text is for.
type Reader int

// The readers.
const (
	// Program is a person or a script, who gets everything.
	Program Reader = iota
	// Model gets a result within a budget, with page text marked as untrusted.
	Model
)

// Outcome is a finished call.
type Outcome struct {
	// Value is the Go method's result, ready to be written as JSON.
	Value any
	// Text renders the result for the call's Reader.
	Text func() string
	// Remarks are for a Program's standard error: what it should know that is not part of the result.
	Remarks []string
	// Image is set when a Model should see a picture beside the text.
	Image *Image
	// TabLine tells a Model which tab the result is of, when several are open.
	TabLine string
	// Failure is set when the result is worth showing although the operation failed.
	Failure error
}

// Image is an encoded picture.
type Image struct {
	Data      []byte
	MediaType string
}

// Define returns an operation that is not in the registry, such as another system's tool.
func Define[Request any](about About, run func(context.Context, *porthole.Client, Request) (*Outcome, error)) *Op {
	return &Op{
		About: about, Request: reflect.TypeFor[Request](),
		call: func(ctx context.Context, client *porthole.Client, request reflect.Value, _ Reader) (*Outcome, error) {
			return run(ctx, client, request.Interface().(Request))
		},
	}
}

// RunBy returns the operation with run in place of its method, as for one that another process runs.
func (o *Op) RunBy(run func(ctx context.Context, request any) (*Outcome, error)) *Op {
	relayed := *o
	relayed.call = func(ctx context.Context, _ *porthole.Client, request reflect.Value, _ Reader) (*Outcome, error) {
		return run(ctx, request.Interface())
	}
	return &relayed
}

// NewRequest returns an empty request whose fields can be set.
func (o *Op) NewRequest() reflect.Value { return reflect.New(o.Request).Elem() }

// Call runs the operation with a request from NewRequest.
func (o *Op) Call(ctx context.Context, client *porthole.Client, request reflect.Value, reader Reader) (*Outcome, error) {
	return o.call(ctx, client, request, reader)
}

// entry is an operation as it is written in the registry. Only About, method and text are required.
type entry[Request, Result any] struct {
	About
	method func(*porthole.Client, context.Context, Request) (*Result, error)
	text   func(Request, *Result) string
	// forModel fills in the limits that hold for a Model unless it asks for others.
	forModel func(*Request)
	// modelText replaces text for a Model.
	modelText func(Request, *Result) string
	remarks   func(*Result) []string
	image     func(*Result) *Image
	failure   func(*Result) error
}

func (e entry[Request, Result]) erase() *Op {
	return &Op{About: e.About, Request: reflect.TypeFor[Request](), Result: reflect.TypeFor[Result](), native: true, call: e.call}
}

func (e entry[Request, Result]) call(ctx context.Context, client *porthole.Client, value reflect.Value, reader Reader) (*Outcome, error) {
	request := value.Interface().(Request)
	if reader == Model && e.forModel != nil {
		e.forModel(&request)
	}
	var tab string
	if reader == Model {
		tab = tabOf(ctx, client, value)
	}
	result, err := e.method(client, ctx, request)
	if err != nil {
		return nil, err
	}
	text := e.text
	if reader == Model && e.modelText != nil {
		text = e.modelText
	}
	outcome := &Outcome{Value: result, Text: func() string { return text(request, result) }, TabLine: tabLine(ctx, client, tab)}
	if e.remarks != nil {
		outcome.Remarks = e.remarks(result)
	}
	if e.image != nil {
		outcome.Image = e.image(result)
	}
	if e.failure != nil {
		outcome.Failure = e.failure(result)
	}
	return outcome, nil
}
