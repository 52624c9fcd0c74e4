package wait

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestShareLeavesTimeForTheAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		whole, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		part, endPart := Share(whole, 0.8)
		defer endPart()
		if err := Pause(part, 7*time.Second); err != nil || IsClosed(part.Done()) {
			t.Fatalf("the share ended early: %v", err)
		}
		if err := Pause(part, 2*time.Second); !errors.Is(err, context.DeadlineExceeded) || !IsClosed(part.Done()) {
			t.Fatalf("the share outlasted its time: %v", err)
		}
		if whole.Err() != nil {
			t.Error("no time is left for the answer")
		}
	})
}
