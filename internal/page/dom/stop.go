package dom

import (
	"errors"
	"sync/atomic"
)

// ErrStopped is what an analysis panics with when its result is no longer wanted.
var ErrStopped = errors.New("the analysis was stopped")

// StopWhen has the analyses of d end, by a panic with ErrStopped, once abandoned is true. The next call replaces
// abandoned, and nil is never true. Analyses are pure functions with no context, and the same page may keep them busy for minutes.
func StopWhen(d *Document, abandoned *atomic.Bool) { d.abandoned.Store(abandoned) }

// MayStop is for the loops of an analysis that take long without asking for a Memo, which calls it too.
func MayStop(d *Document) {
	if abandoned := d.abandoned.Load(); abandoned != nil && abandoned.Load() {
		panic(ErrStopped)
	}
}
