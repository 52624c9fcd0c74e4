package tab

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/porthole/internal/page/text/untrusted"
)

// settling is the state of one Settle.
type settling struct {
	*Watch
	started, limit time.Time
	// firstCommit is when the first new document came. The deadline runs from there, whatever follows it.
	firstCommit        time.Time
	pending, transient []string
	latent             latent
}

// view is what events have said of a tab at one moment.
type view struct {
	outstanding
	page     pageState
	progress int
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
			if err := s.tab.checkFarewell(ctx, s.limit); err != nil {
				return err
			}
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
	if s.limit.Before(deadline) {
		return s.limit
	}
	return deadline
}

func (s *settling) look() view {
	t := s.tab
	t.mu.Lock()
	now := view{page: t.page, progress: t.traffic.progress, loading: t.page.commits != s.before.commits, popups: slices.Clone(t.popups)}
	now.outstanding = t.traffic.outstanding(s.Watch, now.loading)
	for _, d := range t.downloading {
		if d.began.After(s.began) {
			now.holding = append(now.holding, "the download of "+untrusted.Shorten(d.SuggestedFilename, maxAddress))
		}
	}
	if t.wantedWindow.at.After(s.began) && time.Since(t.wantedWindow.at) < popupGrace {
		now.holding = append(now.holding, "a new tab")
	}
	t.mu.Unlock()
	for _, popup := range now.popups {
		if popup.born.After(s.began) && popup.opening() {
			now.holding = append(now.holding, "tab "+popup.ID+" is loading")
		}
	}
	if now.loading && !now.page.parsed {
		now.holding = append(now.holding, "the document is still arriving")
	} else if now.loading && !now.page.loaded && time.Since(now.page.parsedAt) < mediaPatience {
		now.holding = append(now.holding, "images and frames")
	}
	return now
}
