package pipe

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/surface/op"
)

// elementKeys are the ways to name an element, and companions the other keys that stand in for a word.
var (
	elementKeys = []string{"ref", "target", "css", "x", "y"}
	companions  = map[string][]string{"target": elementKeys, "value": {"value", "values"}, "to": {"to"}, "text": {"text"}}
)

func stepMethod(kind op.StepKind) Method {
	slots, keys := op.SlotsOf(kind), slices.Clone(kind.Keys)
	for _, slot := range slots {
		// A word may be given by its own name too, where that is a key: goto takes url.
		keys = append(keys, slot.Key, strings.ToLower(slot.Name))
		if slot.Key == "target" {
			keys = slices.Concat(keys, elementKeys, []string{"within"})
		}
	}
	own := slices.DeleteFunc(named(reflect.TypeFor[porthole.Step]()), func(a op.Argument) bool { return !slices.Contains(keys, a.Name) })
	limit := timeLimit(callLimitHelp)
	if kind.Observes {
		limit = timeLimit("The seconds to wait")
	}
	return Method{
		Name: kind.Name, Summary: kind.Summary, Slots: slots, Usage: kind.Usage, Result: reflect.TypeFor[porthole.ActResult](),
		Arguments: slices.Concat(own, actArguments(), []op.Argument{limit}),
		run:       func(ctx context.Context, t target, m message) (any, error) { return doStep(ctx, t, kind, m) },
	}
}

// actArguments are those that a step's short form passes on to act.
func actArguments() []op.Argument {
	return slices.DeleteFunc(named(reflect.TypeFor[porthole.ActRequest]()), func(a op.Argument) bool { return a.Name == "steps" })
}

// doStep returns a failed step's error beside the result, which says what had changed by then.
func doStep(ctx context.Context, t target, kind op.StepKind, m message) (any, error) {
	arguments, err := actOf(kind, m)
	if err != nil {
		return nil, err
	}
	result, err := operate(ctx, t, op.Named("act"), arguments)
	if err != nil {
		return nil, err
	}
	return result, result.(*porthole.ActResult).Err()
}

// actOf returns the arguments of the act that a step's short form stands for.
func actOf(kind op.StepKind, m message) (map[string]json.RawMessage, error) {
	if err := checkStepKeys(kind, m.Arguments); err != nil {
		return nil, err
	}
	step, act := map[string]json.RawMessage{}, map[string]json.RawMessage{}
	maps.Copy(step, m.Arguments)
	step["do"] = json.RawMessage(plainjson.Quote(kind.Name))
	for _, a := range append(actArguments(), timeLimit("")) {
		if value := step[a.Name]; value != nil {
			act[a.Name] = value
			delete(step, a.Name)
		}
	}
	if limit := act["timeout"]; kind.Observes && limit != nil {
		var seconds float64
		if json.Unmarshal(limit, &seconds) != nil || seconds <= 0 {
			return nil, fault.New(fault.BadRequest, "timeout must be a number of seconds above zero")
		}
		// With its unit, since a step takes a large bare number for milliseconds.
		step["timeout"] = json.RawMessage(plainjson.Quote(strconv.FormatFloat(seconds, 'f', -1, 64) + "s"))
		act["timeout"] = json.RawMessage(strconv.FormatFloat(seconds+op.WaitMargin.Seconds(), 'f', -1, 64))
	}
	err := addWords(step, kind, m.Words)
	if err == nil {
		act["steps"], err = plainjson.Marshal([]map[string]json.RawMessage{step})
	}
	return act, err
}

// checkStepKeys refuses a key that no step has, in the words of the method that was called and not of act.
func checkStepKeys(kind op.StepKind, given map[string]json.RawMessage) error {
	known := slices.Concat(named(reflect.TypeFor[porthole.Step]()), actArguments())
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if slices.ContainsFunc(known, func(a op.Argument) bool { return a.Name == name }) {
			continue
		}
		var names []string
		for _, a := range stepMethod(kind).Arguments {
			names = append(names, a.Name)
		}
		return fault.New(fault.BadRequest, "%s has no argument %q; it takes %s", kind.Name, name, strings.Join(names, ", "))
	}
	return nil
}

// addWords reads the words as the step's command does, but for one thing: a number in an element's place is a ref, unless it is negative.
func addWords(step map[string]json.RawMessage, kind op.StepKind, words []json.RawMessage) error {
	var given []string
	for key, others := range companions {
		if slices.ContainsFunc(others, func(other string) bool { return step[other] != nil }) {
			given = append(given, key)
		}
	}
	texts, asRefs := make([]string, len(words)), make([]string, len(words))
	for i, word := range words {
		var number json.Number
		switch {
		case word[0] == '"' && json.Unmarshal(word, &texts[i]) == nil:
			asRefs[i] = texts[i]
		case json.Unmarshal(word, &number) == nil && number != "":
			texts[i], asRefs[i] = number.String(), number.String()
			if word[0] != '-' {
				asRefs[i] = "@" + texts[i]
			}
		default:
			return wrongWords(kind, "%.40s is neither text nor a number", word)
		}
	}
	keys, _ := op.KeysOfWords(kind, texts, given...) // The step's own check says what is lacking.
	if len(keys) < len(words) {
		return wrongWords(kind, "%s has no place for %.40s", kind.Name, words[len(keys)])
	}
	if others, _ := op.KeysOfWords(kind, asRefs, given...); !slices.Equal(keys, others) {
		return fault.New(fault.BadRequest, "%s could be a ref or a value", texts[0]).WithHint("Give %q for the element, or %q for the value.", asRefs[0], texts[0])
	}
	var values []string
	for i, key := range keys {
		switch key {
		case "values":
			values = append(values, texts[i])
			step[key], _ = plainjson.Marshal(values) // Strings always encode.
		case "target", "to":
			step[key] = json.RawMessage(plainjson.Quote(asRefs[i]))
		default:
			step[key] = json.RawMessage(plainjson.Quote(texts[i]))
		}
	}
	return nil
}

func wrongWords(kind op.StepKind, format string, args ...any) error {
	return fault.New(fault.BadRequest, format, args...).WithHint("The usage is %s(%s).", kind.Name, strings.ReplaceAll(kind.Usage, " ", ", "))
}
