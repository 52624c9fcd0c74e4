package robots

import (
	"bytes"
	"context"
	"net/http"
	"slices"

	"example.com/porthole/internal/fault"
)

// Answer is a response to a browser, after redirects.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

// Browser requests an address as a page would, and gives at most maxBytes of the body.
type Browser func(ctx context.Context, address string, maxBytes int64) (Answer, error)

// clientsOwnFailures are the reasons that may lie with Go's client and not with the site: a browser fetches the issuers that a
// certificate chain leaves out, speaks other TLS, and is answered by servers that drop, stall or fail all other clients.
var clientsOwnFailures = []string{"certificate", "tls", "no_connection", "timeout", "server_error"}

// browserMayDoBetter is false if the server asked for a pause, which holds for a browser too.
func browserMayDoBetter(err error) bool {
	details := fault.From(err).Details
	return slices.Contains(clientsOwnFailures, details.Reason) && details.RetryAfterSeconds == 0
}

// With returns a Checker with the same memory, which asks browser for a robots.txt that it cannot fetch itself.
func (c *Checker) With(browser Browser) *Checker {
	with := *c
	with.browser = browser
	return &with
}

func (c *Checker) rulesOf(ctx context.Context, origin string) (rules, error) {
	// What the browser got is kept apart, so that it never waits on a load by plain HTTP.
	address, browserKey := origin+"/robots.txt", "browser "+origin
	if found, known := c.cache.peek(browserKey); known {
		return found, nil
	}
	found, err := c.cache.get(ctx, origin, func(ctx context.Context) (rules, error) { return c.load(ctx, address) })
	if err == nil || c.browser == nil || ctx.Err() != nil || !browserMayDoBetter(err) {
		return found, err
	}
	found, browserErr := c.cache.get(ctx, browserKey, func(ctx context.Context) (rules, error) { return c.loadInBrowser(ctx, address) })
	if browserErr == nil || fault.Is(browserErr, fault.RobotsRefused) || fault.Is(browserErr, fault.BlockedURL) {
		return found, browserErr
	}
	return rules{}, err
}

func (c *Checker) loadInBrowser(ctx context.Context, address string) (rules, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	answer, err := c.browser(ctx, address, c.MaxBytes+1)
	if err != nil {
		return rules{}, err
	}
	return c.read(address, answer.Status, answer.Header, bytes.NewReader(answer.Body))
}
