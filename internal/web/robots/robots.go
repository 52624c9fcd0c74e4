// Package robots decides by RFC 9309 whether a site lets porthole request a URL.
package robots

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
)

// The limits on a robots.txt, unless a Checker's fields say otherwise.
const (
	defaultMaxBytes = 500 << 10
	defaultTimeout  = 10 * time.Second
)

// Checker reads each origin's robots.txt once a day. It is safe for concurrent use.
type Checker struct {
	// MaxBytes is how much of a robots.txt is read, and Timeout how long that may take. Set them before first use.
	MaxBytes int64
	Timeout  time.Duration

	client *fetch.Client
	cache  *cache
	// browser is nil unless With gave one.
	browser Browser
}

// New returns a Checker that sends its requests through transport, which is a guard's.
func New(transport http.RoundTripper, userAgent string) *Checker {
	return &Checker{
		MaxBytes: defaultMaxBytes,
		Timeout:  defaultTimeout,
		client:   fetch.New(transport, userAgent),
		cache:    &cache{byOrigin: map[string]*entry{}},
	}
}

// Check returns nil only if robots.txt allows rawURL or the site has none. Otherwise it returns:
//   - robots_refused, with the reason disallowed, server_error, rate_limited, timeout or no_connection;
//   - nav_failed or timeout if the site cannot be reached at all, since robots.txt is not then the obstacle;
//   - blocked_url if the guard refuses the address.
func (c *Checker) Check(ctx context.Context, rawURL string) error {
	u, rules, err := c.rulesFor(ctx, rawURL)
	if err != nil {
		return err
	}
	verdict := rules.decide(u.RequestURI())
	if verdict.allow {
		return nil
	}
	shown := guard.WithoutCredentials(u)
	return fault.New(fault.RobotsRefused, "the site's robots.txt disallows %s (Disallow: %.80s)", shown, verdict.pattern).
		WithHint("Use another page, or, if you have the right to read this one, start porthole with --ignore-robots.").
		WithDetails(fault.Details{Reason: "disallowed", URL: shown})
}

// CrawlDelay returns the pause that rawURL's site asks for between requests, or 0. It fails as Check does.
func (c *Checker) CrawlDelay(ctx context.Context, rawURL string) (time.Duration, error) {
	_, rules, err := c.rulesFor(ctx, rawURL)
	return rules.crawlDelay, err
}

func (c *Checker) rulesFor(ctx context.Context, rawURL string) (*url.URL, rules, error) {
	u, err := guard.ParseURL(rawURL)
	if err != nil {
		return nil, rules{}, err
	}
	origin := (&url.URL{Scheme: u.Scheme, Host: u.Host}).String()
	found, err := c.rulesOf(ctx, origin)
	if err == nil {
		return u, found, nil
	}
	// The error may be shared with other callers, so the URL goes on a copy.
	failure := *fault.From(err)
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		failure = *fault.New(fault.Timeout, "%s timed out: time ran out while waiting for its robots.txt", u.Host).
			WithHint("Try again, or raise timeout.").WithDetails(fault.Details{Reason: "timeout"})
	}
	failure.Details.URL = guard.WithoutCredentials(u)
	return nil, rules{}, &failure
}

func (c *Checker) load(ctx context.Context, address string) (rules, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	answer, err := c.client.Open(ctx, address, fetch.Options{Header: http.Header{"Accept": {"text/plain,*/*;q=0.8"}}})
	if err != nil {
		if fault.From(err).Details.Reason == fetch.ReasonRedirectLoop {
			return rules{}, nil // The RFC counts a robots.txt behind endless redirects as absent.
		}
		return rules{}, c.unreadable(address, fault.From(err))
	}
	defer answer.Body.Close()
	return c.read(address, answer.StatusCode, answer.Header, answer.Body)
}

func (c *Checker) read(address string, status int, header http.Header, body io.Reader) (rules, error) {
	switch {
	case status >= http.StatusInternalServerError || status == http.StatusTooManyRequests:
		return rules{}, unavailable(address, status, header)
	case status >= http.StatusMultipleChoices:
		return rules{}, nil
	}
	text, err := io.ReadAll(io.LimitReader(body, c.MaxBytes+1))
	if err != nil {
		return rules{}, c.unreadable(address, fault.From(err))
	}
	if int64(len(text)) > c.MaxBytes {
		// Half a line would be a broader rule than the site wrote.
		text = text[:bytes.LastIndexAny(text, "\r\n")+1]
	}
	return parse(string(text)), nil
}

const unknownHint = "Without it nothing is permitted. Try again later, or start porthole with --ignore-robots."

func unavailable(address string, status int, header http.Header) error {
	details := fault.From(fetch.StatusError(address, status, fetch.RetryAfter(header, time.Now()))).Details
	details.Reason = "server_error"
	what := "a server error"
	if status == http.StatusTooManyRequests {
		details.Reason, what = "rate_limited", "too many requests"
	}
	return fault.New(fault.RobotsRefused, "%s answered HTTP %d (%s)", address, status, what).
		WithHint(unknownHint).WithDetails(details).WithRetryable(true)
}

func (c *Checker) unreadable(address string, err *fault.Error) error {
	switch {
	case err.Code == fault.BlockedURL || err.Code == fault.Canceled:
		return err
	case guard.NeverConnected(err):
		down := *err
		down.Message += ", when asking for robots.txt"
		return &down
	case err.Code == fault.Timeout:
		return fault.New(fault.RobotsRefused, "%s timed out after %s", address, c.Timeout).
			WithHint(unknownHint).WithDetails(fault.Details{Reason: "timeout"}).WithRetryable(true)
	default:
		return fault.New(fault.RobotsRefused, "%s could not be read: %s", address, err.Message).
			WithHint(unknownHint).WithDetails(fault.Details{Reason: "no_connection"}).WithRetryable(err.Retryable)
	}
}
