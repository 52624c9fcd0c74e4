package learned

import "math/bits"

// Levels is how many values a feature can take. Features are made coarse as they are written,
// so training needs no binning and a tree compares bytes.
const Levels = 64

// Row holds the features of one example, each below Levels.
type Row [256]uint8

// Writer fills a Row from left to right. A feature is known by its position, so any change to
// what is written needs a newly trained model.
type Writer struct {
	Row *Row
	// Len is how many features have been written.
	Len int
}

// Level writes a small number as it is.
func (w *Writer) Level(level int) {
	w.Row[w.Len] = uint8(max(0, min(level, Levels-1)))
	w.Len++
}

// Flag writes a yes or no.
func (w *Writer) Flag(set bool) {
	if set {
		w.Level(1)
	} else {
		w.Level(0)
	}
}

// Count writes a count on a logarithmic scale.
func (w *Writer) Count(n int32) { w.Level(logLevel(n)) }

// Offset writes a signed count on a logarithmic scale.
func (w *Writer) Offset(n int32) {
	if n < 0 {
		w.Level(Levels/2 - (logLevel(-n)+1)/2)
	} else {
		w.Level(Levels/2 + (logLevel(n)+1)/2)
	}
}

// Share writes part/whole, with the lowest level kept for a whole of nothing.
func (w *Writer) Share(part, whole float32) {
	if whole <= 0 {
		w.Level(0)
		return
	}
	w.Level(1 + int(min(1, part/whole)*(Levels-2)+0.5))
}

// Ratio is Share for counts.
func (w *Writer) Ratio(part, whole int32) { w.Share(float32(part), float32(whole)) }

// Margin writes log-odds between -limit and limit.
func (w *Writer) Margin(margin, limit float32) { w.Level(int((margin/limit + 1) * Levels / 2)) }

// logLevel is exact up to 8, then takes four steps to each doubling.
func logLevel(n int32) int {
	if n < 8 {
		return int(n)
	}
	shift := bits.Len32(uint32(n)) - 3
	return 4*shift + int(n>>shift)
}
