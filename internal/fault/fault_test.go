package fault

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"testing"
)

func TestErrorReadsAsCodeMessageAndHint(t *testing.T) {
	err := New(NotFound, "no file %q", "a.html").WithHint("Check the path.")
	if got, want := err.Error(), `not_found: no file "a.html". Check the path.`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCodeAndCauseSurviveWrapping(t *testing.T) {
	err := fmt.Errorf("reading: %w", New(NotFound, "open: %w", fs.ErrNotExist))
	if !Is(err, NotFound) || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v lost its code or its cause", err)
	}
}

func TestForeignErrorsGetACode(t *testing.T) {
	for err, want := range map[error]Code{
		context.DeadlineExceeded: Timeout,
		context.Canceled:         Canceled,
		errors.New("surprise"):   Internal,
	} {
		got := From(err)
		if got.Code != want || got.Retryable != (want == Timeout) {
			t.Errorf("From(%v) = %+v, want code %s", err, got, want)
		}
	}
}
