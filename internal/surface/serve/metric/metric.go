// Package metric keeps counts and writes them in Prometheus's text format.
//
// It stands in for the Prometheus client, whose initialisation would add a third to every run of the command.
package metric

import (
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Registry holds metrics and serves them. Add them all before it serves.
type Registry struct {
	writers []func(*strings.Builder)
}

func (r *Registry) add(name, kind, help string, samples func(*strings.Builder)) {
	r.writers = append(r.writers, func(out *strings.Builder) {
		fmt.Fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, kind)
		samples(out)
	})
}

func (r *Registry) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	var out strings.Builder
	for _, write := range r.writers {
		write(&out)
	}
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	fmt.Fprint(w, out.String())
}

// Gauge adds a value that is read at each scrape.
func (r *Registry) Gauge(name, help string, read func() float64) {
	r.add(name, "gauge", help, func(out *strings.Builder) { fmt.Fprintf(out, "%s %s\n", name, number(read())) })
}

// series holds a T for each combination of label values that has been seen.
type series[T any] struct {
	labels []string
	mu     sync.Mutex
	values map[string]T
}

func (s *series[T]) update(values []string, change func(T) T) {
	pairs := make([]string, len(s.labels))
	for i, label := range s.labels {
		pairs[i] = label + `="` + escaper().Replace(strings.ToValidUTF8(values[i], "\ufffd")) + `"`
	}
	key := strings.Join(pairs, ",")
	s.mu.Lock()
	defer s.mu.Unlock()
	s.values[key] = change(s.values[key])
}

func (s *series[T]) each(write func(labels string, value T)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, labels := range slices.Sorted(maps.Keys(s.values)) {
		write(labels, s.values[labels])
	}
}

var escaper = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`) })

func number(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

// Counter adds a count with one or more labels, and returns the function that raises it by one.
func (r *Registry) Counter(name, help string, labels ...string) func(values ...string) {
	counts := &series[uint64]{labels: labels, values: map[string]uint64{}}
	r.add(name, "counter", help, func(out *strings.Builder) {
		counts.each(func(labels string, count uint64) { fmt.Fprintf(out, "%s{%s} %d\n", name, labels, count) })
	})
	return func(values ...string) { counts.update(values, func(count uint64) uint64 { return count + 1 }) }
}

// tally counts the observations up to each bound.
type tally struct {
	upTo []uint64
	sum  float64
}

// Histogram adds a distribution with one or more labels, and returns the function that records an observation.
func (r *Registry) Histogram(name, help string, bounds []float64, labels ...string) func(observed float64, values ...string) {
	bounds = append(slices.Clip(bounds), math.Inf(1))
	tallies := &series[tally]{labels: labels, values: map[string]tally{}}
	r.add(name, "histogram", help, func(out *strings.Builder) {
		tallies.each(func(labels string, t tally) {
			for i, bound := range bounds {
				fmt.Fprintf(out, "%s_bucket{%s,le=%q} %d\n", name, labels, number(bound), t.upTo[i])
			}
			fmt.Fprintf(out, "%s_sum{%s} %s\n%s_count{%s} %d\n", name, labels, number(t.sum), name, labels, t.upTo[len(bounds)-1])
		})
	})
	return func(observed float64, values ...string) {
		tallies.update(values, func(t tally) tally {
			if t.upTo == nil {
				t.upTo = make([]uint64, len(bounds))
			}
			for first, _ := slices.BinarySearch(bounds, observed); first < len(bounds); first++ {
				t.upTo[first]++
			}
			t.sum += observed
			return t
		})
	}
}
