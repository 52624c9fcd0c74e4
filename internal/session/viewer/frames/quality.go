package frames

import "time"

// rung is a JPEG quality and a scale. Its weight is about how large its frames are beside the first rung's.
type rung struct {
	quality       int
	scale, weight float64
}

var ladder = []rung{
	{80, 1, 1}, {55, 1, 0.7}, {45, 0.8, 0.43}, {40, 0.65, 0.27}, {35, 0.55, 0.18}, {30, 0.45, 0.11},
	{28, 0.4, 0.085}, {25, 0.35, 0.06}, {20, 0.25, 0.03},
}

const (
	// fitBytes is the size of a frame of which a second's worth fits the bandwidth.
	fitBytes = bytesPerSecond / (framesPerSecond + 2)
	// motionFrames within motionTime separate a movement from a click's answer or from typing.
	motionFrames = 6
	motionTime   = 400 * time.Millisecond
	// staleFrames may still come at the old quality after a change.
	staleFrames = 2
	// roomyFrames in a row must leave room for a better rung before it is tried, so that quality does not flicker.
	roomyFrames = 30
)

// tuner picks the rung: the best while the page is still, and one that fits while it moves.
type tuner struct {
	level        int
	recent       []time.Time
	stale, roomy int
}

// fitting returns the best rung for a page whose frame has that size on the present one.
func (t *tuner) fitting(size int) int {
	for level, r := range ladder {
		if float64(size)*r.weight/ladder[t.level].weight <= fitBytes {
			return level
		}
	}
	return len(ladder) - 1
}

func (t *tuner) move(level int) (changed bool) {
	if level == t.level {
		return false
	}
	t.level, t.stale, t.roomy = level, staleFrames, 0
	return true
}

// saw takes note of a frame. Like expectMotion and rest, it reports whether the rung has changed.
func (t *tuner) saw(size int, now time.Time) bool {
	t.recent = append(t.recent[max(0, len(t.recent)-motionFrames+1):], now)
	if t.stale > 0 {
		t.stale--
		return false
	}
	moving := len(t.recent) == motionFrames && now.Sub(t.recent[0]) < motionTime
	switch {
	case t.fitting(size) > t.level && (moving || t.level > 0):
		return t.move(t.fitting(size))
	case t.fitting(size+size/4) >= t.level:
		t.roomy = 0
	default:
		if t.roomy++; t.roomy >= roomyFrames {
			return t.move(t.level - 1)
		}
	}
	return false
}

func (t *tuner) expectMotion(size int) bool { return t.level == 0 && t.move(t.fitting(size)) }

func (t *tuner) rest() bool {
	t.recent = nil
	changed := t.move(0)
	t.stale = 0
	return changed
}
