package serve

import (
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
)

const day = 24 * time.Hour

// account is all that belongs to one key.
type account struct {
	key
	limiter *rate.Limiter
	// base never starts a browser. The key's sessions take their options and their cache of robots.txt from it.
	base *porthole.Client
	mcp  func() *mcpEndpoint

	// running and sessions are guarded by the server's lock.
	running  int
	sessions map[string]*hostedSession

	mu sync.Mutex
	// today is the start of the day that callsToday counts.
	today                      time.Time
	calls, callsToday, refused int
	byOperation                map[string]int
}

// keyUsage is what a key has used since the server started, and what it may.
type keyUsage struct {
	Key         string         `json:"key"`
	Calls       int            `json:"calls"`
	CallsToday  int            `json:"calls_today"`
	ByOperation map[string]int `json:"by_operation"`
	Refused     int            `json:"refused"`
	Sessions    int            `json:"sessions"`
	RateLimit   int            `json:"rate_limit"`
	MaxSessions int            `json:"max_sessions"`
	DailyQuota  int            `json:"daily_quota,omitempty"`
}

func newAccount(k key) *account {
	return &account{
		key: k, limiter: rate.NewLimiter(rate.Limit(float64(k.rate)/time.Minute.Seconds()), k.rate),
		sessions: map[string]*hostedSession{}, byOperation: map[string]int{},
	}
}

// pace counts requests against the rate limit.
func (a *account) pace(now time.Time, requests int) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.limiter.AllowN(now, requests) {
		return nil
	}
	a.refused++
	wait := (float64(requests) - a.limiter.TokensAt(now)) / float64(a.limiter.Limit())
	return limited("rate_limit", wait, "this key may make %d requests a minute", a.rate)
}

// checkQuota refuses a key that has made all of today's calls.
func (a *account) checkQuota(now time.Time) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.turnDay(now)
	if a.quota == 0 || a.callsToday < a.quota {
		return nil
	}
	a.refused++
	return limited("daily_quota", a.today.Add(day).Sub(now).Seconds(), "this key has used its quota of %d calls a day", a.quota)
}

func (a *account) count(operation string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.calls++
	a.callsToday++
	a.byOperation[operation]++
}

func (a *account) turnDay(now time.Time) {
	if today := now.Truncate(day); today.After(a.today) {
		a.today, a.callsToday = today, 0
	}
}

func (a *account) usage(now time.Time) keyUsage {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.turnDay(now)
	return keyUsage{
		Key: a.name, Calls: a.calls, CallsToday: a.callsToday, ByOperation: maps.Clone(a.byOperation), Refused: a.refused,
		RateLimit: a.rate, MaxSessions: a.maxSessions, DailyQuota: a.quota,
	}
}

func limited(limit string, wait float64, format string, args ...any) *fault.Error {
	seconds := max(1, int(math.Ceil(wait)))
	return fault.New(fault.RateLimited, format, args...).WithHint("Try again in %d s.", seconds).
		WithDetails(fault.Details{Limit: limit, RetryAfterSeconds: seconds})
}
