package action

import (
	"context"
	"errors"
	"strings"

	"example.com/porthole/internal/browser/element"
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
	if date := locale.ReadDate(value); s.control.Type == "input[date]" && date != (locale.Date{}) {
		iso, ok := date.With(0)
		if !ok {
			return fault.New(fault.ValueRejected, "%s may be %s or %s", quote(value), date[0], date[1]).WithHint("Give it as the one that is meant.")
		}
		// A spreadsheet writes a day as its midnight.
		value = strings.TrimSuffix(strings.TrimSuffix(iso, "T00:00:00"), "T00:00")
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
		r.unconfirmed("%s left the page, so it was not read back", s)
		return nil
	case err == nil && held.Value != setting.Value:
		return rejected(s, held.Value, value).WithHint("The page changed it; see what else changed for the reason.")
	}
	return err
}

func rejected(s *subject, held, wanted string) *fault.Error {
	return fault.New(fault.ValueRejected, "%s holds %s, not %s", s, quote(held), quote(wanted)).WithDetails(fault.Details{Value: &held})
}
