package action

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
)

// maxSteps keeps the list of outcomes within a budget.
const maxSteps = 200

type need uint8

const (
	never need = iota
	optional
	needed
)

// verb is what one kind of step takes.
type verb struct {
	name           string
	element, value need
	// keys are the other keys that it reads.
	keys    string
	example string
}

var verbs = []verb{
	{"goto", never, needed, "", `"value":"https://example.com"`},
	{"click", needed, never, "", `"ref":12`},
	{"double_click", needed, never, "", `"ref":12`},
	{"right_click", needed, never, "", `"ref":12`},
	{"hover", needed, never, "", `"target":"Products"`},
	{"check", needed, never, "", `"target":"Remember me"`},
	{"uncheck", needed, never, "", `"target":"Remember me"`},
	{"type", needed, needed, "", `"target":"Email","value":"a@example.com"`},
	{"select", needed, needed, "values", `"target":"Country","value":"France"`},
	{"press", optional, needed, "", `"value":"Enter"`},
	{"scroll", optional, optional, "", `"value":"down"`},
	{"drag", needed, never, "to", `"ref":12,"to":"@15"`},
	{"upload", needed, needed, "values", `"target":"Photo","value":"photo.png"`},
	{"dialog", never, needed, "text", `"value":"accept"`},
	{"wait", optional, optional, "url gone", `"value":"Order placed","timeout":10`},
	{"back", never, never, "", ""},
	{"forward", never, never, "", ""},
	{"reload", never, never, "", ""},
	{"pdf", never, needed, "", `"value":"page.pdf"`},
	{"eval", optional, needed, "", `"value":"document.title"`},
}

// Validate reports the first step that could not run on any page, with a right one to copy.
func Validate(steps []Step) error {
	if len(steps) == 0 || len(steps) > maxSteps {
		return fault.New(fault.BadRequest, "there are %d steps, and a call takes from 1 to %d", len(steps), maxSteps).
			WithHint(`One step is [{"do":"click","ref":12}].`)
	}
	for i, step := range steps {
		at := slices.IndexFunc(verbs, func(v verb) bool { return v.name == step.Do })
		if at < 0 {
			return unknownVerb(i, step.Do)
		}
		v := verbs[at]
		if err := v.check(step.tidied()); err != nil {
			if known, ok := errors.AsType[*fault.Error](err); ok {
				return fault.New(fault.BadRequest, "step %d (%s): %s", i+1, v.name, known.Message).WithHint("%s", known.Hint)
			}
			return fault.New(fault.BadRequest, "step %d (%s) %w", i+1, v.name, err).
				WithHint(`A right one: {%s}`, strings.TrimSuffix(fmt.Sprintf(`"do":%q,%s`, v.name, v.example), ","))
		}
	}
	return nil
}

func unknownVerb(index int, name string) error {
	names := make([]string, len(verbs))
	for i, v := range verbs {
		names[i] = v.name
	}
	return fault.New(fault.BadRequest, "step %d has %q for do, which must be one of %s", index+1, name, strings.Join(names, ", ")).
		WithHint(`A right one: {"do":"type","target":"Email","value":"a@example.com"}`)
}

// tidied moves what was plainly put under a neighbouring key, and drops keys that were sent empty.
func (s Step) tidied() Step {
	if s.Text != nil && *s.Text == "" && s.Do != "dialog" {
		s.Text = nil
	}
	switch {
	case s.Value != "":
	case s.Do == "goto" && s.URL != "":
		s.Value, s.URL = s.URL, ""
	case s.Text != nil && (s.Do == "type" || s.Do == "wait"):
		s.Value, s.Text = *s.Text, nil
	}
	if named := elementAt(s.Target); named.Ref != 0 && s.Ref == 0 {
		s.Ref, s.Target = named.Ref, ""
	}
	s.Target = strings.TrimSpace(s.Target)
	return s
}

func (v verb) check(s Step) error {
	ways := 0
	for _, given := range []bool{s.Ref != 0, s.Target != "", s.CSS != "", s.X != nil || s.Y != nil} {
		if given {
			ways++
		}
	}
	hasValue := s.hasValue() || s.Values != nil && strings.Contains(v.keys, "values")
	switch {
	case s.Ref < 0 || s.Timeout < 0:
		return errors.New("has a negative ref or timeout")
	case ways > 1:
		return errors.New("names its element in more than one way; keep one of ref, target, css, or x and y")
	case (s.X == nil) != (s.Y == nil):
		return errors.New("needs both x and y")
	case ways == 0 && (v.element == needed || s.Within != "" && v.name != "wait"):
		return errors.New("needs an element: ref, target, css, or x and y")
	case ways > 0 && v.element == never:
		return errors.New("takes no element")
	case !hasValue && v.value == needed:
		return errors.New("needs a value")
	case hasValue && v.value == never:
		return errors.New("takes no value")
	}
	given := []bool{len(s.Values) > 0, s.To != "", s.Text != nil, s.URL != "", s.Gone}
	for i, key := range []string{"values", "to", "text", "url", "gone"} {
		if given[i] && !slices.Contains(strings.Fields(v.keys), key) {
			return fmt.Errorf("takes no %s", key)
		}
	}
	return checkValue(s)
}

func checkValue(s Step) error {
	switch {
	case s.Do == "press":
		_, err := input.ParseChord(s.Value)
		return err
	case s.Do == "scroll" && s.Value == "" && !s.namesElement():
		return errors.New("needs a direction as its value, or an element to bring into view")
	case s.Do == "scroll" && s.Value != "":
		_, err := parseDistance(s.Value)
		return err
	case s.Do == "drag" && s.To == "":
		return errors.New(`needs to: a ref such as "@15", visible text or "x,y"`)
	case s.Do == "upload" && len(s.values()) == 0:
		return errors.New("needs the path of a file")
	case s.Do == "dialog" && s.Value != "accept" && s.Value != "dismiss":
		return errors.New("needs accept or dismiss as its value")
	case s.Do == "wait" && s.Value == "" && s.URL == "" && !s.namesElement() && (s.Gone || s.Within != "" || s.Timeout == 0):
		return errors.New("needs text as its value, a url, an element, or a timeout alone to pause")
	}
	return nil
}
