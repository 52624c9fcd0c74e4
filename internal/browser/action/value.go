package action

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/locale"
)

// valueFormats are the inputs that are set rather than typed, with the form that each wants.
var valueFormats = map[string]string{
	"input[date]": "2024-03-31", "input[time]": "14:30", "input[datetime-local]": "2024-03-31T14:30",
	"input[month]": "2024-03", "input[week]": "2024-W13", "input[color]": "#ff8800", "input[range]": "a number within its range, on one of its steps",
}

func (r *run) setValue(ctx context.Context, s *subject, written, format string) error {
	value, _, err := r.Secrets.Expand(strings.TrimSpace(written), originOf(s.node))
	if err != nil {
		return err
	}
	if iso, ok := (locale.Locale{}).ParseDate(value); ok && s.control.Type == "input[date]" {
		value = iso
	}
	if _, _, err := s.reach(ctx, false); err != nil {
		return err
	}
	field, err := s.open(ctx, s.node)
	if err != nil {
		return err
	}
	var setting element.Setting
	r.Refs.Using(s.place.tab.ID, s.node, value)
	s.place.focus = field
	if err := r.settled(ctx, s.place, func() (err error) {
		setting, err = field.SetValue(ctx, value)
		return retryIfGone(err)
	}); err != nil || s.place.tab.Dialog() != nil {
		return err
	}
	if !setting.Kept {
		failure := rejected(s, setting.Value, value).WithHint("Give it as %s.", format)
		if s.control.Type == "input[range]" {
			failure = failure.WithHint("The nearest that it takes is %s.", excerpt(setting.Nearest))
		}
		return failure
	}
	held, err := field.Read(ctx)
	switch {
	case errors.Is(err, element.ErrGone):
		r.note("%s left the page, so it was not read back", s)
		return nil
	case err == nil && held.Value != setting.Value:
		return rejected(s, held.Value, value).WithHint("The page changed it; see what else changed for the reason.")
	}
	return err
}

func rejected(s *subject, held, wanted string) *fault.Error {
	return fault.New(fault.ValueRejected, "%s holds %s, not %s", s, quote(held), quote(wanted)).WithDetails(fault.Details{Value: &held})
}

// maxSliderKeys bounds the arrow keys sent to a slider at once.
const maxSliderKeys = 1000

// slide moves a slider that is not an input with the arrow keys: one to learn its step, then the rest.
func (r *run) slide(ctx context.Context, s *subject, value string) error {
	wanted, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return rejected(s, s.node.Attr("aria-valuenow"), value).WithHint("Give a number.")
	}
	handle, _, err := s.reach(ctx, false)
	if err != nil {
		return err
	}
	if focused, err := handle.Focus(ctx); err != nil || !focused {
		return errors.Join(retryIfGone(err), notActionable("unfocusable", "%s does not take keys", s).WithHint("Use drag."))
	}
	ref, step := s.refs(s.node), math.Inf(1)
	at := func(s *subject) float64 {
		number, _ := strconv.ParseFloat(s.node.Attr("aria-valuenow"), 64) // A slider with no value is read back as wrong.
		return number
	}
	for round := 0; round < 2 && at(s) != wanted && step > 0; round++ {
		from, key := at(s), input.ArrowRight
		if wanted < from {
			key = input.ArrowLeft
		}
		r.Refs.Using(s.place.tab.ID, s.node, value)
		if err := r.settled(ctx, s.place, func() error {
			var sent []*cdp.Pending
			for range int(min(max(1, math.Round(math.Abs(wanted-from)/step)), maxSliderKeys)) {
				sent = append(sent, input.Press(handle.Session, input.Chord{Key: key})...)
			}
			return s.place.await(ctx, sent...)
		}); err != nil {
			return err
		}
		now, err := r.findAgain(ctx, s, ref)
		if now == nil {
			return err
		}
		s, step = now, math.Abs(at(now)-from)
	}
	if at(s) != wanted {
		return rejected(s, s.node.Attr("aria-valuenow"), value).WithHint("That is as near as the arrow keys came.")
	}
	return nil
}
