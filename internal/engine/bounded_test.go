package engine

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/session/caller"
)

func TestAnalysisStopsWithItsCallAndRunsAgainForTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		doc, rounds := domtest.Parse(t, "<p>Kettle"), 0
		title := dom.Memo((*dom.Document).Title)
		slow := dom.Memo(func(doc *dom.Document) int {
			for rounds = 0; rounds < 100; rounds++ {
				<-time.After(time.Second)
				title(doc)
			}
			return rounds
		})
		var overrun <-chan struct{}
		call := func(limit time.Duration) (*int, error) {
			ctx, cancel := context.WithTimeout(caller.With(t.Context(), caller.Terms{Overrun: func(ended <-chan struct{}) { overrun = ended }}), limit)
			defer cancel()
			return bounded(ctx, func(ctx context.Context) (*int, error) {
				dom.StopWhen(doc, caller.From(ctx).Abandoned)
				return new(slow(doc)), nil
			})
		}

		if _, err := call(time.Second / 2); !fault.Is(err, fault.Timeout) || overrun == nil {
			t.Fatalf("got %v, and was told of the work that goes on: %v", err, overrun != nil)
		}
		if <-overrun; rounds != int(windDown.Seconds()) {
			t.Errorf("the analysis stopped after %d rounds", rounds)
		}
		if got, err := call(time.Hour); err != nil || *got != 100 {
			t.Errorf("the next call got %v", err)
		}
	})
}
