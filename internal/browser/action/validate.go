package action

import (
	"errors"
	"fmt"
	"strings"

	"example.com/porthole/internal/fault"
)

// maxSteps keeps the list of outcomes within a budget.
const maxSteps = 200

// Validate reports the first step that could not run on any page, with a right one to copy.
func Validate(steps []Step) error {
	if len(steps) == 0 || len(steps) > maxSteps {
		return fault.New(fault.BadRequest, "there are %d steps, and a call takes from 1 to %d", len(steps), maxSteps).
			WithHint(`One step is [{"do":"click","ref":12}].`)
	}
	for i, step := range steps {
		kind := KindOf(step)
		if kind.Name == "" {
			return fault.New(fault.BadRequest, "step %d has %q for do, which must be one of %s", i+1, step.Do, strings.Join(KindNames(), ", ")).
				WithHint(`A right one: {"do":"type","target":"Email","value":"a@example.com"}`)
		}
		if err := kind.validate(step.normalized()); err != nil {
			if known, ok := errors.AsType[*fault.Error](err); ok {
				return fault.New(fault.BadRequest, "step %d (%s): %s", i+1, kind.Name, known.Message).WithHint("%s", known.Hint)
			}
			return fault.New(fault.BadRequest, "step %d (%s) %w", i+1, kind.Name, err).
				WithHint(`A right one: {%s}`, strings.TrimSuffix(fmt.Sprintf(`"do":%q,%s`, kind.Name, kind.json), ","))
		}
	}
	return nil
}

// normalized moves what was plainly put under a neighbouring key, and drops keys that were sent empty.
func (s Step) normalized() Step {
	kind := KindOf(s)
	if s.Text != nil && *s.Text == "" && !kind.reads("text") {
		s.Text = nil
	}
	switch {
	case s.Value != "":
	case kind.valueAlias == "url" && s.URL != "":
		s.Value, s.URL = s.URL, ""
	case s.Text != nil && kind.valueAlias == "text":
		s.Value, s.Text = *s.Text, nil
	}
	if s.Do == "expect" && !s.namesElement() && (s.Count != nil || s.State != "") {
		s.Target, s.Value = s.Value, "" // Only an element has a count or a state.
	}
	if named := elementAt(s.Target); named.Ref != 0 && s.Ref == 0 {
		s.Ref, s.Target = named.Ref, ""
	}
	s.Target = strings.TrimSpace(s.Target)
	return s
}

func (k Kind) validate(s Step) error {
	ways := 0
	for _, given := range []bool{s.Ref != 0, s.Target != "", s.CSS != "", s.X != nil || s.Y != nil} {
		if given {
			ways++
		}
	}
	hasValue := s.hasValue() || s.Values != nil && k.reads("values")
	switch {
	case s.Ref < 0 || s.Timeout < 0:
		return errors.New("has a negative ref or timeout")
	case ways > 1:
		return errors.New("names its element in more than one way; keep one of ref, target, css, or x and y")
	case (s.X == nil) != (s.Y == nil):
		return errors.New("needs both x and y")
	case ways == 0 && (k.element == needed || s.Within != "" && !k.Observes):
		return errors.New("needs an element: ref, target, css, or x and y")
	case ways > 0 && k.element == never:
		return errors.New("takes no element")
	case !hasValue && k.value >= needed:
		return errors.New("needs a value")
	case hasValue && k.value == never:
		return errors.New("takes no value")
	}
	given := []bool{len(s.Values) > 0, s.To != "", s.Position != "", s.Text != nil, s.URL != "", s.Gone, s.Append}
	for i, key := range []string{"values", "to", "position", "text", "url", "gone", "append"} {
		if given[i] && !k.reads(key) {
			return fmt.Errorf("takes no %s", key)
		}
	}
	if (s.Count != nil || s.State != "" || s.NoErrors) && !k.reads("count") {
		return errors.New("takes no count, state or no_errors, which are for expect")
	}
	if k.check == nil {
		return nil
	}
	return k.check(s)
}

func require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}
