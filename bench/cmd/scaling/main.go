//go:build unix

// Command scaling prints what ten times the nodes cost, in time and memory, for each operation on
// generated pages of several shapes, saved or live.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	// allowed is how many times the cost may grow for ten times the nodes.
	allowed = 12
	// leastNodes is how many nodes a run goes through. One call on a small page ends before its garbage is collected.
	leastNodes = 100_000
)

type settings struct {
	sizes              []int
	shapes, operations *regexp.Regexp
	runs               int
	live, cpu          bool
	// times and memory hold the costs at each size, for each shape and operation measured so far.
	times, memory [][]float64
}

func main() {
	log.SetFlags(0)
	s := settings{sizes: []int{5000, 50_000, 500_000}, shapes: regexp.MustCompile(""), operations: regexp.MustCompile("")}
	flag.Func("nodes", "the sizes, each ten times the last (default 5000,50000,500000)", s.setSizes)
	flag.TextVar(s.shapes, "shapes", s.shapes, "measure only the shapes that match this pattern")
	flag.TextVar(s.operations, "operations", s.operations, "measure only the operations that match this pattern")
	flag.IntVar(&s.runs, "runs", 3, "how often each is run; the cheapest run counts")
	flag.BoolVar(&s.live, "live", false, "open the pages in the browser")
	flag.BoolVar(&s.cpu, "cpu", false, "count this process's CPU time, not the wall clock's, as on a busy machine")
	profile := flag.String("profile", "", "write a CPU profile to this file")
	flag.Parse()
	if err := profiled(*profile, s.measureAll); err != nil {
		log.Fatal(err)
	}
}

func (s *settings) setSizes(list string) error {
	s.sizes = nil
	for word := range strings.SplitSeq(list, ",") {
		size, err := strconv.Atoi(word)
		if err != nil {
			return err
		}
		s.sizes = append(s.sizes, size)
	}
	return nil
}

func profiled(path string, run func() error) error {
	if path == "" {
		return run()
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	defer pprof.StopCPUProfile()
	return run()
}

func (s *settings) measureAll() error {
	fmt.Printf("At %v nodes: ms, then times the size before; MB allocated, then times the size before. ! is over %d times.\n", s.sizes, allowed)
	for _, shape := range shapes {
		if s.shapes.MatchString(shape.name) {
			if err := s.measureShape(shape); err != nil {
				return fmt.Errorf("%s: %w", shape.name, err)
			}
		}
	}
	for step := 1; step < len(s.sizes) && len(s.times) > 0; step++ {
		fmt.Printf("%d to %d nodes: time %s; memory %s\n", s.sizes[step-1], s.sizes[step], summary(s.times, step), summary(s.memory, step))
	}
	return nil
}

func summary(costs [][]float64, step int) string {
	var ratios []float64
	for _, cost := range costs {
		ratios = append(ratios, cost[step]/cost[step-1])
	}
	slices.Sort(ratios)
	return fmt.Sprintf("median %.1f, worst %.1f", ratios[len(ratios)/2], ratios[len(ratios)-1])
}

func (s *settings) measureShape(shape shape) error {
	times, memory := make([][]float64, len(operations)), make([][]float64, len(operations))
	for _, size := range s.sizes {
		err := withPage(shape, size, s.live, func(p *page) error {
			for i, op := range operations {
				if !s.operations.MatchString(op.name) {
					continue
				}
				ms, mb, err := s.cost(p, op, max(1, leastNodes/size))
				if err != nil {
					return fmt.Errorf("%s at %d nodes: %w", op.name, size, err)
				}
				times[i], memory[i] = append(times[i], ms), append(memory[i], mb)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	for i, op := range operations {
		if times[i] != nil && op.name != yardstick {
			s.times, s.memory = append(s.times, times[i]), append(s.memory, memory[i])
		}
		if times[i] != nil {
			fmt.Printf("%-11s %-16s %s | %s\n", shape.name, op.name, growth(times[i]), growth(memory[i]))
		}
	}
	return nil
}

// cost returns the mean of the calls of the cheapest run.
func (s *settings) cost(p *page, op operation, calls int) (ms, mb float64, err error) {
	for run := range max(s.runs, 1) {
		runtime.GC()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start := s.clock()
		for range calls {
			if err := op.run(p); err != nil {
				return 0, 0, err
			}
		}
		took := (s.clock() - start).Seconds() * 1000 / float64(calls)
		runtime.ReadMemStats(&after)
		if run == 0 || took < ms {
			ms, mb = took, float64(after.TotalAlloc-before.TotalAlloc)/1e6/float64(calls)
		}
	}
	return ms, mb, nil
}

var began = time.Now()

func (s *settings) clock() time.Duration {
	var usage syscall.Rusage
	if s.cpu && syscall.Getrusage(syscall.RUSAGE_SELF, &usage) == nil {
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return time.Since(began)
}

func growth(costs []float64) string {
	var values, ratios string
	for i, cost := range costs {
		values += fmt.Sprintf("%8.1f", cost)
		if i > 0 {
			ratio, mark := cost/costs[i-1], " "
			if ratio > allowed {
				mark = "!"
			}
			ratios += fmt.Sprintf("%6.1f%s", ratio, mark)
		}
	}
	return values + ratios
}
