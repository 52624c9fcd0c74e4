// Package fault defines the one error shape that every surface reports.
package fault

import (
	"context"
	"errors"
	"fmt"
	"syscall"

	"example.com/porthole/internal/hint"
)

// Error is a failure that tells its reader, often a model, what to do next. Every error that
// a Client returns is one; get it with [errors.As].
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Hint is the next step, and Retryable says whether the same call may succeed later.
	Hint      string  `json:"hint"`
	Retryable bool    `json:"retryable"`
	Details   Details `json:"details"`
	// Kind and Detail are set on inspect's refusals, for clients that were written for Scavenge.
	Kind   string `json:"kind,omitempty"`
	Detail string `json:"detail,omitempty"`

	cause error
	// advice is what Hint was worded from, when it names a call.
	advice hint.Hint
}

// Details is the evidence behind an Error. Only the fields that apply are set.
type Details struct {
	// Reason tells apart the causes of one code, such as "covered" and "disabled".
	Reason string `json:"reason,omitempty"`
	URL    string `json:"url,omitempty"`
	Status int    `json:"status,omitempty"`
	// Limit is the name of the setting that raises the limit that was passed.
	Limit string `json:"limit,omitempty"`
	// Value is what a field holds after it rejected the input.
	Value             *string     `json:"value,omitempty"`
	RetryAfterSeconds int         `json:"retry_after_seconds,omitempty"`
	Candidates        []Candidate `json:"candidates,omitempty"`
}

// Candidate is an element that the caller may have meant.
type Candidate struct {
	Ref  int    `json:"ref"`
	Role string `json:"role"`
	Name string `json:"name"`
	// Context is text of the row, card or group that holds the element.
	Context string `json:"context,omitempty"`
}

// New returns an Error whose message is formatted as by fmt.Errorf, %w included.
func New(code Code, format string, args ...any) *Error {
	formatted := fmt.Errorf(format, args...)
	return &Error{Code: code, Message: formatted.Error(), Retryable: code.retryable(), cause: formatted}
}

// Wrap is New for a cause whose own words, such as "context deadline exceeded", would tell the reader nothing.
func Wrap(cause error, code Code, message string) *Error {
	return &Error{Code: code, Message: message, Retryable: code.retryable(), cause: cause}
}

// WithHint sets the next step for the reader and returns e.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint, e.advice = fmt.Sprintf(format, args...), ""
	return e
}

// Hinted is WithHint for a next step that names a call.
func Hinted(e *Error, advice hint.Hint) *Error {
	e.Hint, e.advice = advice.String(), advice
	return e
}

// Worded returns a copy of err's Error, with its hint in a tool set's words.
func Worded(err error, wording hint.Wording) *Error {
	e := *From(err)
	if e.advice != "" {
		e.Hint = wording.Say(e.advice)
	}
	return &e
}

// AfterInput returns a copy of err's Error for a call that has, or may have, done something: to make it again could do that twice.
// An interruption says nothing of what was done, so it gets the given advice in place of its own.
func AfterInput(err error, advice hint.Hint) *Error {
	e := *From(err)
	if advice != "" && (e.Retryable || e.Code.interrupts()) {
		e.Hint, e.advice = advice.String(), advice
	}
	e.Retryable, e.Details.RetryAfterSeconds = false, 0
	return &e
}

// Restated returns e with the message of another cause.
func Restated(e Error, cause error) *Error {
	e.Message, e.cause = cause.Error(), cause
	return &e
}

// WithDetails sets the evidence and returns e.
func (e *Error) WithDetails(details Details) *Error {
	e.Details = details
	return e
}

// WithRetryable overrides the code's default and returns e.
func (e *Error) WithRetryable(retryable bool) *Error {
	e.Retryable = retryable
	return e
}

func (e *Error) Error() string {
	text := string(e.Code) + ": " + e.Message
	if e.Hint == "" {
		return text
	}
	return text + ". " + e.Hint
}

func (e *Error) Unwrap() error { return e.cause }

// From returns the Error in err's chain, or gives a foreign error a code. It returns nil for nil.
func From(err error) *Error {
	if err == nil {
		return nil
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return Wrap(err, Timeout, "the operation did not finish in time").WithHint("Try again, or raise timeout.")
	case errors.Is(err, context.Canceled):
		return Wrap(err, Canceled, "the operation was interrupted")
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG), errors.Is(err, syscall.EROFS):
		return New(StorageFailed, "%w", err).WithHint("Free some space, or write somewhere else.")
	default:
		return New(Internal, "%w", err)
	}
}

// Is reports whether err has the given code.
func Is(err error, code Code) bool {
	return err != nil && From(err).Code == code
}
