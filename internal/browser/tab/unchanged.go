package tab

import (
	"context"
	"maps"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// captured is a capture, and how the page stood just before it.
type captured struct {
	doc *dom.Document
	stamp
}

// stamp holds the answers that would differ had the page changed. The watcher knows of mutations, fields
// and scrolling. Only the browser knows of style sheets, images, fonts, animations and hovering, by the work they cause.
type stamp struct {
	commits, moves int
	revisions      map[realm]*cdp.Pending
	metrics        map[*cdp.Session]*cdp.Pending
}

// CaptureIfChanged is Capture, but returns the last one, at far less cost, if nothing says that the page
// has changed since. It is for the look before input: a page can fool its watcher, so what is told afterwards needs Capture.
func (t *Tab) CaptureIfChanged(ctx context.Context) (*dom.Document, error) {
	if last := t.captured.Load(); last != nil {
		if same, err := t.stillShows(ctx, last); err != nil {
			return nil, err
		} else if same {
			return last.doc, nil
		}
	}
	return t.Capture(ctx)
}

// askRevisions begins a stamp, without waiting for anything.
func (t *Tab) askRevisions() stamp {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := stamp{commits: t.page.commits, moves: t.page.moves, revisions: map[realm]*cdp.Pending{}}
	if len(t.frames.stuck) == 0 && !t.page.navigating() {
		for _, r := range t.frames.realms {
			s.revisions[r] = evaluate(r, "revision()")
		}
	}
	return s
}

func (t *Tab) askMetrics() map[*cdp.Session]*cdp.Pending {
	calls := map[*cdp.Session]*cdp.Pending{}
	for _, session := range t.Sessions() {
		calls[session] = session.Send("Performance.getMetrics", nil)
	}
	return calls
}

// stillShows fails only when a script had to be stopped. Any other doubt is for a capture to settle.
func (t *Tab) stillShows(ctx context.Context, last *captured) (bool, error) {
	now := t.askRevisions()
	if now.commits != last.commits || now.moves != last.moves || len(now.revisions) == 0 {
		return false, nil
	}
	if err := t.Await(ctx, ping(t.session), nil); isHung(err) {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	watchedRoots := 0
	same := maps.EqualFunc(last.revisions, now.revisions, func(before, after *cdp.Pending) bool {
		was, is := revisionIn(ctx, before), revisionIn(ctx, after)
		watchedRoots += is.ShadowRoots
		return was.Mark == is.Mark && was.ShadowRoots == is.ShadowRoots && is.Mark != ""
	})
	// A shadow root that came as markup is hidden from the watcher.
	if !same || shadowRootsIn(last.doc) > watchedRoots {
		return false, nil
	}
	// These overtake other calls, so they are sent only now that the layout has been done.
	return maps.EqualFunc(last.metrics, t.askMetrics(), func(before, after *cdp.Pending) bool {
		was, is := metricsIn(ctx, before), metricsIn(ctx, after)
		// Listeners also become fewer when garbage is collected.
		return len(is) > 0 && is["RecalcStyleCount"] == was["RecalcStyleCount"] && is["LayoutCount"] == was["LayoutCount"] &&
			is["JSEventListeners"] <= was["JSEventListeners"]
	}), nil
}

type revision struct {
	Mark        string
	ShadowRoots int
	// Ticks is true when the frame has tickers.
	Ticks bool
}

// revisionIn returns no mark for a frame that did not answer.
func revisionIn(ctx context.Context, call *cdp.Pending) revision {
	var reply struct{ Result struct{ Value revision } }
	if call.Wait(ctx, &reply) != nil {
		return revision{}
	}
	return reply.Result.Value
}

// metricsIn returns none for a process that did not answer.
func metricsIn(ctx context.Context, call *cdp.Pending) map[string]float64 {
	var reply struct {
		Metrics []struct {
			Name  string
			Value float64
		}
	}
	if call.Wait(ctx, &reply) != nil {
		return nil
	}
	metrics := make(map[string]float64, len(reply.Metrics))
	for _, metric := range reply.Metrics {
		metrics[metric.Name] = metric.Value
	}
	return metrics
}

func shadowRootsIn(doc *dom.Document) int {
	roots := map[*dom.Scope]bool{}
	for _, n := range doc.Nodes {
		if n.Scope.Shadow != dom.NoShadow {
			roots[n.Scope] = true
		}
	}
	return len(roots)
}
