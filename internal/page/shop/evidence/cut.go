package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// Limits bound a report. Their zero values mean 200 observations and any number of tokens.
type Limits struct {
	Observations int
	// Tokens is what the report's text may cost inside a boundary. It is 0 or at least MinBudget.
	Tokens int
}

const (
	defaultObservations = 200
	// MinBudget is room for a report that has no observations.
	MinBudget = 500
	// warningsShare is the part of a budget, as a divisor, that warnings may take.
	warningsShare = 4
)

func (r *Report) within(limits Limits) *Report {
	order := r.byWorth()
	count := min(len(order), cmp.Or(limits.Observations, defaultObservations))
	if limits.Tokens == 0 {
		return r.cut(order[:count], "max_observations")
	}
	r.shortenWarnings(limits.Tokens / warningsShare)
	fits := func(report *Report) bool { return tokens.Fits(report.Text(), limits.Tokens-untrusted.WrapTokens) }
	if report := r.cut(order[:count], "max_observations"); fits(report) {
		return report
	}
	count = sort.Search(count, func(n int) bool { return !fits(r.cut(order[:n+1], "budget")) })
	return r.cut(order[:count], "budget")
}

func (r *Report) shortenWarnings(budget int) {
	r.Acquisition.RenderDetail = tokens.Truncate(r.Acquisition.RenderDetail, budget/2)
	for i, warning := range r.Warnings {
		if budget -= tokens.Count(warning) + 1; budget < 0 {
			r.Warnings = append(r.Warnings[:i], fmt.Sprintf("Warnings left out: %d. Raise budget to see them.", len(r.Warnings)-i))
			return
		}
	}
}

// cut returns the report with only the observations at those indexes, which keep their ids. limit names what to raise.
func (r *Report) cut(keep []int, limit string) *Report {
	if len(keep) == len(r.Observations) {
		return r
	}
	kept := make([]bool, len(r.Observations))
	for _, i := range keep {
		kept[i] = true
	}
	cut := *r
	cut.Observations = make([]Observation, 0, len(keep))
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
	cut.Warnings = append(slices.Clone(r.Warnings), fmt.Sprintf("Observations were cut from %d to %d (dropped: %s; siblings among them: %d). Raise %s for more.",
		len(r.Observations), len(keep), strings.Join(counts, ", "), siblings, limit))
	return &cut
}

// byWorth returns the observations' indexes, those to keep longest first: one of each channel, then
// all but siblings, the channels in turn, and a value's first statement before its repeats.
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
