package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// roomyHeap is the size up to which the heap may double between two collections, as Go has it.
	roomyHeap = 500 << 20
	// Past it, the heap grows by leastGrowth percent.
	leastGrowth, usualGrowth = 25, 100
)

// boundHeap keeps the garbage of a large page from taking as much memory again as the page.
// A fixed memory limit would keep a server that needs more collecting all the time.
func boundHeap() {
	if os.Getenv("GOGC") != "" {
		return
	}
	afterEachCollection(func() {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := max(1, int64(sample[0].Value.Uint64()))
		debug.SetGCPercent(int(min(max(100*(roomyHeap-live)/live, leastGrowth), usualGrowth)))
	})
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(do func()) {
		do()
		afterEachCollection(do)
	}, do)
}
