package batch

import (
	"testing"
	"time"

	"example.com/porthole/internal/fault"
)

func TestCrawlDelayFollowsEveryRequestEvenOneThatGaveNoPage(t *testing.T) {
	for code, want := range map[fault.Code]time.Duration{fault.NotHTML: 5 * time.Second, fault.TooLarge: 5 * time.Second, fault.RobotsRefused: 0} {
		var h host
		now, line := time.Now(), Failed(fault.New(code, "no page"))
		line.CrawlDelay = 5

		h.heed(&try{count: 1, last: line}, now)

		if got := h.quietUntil.Sub(now); got != want {
			t.Errorf("after %s the pause is %s, want %s", code, got, want)
		}
	}
}
