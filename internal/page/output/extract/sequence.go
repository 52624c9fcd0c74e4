package extract

import (
	"cmp"
	"math"
	"slices"

	"example.com/porthole/internal/page/dom"
)

// sight is a record as one capture shows it.
type sight[T any] struct {
	value T
	text  string
	// top is measured from the top of all that scrolls, so it stays the same as the pane moves.
	top, height float32
}

func sightOf[T any](value T, text string, n *dom.Node, offset float32) sight[T] {
	seen := sight[T]{value: value, text: text}
	if n.Layout != nil {
		seen.top, seen.height = n.Layout.Box.Y+offset, n.Layout.Box.Height
	}
	return seen
}

// sequence joins overlapping windows on a list whose records have no numbers. Text finds the
// overlap and position chooses among equal texts, so that equal records stay distinct.
type sequence[T any] struct {
	sights []sight[T]
	// start and end bound the latest window.
	start, end int
}

const (
	// maxAlignments is how many of the nearest starting points are tried for a window.
	maxAlignments = 200
	// minSureOverlap is how many equal records outweigh positions that disagree, as they do after a
	// feed drops its oldest entries.
	minSureOverlap = 2
)

func (s *sequence[T]) merge(window []sight[T]) {
	if len(window) == 0 {
		return
	}
	// A list that reuses its elements leaves them out of order. Cards side by side keep theirs.
	if !sideBySide(window) {
		slices.SortStableFunc(window, func(a, b sight[T]) int { return cmp.Compare(a.top, b.top) })
	}
	s.start = s.align(window)
	s.end = s.start + len(window)
	s.sights = slices.Replace(s.sights, s.start, min(s.end, len(s.sights)), window...)
}

func sideBySide[T any](window []sight[T]) bool {
	return len(window) > 1 && distance(window[0], window[1]) < float64(window[0].height)/2
}

func distance[T any](a, b sight[T]) float64 { return math.Abs(float64(a.top - b.top)) }

// align returns the place in the sequence of the window's first record.
func (s *sequence[T]) align(window []sight[T]) int {
	first := window[0]
	var starts []int
	for at, known := range s.sights {
		if known.text == first.text {
			starts = append(starts, at)
		}
	}
	slices.SortStableFunc(starts, func(a, b int) int {
		return cmp.Compare(distance(s.sights[a], first), distance(s.sights[b], first))
	})
	// A window that starts below all that is known is new, however much it looks like what came before.
	isBeyond := len(s.sights) > 0 && first.top > s.sights[len(s.sights)-1].top+first.height/2
	for _, at := range starts[:min(len(starts), maxAlignments)] {
		overlap, equal := min(len(s.sights)-at, len(window)), 0
		for i := range overlap {
			equal += count(s.sights[at+i].text == window[i].text)
		}
		inPlace := distance(s.sights[at], first) <= float64(first.height)/2
		if inPlace || 2*equal > overlap && (!isBeyond || equal >= minSureOverlap && window[0].text != window[1].text && len(starts) == 1) {
			return at
		}
	}
	// The first record has changed or is new. If the window has moved on, it follows what is above it.
	at := len(s.sights)
	for at > s.start && s.sights[at-1].top >= first.top-first.height/2 {
		at--
	}
	if at == s.start && s.isReplacedBy(window) {
		return len(s.sights)
	}
	return at
}

// isReplacedBy reports whether the page put other records in the place of the latest, which were no placeholders.
func (s *sequence[T]) isReplacedBy(window []sight[T]) bool {
	var texts []string
	for _, known := range s.sights[s.start:] {
		texts = append(texts, known.text)
	}
	slices.Sort(texts)
	return !inDoubt(texts) && !slices.ContainsFunc(window, func(seen sight[T]) bool {
		_, known := slices.BinarySearch(texts, seen.text)
		return known
	})
}

func (s *sequence[T]) values() []T {
	values := make([]T, len(s.sights))
	for i, seen := range s.sights {
		values[i] = seen.value
	}
	return values
}
