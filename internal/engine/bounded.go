package engine

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
)

// windDown is how long an operation may take, past its limit, to say what it has done.
const windDown = 5 * time.Second

// bounded keeps the caller from waiting for work that cannot be interrupted, such as the analysis of a hostile page,
// and one page's panic from ending every other call of the process.
func bounded[Result any](ctx context.Context, work func() (*Result, error)) (*Result, error) {
	var result *Result
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				// The caller may be a stranger, so the details go to whoever runs the process.
				slog.Error("a call panicked", "cause", cause, "stack", string(debug.Stack()))
				err = fault.New(fault.Internal, "the call failed inside porthole").WithHint("Its standard error says where.")
			}
			done <- err
		}()
		result, err = work()
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return result, err
	case <-time.After(windDown):
		return nil, fault.AfterInput(ctx.Err(), hint.MaybeDone)
	}
}
