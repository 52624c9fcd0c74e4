package guard

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"

	"example.com/porthole/internal/fault"
)

// maxFailedHosts bounds the log. A page that floods one host takes up one entry.
const maxFailedHosts = 256

// Mark is a moment in a Proxy's life. The zero Mark is its start.
type Mark uint64

// Failure is the latest request to one host and port that the proxy refused or could not pass on.
type Failure struct {
	// Host is HOST:PORT.
	Host string
	// Err is blocked_url for a refusal, else nav_failed or timeout.
	Err *fault.Error

	at Mark
}

type failureLog struct {
	mu     sync.Mutex
	now    Mark
	byHost map[string]Failure
}

// Mark returns the present moment, to pass to Failures or BlockedNote later.
func (p *Proxy) Mark() Mark {
	p.failures.mu.Lock()
	defer p.failures.mu.Unlock()
	return p.failures.now
}

// Explain returns why the last attempt to reach rawURL's host and port was refused or failed.
// It returns nil if that attempt connected or there was none: the browser's own error is then the true one.
func (p *Proxy) Explain(rawURL string) error {
	scheme, rest, _ := cutScheme(rawURL)
	u, err := ParseURL(strings.Replace(scheme, "ws", "http", 1) + ":" + rest)
	if err != nil {
		return nil // No request for such a URL reaches the proxy.
	}
	p.failures.mu.Lock()
	defer p.failures.mu.Unlock()
	if failure, ok := p.failures.byHost[hostKey(u)]; ok {
		return withURL(failure.Err, WithoutCredentials(u))
	}
	return nil
}

// Failures returns the hosts whose latest request failed after since, oldest first.
func (p *Proxy) Failures(since Mark) []Failure {
	p.failures.mu.Lock()
	defer p.failures.mu.Unlock()
	var recent []Failure
	for _, failure := range p.failures.byHost {
		if failure.at > since {
			recent = append(recent, failure)
		}
	}
	slices.SortFunc(recent, func(a, b Failure) int { return cmp.Compare(a.at, b.at) })
	return recent
}

// BlockedNote is a line for a result's notes on what the policy refused after since, or "".
func (p *Proxy) BlockedNote(since Mark) string {
	const maxNamed, maxHostShown = 3, 80
	var hosts []string
	for _, failure := range p.Failures(since) {
		if failure.Err.Code == fault.BlockedURL {
			hosts = append(hosts, fmt.Sprintf("%.*s (%s)", maxHostShown, failure.Host, class(failure.Err.Details.Reason)))
		}
	}
	if len(hosts) == 0 {
		return ""
	}
	// Requests race each other, and the same page must give the same bytes.
	slices.Sort(hosts)
	note := "the guard blocked requests to " + strings.Join(hosts[:min(len(hosts), maxNamed)], ", ")
	if len(hosts) > maxNamed {
		note += fmt.Sprintf(" and %d more", len(hosts)-maxNamed)
	}
	return note
}

func hostKey(u *url.URL) string {
	if u.Port() != "" {
		return u.Host
	}
	return fmt.Sprintf("%s:%d", u.Host, defaultPorts[u.Scheme])
}

func (l *failureLog) record(head *requestHead, err error) {
	const maxHostBytes = 260
	t, malformed := parseTarget(head.authority, defaultPorts[head.scheme])
	if malformed != nil || len(t.host) > maxHostBytes {
		return // No server has such a name, so nothing was kept from the page.
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byHost == nil {
		l.byHost = map[string]Failure{}
	}
	l.now++
	l.byHost[t.String()] = Failure{Host: t.String(), Err: fault.From(withURL(err, head.url())), at: l.now}
	if len(l.byHost) > maxFailedHosts {
		oldest := Failure{at: l.now}
		for _, failure := range l.byHost {
			if failure.at < oldest.at {
				oldest = failure
			}
		}
		delete(l.byHost, oldest.Host)
	}
}

// forget drops a failure that a new connection has made untrue. A refusal stays: it is still to be noted.
func (l *failureLog) forget(t target) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if failure, ok := l.byHost[t.String()]; ok && failure.Err.Code != fault.BlockedURL {
		delete(l.byHost, t.String())
	}
}
