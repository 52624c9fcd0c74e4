package action

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// MarshalJSON writes an empty value where it means something.
func (s Step) MarshalJSON() ([]byte, error) {
	type plain Step
	if s.Timeout > longestSeconds {
		s.Timeout *= 1000 // So large a number is read back as milliseconds.
	}
	if s.Value != "" || !s.hasValue() {
		return json.Marshal(plain(s))
	}
	return json.Marshal(struct {
		plain
		Value string `json:"value"`
	}{plain: plain(s)})
}

// UnmarshalJSON reads a step as models write it: a ref as 12, "12" or "@12", a number where text is
// wanted, a timeout with its unit. It refuses a key that it does not know.
func (s *Step) UnmarshalJSON(data []byte) error {
	type plain Step
	given := struct {
		*plain
		Ref     looseRef     `json:"ref"`
		Target  looseText    `json:"target"`
		Within  looseText    `json:"within"`
		Value   *looseText   `json:"value"`
		Values  []looseText  `json:"values"`
		To      looseText    `json:"to"`
		Text    *looseText   `json:"text"`
		Timeout looseSeconds `json:"timeout"`
	}{plain: new(plain)}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&given); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			mismatch.Field = strings.TrimPrefix(mismatch.Field, "plain.")
		}
		return err
	}
	*s = Step(*given.plain)
	s.Ref, s.Timeout, s.Text = int(given.Ref), float64(given.Timeout), (*string)(given.Text)
	s.Target, s.Within, s.To = string(given.Target), string(given.Within), string(given.To)
	if given.Values != nil {
		s.Values = make([]string, len(given.Values))
		for i, value := range given.Values {
			s.Values[i] = string(value)
		}
	}
	switch {
	case given.Value != nil:
		s.Value = string(*given.Value)
	case s.hasValue() && (s.Text == nil || *s.Text == ""):
		// A forgotten value must not pass for the empty one, which would clear the field.
		return fault.New(fault.BadRequest, `a %s step needs a value, as in {"do":%[1]q,"target":"Country","value":"France"}`, s.Do)
	}
	return nil
}

// looseRef is an element's number. In JSON it may be written 12, "12" or "@12".
type looseRef int

// UnmarshalJSON reads any of a ref's spellings.
func (r *looseRef) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "null" || text == "" {
		return nil
	}
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(text, "@"), ".0"))
	if err != nil || number < 1 {
		return fault.New(fault.BadRequest, "%s is not a ref, which is a number from the map such as 12; give visible text as target", data)
	}
	*r = looseRef(number)
	return nil
}

// looseText is a string that JSON may also give as a number or as true or false.
type looseText string

// UnmarshalJSON keeps a number as it was spelled.
func (t *looseText) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(t))
	case '{', '[':
		return fault.New(fault.BadRequest, "%.40s is not text; a list goes in values", data)
	case 'n':
	default:
		*t = looseText(data)
	}
	return nil
}

// looseSeconds is a length of time. JSON may also give it with a unit, as "500ms".
type looseSeconds float64

// longestSeconds separates a wait in seconds from one that was meant in milliseconds.
const longestSeconds = 300

// UnmarshalJSON reads a number of seconds, or a duration with its unit.
func (s *looseSeconds) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "null" {
		return nil
	}
	if duration, err := time.ParseDuration(text); err == nil {
		*s = looseSeconds(duration.Seconds())
		return nil
	}
	var number float64
	if json.Unmarshal([]byte(text), &number) != nil {
		return fault.New(fault.BadRequest, `%.40s is not a length of time, such as 5 (seconds) or "500ms"`, data)
	}
	if number > longestSeconds {
		number /= 1000
	}
	*s = looseSeconds(number)
	return nil
}
