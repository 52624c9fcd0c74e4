package batch

import (
	"cmp"
	"net/http"
	"slices"
	"time"
)

const (
	// firstBackoff is the wait before a second try. It doubles for each further one, up to maxBackoff.
	firstBackoff = time.Second
	maxBackoff   = 30 * time.Second
	// maxWaitingTries keeps a host that fails everything from filling memory with sources to try again.
	maxWaitingTries = 16
)

// try is a source on its way to a line.
type try struct {
	source
	position int32
	// count is how often it has been read, and last what came of that.
	count int
	last  Line
	due   time.Time
}

// host is the state of the sources that share a limit.
type host struct {
	// next is the first source that has not been begun, and waiting those to try again, the earliest first.
	next    int32
	waiting []*try
	running int
	// limit holds once the Crawl-delay is known to be 0.
	limit int
	paced bool
	delay time.Duration
	// quietUntil is the end of the pause that the site asked for.
	quietUntil time.Time
	// turn is when it was last given one.
	turn int
}

func (h *host) room() int {
	if !h.paced || h.delay > 0 {
		return 1
	}
	return h.limit
}

func (h *host) hasFresh() bool { return h.next != none && len(h.waiting) < maxWaitingTries }

func (h *host) finished() bool { return h.next == none && len(h.waiting) == 0 && h.running == 0 }

// due returns when the host can be sent its next source. ok is false if that depends on one that is running.
func (h *host) due() (at time.Time, ok bool) {
	switch {
	case h.running >= h.room(), !h.hasFresh() && len(h.waiting) == 0:
		return at, false
	case h.hasFresh():
		return h.quietUntil, true
	default:
		return later(h.quietUntil, h.waiting[0].due), true
	}
}

// precedes shares the turns out evenly, so that a slow host never holds more than its part of them.
func (h *host) precedes(other *host) bool {
	return cmp.Or(cmp.Compare(h.running, other.running), cmp.Compare(h.turn, other.turn)) < 0
}

// heed takes in the pauses that a line asks for.
func (h *host) heed(t *try, now time.Time) {
	if t.last.Status != 0 || t.last.CrawlDelay > 0 {
		h.paced, h.delay = true, Delay(t.last)
	}
	pause := time.Duration(0)
	if Requested(t.last) {
		pause = h.delay
	}
	if t.last.mayPass() {
		pause = max(pause, time.Duration(t.last.RetryAfter)*time.Second)
	}
	backoff := min(firstBackoff<<min(t.count-1, 8), maxBackoff)
	if t.last.Status == http.StatusTooManyRequests && t.last.RetryAfter == 0 {
		pause = max(pause, backoff)
	}
	h.quietUntil = later(h.quietUntil, now.Add(pause))
	t.due = later(h.quietUntil, now.Add(backoff))
}

func (h *host) wait(t *try) {
	at, _ := slices.BinarySearchFunc(h.waiting, t, func(a, b *try) int { return a.due.Compare(b.due) })
	h.waiting = slices.Insert(h.waiting, at, t)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
