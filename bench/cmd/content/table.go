package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/porthole/bench/corpus"
)

const allTypes = "all"

// table averages measures by page type.
type table struct {
	measures []string
	sums     map[cell]mean
}

type cell struct{ measure, pageType string }

type mean struct{ sum, count float64 }

func (t *table) add(measure, pageType string, value float64) {
	if t.sums == nil {
		t.sums = map[cell]mean{}
	}
	if !slices.Contains(t.measures, measure) {
		t.measures = append(t.measures, measure)
	}
	for _, c := range [...]cell{{measure, pageType}, {measure, allTypes}} {
		t.sums[c] = mean{t.sums[c].sum + value, t.sums[c].count + 1}
	}
}

// print writes a Markdown table with a row for each page type.
func (t *table) print(w io.Writer) error {
	var out strings.Builder
	fmt.Fprintf(&out, "| Type | Pages | %s |\n|%s\n", strings.Join(t.measures, " | "), strings.Repeat("---|", len(t.measures)+2))
	for _, pageType := range append(slices.Clone(corpus.Types), allTypes) {
		pages := t.sums[cell{t.measures[0], pageType}].count
		if pages == 0 {
			continue
		}
		fmt.Fprintf(&out, "| %s | %.0f |", pageType, pages)
		for _, measure := range t.measures {
			m := t.sums[cell{measure, pageType}]
			fmt.Fprintf(&out, " %.3f |", m.sum/m.count)
		}
		out.WriteByte('\n')
	}
	_, err := io.WriteString(w, out.String())
	return err
}
