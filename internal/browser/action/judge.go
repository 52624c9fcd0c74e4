package action

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
)

// judge compares what a field holds with what was typed.
func (r *run) judge(s *subject, typed typing, field element.Field) error {
	held := field.Value + strings.Join(field.Spilled, "")
	if wasDiverted(field) {
		r.unconfirmed("the page sent the keys to another field, and %s is empty", s)
	} else if len(field.Spilled) > 0 {
		r.note("the text went across %d fields", len(field.Spilled)+1)
	}
	if typed.isIn(held, asWritten) || field.Multiline && typed.isIn(held, dom.Collapse) {
		return nil
	}
	shown := held
	if typed.at != replacing {
		typed.text = typed.before + typed.text
	}
	if typed.secret {
		r.Secrets.Remember(held)
		shown = secret.Hidden
	}
	if !field.Password && (isFormatted(typed.text, strings.TrimSuffix(held, field.Suggested)) || isSameDate(typed.text, held)) {
		r.note("%s shows it as %s", s, quote(shown))
		return nil
	}
	if code := callingCodeLeft(typed.text, held); code != "" {
		tell := r.unconfirmed
		if s.showsBeside(code) {
			tell = r.note
		}
		tell("%s shows it as %s, without the calling code", s, quote(shown))
		return nil
	}
	what := quote(shown)
	if typed.secret {
		what = fmt.Sprintf("%d characters", len([]rune(held)))
	}
	failure := fault.New(fault.ValueRejected, "%s holds %s, not what was typed", s, what).
		WithHint("The page filtered or changed the text; give it in the form that the field wants.").WithDetails(fault.Details{Value: &shown})
	if field.MaxLength >= 0 && len([]rune(typed.text)) > field.MaxLength {
		failure.Details.Reason = "maxlength"
		failure = failure.WithHint("It takes at most %d characters (maxlength).", field.MaxLength)
	}
	return failure
}

// wasDiverted reports whether the first key moved the focus on, so that the field itself got nothing.
func wasDiverted(field element.Field) bool {
	return field.Value == "" && strings.Join(field.Spilled, "") != ""
}

func asWritten(text string) string { return text }

// isIn reports whether held is what the typing should have made of the field, when all is compared in one form.
func (t typing) isIn(held string, form func(string) string) bool {
	switch t.at {
	case replacing:
		return form(held) == form(t.text)
	case appending:
		return form(held) == form(t.before+t.text)
	}
	// The caret was somewhere, and a selection there has gone.
	held, before, text := form(held), form(t.before), form(t.text)
	kept := len(held) - len(text)
	for head := 0; head <= kept && kept <= len(before) && (head == 0 || held[head-1] == before[head-1]); head++ {
		if rest, found := strings.CutPrefix(held[head:], text); found && strings.HasSuffix(before, rest) {
			return true
		}
	}
	return false
}

// entered is a field that a step has filled and read back.
type entered struct {
	subject *subject
	field   *element.Element
	typed   typing
	// blurred is true when the step took the focus from it, to have its value taken.
	blurred bool
}

// judgeLeft judges again the field of the step before, which changed its text as a press on s took
// the focus from it. That press was stopped; errPageChanged has it made again.
func (r *run) judgeLeft(ctx context.Context, s *subject) error {
	left := r.left
	r.left = nil
	held, err := left.field.Read(ctx)
	if err != nil {
		return retryIfGone(err)
	}
	if err := r.judge(left.subject, left.typed, held); err != nil {
		return fault.From(err).WithHint("The page changed the text when the field was left, so %s was not pressed. Type it in the form that the field wants, or go on if this will do.", s)
	}
	return errPageChanged
}

// isFormatted reports whether held is typed in another dress: in other case, or with separators
// added, or without those that only group digits. A lost letter, sign or decimal point is not that.
func isFormatted(typed, held string) bool {
	typed, held = strings.ToLower(strings.TrimSpace(typed)), strings.ToLower(strings.TrimSpace(held))
	if typedAmount, ok := amountOf(typed); ok {
		if heldAmount, ok := amountOf(withoutUnit(held)); ok {
			return slices.ContainsFunc(typedAmount, func(a string) bool { return slices.Contains(heldAmount, a) })
		}
	}
	bare, bareHeld := locale.Alphanumerics(typed), locale.Alphanumerics(held)
	if strings.HasPrefix(held, "+") && len(bare) >= minPhoneDigits && len(bareHeld)-len(bare) <= maxCallingCode && strings.HasSuffix(bareHeld, bare) {
		bareHeld = bare
	}
	if bare != bareHeld || strings.HasPrefix(typed, "-") != strings.HasPrefix(held, "-") {
		return false
	}
	// A code, such as an IBAN or a postcode, has digits in most of its groups; an address has not.
	groups := strings.Fields(typed)
	isCode := 2*len(slices.DeleteFunc(slices.Clone(groups), func(group string) bool { return strings.ContainsFunc(group, unicode.IsDigit) })) < len(groups)+1
	rest := held
	for _, r := range typed {
		isGrouping := isCode && (strings.ContainsRune(" -()/", r) || r == '.' && strings.Count(typed, ".") > 1 && !strings.Contains(typed, "@"))
		if isGrouping {
			continue
		}
		at := strings.IndexRune(rest, r)
		if at < 0 {
			return false
		}
		rest = rest[at+len(string(r)):]
	}
	return true
}

// A phone mask may put a country's calling code before the number.
const minPhoneDigits, maxCallingCode = 7, 3

// callingCodeLeft returns the start of a phone number, such as "+44", if held is all the rest of it; or "".
func callingCodeLeft(typed, held string) string {
	digits, rest := locale.Alphanumerics(typed), strings.TrimPrefix(locale.Alphanumerics(held), "0")
	code, found := strings.CutSuffix(digits, rest)
	if !strings.HasPrefix(typed, "+") || strings.HasPrefix(held, "+") || !found || len(rest) < minPhoneDigits || code == "" || len(code) > maxCallingCode {
		return ""
	}
	return "+" + code
}

// showsBeside reports whether the control before the subject's says some words, as the page was last seen.
func (s *subject) showsBeside(words string) bool {
	if s.place.shown == nil {
		return false
	}
	all := control.All(s.place.shown.doc)
	at := slices.IndexFunc(all, func(c *control.Control) bool { return c.Node.Key() == s.node.Key() })
	return at > 0 && strings.Contains(all[at-1].Name+" "+all[at-1].Value+" "+all[at-1].Face().VisibleText(), words)
}
