package robots

import (
	"container/list"
	"context"
	"sync"
	"time"
)

const (
	// lifetime is the longest that RFC 9309 lets a copy be used.
	lifetime = 24 * time.Hour
	// maxCacheBytes keeps memory flat over any number of origins.
	maxCacheBytes = 4 << 20
)

// cache holds each origin's rules, dropping the least recently used. It never holds a failure.
type cache struct {
	mu       sync.Mutex
	byOrigin map[string]*entry
	// recent has the loaded entries, the latest used first.
	recent list.List
	bytes  int
}

type entry struct {
	origin string
	// loaded is closed once rules or err is set.
	loaded  chan struct{}
	rules   rules
	err     error
	expires time.Time
	// place is nil while the entry loads.
	place   *list.Element
	waiters int
	cancel  context.CancelFunc
}

// get returns origin's rules. Callers that arrive together share one load, which lasts as long as any of them waits.
func (c *cache) get(ctx context.Context, origin string, load func(context.Context) (rules, error)) (rules, error) {
	e := c.join(origin, load)
	defer c.leave(e)
	select {
	case <-e.loaded:
		return e.rules, e.err
	case <-ctx.Done():
		return rules{}, ctx.Err()
	}
}

// peek returns the rules that are kept for origin, if any are.
func (c *cache) peek(origin string) (found rules, known bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.byOrigin[origin]
	if e == nil || e.place == nil || time.Now().After(e.expires) {
		return rules{}, false
	}
	c.recent.MoveToFront(e.place)
	return e.rules, true
}

func (c *cache) join(origin string, load func(context.Context) (rules, error)) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := c.byOrigin[origin]
	if e != nil && e.place != nil {
		c.recent.MoveToFront(e.place)
		if time.Now().After(e.expires) {
			c.remove(e)
			e = nil
		}
	}
	if e == nil {
		ctx, cancel := context.WithCancel(context.Background())
		e = &entry{origin: origin, loaded: make(chan struct{}), cancel: cancel}
		c.byOrigin[origin] = e
		go func() {
			e.rules, e.err = load(ctx)
			c.finish(e)
		}()
	}
	e.waiters++
	return e
}

func (c *cache) leave(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.waiters--; e.waiters == 0 {
		e.cancel()
		if e.place == nil {
			c.remove(e)
		}
	}
}

func (c *cache) finish(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer close(e.loaded)
	if e.err != nil || c.byOrigin[e.origin] != e {
		c.remove(e)
		return
	}
	e.expires, e.place = time.Now().Add(lifetime), c.recent.PushFront(e)
	c.bytes += e.rules.size()
	for c.bytes > maxCacheBytes && c.recent.Len() > 1 {
		c.remove(c.recent.Back().Value.(*entry))
	}
}

func (c *cache) remove(e *entry) {
	if c.byOrigin[e.origin] != e {
		return
	}
	delete(c.byOrigin, e.origin)
	if e.place != nil {
		c.recent.Remove(e.place)
		c.bytes -= e.rules.size()
	}
}
