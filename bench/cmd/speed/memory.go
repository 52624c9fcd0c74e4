package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
)

// flatGrowth separates the swings of garbage collection from a leak: the last fifth of a run over the second.
const flatGrowth = 1.1

// memory follows the resident memory of `porthole mcp`, without its browser, as it maps page after page in one tab.
func (b *bench) memory(ctx context.Context) (err error) {
	p, err := tool.StartPorthole(ctx, b.setup)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.Close()) }()
	var fifths [5][]float64
	for n := range max(b.navigations, len(fifths)) {
		if _, err := p.Open(ctx, b.site.pageURL(n)); err != nil {
			return err
		}
		p.TakeCalls()
		resident, err := megabytes(p.PID(), "VmRSS")
		if err != nil {
			return err
		}
		b.trace("navigation %d: %.1f MB", n+1, resident)
		fifth := n * len(fifths) / max(b.navigations, len(fifths))
		fifths[fifth] = append(fifths[fifth], resident)
	}
	peak, err := megabytes(p.PID(), "VmHWM")
	if err != nil {
		return err
	}
	header, row, done := []string{"Navigations, to " + b.site.pagesName()}, []string{"Resident memory, median"}, 0
	for _, fifth := range fifths {
		header = append(header, fmt.Sprintf("%d to %d", done+1, done+len(fifth)))
		row = append(row, report.Count(report.Median(fifth))+" MB")
		done += len(fifth)
	}
	fmt.Println(report.Table{header, row})
	b.bound(fmt.Sprintf("porthole's peak memory over %d navigations", done), peak, 100, "MB")
	b.bound("Its memory in the last fifth of them, over the second", report.Median(fifths[4])/report.Median(fifths[1]), flatGrowth, "times")
	return nil
}

func megabytes(pid int, field string) (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	kibibytes, err := number(string(status), field+`:\s+(\d+) kB`)
	return kibibytes * 1024 / megabyte, err
}
