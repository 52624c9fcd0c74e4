package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/porthole/bench/report"
)

// fault is a kind of disagreement between an answer and the evidence.
type fault int

const (
	falseNoChange fault = iota
	falseError
	noRef
	noName
	staleRef
	needlessWait
	unconfirmed
	faultKinds
)

var faultNames = [faultKinds]string{
	falseNoChange: `"No change", though pixels changed or a write was sent`,
	falseError:    "An error that does not say that the step took effect",
	noRef:         "A visible control without a ref",
	noName:        "A ref without a name",
	staleRef:      "A stale ref whose element and record stayed",
	needlessWait:  "A time limit or something pending, with nothing left to come",
	unconfirmed:   "An unconfirmed step that had an effect",
}

// tally holds one application's counts. keptRefs counts a ref at each later step at which its element and record had stayed.
type tally struct {
	name                      string
	steps, controls, keptRefs int
	faults                    [faultKinds]int
}

// bounds puts each count beside the most that it may be.
func (t *tally) bounds() []report.Bound {
	share := func(f fault, of int, limit float64) report.Bound {
		return report.Bound{What: faultNames[f], Value: 100 * float64(t.faults[f]) / float64(of), Limit: limit, Unit: "%"}
	}
	return []report.Bound{
		share(falseNoChange, t.steps, 0),
		share(falseError, t.steps, 0),
		share(noRef, t.controls, 1),
		share(noName, t.controls-t.faults[noRef], 3),
		share(staleRef, t.keptRefs, 0.5),
		share(needlessWait, t.steps, 1),
		share(unconfirmed, t.steps, 5),
	}
}

// summarise prints the counts, and fails if a bound is missed over all applications.
func summarise(tallies []*tally) error {
	all := &tally{name: "All"}
	for _, t := range tallies {
		all.steps, all.controls, all.keptRefs = all.steps+t.steps, all.controls+t.controls, all.keptRefs+t.keptRefs
		for f, count := range t.faults {
			all.faults[f] += count
		}
	}
	table := report.Table{{""}, {"Steps"}, {"Refs checked again"}}
	for _, name := range faultNames {
		table.Add(name)
	}
	for _, t := range append(tallies, all) {
		table[0] = append(table[0], t.name)
		for i, count := range append([]int{t.steps, t.keptRefs}, t.faults[:]...) {
			table[i+1] = append(table[i+1], strconv.Itoa(count))
		}
	}
	bounds := all.bounds()
	fmt.Println(table)
	fmt.Println(report.Verdicts(bounds))
	if slices.ContainsFunc(bounds, func(b report.Bound) bool { return !b.Met() }) {
		return errors.New("a bound is missed")
	}
	return nil
}
