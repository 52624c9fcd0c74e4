package flow

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/token"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/plainjson"
)

// plainScalar matches text that means the same to every reader of YAML without quotation marks.
var plainScalar = lazy.Regexp(`^[\pL/$]([\pL\pN /$.,()'?=&%*{}_@!+-]|:[^ ])*$`)

// scalar is text that is quoted whenever there is doubt, and so always stays on its line.
type scalar string

// MarshalYAML implements yaml.BytesMarshaler.
func (s scalar) MarshalYAML() ([]byte, error) {
	if text := string(s); plainScalar().MatchString(text) && !strings.HasSuffix(text, " ") && !token.IsNeedQuoted(text) {
		return []byte(text), nil
	}
	return []byte(strconv.Quote(string(s))), nil
}

// oneLine is a mapping that is written in braces.
type oneLine yaml.MapSlice

// MarshalYAML implements yaml.BytesMarshaler.
func (m oneLine) MarshalYAML() ([]byte, error) {
	var pairs []string
	for _, item := range m {
		text, _ := item.Value.(scalar)
		pairs = append(pairs, item.Key.(string)+": "+strconv.Quote(string(text)))
	}
	return []byte("{" + strings.Join(pairs, ", ") + "}"), nil
}

// YAML returns the flow's file.
func (f *Flow) YAML() (string, error) {
	file := yaml.MapSlice{{Key: "version", Value: Version}}
	var params yaml.MapSlice
	for _, param := range f.Params {
		item := yaml.MapItem{Key: param.Name}
		if param.Secret {
			item.Value = yaml.MapSlice{{Key: "secret", Value: true}}
		} else if param.Default != nil {
			item.Value = scalar(*param.Default)
		}
		params = append(params, item)
	}
	if params != nil {
		file = append(file, yaml.MapItem{Key: "params", Value: params})
	}
	var steps []yaml.MapSlice
	for _, step := range f.Steps {
		keys, err := step.keys()
		if err != nil {
			return "", err
		}
		steps = append(steps, keys)
	}
	text, err := yaml.MarshalWithOptions(append(file, yaml.MapItem{Key: "steps", Value: steps}), yaml.IndentSequence(true))
	return string(text), err
}

// keys puts what a reader looks for first: the kind, the element, the value.
func (s Step) keys() (yaml.MapSlice, error) {
	keys, err := keysOf(s.Act)
	if err != nil {
		return nil, err
	}
	var last yaml.MapSlice
	if s.Element != nil {
		element, err := locatorKeys(s.Element)
		if err != nil {
			return nil, err
		}
		if end := len(element) - 1; element[end].Key == "hints" {
			element, last = element[:end], element[end:]
		}
		keys = slices.Concat(keys[:1], element, keys[1:])
	}
	if s.To != nil {
		to, err := locatorKeys(s.To)
		if err != nil {
			return nil, err
		}
		keys = append(keys, yaml.MapItem{Key: "to", Value: to})
	}
	if s.Options != nil {
		options, err := keysOf(s.Options)
		if err != nil {
			return nil, err
		}
		keys = append(keys, options...)
	}
	caused, err := keysOf(s.Caused)
	if len(caused) > 0 {
		keys = append(keys, yaml.MapItem{Key: "caused", Value: caused})
	}
	return append(keys, last...), err
}

func locatorKeys(l *locator.Locator) (yaml.MapSlice, error) {
	keys, err := keysOf(l)
	for i, item := range keys {
		if hints, ok := item.Value.(yaml.MapSlice); ok {
			keys[i].Value = oneLine(hints)
		}
	}
	return keys, err
}

// keysOf returns the keys of a value's JSON, in their order.
func keysOf(value any) (yaml.MapSlice, error) {
	data, err := plainjson.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var keys yaml.MapSlice
	for decoder.More() {
		key, err := decoder.Token()
		var raw json.RawMessage
		if err == nil {
			err = decoder.Decode(&raw)
		}
		item := yaml.MapItem{Key: key}
		if err == nil {
			item.Value, err = valueOf(raw, key != "values")
		}
		if err != nil {
			return nil, err
		}
		keys = append(keys, item)
	}
	return keys, nil
}

// valueOf writes, with short, a list of one as that one.
func valueOf(raw json.RawMessage, short bool) (any, error) {
	switch raw[0] {
	case '{':
		return keysOf(raw)
	case '"':
		var text scalar
		err := json.Unmarshal(raw, &text)
		return text, err
	case '[':
		var texts []scalar
		err := json.Unmarshal(raw, &texts)
		if len(texts) == 1 && short {
			return texts[0], err
		}
		return texts, err
	}
	return yaml.RawMessage(raw), nil
}
