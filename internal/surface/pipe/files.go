package pipe

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/op"
)

// Path is the type of an argument that names a file.
type Path string

// fileTypes gives the packages' type for each type of field that a fileArgument can have.
var fileTypes = map[reflect.Type]reflect.Type{
	reflect.TypeFor[string]():   reflect.TypeFor[Path](),
	reflect.TypeFor[[]string](): reflect.TypeFor[[]Path](),
	reflect.TypeFor[bool]():     reflect.TypeFor[bool](),
}

// fileHelp replaces the command's help where that is missing, or speaks of standard input.
var fileHelp = map[string]string{
	"file":    "A saved page or a PDF, which is read without a browser",
	"sources": "URLs, files and folders of pages",
	"from":    "A file that lists the sources, one on each line",
}

// fileArgument is about files on this machine. MCP and HTTP must not take it; the user's own script may.
type fileArgument struct {
	op.Argument
	index []int
}

func fileArguments(request reflect.Type) (arguments []fileArgument) {
	for _, field := range reflect.VisibleFields(request) {
		if kind := fileTypes[field.Type]; kind != nil && field.Tag.Get("json") == "-" {
			flag, _, _ := strings.Cut(field.Tag.Get("flag"), ",")
			name := cmp.Or(strings.ReplaceAll(flag, "-", "_"), strings.ToLower(field.Name))
			arguments = append(arguments, fileArgument{op.Argument{Name: name, Type: kind, Help: cmp.Or(fileHelp[name], field.Tag.Get("help"))}, field.Index})
		}
	}
	return arguments
}

// set takes one path for a list of one, since Python's type checkers take a str for a sequence.
func (a fileArgument) set(request reflect.Value, given json.RawMessage) error {
	if given == nil {
		return nil
	}
	if string(given) == `"-"` {
		// To read it would take the script's next calls for data.
		return fault.New(fault.BadRequest, "%s cannot be standard input or output, which carry the package's calls", a.Name).WithHint("Name a file.")
	}
	if a.Type.Kind() == reflect.Slice && given[0] == '"' {
		given = fmt.Appendf(nil, "[%s]", given)
	}
	if json.Unmarshal(given, request.FieldByIndex(a.index).Addr().Interface()) != nil {
		return fault.New(fault.BadRequest, "%s cannot be %.40s", a.Name, given).WithHint("%s.", a.Help)
	}
	return nil
}

// callWithFiles runs an operation with arguments that may name files.
func callWithFiles(ctx context.Context, client *porthole.Client, operation *op.Op, arguments map[string]json.RawMessage) (*op.Outcome, error) {
	files, rest := fileArguments(operation.Request), maps.Clone(arguments)
	for _, a := range files {
		delete(rest, a.Name)
	}
	data, err := plainjson.Marshal(rest)
	if err != nil {
		return nil, err
	}
	return operation.RunBy(func(ctx context.Context, decoded any) (*op.Outcome, error) {
		request := operation.NewRequest()
		request.Set(reflect.ValueOf(decoded))
		for _, a := range files {
			if err := a.set(request, arguments[a.Name]); err != nil {
				return nil, err
			}
		}
		return operation.Call(ctx, client, request, op.Program)
	}).CallForwarded(ctx, client, data, op.Program)
}
