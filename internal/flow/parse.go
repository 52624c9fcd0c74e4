package flow

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/page/element/locator"
)

// mistake is what is wrong at a line of a file.
type mistake struct {
	line int
	text string
}

func (m *mistake) Error() string { return m.text }

func wrong(n ast.Node, format string, args ...any) error {
	return &mistake{n.GetToken().Position.Line, fmt.Sprintf(format, args...)}
}

// Mistake is the error for a line of the flow that is known as source.
func Mistake(source string, line int, text string) *fault.Error {
	return fault.New(fault.BadRequest, "%s, line %d: %s", source, line, text).WithHint("No step was run. Correct the flow.")
}

// Parse reads and checks a flow. source names it in errors.
func Parse(text, source string) (*Flow, error) {
	f, err := parse(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), source)
	if m, ok := errors.AsType[*mistake](err); ok {
		return nil, Mistake(source, m.line, m.text)
	}
	if syntax, ok := errors.AsType[yaml.Error](err); ok {
		problem := syntax.GetMessage()
		if strings.Contains(text, "\u00a0") {
			problem += "; the file has no-break spaces, as text from a web page does, which YAML does not take for spaces"
		}
		return nil, Mistake(source, syntax.GetToken().Position.Line, problem)
	}
	return f, err
}

func parse(text, source string) (*Flow, error) {
	file, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		return nil, err
	}
	docs := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool { return doc.Body == nil || doc.Body.Type() == ast.DirectiveType })
	if len(docs) == 0 {
		return nil, &mistake{1, "it is empty; a flow has version and steps"}
	}
	if len(docs) > 1 {
		return nil, wrong(docs[1].Body, "a second document begins, and a file holds one flow")
	}
	keys, err := pairsOf(docs[0].Body, "a flow")
	if err != nil {
		return nil, err
	}
	// A newer format may mean anything by its other keys.
	var version int
	if at := slices.IndexFunc(keys, func(p pair) bool { return p.key == "version" }); at < 0 {
		return nil, wrong(docs[0].Body, "it has no version; begin it with version: %d", Version)
	} else if err := decode(keys[at], reflect.ValueOf(&version).Elem()); err != nil || version < 1 {
		return nil, wrong(keys[at].value, "the version must be %d", Version)
	} else if version > Version {
		return nil, home.NewerFormat(source, version, Version)
	}
	f := &Flow{}
	for _, p := range keys {
		switch p.key {
		case "version", "name", "description":
		case "params":
			err = f.parseParams(p.value)
		case "steps":
			err = f.parseSteps(p.value)
		default:
			err = wrong(p.at, "a flow has no key %q, only version, name, description, params and steps", p.key)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(f.Steps) == 0 {
		return nil, wrong(docs[0].Body, "it has no steps")
	}
	return f, f.check()
}

type pair struct {
	key       string
	at, value ast.Node
}

func pairsOf(n ast.Node, what string) (pairs []pair, err error) {
	mapping, ok := n.(ast.MapNode)
	if !ok {
		return nil, wrong(n, "%s must be keys with their values, as in key: value", what)
	}
	for items := mapping.MapRange(); items.Next(); {
		pairs = append(pairs, pair{items.Key().GetToken().Value, items.Key(), items.Value()})
	}
	return pairs, nil
}

func (f *Flow) parseParams(n ast.Node) error {
	if n.Type() == ast.NullType {
		return nil
	}
	pairs, err := pairsOf(n, "params")
	for _, p := range pairs {
		if !paramName().MatchString(p.key) || f.param(p.key) != nil {
			return wrong(p.at, "%q cannot be a parameter's name: use letters, digits, - and _, and each name once", p.key)
		}
		param := Param{Name: p.key}
		if _, isMapping := p.value.(ast.MapNode); isMapping {
			var more struct {
				Secret bool `json:"secret"`
			}
			err, param.Secret = decode(p, reflect.ValueOf(&more).Elem()), more.Secret
		} else if p.value.Type() != ast.NullType {
			err = decode(p, reflect.ValueOf(&param.Default).Elem())
		}
		if err != nil {
			return err
		}
		f.Params = append(f.Params, param)
	}
	return err
}

func (f *Flow) parseSteps(n ast.Node) error {
	list, ok := n.(*ast.SequenceNode)
	if !ok {
		return wrong(n, "steps must be a list, each beginning with - do:")
	}
	for _, item := range list.Values {
		step, err := parseStep(item)
		if err != nil {
			return err
		}
		f.Steps = append(f.Steps, step)
	}
	return nil
}

func parseStep(n ast.Node) (step Step, err error) {
	pairs, err := pairsOf(n, "a step")
	if err != nil {
		return step, err
	}
	has := func(key string) bool { return slices.ContainsFunc(pairs, func(p pair) bool { return p.key == key }) }
	if !has("do") {
		return step, wrong(n, "the step has no do, such as do: click")
	}
	step.Line = pairs[0].at.GetToken().Position.Line
	owners := []reflect.Value{reflect.ValueOf(&step.Act).Elem()}
	if has("role") {
		step.Element = &locator.Locator{}
		owners = slices.Insert(owners, 0, reflect.ValueOf(step.Element).Elem())
	}
	if err := set(pairs[slices.IndexFunc(pairs, func(p pair) bool { return p.key == "do" })], owners...); err != nil {
		return step, err
	}
	options := map[string]any{}
	for _, p := range pairs {
		_, isMapping := p.value.(ast.MapNode)
		switch {
		case p.key == "do":
		case step.isReading():
			var option any
			err, options[p.key] = yaml.NodeToValue(p.value, &option), &option
		case p.key == "ref":
			err = wrong(p.at, "a ref lasts for one page only; name the element by role and target")
		case p.key == "caused":
			err = decode(p, reflect.ValueOf(&step.Caused).Elem())
		case p.key == "to" && isMapping:
			err = decode(p, reflect.ValueOf(&step.To).Elem())
		default:
			err = set(p, owners...)
		}
		if err != nil {
			return step, err
		}
	}
	// A forgotten value must not pass for the empty one, which would clear the field.
	if step.Act.Do == "type" && !has("value") && !has("text") {
		return step, wrong(pairs[0].at, `a type step needs a value; "" clears the field`)
	}
	if step.isReading() {
		step.Options, err = json.Marshal(options)
	}
	return step, err
}

// set gives a value to the field that has its key as JSON name, in the first of the structs that has one.
func set(p pair, owners ...reflect.Value) error {
	var known []string
	for _, owner := range owners {
		for field, value := range owner.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name == "" || name == "-" || name == "ref" {
				continue
			}
			if known = append(known, name); name == p.key {
				return decode(p, value)
			}
		}
	}
	return wrong(p.at, "there is no key %q here, only %s", p.key, strings.Join(known, ", "))
}

