package wait

import "context"

// Lock is a mutex for which a caller can stop waiting.
type Lock chan struct{}

// NewLock returns a Lock that nobody holds.
func NewLock() Lock { return make(Lock, 1) }

// Take waits for the lock, unless ctx ends first.
func (l Lock) Take(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Lock waits for as long as it takes.
func (l Lock) Lock() { l <- struct{}{} }

// Unlock undoes Take or Lock.
func (l Lock) Unlock() { <-l }
