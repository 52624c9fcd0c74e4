// Package pool opens isolated contexts in a bounded number of browsers, each of which has one owner.
package pool

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

const (
	// startTime bounds a browser's start, which no one caller's patience may cut short.
	startTime = time.Minute
	// stuckTime separates a browser that cannot open a context from one that is merely busy.
	stuckTime = 20 * time.Second
	// memoryCheckEvery spaces the readings of a browser's memory.
	memoryCheckEvery = 2 * time.Second
)

// Limits bound a Pool. All must be above zero.
type Limits struct {
	Browsers int
	// A browser has grown once it holds Memory bytes, or has opened Contexts in all.
	Memory   int64
	Contexts int
	// Idle is how long a browser with no context is kept for its owner's next one.
	Idle time.Duration
}

// Launch starts a browser for the pool.
type Launch func(context.Context) (*tab.Browser, error)

// Pool is safe for concurrent use.
type Pool struct {
	limits Limits
	log    *slog.Logger
	life   context.Context
	end    context.CancelFunc
	// work counts the browsers that are starting or closing.
	work sync.WaitGroup

	mu      sync.Mutex
	members []*member
}

type member struct {
	owner string
	// started is closed once browser or err is set.
	started chan struct{}
	browser *tab.Browser
	err     error

	contexts []*tab.Context
	// opening counts the contexts that were promised and are not yet among contexts.
	opening, opened         int
	grown                   bool
	lastUsed, memoryChecked time.Time
}

// New returns an empty pool. Call Sweep now and then, and Close at the end.
func New(limits Limits, log *slog.Logger) *Pool {
	p := &Pool{limits: limits, log: log}
	p.life, p.end = context.WithCancel(context.Background())
	return p
}

// Open returns a new context in a browser that only owner uses. Closing the context gives it back.
// With no browser to be had it fails at once, as overloaded.
func (p *Pool) Open(ctx context.Context, owner string, launch Launch, options tab.Options) (opened *tab.Context, err error) {
	p.Sweep()
	m, err := p.reserve(owner, launch)
	if err != nil {
		return nil, err
	}
	stuck := false
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		m.opening, m.grown = m.opening-1, m.grown || stuck
		if opened != nil {
			m.contexts = append(m.contexts, opened)
		}
	}()
	select {
	case <-m.started:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if m.err != nil {
		// A copy, since every caller that waited gets it.
		return nil, new(*fault.From(m.err))
	}
	asked := time.Now()
	opened, err = m.browser.NewContext(ctx, options)
	stuck = err != nil && time.Since(asked) > stuckTime
	return opened, err
}

func (p *Pool) reserve(owner string, launch Launch) (*member, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.life.Err() != nil {
		return nil, fault.New(fault.BrowserGone, "the server is stopping")
	}
	var m *member
	if at := slices.IndexFunc(p.members, func(m *member) bool { return m.owner == owner && !m.grown }); at >= 0 {
		m = p.members[at]
	} else {
		var replaced *member
		if len(p.members) >= p.limits.Browsers {
			if replaced = p.takeLongestUnused(); replaced == nil {
				return nil, fault.New(fault.Overloaded, "all %d browsers are in use", p.limits.Browsers).
					WithHint("Try again shortly, or end a session.").WithDetails(fault.Details{Limit: "max_browsers", RetryAfterSeconds: 1})
			}
		}
		m = &member{owner: owner, started: make(chan struct{})}
		p.members = append(p.members, m)
		p.work.Go(func() { p.start(m, launch, replaced) })
	}
	m.opening, m.opened, m.lastUsed = m.opening+1, m.opened+1, time.Now()
	m.grown = m.opened >= p.limits.Contexts
	return m, nil
}

func (p *Pool) takeLongestUnused() (taken *member) {
	for _, m := range p.members {
		if !m.inUse() && (taken == nil || m.lastUsed.Before(taken.lastUsed)) {
			taken = m
		}
	}
	p.members = slices.DeleteFunc(p.members, func(m *member) bool { return m == taken })
	return taken
}

func (p *Pool) start(m *member, launch Launch, replaced *member) {
	defer close(m.started)
	if replaced != nil {
		p.stop(replaced, "room")
	}
	ctx, cancel := context.WithTimeout(p.life, startTime)
	defer cancel()
	if m.browser, m.err = launch(ctx); m.err != nil {
		p.log.Error("browser did not start", "key", m.owner, "code", fault.From(m.err).Code)
		return
	}
	p.log.Info("browser started", "key", m.owner, "pid", m.browser.PID())
}

func (p *Pool) stop(m *member, why string) {
	<-m.started
	if m.browser == nil {
		return
	}
	if err := m.browser.Close(); err != nil {
		p.log.Warn("browser did not close cleanly", "pid", m.browser.PID(), "error", err)
	}
	p.log.Info("browser ended", "key", m.owner, "pid", m.browser.PID(), "why", why)
}

// Sweep closes the browsers that were lost, and the unused ones that have grown or been idle too long.
func (p *Pool) Sweep() {
	p.checkMemory()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.members = slices.DeleteFunc(p.members, func(m *member) bool {
		var why string
		switch {
		case wait.IsClosed(m.started) && (m.err != nil || wait.IsClosed(m.browser.Done())):
			why = "lost"
		case m.inUse():
			m.lastUsed = time.Now()
			return false
		case m.grown:
			why = "grown"
		case time.Since(m.lastUsed) > p.limits.Idle:
			why = "idle"
		default:
			return false
		}
		p.work.Go(func() { p.stop(m, why) })
		return true
	})
}

func (p *Pool) checkMemory() {
	var due []*member
	p.mu.Lock()
	for _, m := range p.members {
		if !m.grown && wait.IsClosed(m.started) && m.err == nil && time.Since(m.memoryChecked) > memoryCheckEvery {
			m.memoryChecked, due = time.Now(), append(due, m)
		}
	}
	p.mu.Unlock()
	for _, m := range due {
		if processTreeMemory(m.browser.PID()) > p.limits.Memory {
			p.mu.Lock()
			m.grown = true
			p.mu.Unlock()
		}
	}
}

func (m *member) inUse() bool {
	m.contexts = slices.DeleteFunc(m.contexts, func(c *tab.Context) bool { return wait.IsClosed(c.Done()) })
	return m.opening+len(m.contexts) > 0
}

// Size counts the browsers.
func (p *Pool) Size() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.members)
}

// Close ends every browser, and waits until they have gone.
func (p *Pool) Close() {
	p.mu.Lock()
	p.end()
	for _, m := range p.members {
		p.work.Go(func() { p.stop(m, "stopping") })
	}
	p.members = nil
	p.mu.Unlock()
	p.work.Wait()
}
