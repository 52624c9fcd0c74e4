package tab

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// remoteValue is how the browser describes a JavaScript value.
type remoteValue struct {
	Type, Subtype, Description string
	Value                      jsontext.Value
	Preview                    struct {
		Properties []struct{ Name, Value string }
	}
}

func (v remoteValue) String() string {
	if v.Value.Kind() == '"' {
		text, _ := jsontext.AppendUnquote(nil, v.Value) // It fails only for a lone surrogate, which it replaces.
		return string(text)
	}
	if v.Type != "object" || v.Subtype != "" && v.Subtype != "array" || len(v.Preview.Properties) == 0 {
		return cmp.Or(v.Description, string(v.Value), v.Type)
	}
	parts := make([]string, len(v.Preview.Properties))
	for i, property := range v.Preview.Properties {
		if parts[i] = property.Value; v.Subtype != "array" {
			parts[i] = property.Name + ": " + property.Value
		}
	}
	if v.Subtype == "array" {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

type consoleCall struct {
	Type string
	Args []remoteValue
}

func (t *Tab) consoleCalled(_ *cdp.Session, call consoleCall) {
	parts := make([]string, len(call.Args))
	for i, arg := range call.Args {
		parts[i] = arg.String()
	}
	t.log.add(Event{Kind: Console, Level: call.Type, Text: strings.Join(parts, " ")})
}

type thrownException struct {
	ExceptionDetails struct {
		Text, URL string
		Exception *remoteValue
	}
}

func (t *Tab) exceptionThrown(_ *cdp.Session, thrown thrownException) {
	details := thrown.ExceptionDetails
	text := details.Text
	if details.Exception != nil {
		text, _, _ = strings.Cut(details.Exception.String(), "\n    at ")
	}
	t.log.add(Event{Kind: PageError, Text: text, URL: dom.WithoutUser(details.URL)})
}
