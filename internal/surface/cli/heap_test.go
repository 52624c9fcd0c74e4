package cli

import (
	"runtime"
	"testing"
)

func TestTheHeapIsLookedAtAfterMoreThanOneCollection(t *testing.T) {
	looked := make(chan struct{}, 2)
	afterEachCollection(func() {
		select {
		case looked <- struct{}{}:
		default:
		}
	})
	const patience = 1000
	for range patience {
		if runtime.GC(); len(looked) == cap(looked) {
			return
		}
	}
	t.Errorf("%d collections gave %d looks", patience, len(looked))
}
