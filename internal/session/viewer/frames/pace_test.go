package frames

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/porthole/internal/seeded"
)

func TestNoSecondHoldsMoreThanTheBandwidth(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var pacer Pacer
		var sent []sending
		now := time.Now()
		for _, size := range rapid.SliceOf(rapid.IntRange(1, bytesPerSecond/2)).Draw(t, "sizes") {
			now = now.Add(pacer.Delay(size, now))
			pacer.Sent(size, now)
			sent = append(sent, sending{now, size})
			total := 0
			for _, earlier := range sent {
				if now.Sub(earlier.at) < time.Second {
					total += earlier.size
				}
			}
			if total > bytesPerSecond {
				t.Fatalf("%d bytes in a second", total)
			}
		}
	})
}

func TestAnswerToAClickDoesNotWait(t *testing.T) {
	var pacer Pacer
	now := time.Now()
	for frame := range 3 {
		if delay := pacer.Delay(200_000, now); delay != 0 {
			t.Errorf("frame %d waits for %s", frame, delay)
		}
		pacer.Sent(200_000, now)
	}
}

func TestQualityFallsWhileThePageMovesAndComesBackAtRest(t *testing.T) {
	const full = 200_000
	var tuner tuner
	size := func() int { return int(full * ladder[tuner.level].weight) }
	now := time.Now()
	for range 20 {
		if now = now.Add(150 * time.Millisecond); tuner.saw(size(), now) {
			t.Fatal("typing lowered the quality")
		}
	}
	for range 20 {
		now = now.Add(frameTime)
		tuner.saw(size(), now)
	}
	if size()*framesPerSecond > bytesPerSecond {
		t.Errorf("frames of %d bytes do not fit the bandwidth", size())
	}
	if !tuner.rest() || size() != full {
		t.Errorf("at rest the rung is %d", tuner.level)
	}
}
