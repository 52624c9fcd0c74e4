package tab

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

// listensForLoad needs the console's own functions.
const listensForLoad = `"load" in getEventListeners(window) || "pageshow" in getEventListeners(window) || "readystatechange" in getEventListeners(document)`

// settling is the state of one Settle.
type settling struct {
	*Watch
	started, limit time.Time
	// delivered is when the page had its first turn after the input.
	delivered time.Time
	// firstCommit is when the first new document came. The deadline runs from there, whatever follows it.
	firstCommit time.Time
	// blocked is how long the page's scripts have kept it from answering, which the deadline does not count.
	blocked            time.Duration
	pending, transient []string
	// attended is when a loading page was last asked about itself, and sparse whether it showed little.
	attended time.Time
	sparse   bool
	// stirred is the last report's Stirred, and stirredAt when the page was last seen to get on.
	stirred   float64
	stirredAt time.Time
	// unanswered is Unanswered's last word, and askedAt how stirred the page was then.
	unanswered bool
	askedAt    float64
	// loadListeners says, by the count of commits, whether a document waits for its load event.
	loadListeners map[int]bool
}

// view is what events have said of a tab at one moment.
type view struct {
	outstanding
	page       pageState
	progress   int
	progressAt time.Time
	// loading is true in a document that came after the Watch began.
	loading bool
	popups  []*Tab
}

func (s *settling) run(ctx context.Context) error {
	for {
		changed, err := s.tab.obstacle()
		if err != nil {
			return err
		}
		now, nextLook := s.look(), time.After(recheck)
		quiet := false
		restless := now.page.commits > s.before.commits+maxRedirects
		switch {
		case now.page.incoming != nil && (time.Now().After(s.limit) && !restless || ctx.Err() != nil):
			return s.tab.abandon(s.incomingURL(), cmp.Or(ctx.Err(), context.DeadlineExceeded))
		case now.page.navigating():
			s.pending = []string{keepsNavigating}
			s.tab.checkFarewell(ctx, s.limit)
		case now.loading && now.page.failure != nil:
			s.pending, quiet = nil, true
		default:
			if quiet, err = s.probe(ctx, now); err != nil {
				return err
			}
			now = s.look() // A probe lasts as long as a navigation that begins under it.
		}
		if quiet || time.Now().After(s.deadline(now)) && (now.page.incoming == nil || restless) {
			return nil
		}
		select {
		case <-changed:
		case <-nextLook:
		case <-ctx.Done():
			if now.page.incoming == nil {
				return ctx.Err()
			}
		}
	}
}

func (s *settling) incomingURL() string {
	s.tab.mu.Lock()
	defer s.tab.mu.Unlock()
	if r := s.tab.page.incoming; r != nil {
		return r.url
	}
	return "the server"
}

func (s *settling) deadline(now view) time.Time {
	if now.page.commits > s.before.commits+maxReloads {
		return s.started
	}
	deadline := s.started.Add(actionDeadline)
	if now.loading {
		if s.firstCommit.IsZero() {
			s.firstCommit = now.page.committedAt
		}
		deadline = s.firstCommit.Add(loadDeadline)
	}
	deadline = deadline.Add(s.blocked)
	// An application that has yet to show much is given as long as it keeps getting on.
	if now.loading && s.sparse {
		if now.arriving {
			return s.limit
		}
		deadline = slices.MaxFunc([]time.Time{deadline, now.progressAt.Add(startUpPause), s.stirredAt.Add(startUpPause)}, time.Time.Compare)
	}
	if s.limit.Before(deadline) {
		return s.limit
	}
	return deadline
}

func (s *settling) look() view {
	t := s.tab
	t.mu.Lock()
	now := view{page: t.page, progress: t.traffic.progress, progressAt: t.traffic.progressAt, loading: t.page.commits != s.before.commits, popups: slices.Clone(t.popups)}
	now.outstanding = s.outstanding(now.loading)
	for _, d := range t.downloading {
		if d.began.After(s.began) {
			now.holding = append(now.holding, "the download of "+untrusted.Shorten(d.SuggestedFilename, maxAddress))
		}
	}
	if wanted := t.wantedWindow; wanted.at.After(s.began) {
		if time.Since(wanted.at) < popupGrace {
			now.holding = append(now.holding, "a new tab")
		} else {
			now.lingering = append(now.lingering, "a new tab that the browser seems to have blocked: "+untrusted.Shorten(dom.WithoutUser(wanted.URL), maxAddress))
		}
	}
	t.mu.Unlock()
	for _, popup := range now.popups {
		if popup.born.After(s.began) && popup.opening() {
			now.holding = append(now.holding, "tab "+popup.ID+" is loading")
		}
	}
	switch {
	case !now.loading || now.page.loaded:
	case !now.page.parsed && now.lateScripts:
		now.lingering = append(now.lingering, stillArriving)
	case !now.page.parsed:
		now.holding = append(now.holding, stillArriving)
	case time.Since(now.page.parsedAt) < mediaPatience:
		now.holding = append(now.holding, "images and frames")
	case s.loadListeners[now.page.commits]:
		now.lingering = append(now.lingering, "the load event, which the page's scripts wait for")
	}
	return now
}

// askLoadListeners finds out, once for a document whose load event is late, whether anything listens for that.
func (s *settling) askLoadListeners(ctx context.Context, now view) error {
	if _, asked := s.loadListeners[now.page.commits]; asked || !now.loading || !now.page.parsed || now.page.loaded {
		return nil
	}
	var reply struct{ Result struct{ Value bool } }
	_, err := s.await(ctx, s.tab.session.Send("Runtime.evaluate", cdp.Params{
		"expression": listensForLoad, "includeCommandLineAPI": true, "silent": true,
	}), &reply)
	s.loadListeners[now.page.commits] = reply.Result.Value
	return err
}

// await waits for a reply of the page's, and reports whether one came. A navigation may hold that back
// only until the Settle's limit, but a script until the caller's.
func (s *settling) await(ctx context.Context, call *cdp.Pending, result any) (answered bool, err error) {
	asked := time.Now()
	limited, cancel := context.WithDeadline(ctx, s.limit)
	defer cancel()
	timedOut := func() bool { return ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded) }
	if err = s.tab.Await(limited, call, result); timedOut() && s.tab.newHangCheck(s.tab.session).lasts() {
		err = s.tab.Await(ctx, call, result)
	}
	if cdp.Refused(err) || timedOut() {
		return false, nil
	}
	if took := time.Since(asked); took > longTask {
		s.blocked, s.stirredAt = s.blocked+took, time.Now()
	}
	return err == nil, err
}

// awaitsAnswer reports whether a page that has gone quiet must be given longer for what seldom brings anything,
// such as a late timer, an image or a beacon. That would slow every action, so only one that has shown nothing waits.
func (s *settling) awaitsAnswer(ctx context.Context, now view, said report) bool {
	latent := slices.Concat(now.latent, said.Latent)
	if s.Unanswered == nil || now.loading || len(latent) == 0 || len(said.Transient) > 0 {
		return false
	}
	if !said.OnlyTicks && (!s.unanswered || s.askedAt != said.Stirred) {
		ctx, cancel := context.WithDeadline(ctx, s.limit)
		defer cancel()
		if s.unanswered, s.askedAt = s.Unanswered(ctx), said.Stirred; !s.unanswered {
			return false
		}
	}
	s.pending = append(s.pending, latent...)
	return true
}
