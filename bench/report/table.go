package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Table is a Markdown table. Its first row is the header.
type Table [][]string

// Add appends a row.
func (t *Table) Add(cells ...string) { *t = append(*t, cells) }

func (t Table) String() string {
	var text strings.Builder
	for i, row := range t {
		text.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return text.String()
}

// Count rounds a number that is not negative, and groups its thousands.
func Count(value float64) string {
	digits := strconv.FormatFloat(value, 'f', 0, 64)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Millis writes milliseconds, with a decimal where they are few.
func Millis(value float64) string {
	if value < 20 {
		return fmt.Sprintf("%.1f ms", value)
	}
	return Count(value) + " ms"
}

// Bound is a figure with the most that it may be. A Value of NaN was not measured.
type Bound struct {
	What         string
	Value, Limit float64
	Unit         string
}

// Met is false for what was not measured.
func (b Bound) Met() bool { return b.Value <= b.Limit }

// Verdict is never "met" for what was not measured.
func (b Bound) Verdict() string {
	switch {
	case math.IsNaN(b.Value):
		return "not measured"
	case b.Met():
		return "met"
	}
	return "**missed**"
}

// Verdicts lists figures beside their bounds.
func Verdicts(bounds []Bound) Table {
	table := Table{{"Figure", "Measured", "At most", ""}}
	for _, b := range bounds {
		table.Add(b.What, b.amount(b.Value), b.amount(b.Limit), b.Verdict())
	}
	return table
}

func (b Bound) amount(value float64) string {
	digits := strconv.FormatFloat(value, 'g', 3, 64)
	if value >= 100 {
		digits = Count(value)
	}
	return strings.TrimSpace(digits + " " + b.Unit)
}
