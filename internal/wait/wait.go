// Package wait holds the small steps of waiting on channels and contexts.
package wait

import (
	"context"
	"time"
)

// IsClosed reports, without waiting, whether a channel that is only ever closed has been.
func IsClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// Pause lets time pass, and returns the context's error if that ends first.
func Pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Share returns a context with a share of the time that ctx has left, so that the rest remains
// for the answer. Without a deadline it is ctx itself.
func Share(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Duration(float64(time.Until(deadline))*share))
}

type limitKey struct{}

// Limit returns a context that ends at the caller's time limit. Unlike the shorter waits that are
// made inside it, that limit is a reason to stop what a page is doing.
func Limit(ctx context.Context, length time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, length)
	deadline, _ := ctx.Deadline()
	return context.WithValue(ctx, limitKey{}, deadline), cancel
}

// Left returns how long it is until the Limit that ctx was made from, if there is one.
func Left(ctx context.Context) (left time.Duration, limited bool) {
	deadline, limited := ctx.Value(limitKey{}).(time.Time)
	return time.Until(deadline), limited
}
