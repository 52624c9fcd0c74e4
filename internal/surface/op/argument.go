package op

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/plainjson"
)

// Argument is one field of a request or of the client's options.
type Argument struct {
	// Name is the JSON name. It is empty for an argument that MCP and HTTP must not take.
	Name string
	// Flag is empty for an argument that has none.
	Flag, ShortFlag string
	Help            string
	Enum            []string
	Required        bool
	Type            reflect.Type

	tool, preset, split string
	index               []int
}

// listed holds the arguments of each type, since every command asks for them at every start.
var listed sync.Map

// Arguments lists the arguments of a struct type, those of embedded structs included. The slice is shared: read only.
func Arguments(structType reflect.Type) []Argument {
	arguments, ok := listed.Load(structType)
	if !ok {
		arguments, _ = listed.LoadOrStore(structType, readArguments(structType))
	}
	return arguments.([]Argument)
}

func readArguments(structType reflect.Type) []Argument {
	fields := reflect.VisibleFields(structType)
	arguments := make([]Argument, 0, len(fields))
	for _, field := range fields {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		a := Argument{
			Help: field.Tag.Get("help"), Required: field.Tag.Get("required") == "true",
			Type: field.Type, tool: field.Tag.Get("tool"), preset: field.Tag.Get("default"), split: field.Tag.Get("split"), index: field.Index,
		}
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" {
			a.Name = name
		}
		a.Flag, a.ShortFlag, _ = strings.Cut(field.Tag.Get("flag"), ",")
		switch a.Flag {
		case "":
			a.Flag = strings.ReplaceAll(a.Name, "_", "-")
		case "-":
			a.Flag = ""
		}
		if enum := field.Tag.Get("enum"); enum != "" {
			a.Enum = strings.Split(enum, ",")
		} else if list := listedEnums[a.Name]; list != nil {
			a.Enum = list()
		}
		arguments = append(arguments, a)
	}
	return arguments
}

// In returns the argument's field in a struct.
func (a Argument) In(owner reflect.Value) reflect.Value { return owner.FieldByIndex(a.index) }

// IsList reports whether each Set adds to the argument instead of replacing it.
func (a Argument) IsList() bool { return a.Type == reflect.TypeFor[[]string]() }

// TakesPairs reports whether the argument is a list of NAME=VALUE, which JSON may also give as an object.
func (a Argument) TakesPairs() bool { return a.IsList() && strings.Contains(a.Help, "NAME=VALUE") }

// Split returns the values of a list that is written as one text, as in a variable.
func (a Argument) Split(text string) (values []string) {
	for value := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(cmp.Or(a.split, ", "), r) }) {
		if value = strings.TrimSpace(value); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// Set gives the argument a value that was typed as text. A structured value is read as JSON.
func (a Argument) Set(owner reflect.Value, text string) error {
	field := a.In(owner)
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(a.Type.Elem()))
		field = field.Elem()
	}
	switch {
	case a.IsList():
		field.Set(reflect.Append(field, reflect.ValueOf(text)))
	case field.Type() == reflect.TypeFor[time.Duration]():
		duration, err := parseDuration(text)
		if err != nil {
			return err
		}
		field.SetInt(int64(duration))
	case reflect.PointerTo(field.Type()).Implements(reflect.TypeFor[json.Unmarshaler]()) && !json.Valid([]byte(text)):
		// A type such as a ref reads "@12" as a JSON string.
		return decodeStrictly([]byte(plainjson.Quote(text)), field)
	case field.Kind() == reflect.String:
		field.SetString(text)
	case field.Kind() == reflect.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", text)
		}
		field.SetBool(on)
	case field.CanInt():
		if a.Name == "ref" {
			text = strings.TrimPrefix(text, "@")
		}
		number, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a whole number", text)
		}
		field.SetInt(number)
	default:
		return decodeStrictly([]byte(text), field)
	}
	return nil
}

// parseDuration reads a length of time: seconds ("2.5"), or a number with its unit ("500ms", "2m").
func parseDuration(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if seconds, notNumber := strconv.ParseFloat(text, 64); notNumber == nil && math.Abs(seconds) < math.MaxInt32 {
		duration, err = time.Duration(seconds*float64(time.Second)), nil
	}
	if err != nil || duration <= 0 {
		return 0, fmt.Errorf("%q is not a length of time above zero, such as 30 (seconds), 500ms or 2m", text)
	}
	return duration, nil
}
