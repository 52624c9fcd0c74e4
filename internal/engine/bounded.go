package engine

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/caller"
)

// windDown is how long an operation may take, past its limit, to say what it has done.
const windDown = 5 * time.Second

// bounded keeps the caller from waiting for work that takes no context, such as the analysis of a hostile page, which it
// then has stopped. It also keeps one page's panic from ending every other call of the process.
func bounded[Result any](ctx context.Context, work func(context.Context) (*Result, error)) (*Result, error) {
	terms := caller.From(ctx)
	terms.Abandoned = new(atomic.Bool)
	var result *Result
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer func() {
			if cause := recover(); cause != nil {
				err = panicked(cause)
			}
		}()
		result, err = work(caller.With(ctx, terms))
	}()
	select {
	case <-ended:
		return result, err
	case <-ctx.Done():
	}
	select {
	case <-ended:
		return result, err
	case <-time.After(windDown):
	}
	if terms.Abandoned.Store(true); terms.Overrun != nil {
		terms.Overrun(ended)
	}
	return nil, fault.AfterInput(ctx.Err(), hint.MaybeDone)
}

func panicked(cause any) error {
	if err, is := cause.(error); is && errors.Is(err, dom.ErrStopped) {
		return fault.New(fault.Timeout, "the page's analysis was stopped when a call on it ran out of time").WithHint("Try again, or raise timeout.")
	}
	// The caller may be a stranger, so the details go to whoever runs the process.
	slog.Error("a call panicked", "cause", cause, "stack", string(debug.Stack()))
	return fault.New(fault.Internal, "the call failed inside porthole").WithHint("Its standard error says where.")
}
