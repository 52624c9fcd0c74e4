package porthole

import (
	"context"
	"runtime/debug"
	"time"

	"example.com/porthole/internal/fault"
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
				err = fault.New(fault.Internal, "porthole failed inside: %v", cause).WithHint("Please report this, with the page and:\n%s", debug.Stack())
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
		return nil, ctx.Err()
	}
}