// decode keeps text as it is written, where a YAML library would read 007 as 7 and no as false.
func decode(p pair, into reflect.Value) error {
	n := p.value
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return decode(p, into.Elem())
	case reflect.Struct:
		pairs, err := pairsOf(n, p.key)
		for _, inner := range pairs {
			if err := set(inner, into); err != nil {
				return err
			}
		}
		return err
	case reflect.Slice:
		items := []ast.Node{n}
		if list, ok := n.(*ast.SequenceNode); ok {
			items = list.Values
		}
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			if err := decode(pair{p.key, p.at, item}, into.Index(i)); err != nil {
				return err
			}
		}
		return nil
	}
	var text string
	switch n := n.(type) {
	case *ast.LiteralNode:
		text = n.Value.Value
	case *ast.StringNode:
		text = n.Value
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		text = n.GetToken().Value
	default:
		return wrong(p.at, `%s needs one value; put text in quotation marks, as in "{{NAME}}" or ""`, p.key)
	}
	if into.Kind() == reflect.String {
		into.SetString(text)
	} else if json.Unmarshal([]byte(strings.ToLower(text)), into.Addr().Interface()) != nil {
		if into.Kind() == reflect.Bool {
			return wrong(p.at, "%s must be true or false, not %q", p.key, text)
		}
		return wrong(p.at, "%s must be a number, not %q", p.key, text)
	}
	return nil
}

// check finds what would stop a run midway, whatever the page.
func (f *Flow) check() error {
	for i, step := range f.Steps {
		var unknown []string
		step.rewrite(func(text string, _ use) string {
			unknown = append(unknown, slices.DeleteFunc(paramsIn(text), func(name string) bool { return slices.Contains(f.Names(), name) })...)
			return text
		})
		problem := step.problem(i == len(f.Steps)-1)
		if len(unknown) > 0 {
			problem = fmt.Sprintf("${%s} is not among the params; for the text itself, write $${%[1]s}", unknown[0])
		}
		if problem != "" {
			return &mistake{step.Line, problem}
		}
	}
	return nil
}

func (s Step) problem(isLast bool) string {
	switch s.Act.Do {
	case Read, Extract:
		if !isLast {
			return s.Act.Do + " gives the flow's result, so it must be the last step"
		}
	case Handoff:
		if strings.TrimSpace(s.Act.Value) == "" {
			return "a handoff needs a value that tells the person what to do"
		}
	case Tab:
		if number, err := strconv.Atoi(s.Act.Value); err != nil || number < 1 {
			return "a tab step needs the tab's number as its value, counted from 1"
		}
	case OpenTab:
	default:
		// A key that is a parameter can be checked only once it is given.
		if s.Act.Do == "press" && len(paramsIn(s.Act.Value)) > 0 {
			s.Act.Value = "Enter"
		}
		if err := action.Validate([]action.Step{action.Replayed(s.Act, action.Replay{Element: s.Element, To: s.To})}); err != nil {
			return strings.Replace(fault.From(err).Message, "step 1", "the step", 1)
		}
	}
	return ""
}
