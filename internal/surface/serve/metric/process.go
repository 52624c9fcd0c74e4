package metric

import (
	"runtime/metrics"
	"time"
)

// AddProcess adds the Go runtime's chief figures, under the names that dashboards know them by.
func (r *Registry) AddProcess() {
	for _, m := range [...]struct{ name, source, help string }{
		{"go_goroutines", "/sched/goroutines:goroutines", "Goroutines that exist."},
		{"go_threads", "/sched/threads/total:threads", "Threads that exist."},
		{"go_memstats_heap_alloc_bytes", "/memory/classes/heap/objects:bytes", "Bytes of objects on the heap."},
		{"go_memstats_sys_bytes", "/memory/classes/total:bytes", "Bytes obtained from the system."},
	} {
		r.Gauge(m.name, m.help, func() float64 {
			samples := []metrics.Sample{{Name: m.source}}
			metrics.Read(samples)
			return float64(samples[0].Value.Uint64())
		})
	}
	started := float64(time.Now().Unix())
	r.Gauge("process_start_time_seconds", "When the server started, in seconds since 1970.", func() float64 { return started })
}
