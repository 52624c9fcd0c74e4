package serve

import (
	"testing"
	"time"

	"example.com/porthole/internal/fault"
)

func TestRetryAfterIsWhenTheLimitLifts(t *testing.T) {
	now := time.Date(2030, 1, 1, 23, 0, 0, 0, time.UTC)
	a := newAccount(key{rate: 2, quota: 1})
	if a.pace(now, 2) != nil || a.checkQuota(now) != nil {
		t.Fatal("a fresh key was refused")
	}
	a.count("map")

	for wait, try := range map[int]func(time.Time) error{30: func(at time.Time) error { return a.pace(at, 1) }, 3600: a.checkQuota} {
		if refusal := fault.From(try(now)); refusal == nil || refusal.Details.RetryAfterSeconds != wait {
			t.Errorf("got %+v, want a wait of %d s", refusal, wait)
		}
		if err := try(now.Add(time.Duration(wait) * time.Second)); err != nil {
			t.Errorf("after %d s: %v", wait, err)
		}
	}
}
