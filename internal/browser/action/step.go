// Package action runs an agent's steps on a tab, checks each one, and says what they changed.
// It also keeps a session's refs, and each tab's page as the agent last saw it.
package action

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// Step is one thing to do. At most one of Ref, Target, CSS and X with Y names its element.
type Step struct {
	Do string `json:"do" required:"true" enum:"goto,click,double_click,right_click,hover,check,uncheck,type,select,press,scroll,drag,upload,dialog,wait,back,forward,reload,pdf,eval" help:"what to do"`
	// Ref is the element's number in the map.
	Ref Ref `json:"ref,omitempty" help:"the element's number in the map"`
	// Target is the element's text, as a person reads it.
	Target Text     `json:"target,omitempty" help:"the element's visible text or label" tool:"visible text, instead of ref"`
	CSS    string   `json:"css,omitempty" help:"a CSS selector for the element"`
	X      *float64 `json:"x,omitempty" help:"pixels from the left of the viewport"`
	Y      *float64 `json:"y,omitempty" help:"pixels from the top of the viewport"`
	// Within is text of the row, card or group that holds the element.
	Within Text `json:"within,omitempty" help:"text of the row, card or group that holds the element" tool:"text of its row or card"`
	// Value is nil when it is not given, since typing "" clears a field.
	Value  *Text  `json:"value,omitempty" help:"the URL, text, option, key, direction, path, answer or script" tool:"URL, text, option, key, down|up|top|bottom, path, accept|dismiss, text to wait for, JS"`
	Values []Text `json:"values,omitempty" help:"several options or paths"`
	// To is where a drag ends: a ref ("@12"), visible text or "x,y".
	To Text `json:"to,omitempty" help:"where a drag ends: @ref, visible text or x,y" tool:"drag to: @ref, text or x,y"`
	// Text answers a prompt.
	Text *Text `json:"text,omitempty" help:"the answer to a prompt" tool:"answers a prompt"`
	// URL is a part of the address to wait for.
	URL string `json:"url,omitempty" help:"a part of the address to wait for" tool:"wait for it"`
	// Gone makes a wait end when its text, address or element is no longer there.
	Gone    bool    `json:"gone,omitempty" help:"wait for it to go"`
	Timeout Seconds `json:"timeout,omitempty" help:"how many seconds to wait (10)" tool:"seconds"`
}

// Ref is an element's number. In JSON it may be written 12, "12" or "@12".
type Ref int

func (r Ref) String() string { return "@" + strconv.Itoa(int(r)) }

// UnmarshalJSON reads any of a ref's spellings.
func (r *Ref) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "null" || text == "" {
		return nil
	}
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(text, "@"), ".0"))
	if err != nil || number < 1 {
		return fault.New(fault.BadRequest, "%s is not a ref, which is a number from the map such as 12; give visible text as target", data)
	}
	*r = Ref(number)
	return nil
}

// Text is a string that JSON may also give as a number or as true or false.
type Text string

// UnmarshalJSON keeps a number as it was spelled.
func (t *Text) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(t))
	case '{', '[':
		return fault.New(fault.BadRequest, "%.40s is not text; a list goes in values", data)
	case 'n':
	default:
		*t = Text(data)
	}
	return nil
}

// Seconds is a length of time. JSON may also give it with a unit, as "500ms".
type Seconds float64

// longestSeconds separates a wait in seconds from one that was meant in milliseconds.
const longestSeconds = 300

// UnmarshalJSON reads a number of seconds, or a duration with its unit.
func (s *Seconds) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `" `)
	if text == "null" {
		return nil
	}
	if duration, err := time.ParseDuration(text); err == nil {
		*s = Seconds(duration.Seconds())
		return nil
	}
	var number float64
	if json.Unmarshal([]byte(text), &number) != nil {
		return fault.New(fault.BadRequest, `%.40s is not a length of time, such as 5 (seconds) or "500ms"`, data)
	}
	if number > longestSeconds {
		number /= 1000
	}
	*s = Seconds(number)
	return nil
}

func (s Seconds) duration() time.Duration { return time.Duration(float64(s) * float64(time.Second)) }

func (s Step) value() string {
	if s.Value == nil {
		return ""
	}
	return string(*s.Value)
}

// values returns Value and Values as one list.
func (s Step) values() []string {
	var all []string
	if s.Value != nil {
		all = append(all, s.value())
	}
	for _, value := range s.Values {
		all = append(all, string(value))
	}
	return all
}

func (s Step) namesElement() bool { return s.Ref != 0 || s.Target != "" || s.CSS != "" || s.X != nil }

// elementAt reads the text forms of an element: "@12", "x,y" or visible text.
func elementAt(text Text) Step {
	if number, isRef := strings.CutPrefix(string(text), "@"); isRef {
		if ref, err := strconv.Atoi(number); err == nil && ref > 0 {
			return Step{Ref: Ref(ref)}
		}
	}
	left, right, _ := strings.Cut(string(text), ",")
	var x, y float64
	if json.Unmarshal([]byte(left), &x) == nil && json.Unmarshal([]byte(right), &y) == nil {
		return Step{X: &x, Y: &y}
	}
	return Step{Target: text}
}
