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
