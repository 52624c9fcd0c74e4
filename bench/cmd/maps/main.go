// Command maps measures the default map over a corpus in WCXB's layout: its size, the key snippets
// that it keeps, whether every action can be reached, and its cost beside html.Parse.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/report"
	"example.com/porthole/internal/page/output/pagemap"
)

func main() {
	log.SetFlags(0)
	dir := flag.String("corpus", "", "the folder of the WCXB corpus")
	budget := flag.Int("budget", pagemap.DefaultBudget, "the map's budget in tokens")
	every := flag.Int("every", 1, "measure every Nth page")
	timings := flag.Int("timings", 3, "how often each page is timed; the shortest counts")
	verbose := flag.Bool("v", false, "print a line for each page")
	heldOut := flag.String("held-out", "", "the folder of cmd/train's held-out models, so that no page is judged by a model that saw its site")
	flag.Parse()
	pages, err := corpus.Load(*dir)
	if err != nil {
		log.Fatal(err)
	}
	models, err := corpus.LoadHeldOut(*heldOut)
	if err != nil {
		log.Fatal(err)
	}
	m := newMeter(*budget, max(*timings, 1), models)
	var results []result
	for i := 0; i < len(pages); i += max(*every, 1) {
		r := m.measure(pages[i])
		if r.failure != nil {
			fmt.Printf("%s failed: %v\n", pages[i].ID, r.failure)
		} else if *verbose {
			fmt.Printf("%s %s tokens=%d parts=%d kept=%.2f ceiling=%.2f ratio=%.1f\n", pages[i].ID, r.pageType, r.tokens, r.parts, r.kept, r.ceiling, r.ratio())
		}
		results = append(results, r)
	}
	summarize(results)
	if slices.ContainsFunc(results, func(r result) bool { return r.failure != nil }) {
		os.Exit(1)
	}
}

func summarize(results []result) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "type\tpages\tfailed\ttokens: median\tp95\tmax\tsnippets kept\tin all parts\tactions\tunreachable\t")
	for _, pageType := range corpus.Types {
		row(table, pageType, slices.DeleteFunc(slices.Clone(results), func(r result) bool { return r.pageType != pageType }))
	}
	row(table, "all", results)
	table.Flush()
	done := slices.DeleteFunc(results, func(r result) bool { return r.failure != nil })
	fmt.Printf("\nBytes to map over html.Parse: median %.1f times, p95 %.1f. Median times: html.Parse %v, tree %v, map %v.\n",
		quantile(done, 0.5, result.ratio), quantile(done, 0.95, result.ratio),
		median(done, func(r result) time.Duration { return r.parse }),
		median(done, func(r result) time.Duration { return r.tree }),
		median(done, func(r result) time.Duration { return r.whole - r.tree }))
}

func row(table *tabwriter.Writer, name string, results []result) {
	var failed, scored, actions, unreachable int
	var kept, ceiling float64
	for _, r := range results {
		if r.failure != nil {
			failed++
		}
		if r.hasSnippets {
			scored, kept, ceiling = scored+1, kept+r.kept, ceiling+r.ceiling
		}
		actions, unreachable = actions+r.actions, unreachable+r.unreachable
	}
	size := func(r result) float64 { return float64(r.tokens) }
	fmt.Fprintf(table, "%s\t%d\t%d\t%.0f\t%.0f\t%.0f\t%.3f\t%.3f\t%d\t%d\t\n", name, len(results), failed,
		quantile(results, 0.5, size), quantile(results, 0.95, size), quantile(results, 1, size),
		kept/float64(max(scored, 1)), ceiling/float64(max(scored, 1)), actions, unreachable)
}

func quantile(results []result, share float64, value func(result) float64) float64 {
	if len(results) == 0 {
		return 0
	}
	values := make([]float64, len(results))
	for i, r := range results {
		values[i] = value(r)
	}
	return report.Quantile(values, share)
}

func median(results []result, value func(result) time.Duration) time.Duration {
	return time.Duration(quantile(results, 0.5, func(r result) float64 { return float64(value(r)) })).Round(10 * time.Microsecond)
}
