// Package action runs an agent's steps on a tab, checks each one, and says what they changed.
package action

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// Step is one thing to do. At most one of Ref, Target, CSS and X with Y names its element.
type Step struct {
	// Do is the kind of step, such as goto, click, type, select, press or wait. docs/actions.md has them all.
	Do string `json:"do" required:"true" help:"What to do"`
	// Ref is the element's number in the map.
	Ref int `json:"ref,omitempty" help:"The element's number in the map" tool:"12 for @12"`
	// Target is the element's text, as a person reads it.
	Target string `json:"target,omitempty" help:"The element's visible text or label" tool:"its visible text or label"`
	CSS    string `json:"css,omitempty" help:"A CSS selector for the element" tool:"selector"`
	// X and Y are pixels from the top left of the viewport.
	X *float64 `json:"x,omitempty" help:"Pixels from the left of the viewport" tool:"viewport pixels"`
	Y *float64 `json:"y,omitempty" help:"Pixels from the top of the viewport"`
	// Within is text of the row, card or group that holds the element.
	Within string `json:"within,omitempty" help:"Text of the row, card or group that holds the element" tool:"text of its row or card, to tell like targets apart"`
	// Value is the URL, text, option, key, direction, path, answer or script. To type "" clears a field.
	Value string `json:"value,omitempty" help:"The URL, text, option, key, direction, path, answer or script" tool:"goto: URL. type: text, which replaces the old; with no element, at the caret. select_text: phrase. select: option. press: Enter, Control+a. scroll: down, up, top, bottom. wait: text. dialog: accept, dismiss. emulate: 375x700, a device, dark, light, offline, online, LAT,LON. upload, pdf: path. eval: JavaScript, if allowed"`
	// Append makes type add to the end of what the field holds.
	Append bool `json:"append,omitempty" help:"Add to the end of the text" tool:"type: add to the end"`
	// Values are several options or paths.
	Values []string `json:"values,omitzero" help:"Several options or paths" tool:"several options or files"`
	// To is where a drag ends: a ref ("@12"), visible text or "x,y".
	To string `json:"to,omitempty" help:"Where a drag ends: @ref, visible text or x,y" tool:"drag: @ref, text or x,y"`
	// Position is before, after or into the thing in To. Without it a dragged item takes that thing's place, or goes into that list.
	Position string `json:"position,omitempty" help:"Where to drop: before, after or into" tool:"drag: before, after or into"`
	// Text answers a prompt, where nil accepts the text that it proposes. For select_text it is a passage that holds the phrase once.
	Text *string `json:"text,omitempty" help:"The answer to a prompt, or the passage around a phrase to select" tool:"dialog: answer to a prompt"`
	// URL is a part of the address to wait for.
	URL string `json:"url,omitempty" help:"A part of the address to wait for" tool:"wait: part of the address"`
	// Gone makes a wait end when its text, address or element is no longer there.
	Gone bool `json:"gone,omitempty" help:"Wait for it to go" tool:"wait: until it is gone"`
	// Count is how many elements an expect must find, and State what must hold of its element.
	Count *int   `json:"count,omitempty" help:"How many elements must match"`
	State string `json:"state,omitempty" help:"What the element must be: visible, hidden, enabled, disabled, checked, unchecked, selected, expanded or collapsed" tool:"expect: checked, disabled, hidden…"`
	// NoErrors makes an expect fail on a script's error, an error in the console or a failed request.
	NoErrors bool `json:"no_errors,omitempty" help:"The page must have had no error and no failed request"`
	// Timeout is the longest that a wait may take, in seconds (default 10).
	Timeout float64 `json:"timeout,omitempty" help:"How many seconds to wait (10)" tool:"wait: seconds"`

	// replay is set on a step of a flow.
	replay *Replay
}

// hasValue reports whether Value counts. Empty, it does where it can mean something: a cleared field, or an option with no text.
func (s Step) hasValue() bool {
	return s.Value != "" || KindOf(s).value == mayBeEmpty && (s.Values == nil || !KindOf(s).reads("values"))
}

// values returns Value and Values as one list.
func (s Step) values() []string {
	if s.hasValue() {
		return slices.Concat([]string{s.Value}, s.Values)
	}
	return s.Values
}

func refText(ref int) string { return "@" + strconv.Itoa(ref) }

func (s Step) namesElement() bool { return s.Ref != 0 || s.Target != "" || s.CSS != "" || s.X != nil }

// elementAt reads the text forms of an element: "@12", "x,y" or visible text.
func elementAt(text string) Step {
	if number, isRef := strings.CutPrefix(text, "@"); isRef {
		if ref, err := strconv.Atoi(number); err == nil && ref > 0 {
			return Step{Ref: ref}
		}
	}
	left, right, _ := strings.Cut(text, ",")
	var x, y float64
	if json.Unmarshal([]byte(left), &x) == nil && json.Unmarshal([]byte(right), &y) == nil {
		return Step{X: &x, Y: &y}
	}
	return Step{Target: text}
}
