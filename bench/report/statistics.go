// Package report turns measurements into statistics, Markdown tables and a chart.
package report

import (
	"math"
	"slices"
	"time"
)

// Quantile interpolates between the two nearest values. It is NaN for no values.
func Quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(values))
	index, fraction := math.Modf(share * float64(len(sorted)-1))
	below, above := sorted[int(index)], sorted[min(int(index)+1, len(sorted)-1)]
	return below + fraction*(above-below)
}

// Median is NaN for no values.
func Median(values []float64) float64 { return Quantile(values, 0.5) }

// Mean is NaN for no values.
func Mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// GeometricMean is the mean for ratios: a half and a double give 1. It is NaN for no values.
func GeometricMean(values []float64) float64 {
	logs := make([]float64, len(values))
	for i, value := range values {
		logs[i] = math.Log(value)
	}
	return math.Exp(Mean(logs))
}

// Turns returns the order in which n contestants run in a round. Over 2n rounds each takes every
// place twice and follows every other as often, so none always pays for the same one's leftovers.
func Turns(n, round int) []int {
	order := make([]int, n)
	for place := range order {
		// A Williams design: 0, 1, -1, 2, -2 and so on, shifted by the round.
		offset := (place + 1) / 2
		if place%2 == 0 {
			offset = n - offset
		}
		order[place] = (offset + round) % n
	}
	if round/n%2 == 1 {
		slices.Reverse(order)
	}
	return order
}

// TimeQuantile is Quantile for times, rounded to a multiple of unit. It is 0 for no times.
func TimeQuantile(times []time.Duration, share float64, unit time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	values := make([]float64, len(times))
	for i, took := range times {
		values[i] = float64(took)
	}
	return time.Duration(Quantile(values, share)).Round(unit)
}
