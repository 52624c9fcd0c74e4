package setup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"example.com/porthole/internal/plainjson"
)

// jsonFormat is JSON that may have comments and trailing commas.
type jsonFormat struct {
	// servers is the key that holds the servers by name.
	servers string
	// typed is set where a new entry names its transport.
	typed bool
}

func (f jsonFormat) read(text string) (found entry, err error) {
	value, err := parseJSON(withObject(text))
	if err != nil {
		return found, err
	}
	for _, key := range []string{f.servers, serverName} {
		if value.Value.Kind() != '{' {
			return found, fmt.Errorf("what should hold %q is not a JSON object", key)
		}
		if value = member(value, key); value == nil || value.Value.Kind() == 'n' {
			return found, nil
		}
	}
	value.Standardize()
	if json.Unmarshal(value.Pack(), &found) != nil {
		return found, errors.New("its porthole entry is not an object with a command and a list of args")
	}
	return found, nil
}

func (f jsonFormat) set(text, key, value string) (string, error) {
	text = withObject(text)
	root, err := parseJSON(text)
	if err != nil {
		return "", err
	}
	holder := root
	for _, name := range []string{f.servers, serverName} {
		inner := member(holder, name)
		if inner == nil || inner.Value.Kind() != '{' {
			text = setMember(text, root, holder, name, "{}")
			return f.set(text, key, value)
		}
		holder = inner
	}
	if f.typed && len(members(holder)) == 0 {
		return f.set(setMember(text, root, holder, "type", `"stdio"`), key, value)
	}
	return setMember(text, root, holder, key, value), nil
}

// withObject adds an empty object to a file that has nothing but space and comments.
func withObject(text string) string {
	completed := endLine(text) + "{}" + lineEnd(text)
	if _, err := hujson.Parse([]byte(completed)); err == nil {
		return completed
	}
	return text
}

func parseJSON(text string) (*hujson.Value, error) {
	// The parser wants a last comment to end its line, which the clients do not.
	value, err := hujson.Parse([]byte(endLine(text)))
	if err != nil {
		return nil, fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	return &value, nil
}

func members(object *hujson.Value) []hujson.ObjectMember {
	return object.Value.(*hujson.Object).Members
}

// member returns the last value of that name, which is the one that a client goes by.
func member(object *hujson.Value, name string) *hujson.Value {
	for _, m := range slices.Backward(members(object)) {
		if m.Name.Value.(hujson.Literal).String() == name {
			return &m.Value
		}
	}
	return nil
}

// setMember replaces a value, or adds a last member that is laid out as its neighbours are.
func setMember(text string, root, object *hujson.Value, name, value string) string {
	if old := member(object, name); old != nil {
		return text[:old.StartOffset] + value + text[old.EndOffset:]
	}
	added, closing := plainjson.Quote(name)+": "+value, object.EndOffset-1
	// Comments before the closing brace stay with what they follow.
	end := len(strings.TrimRight(text[:closing], " \t\r\n"))
	siblings := members(object)
	if len(siblings) == 0 {
		if len(members(root)) > 0 && !strings.Contains(text[root.StartOffset:root.EndOffset], "\n") {
			return text[:closing] + added + text[closing:]
		}
		outer := lineEnd(text) + indentAt(text, object.StartOffset)
		return text[:end] + outer + indentStep(text, root) + added + outer + text[closing:]
	}
	last := siblings[len(siblings)-1]
	after := last.Value.EndOffset
	if !strings.Contains(text[object.StartOffset:last.Name.StartOffset], "\n") {
		return text[:after] + ", " + added + text[after:]
	}
	added = lineEnd(text) + indentAt(text, last.Name.StartOffset) + added
	if trailingComma := last.Value.AfterExtra != nil; trailingComma {
		return text[:end] + added + "," + text[end:]
	}
	return text[:after] + "," + text[after:end] + added + text[end:]
}

// indentAt returns the space that starts the line of an offset.
func indentAt(text string, offset int) string {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentStep returns what the file indents one level by.
func indentStep(text string, root *hujson.Value) string {
	step := ""
	if top := members(root); len(top) > 0 {
		step = indentAt(text, top[0].Name.StartOffset)
	}
	return cmp.Or(step, "  ")
}
