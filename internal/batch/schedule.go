package batch

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
)

const (
	// MaxWait separates a pause that is waited out from one for which a host is given up.
	MaxWait = 5 * time.Minute
	// maxHosts is how many hosts take turns at once. The others follow as these finish.
	maxHosts = 1024
)

// scheduler belongs to one goroutine. Those that read tell it things through events.
type scheduler struct {
	Job
	plan *plan
	emit func(Line) error

	hosts          []*host
	running, turns int
	events         chan func() error
	readers        sync.WaitGroup
}

func schedule(ctx context.Context, job Job, p *plan, emit func(Line) error) error {
	s := &scheduler{Job: job, plan: p, emit: emit, events: make(chan func() error, min(job.Concurrency, maxHosts))}
	defer s.readers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		wake, err := s.fill(ctx)
		if err != nil || len(s.hosts) == 0 {
			return err
		}
		var alarm <-chan time.Time
		if !wake.IsZero() {
			alarm = time.After(time.Until(wake))
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-alarm:
		case event := <-s.events:
			if err := event(); err != nil {
				return err
			}
		}
	}
}

// fill starts all that can be started. wake, unless zero, is when more can be.
func (s *scheduler) fill(ctx context.Context) (wake time.Time, err error) {
	for ctx.Err() == nil {
		if err := s.admitHosts(); err != nil || s.running >= s.Concurrency {
			return time.Time{}, err
		}
		h, wake := s.choose(time.Now())
		if h == nil {
			return wake, nil
		}
		if err := s.start(ctx, h); err != nil {
			return time.Time{}, err
		}
	}
	return time.Time{}, ctx.Err()
}

func (s *scheduler) admitHosts() error {
	s.hosts = slices.DeleteFunc(s.hosts, (*host).finished)
	for ; len(s.hosts) < max(maxHosts, s.Concurrency) && len(s.plan.heads) > 0; s.plan.heads = s.plan.heads[1:] {
		h := &host{next: s.plan.heads[0], limit: s.PerHost, turn: s.turns}
		first, err := s.plan.source(h.next)
		if err != nil {
			return err
		}
		if first.host == "" {
			h.limit, h.paced = s.Files, true
		}
		s.hosts = append(s.hosts, h)
	}
	return nil
}

func (s *scheduler) choose(now time.Time) (best *host, wake time.Time) {
	for _, h := range s.hosts {
		switch due, ok := h.due(); {
		case !ok:
		case due.After(now) && !s.tooLate(due, now):
			if wake.IsZero() || due.Before(wake) {
				wake = due
			}
		case best == nil || h.precedes(best):
			best = h
		}
	}
	return best, wake
}

func (s *scheduler) tooLate(due, now time.Time) bool {
	return due.Sub(now) > MaxWait || !s.Deadline.IsZero() && later(due, now).After(s.Deadline)
}

func (s *scheduler) take(h *host, now time.Time) (t *try, err error) {
	if len(h.waiting) > 0 && (!h.hasFresh() || !h.waiting[0].due.After(now)) {
		t, h.waiting = h.waiting[0], h.waiting[1:]
		return t, nil
	}
	t = &try{position: h.next}
	h.next = s.plan.next[h.next]
	t.source, err = s.plan.source(t.position)
	return t, err
}

func (s *scheduler) start(ctx context.Context, h *host) error {
	now := time.Now()
	t, err := s.take(h, now)
	if err != nil {
		return err
	}
	s.turns++
	h.turn = s.turns
	if t.err != nil {
		t.last = Failed(t.err)
		return s.conclude(t)
	}
	if s.tooLate(later(t.due, h.quietUntil), now) {
		if t.count == 0 {
			t.last = Failed(NotBegun(h.quietUntil.Sub(now)))
		}
		return s.conclude(t)
	}
	h.running++
	s.running++
	limit := h.room()
	s.readers.Go(func() { s.read(ctx, h, t, limit) })
	return nil
}

// NotBegun is the error of a page that was not requested, since its host wants that long a pause or time has run out.
func NotBegun(pause time.Duration) error {
	if pause <= 0 {
		return fault.New(fault.Timeout, "the batch ran out of time before this page").WithHint("Ask for it again, or raise timeout.")
	}
	seconds := int(pause.Seconds()) + 1
	return fault.New(fault.RateLimited, "the site asks for a pause of %d s, so this page was not requested", seconds).
		WithHint("Ask for it again later.").WithDetails(fault.Details{RetryAfterSeconds: seconds})
}

func (s *scheduler) read(ctx context.Context, h *host, t *try, limit int) {
	tell := func(event func() error) {
		// What an interrupt cut short is no outcome, and is left to the next run.
		if ctx.Err() == nil {
			select {
			case s.events <- event:
			case <-ctx.Done():
			}
		}
	}
	limited := ctx
	if !s.Deadline.IsZero() {
		var cancel context.CancelFunc
		limited, cancel = context.WithDeadline(ctx, s.Deadline)
		defer cancel()
	}
	line, err := s.Read(limited, Task{URL: t.url, Path: t.path, Limit: limit, Pace: func(delay time.Duration) {
		tell(func() error {
			h.paced, h.delay = true, delay
			return nil
		})
	}})
	if err != nil && limited.Err() != nil {
		line, err = Failed(limited.Err()), nil
	}
	tell(func() error {
		if err != nil {
			return err
		}
		return s.finish(h, t, line)
	})
}

func (s *scheduler) finish(h *host, t *try, line Line) error {
	h.running--
	s.running--
	t.count, t.last = t.count+1, line
	if t.url == "" {
		return s.conclude(t)
	}
	now := time.Now()
	if h.heed(t, now); line.mayPass() && t.count <= s.Retries && !s.tooLate(t.due, now) {
		h.wait(t)
		return nil
	}
	return s.conclude(t)
}

func (s *scheduler) conclude(t *try) error {
	line := t.last
	if s.StopAtMachineFault && line.Error != nil && IsMachineFault(line.Error) {
		return line.Error
	}
	if line.Source, line.Position = t.shown, int(t.position); t.count > 1 {
		line.Tries = t.count
	}
	return s.emit(line)
}
