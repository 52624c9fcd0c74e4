package pagemap

import (
	"strconv"

	"example.com/porthole/internal/page/structure/control"
)

const (
	// minUnnamed is the fewest alike controls without a name that fold, as the days of a heat map do.
	minUnnamed = 100
	// maxLegend, in bytes, is the most text between two of them, such as the name of a month.
	maxLegend = 24
	// minPerLegend separates controls that share a legend from those that each belong to a row's text.
	minPerLegend = 7
)

// findUnnamed marks each long stretch of alike controls that have no name and next to no text between them.
func (w *walker) findUnnamed() {
	w.unnamed = make([]bool, len(w.controls)+1)
	for from, to := 0, 0; from < len(w.controls); from = max(to, from+1) {
		first, legends := w.controls[from], 0
		for to = from; to < len(w.controls) && w.isUnnamedLike(w.controls[to], first); to++ {
			between := w.totals[w.controls[to].Face().Index].text - w.totals[w.controls[max(from, to-1)].Face().Index].text
			if between > maxLegend {
				break
			} else if between > 0 {
				legends++
			}
		}
		for i := from; i < to && to-from >= max(minUnnamed, minPerLegend*legends); i++ {
			w.unnamed[i] = true
		}
	}
}

func (w *walker) isUnnamedLike(c, first *control.Control) bool {
	return (c.Name == "" || c.Guessed) && !isEntry(c) && c.Role == first.Role && c.Node.Tag == first.Node.Tag && w.in(c.Face()).text == 0
}

// unnamedFold describes folded units if they are all lines of controls without a name, and is "" otherwise.
func unnamedFold(units []unit) string {
	var actions []Action
	for i := range units {
		if units[i].class != unnamedClass {
			return ""
		}
		actions = append(actions, units[i].actions...)
	}
	if len(actions) < minUnnamed {
		return ""
	}
	first, last := actions[0], actions[len(actions)-1]
	return more(len(actions), "action") + " without a name, @" + strconv.Itoa(first.Ref) + " to @" + strconv.Itoa(last.Ref)
}
