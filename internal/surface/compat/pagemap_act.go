package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/surface/compat/track"
	"example.com/porthole/internal/surface/op"
)

// verbs give each of PageMap's actions its step, and its word once it is done.
var verbs = map[string]struct{ do, done string }{
	"click": {"click", "Clicked"}, "hover": {"hover", "Hovered over"}, "type": {"type", "Typed into"},
	"select": {"select", "Selected in"}, "press_key": {"press", "Pressed a key on"},
}

type actionRequest struct {
	// Ref is a pointer, since a key may be pressed on no element.
	Ref    *ref    `json:"ref" tool:"the action's number; press_key may leave it out"`
	Action string  `json:"action" default:"click" enum:"click,hover,type,select,press_key"`
	Value  *string `json:"value" tool:"the text, option or key"`
	answering
}

type actionAnswer struct {
	Description string       `json:"description,omitempty"`
	Error       *fault.Error `json:"error,omitempty"`
	CurrentURL  string       `json:"current_url"`
	Change      track.Change `json:"change"`
	RefsExpired bool         `json:"refs_expired"`
	aftermath
}

func stepFor(element ref, action string, value *string) (porthole.Step, error) {
	step := porthole.Step{Do: verbs[action].do, Ref: int(element)}
	takesValue := action != "click" && action != "hover"
	switch {
	case element == 0 && action != "press_key":
		return step, fault.New(fault.BadRequest, "%s needs a ref, which is a number from 1", action)
	case takesValue && value == nil:
		return step, fault.New(fault.BadRequest, "%s needs a value", action)
	case takesValue:
		step.Value = *value
	}
	return step, nil
}

// described says what a step did. It leaves out the value, which may be a password.
func described(action string, step porthole.StepResult) string {
	if step.Ref == 0 {
		return verbs[action].done + " the page"
	}
	return fmt.Sprintf("%s [%d] %s", verbs[action].done, step.Ref, op.ElementOf(step))
}

func executeAction(ctx context.Context, client *porthole.Client, r actionRequest) (*op.Outcome, error) {
	action := cmp.Or(r.Action, "click")
	step, err := stepFor(*cmp.Or(r.Ref, new(ref)), action, r.Value)
	if err != nil {
		return nil, err
	}
	effect, err := follow(r.on(ctx), client, step)
	if err != nil {
		return nil, err
	}
	answer := actionAnswer{
		Error: pageMapAdvice.on(effect.Err()), CurrentURL: effect.URL, Change: effect.Change, RefsExpired: effect.RefsExpired, aftermath: aftermathOf(effect),
	}
	if effect.OK {
		answer.Description = described(action, effect.Steps[0])
	}
	answer.RefsExpired = answer.RefsExpired || fault.Is(effect.Err(), fault.StaleRef)
	return failing(answer.Error)(asJSON(answer, nil))
}

type formRequest struct {
	Fields []formField `json:"fields" required:"true"`
	answering
}

type formField struct {
	Ref    ref     `json:"ref" required:"true"`
	Action string  `json:"action" required:"true" enum:"type,select,click"`
	Value  *scalar `json:"value"`
}

// scalar is text that JSON may also give as a number or as true or false.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == '{' || data[0] == '[' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

func (r formRequest) steps() (steps []porthole.Step, err error) {
	if len(r.Fields) == 0 {
		return nil, fault.New(fault.BadRequest, "fields is empty")
	}
	for i, field := range r.Fields {
		if field.Action != "type" && field.Action != "select" && field.Action != "click" {
			return nil, fault.New(fault.BadRequest, "field %d: action cannot be %q; it is one of type, select, click", i+1, field.Action)
		}
		step, err := stepFor(field.Ref, field.Action, (*string)(field.Value))
		if err != nil {
			return nil, fault.New(fault.BadRequest, "field %d: %s", i+1, fault.From(err).Message)
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func fillForm(ctx context.Context, client *porthole.Client, r formRequest) (*op.Outcome, error) {
	steps, err := r.steps()
	if err != nil {
		return nil, err
	}
	var lines, told []string
	var failure *fault.Error
	done, stop := 0, ""
	for stop == "" && done < len(steps) {
		effect, err := follow(r.on(ctx), client, steps[done])
		if err == nil {
			err = effect.Err()
			told = append(told, aftermathOf(effect).lines(steps[done].Do == "click")...)
		}
		if err != nil && done > 0 && fault.From(err).Retryable {
			err = fault.AfterInput(err, hint.EarlierStepsDone)
		}
		if failure = pageMapAdvice.on(err); failure != nil {
			lines, stop = append(lines, fmt.Sprintf("[%d] error: %s", steps[done].Ref, failure)), "; stopped at an error"
			break
		}
		lines = append(lines, described(r.Fields[done].Action, effect.Steps[0]))
		// A search box may put its text in the address, which leaves the form as it was.
		if done++; effect.Change == track.NewTab || effect.Change == track.Navigation && effect.RefsExpired {
			stop = fmt.Sprintf("; stopped after %s to %s. Refs have expired: call get_page_map", effect.Change, effect.URL)
		}
	}
	head := fmt.Sprintf("fill_form: %d/%d fields done%s.\n", done, len(steps), stop)
	return failing(failure)(textual(head+untrusted.Wrap(strings.Join(append(lines, told...), "\n"))), nil)
}

// lines gives the aftermath as text, for inside a boundary.
func (a aftermath) lines(withChanges bool) (lines []string) {
	for _, d := range a.Dialogs {
		lines = append(lines, fmt.Sprintf("! %s dialog %s: %q", d.Type, d.Action, d.Message))
	}
	for _, note := range a.Notes {
		lines = append(lines, "! "+note)
	}
	if withChanges && a.bare != "" {
		lines = append(lines, a.bare)
	}
	return lines
}
