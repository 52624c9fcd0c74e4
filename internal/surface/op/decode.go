package op

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
)

// timeoutArgument is taken by every operation: the call's time limit.
const timeoutArgument = "timeout"

// CallJSON runs the operation with arguments as MCP and HTTP receive them. The hint of a wrong call ends in a right one.
func (o *Op) CallJSON(ctx context.Context, client *porthole.Client, arguments []byte, reader Reader) (*Outcome, error) {
	outcome, err := o.CallForwarded(ctx, client, arguments, reader)
	if !fault.Is(err, fault.BadRequest) {
		return outcome, err
	}
	failure := *fault.From(err)
	if failure.Details.Reason == fault.NoPage && !strings.Contains(o.ExampleCall, `"url"`) {
		return nil, err // The example opens no page, so it would fail as this call did.
	}
	failure.Hint = strings.TrimSpace(fmt.Sprintf("%s A right call of %s: %s", strings.TrimSpace(failure.Hint), o.Name, o.ExampleCall))
	return nil, &failure
}

// CallForwarded is CallJSON without the example, for a call that another porthole passes on to a named session.
// Only that porthole knows what its own caller wrote, which may be another tool or a command.
func (o *Op) CallForwarded(ctx context.Context, client *porthole.Client, arguments []byte, reader Reader) (*Outcome, error) {
	request := o.NewRequest()
	timeout, err := Decode(o.Name, arguments, request)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "%w", err)
	}
	if timeout > 0 {
		terms := caller.From(ctx)
		terms.Timeout = timeout
		ctx = caller.With(ctx, terms)
	}
	return o.Call(ctx, client, request, reader)
}

// Decode sets the fields of request that the JSON arguments of a call name, and returns the time limit if they give one.
func Decode(call string, data []byte, request reflect.Value) (timeout time.Duration, err error) {
	var given map[string]json.RawMessage
	if len(bytes.TrimSpace(data)) > 0 && json.Unmarshal(data, &given) != nil {
		return 0, errors.New("the arguments are not a JSON object")
	}
	arguments := slices.DeleteFunc(slices.Clone(Arguments(request.Type())), func(a Argument) bool { return a.Name == "" })
	for _, a := range arguments {
		if a.preset != "" {
			if err := a.Set(request, a.preset); err != nil {
				return 0, err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		value := given[name]
		at := slices.IndexFunc(arguments, func(a Argument) bool { return a.Name == name })
		switch {
		case string(value) == "null":
		case at >= 0:
			err = arguments[at].setJSON(request, value)
		case name == timeoutArgument && string(value) == "0":
		case name == timeoutArgument:
			timeout, err = parseDuration(strings.Trim(string(value), `"`))
		default:
			return 0, fmt.Errorf("%s has no argument %q; it takes %s", call, name, names(arguments))
		}
		if err != nil {
			return 0, fmt.Errorf("%s: %w", name, err)
		}
	}
	return timeout, nil
}

// setJSON forgives what models often send: a number, a switch or a list wrapped in a string,
// and a number where text is wanted.
func (a Argument) setJSON(request reflect.Value, value json.RawMessage) error {
	if a.Type == reflect.TypeFor[[]porthole.Step]() {
		value = withoutBlanks(value)
	}
	var text string
	if json.Unmarshal(value, &text) == nil {
		if text == "" && a.Type == reflect.TypeFor[json.RawMessage]() {
			return nil
		}
		if a.IsList() && strings.HasPrefix(text, "[") {
			return decodeStrictly([]byte(text), a.In(request))
		}
		return a.Set(request, text)
	}
	// NAME=VALUE is what an object's keys and values say.
	var named map[string]json.RawMessage
	if a.TakesPairs() && json.Unmarshal(value, &named) == nil {
		for _, name := range slices.Sorted(maps.Keys(named)) {
			if json.Unmarshal(named[name], &text) != nil {
				text = string(named[name])
			}
			if err := a.Set(request, name+"="+text); err != nil {
				return err
			}
			text = ""
		}
		return nil
	}
	var number json.Number
	wantsText := a.Type.Kind() == reflect.String || a.Type == reflect.TypeFor[*string]()
	if json.Unmarshal(value, &number) == nil && (wantsText || a.Type == reflect.TypeFor[time.Duration]()) {
		return a.Set(request, number.String())
	}
	return decodeStrictly(value, a.In(request))
}

// decodeStrictly refuses unknown keys, since a misspelt one would otherwise be dropped in silence.
func decodeStrictly(data []byte, field reflect.Value) error {
	data = bytes.TrimSpace(data)
	if field.Kind() == reflect.Slice && field.Type().Elem().Kind() == reflect.Struct && bytes.HasPrefix(data, []byte("{")) {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(field.Addr().Interface())
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s must be of type %s, not %s", strings.TrimSpace("the value "+mismatch.Field), jsonType(mismatch.Type), mismatch.Value)
	}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return errors.New(known.Message)
	}
	if err != nil {
		return fmt.Errorf("this JSON cannot be read: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if decoder.More() {
		return errors.New("this JSON has more text after its end")
	}
	return nil
}

func names(arguments []Argument) string {
	list := make([]string, len(arguments))
	for i, a := range arguments {
		list[i] = a.Name
	}
	return strings.Join(list, ", ")
}

// withoutBlanks mends the steps of a model that must give every key of a schema, and so fills the
// unused ones with 0 or "". No other step has all the ways to name an element.
func withoutBlanks(list json.RawMessage) json.RawMessage {
	var steps []map[string]json.RawMessage
	if json.Unmarshal(list, &steps) != nil {
		return list
	}
	for _, step := range steps {
		if slices.ContainsFunc([]string{"ref", "target", "css", "x", "y"}, func(key string) bool { return step[key] == nil }) {
			continue
		}
		isPoint := !isBlank(step["x"]) || !isBlank(step["y"])
		clearsField := string(step["do"]) == `"type"` && isBlank(step["text"])
		maps.DeleteFunc(step, func(key string, value json.RawMessage) bool {
			switch key {
			case "x", "y":
				return !isPoint
			case "value", "text", "target", "within":
				return string(value) == `""` && (key != "value" || !clearsField)
			}
			return isBlank(value)
		})
	}
	mended, err := json.Marshal(steps)
	if err != nil {
		return list
	}
	return mended
}

func isBlank(value json.RawMessage) bool {
	return slices.Contains([]string{"", "null", "0", `""`, "false", "[]"}, string(value))
}
