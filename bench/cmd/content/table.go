package main

import (
	"fmt"
	"slices"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/report"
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

// rows has one for each page type.
func (t *table) rows() report.Table {
	rows := report.Table{append([]string{"Type", "Pages"}, t.measures...)}
	for _, pageType := range append(slices.Clone(corpus.Types), allTypes) {
		pages := t.sums[cell{t.measures[0], pageType}].count
		if pages == 0 {
			continue
		}
		row := []string{pageType, fmt.Sprintf("%.0f", pages)}
		for _, measure := range t.measures {
			m := t.sums[cell{measure, pageType}]
			row = append(row, fmt.Sprintf("%.3f", m.sum/m.count))
		}
		rows.Add(row...)
	}
	return rows
}
