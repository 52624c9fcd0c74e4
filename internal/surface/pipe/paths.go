package pipe

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/op"
)

// pathHelp describes the fields that the command takes as words, and that so have no help of their own.
var pathHelp = map[string]string{
	"file":    "A saved page or a PDF, which is read without a browser",
	"sources": "URLs, files and folders of pages",
}

// pathFields returns the fields that name files on this machine. MCP and HTTP must not take them; the user's own script may.
func pathFields(request reflect.Type) (fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(request) {
		isText := field.Type == reflect.TypeFor[string]() || field.Type == reflect.TypeFor[[]string]()
		if isText && field.Tag.Get("json") == "-" {
			fields = append(fields, field)
		}
	}
	return fields
}

// Path is the type of an argument that names a file.
type Path string

func pathArguments(request reflect.Type) (arguments []op.Argument) {
	for _, field := range pathFields(request) {
		name, kind := strings.ToLower(field.Name), reflect.TypeFor[Path]()
		if field.Type.Kind() == reflect.Slice {
			kind = reflect.SliceOf(kind)
		}
		arguments = append(arguments, op.Argument{Name: name, Type: kind, Help: cmp.Or(field.Tag.Get("help"), pathHelp[name])})
	}
	return arguments
}

// callWithPaths runs an operation with arguments that may name files.
func callWithPaths(ctx context.Context, client *porthole.Client, operation *op.Op, arguments map[string]json.RawMessage) (*op.Outcome, error) {
	fields, rest := pathFields(operation.Request), maps.Clone(arguments)
	for _, field := range fields {
		delete(rest, strings.ToLower(field.Name))
	}
	data, err := plainjson.Marshal(rest)
	if err != nil {
		return nil, err
	}
	return operation.RunBy(func(ctx context.Context, decoded any) (*op.Outcome, error) {
		request := operation.NewRequest()
		request.Set(reflect.ValueOf(decoded))
		for _, field := range fields {
			name := strings.ToLower(field.Name)
			if given := arguments[name]; given != nil && json.Unmarshal(given, request.FieldByIndex(field.Index).Addr().Interface()) != nil {
				return nil, fault.New(fault.BadRequest, "%s must be of type %s", name, field.Type)
			}
		}
		return operation.Call(ctx, client, request, op.Program)
	}).CallForwarded(ctx, client, data, op.Program)
}
