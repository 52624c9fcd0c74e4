package action

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/wait"
)

const (
	defaultWait = 10 * time.Second
	// slowestPoll is short enough to see a toast.
	slowestPoll = 200 * time.Millisecond
	// answerReserve is kept back from the call's time, to say what the page shows instead.
	answerReserve = 500 * time.Millisecond
)

func hasCondition(s Step) bool { return s.Value != "" || s.URL != "" || s.namesElement() }

func checkWait(s Step) error {
	isPause := s.Timeout > 0 && !s.Gone && s.Within == ""
	return require(hasCondition(s) || isPause, "needs text as its value, a url, an element, or a timeout alone to pause")
}

func (r *run) wait(ctx context.Context, step Step) error {
	defer func() {
		for _, p := range r.places {
			p.pending = p.tab.StillOpen(p.pending)
		}
	}()
	limit := cmp.Or(time.Duration(step.Timeout*float64(time.Second)), defaultWait)
	if !hasCondition(step) {
		r.here.shown = nil
		return wait.Pause(ctx, limit)
	}
	if deadline, ok := ctx.Deadline(); ok {
		limit = min(limit, max(0, time.Until(deadline)-answerReserve))
	}
	started := time.Now()
	for interval := pollInterval; ; interval = min(interval*3/2, slowestPoll) {
		r.leaveClosed(ctx)
		there, err := r.isThere(ctx, step)
		if err != nil || there != step.Gone {
			return err
		}
		if time.Since(started) >= limit {
			return waitTimedOut(step, limit)
		}
		if err := wait.Pause(ctx, min(interval, limit-time.Since(started))); err != nil {
			return err
		}
		for _, p := range r.places {
			p.shown = nil
		}
	}
}

func (r *run) isThere(ctx context.Context, step Step) (bool, error) {
	for _, p := range r.openPlaces() {
		// Something has gone when it has left the tab that is in use, whatever the others show.
		if p != r.here && (step.Gone || step.Ref != 0) {
			continue
		}
		if there, err := r.isIn(ctx, p, step); there || err != nil {
			return there, err
		}
	}
	return false, nil
}

func (r *run) isIn(ctx context.Context, p *place, step Step) (bool, error) {
	shown, err := r.current(ctx, p)
	if err != nil || !strings.Contains(shown.doc.URL, step.URL) {
		return false, err
	}
	scope := shown.doc.Root
	if step.namesElement() {
		s, err := r.locateIn(ctx, p, step, target.Anything)
		switch {
		case fault.Is(err, fault.Ambiguous) && step.Value == "":
			return true, nil
		case fault.Is(err, fault.NotFound) && step.Ref == 0, fault.Is(err, fault.StaleRef), fault.Is(err, fault.NotActionable):
			return false, nil
		case err != nil || !isShown(shown.doc, s.node):
			return false, err
		}
		scope = s.node
	} else if step.Within != "" {
		return len(target.Find(shown.doc, target.Query{Text: step.Value, Within: step.Within})) > 0, nil
	}
	if step.Value == "" {
		c := control.At(shown.doc, scope)
		return c == nil || !c.Disabled || step.Gone, nil
	}
	flashed := !step.Gone && !step.namesElement() && slices.ContainsFunc(p.transient, func(text string) bool {
		return strings.Contains(locale.Fold(text), locale.Fold(step.Value))
	})
	return flashed || target.ShowsText(shown.doc, scope, step.Value), nil
}

func waitTimedOut(step Step, limit time.Duration) error {
	what := "the element"
	if step.Value != "" {
		what = quote(step.Value)
	} else if step.URL != "" {
		what = "an address with " + quote(step.URL)
	}
	outcome := "did not appear"
	if step.Gone {
		outcome = "did not go"
	} else if step.Value == "" && step.URL == "" {
		outcome = "was not there and enabled"
	}
	return fault.New(fault.Timeout, "%s %s within %s", what, outcome, limit.Round(time.Millisecond)).
		WithHint("See what changed instead, or wait again with a longer timeout.")
}
