package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// cutWarning starts the warning that names what was cut.
const cutWarning = "Observations were cut"

// Cut returns the report with at most limit observations, which keep their ids. Every channel keeps
// one. Then siblings go first, and channels lose in turn, repeats of a value before its first statement.
func (r *Report) Cut(limit int) *Report {
	if len(r.Observations) <= limit {
		return r
	}
	kept := make([]bool, len(r.Observations))
	for _, i := range r.byWorth()[:limit] {
		kept[i] = true
	}
	cut := *r
	cut.Observations = make([]Observation, 0, limit)
	lost, siblings := map[Channel]int{}, 0
	for i, o := range r.Observations {
		if kept[i] {
			cut.Observations = append(cut.Observations, o)
		} else if lost[o.Channel]++; o.Subject.Scope == "SIBLING" {
			siblings++
		}
	}
	var counts []string
	for _, channel := range channels {
		if lost[channel] > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", channel, lost[channel]))
		}
	}
	cut.Warnings = append(slices.Clone(r.Warnings), fmt.Sprintf("%s from %d to %d, %d of those dropped being siblings (dropped: %s). Raise max_observations for more.",
		cutWarning, len(r.Observations), limit, siblings, strings.Join(counts, ", ")))
	return &cut
}

// byWorth returns the observations' indexes, those to keep longest first.
func (r *Report) byWorth() []int {
	type statement struct {
		channel     Channel
		value, note string
		sibling     bool
	}
	type queue struct {
		channel Channel
		tier    int
	}
	type rank struct{ tier, turn int }
	ranks, order := make([]rank, len(r.Observations)), make([]int, len(r.Observations))
	seen, turns, best := map[statement]bool{}, map[queue]int{}, map[Channel]int{}
	for i, o := range r.Observations {
		said := statement{o.Channel, o.Value.String(), o.Note, o.Subject.Scope == "SIBLING"}
		tier := 1
		if said.sibling {
			tier += 2
		}
		if seen[said] {
			tier++
		}
		seen[said] = true
		order[i], ranks[i] = i, rank{tier, turns[queue{o.Channel, tier}]}
		turns[queue{o.Channel, tier}]++
		if first, ok := best[o.Channel]; !ok || tier < ranks[first].tier {
			best[o.Channel] = i
		}
	}
	for _, i := range best {
		ranks[i] = rank{}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(ranks[a].tier-ranks[b].tier, ranks[a].turn-ranks[b].turn)
	})
	return order
}
